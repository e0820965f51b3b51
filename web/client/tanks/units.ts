// Keeps the animation state of the units in a tank battle.

import type { Battle, Entity, View } from "../../sdk/index.ts";
import { healthFraction, type MapEntity, objectFromEntity } from "../battle/bodies.ts";
import { teamColor } from "../battle/teams.ts";
import { angleDelta, distance, easeFactor, lerp, origin, type Point, radians } from "../math.ts";
import { type Mount, mountsOf } from "./mounts.ts";

export interface Gun {
  readonly mount: Mount;
  bearing: number;
  recoil: number;
  shots: number;
  /** The seconds for which it has been charging. */
  charged: number;
}

/** An entity with a body, and its animation state. */
export interface Unit extends MapEntity {
  readonly guns: readonly Gun[];
  /** Its smoothed velocity, in px/s. */
  velocity: Point;
  /** How far it has driven, in px. */
  driven: number;
  /** The seconds for which it has been in sight. */
  age: number;
  secondsSinceHurt: number;
  /** How far it has moved since it last left a track mark, in px. */
  sinceTrackMark: number;
  health: number;
}

const fadeSeconds = 0.25;

export const shotsOf = (entity: Entity, { index }: Mount) => entity.get(`weapons.${index}.shots`);

/** Keeps one `Unit` for each entity in the view that has a body. */
export class Units {
  all: Unit[] = [];
  /** Removed units and their opacity. They fade out in place, so that units do not pop out at the edge of sight. */
  readonly fading = new Map<Unit, number>();

  constructor(
    private readonly battle: Battle,
    view: View,
  ) {
    view.on("create", (entity) => {
      if (entity.has("body.x")) {
        this.all.push(this.#createUnit(entity));
      }
    });
    view.on("tick", () => {
      if (view.cut) {
        this.#resync();
      }
    });
    view.on("remove", (entity) => {
      const unit = this.all.find((unit) => unit.entity === entity);
      if (!unit) {
        return;
      }
      if (!entity.remembered) {
        this.fading.set(unit, 1);
      }
      this.all = this.all.filter((other) => other !== unit);
    });
  }

  /** The unit that the player drives, unless it is dead. */
  get own(): Unit | undefined {
    return this.all.find(({ entity }) => entity.get("controls.driven"));
  }

  /** Moves each unit to its position in the view. */
  move(dt: number): void {
    for (const [unit, opacity] of this.fading) {
      if (opacity > dt / fadeSeconds) {
        this.fading.set(unit, opacity - dt / fadeSeconds);
      } else {
        this.fading.delete(unit);
      }
    }
    for (const unit of this.all) {
      const { entity } = unit;
      const now = objectFromEntity(entity);
      const dx = now.x - unit.x;
      const dy = now.y - unit.y;
      const smoothed = (speed: number, moved: number) => (dt > 0 ? lerp(speed, moved / dt, easeFactor(8, dt)) : speed);
      unit.velocity = { x: smoothed(unit.velocity.x, dx), y: smoothed(unit.velocity.y, dy) };
      unit.driven += unit.traits.hover ? dt * 40 : dx * Math.cos(now.heading) + dy * Math.sin(now.heading);
      unit.sinceTrackMark += distance(unit, now) + Math.abs(angleDelta(unit.heading, now.heading)) * 10;
      if (!entity.remembered) {
        unit.age += dt;
      }
      for (const gun of unit.guns) {
        gun.bearing = radians(entity.get(`weapons.${gun.mount.index}.bearing`));
      }
      unit.team = entity.team < 0 ? undefined : teamColor(this.battle, entity.team);
      Object.assign(unit, now);
    }
  }

  #createUnit(entity: Entity): Unit {
    const guns = mountsOf(entity.kind.traits, this.battle.catalog).map((mount) => {
      return { mount, bearing: 0, recoil: 0, charged: 0, shots: shotsOf(entity, mount) };
    });
    const initial = {
      velocity: origin,
      driven: 0,
      age: 0,
      secondsSinceHurt: Number.POSITIVE_INFINITY,
      sinceTrackMark: 0,
    };
    return { ...objectFromEntity(entity), ...initial, entity, guns, team: undefined, health: healthFraction(entity) };
  }

  /**
   * Resets the animations after a rewind or a gap. What changed did not just happen, so it gets no flash,
   * sound or track.
   */
  #resync(): void {
    this.fading.clear();
    for (const unit of this.all) {
      Object.assign(unit, objectFromEntity(unit.entity), { health: healthFraction(unit.entity) });
      for (const gun of unit.guns) {
        gun.shots = shotsOf(unit.entity, gun.mount);
      }
    }
  }
}
