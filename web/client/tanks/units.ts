import type { Battle, Entity, View } from "../../sdk/index.ts";
import { healthOf, type Piece, thingOf } from "../bodies.ts";
import { angleTo, distance, easing, lerp, origin, type Point, radians } from "../math.ts";
import { teamColor } from "../teams.ts";
import { type Mount, mountsOf } from "./mounts.ts";

export interface Gun {
  readonly mount: Mount;
  bearing: number;
  recoil: number;
  shots: number;
  /** The seconds for which it has been charging. */
  charged: number;
}

/** An entity with a body, and what its animation remembers. */
export interface Unit extends Piece {
  readonly guns: readonly Gun[];
  /** In px/s, smoothed. */
  velocity: Point;
  driven: number;
  /** The seconds that it has been in sight, and since it was last hurt. */
  age: number;
  unhurt: number;
  /** How far its tracks have run since they last left a mark. */
  unprinted: number;
  health: number;
}

const fadeSeconds = 0.25;

export const shotsOf = (entity: Entity, { index }: Mount) => entity.get(`weapons.${index}.shots`);

/** Follows everything that has a body, from picture to picture. */
export class Units {
  all: Unit[] = [];
  /** Units that are gone, and their opacity. They fade out where they stood, which softens the edge of sight. */
  readonly fading = new Map<Unit, number>();

  constructor(
    private readonly battle: Battle,
    view: View,
  ) {
    view.on("create", (entity) => {
      if (entity.has("body.x")) this.all.push(this.#unitOf(entity));
    });
    view.on("tick", () => view.cut && this.#cut());
    view.on("remove", (entity) => {
      const unit = this.all.find((unit) => unit.entity === entity);
      if (!unit) return;
      if (!entity.remembered) this.fading.set(unit, 1);
      this.all = this.all.filter((other) => other !== unit);
    });
  }

  /** The unit that the player drives, unless it is dead. */
  get own(): Unit | undefined {
    return this.all.find(({ entity }) => entity.get("controls.driven"));
  }

  /** Moves each unit to where the view has it. */
  move(dt: number): void {
    for (const [unit, opacity] of this.fading) {
      if (opacity > dt / fadeSeconds) this.fading.set(unit, opacity - dt / fadeSeconds);
      else this.fading.delete(unit);
    }
    for (const unit of this.all) {
      const { entity } = unit;
      const now = thingOf(entity);
      const [dx, dy] = [now.x - unit.x, now.y - unit.y];
      const smoothed = (speed: number, way: number) => (dt > 0 ? lerp(speed, way / dt, easing(8, dt)) : speed);
      unit.velocity = { x: smoothed(unit.velocity.x, dx), y: smoothed(unit.velocity.y, dy) };
      unit.driven += unit.traits.hover ? dt * 40 : dx * Math.cos(now.heading) + dy * Math.sin(now.heading);
      unit.unprinted += distance(unit, now) + Math.abs(angleTo(unit.heading, now.heading)) * 10;
      if (!entity.remembered) unit.age += dt;
      for (const gun of unit.guns) gun.bearing = radians(entity.get(`weapons.${gun.mount.index}.bearing`));
      unit.team = entity.team < 0 ? undefined : teamColor(this.battle, entity.team);
      Object.assign(unit, now);
    }
  }

  #unitOf(entity: Entity): Unit {
    const guns = mountsOf(entity.kind.traits, this.battle.catalog).map((mount) => {
      return { mount, bearing: 0, recoil: 0, charged: 0, shots: shotsOf(entity, mount) };
    });
    const still = { velocity: origin, driven: 0, age: 0, unhurt: Number.POSITIVE_INFINITY, unprinted: 0 };
    return { ...thingOf(entity), ...still, entity, guns, team: undefined, health: healthOf(entity) };
  }

  /** What differs after a rewind or a gap did not just happen, so it gets no flash, sound or track. */
  #cut(): void {
    this.fading.clear();
    for (const unit of this.all) {
      Object.assign(unit, thingOf(unit.entity), { health: healthOf(unit.entity) });
      for (const gun of unit.guns) gun.shots = shotsOf(unit.entity, gun.mount);
    }
  }
}
