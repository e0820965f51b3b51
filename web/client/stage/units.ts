import type { Battle, Entity, View } from "../../sdk/index.ts";
import { font, lit, type Pen, ring, slab } from "../art/pen.ts";
import { drawShadow } from "../art/shadow.ts";
import { Sprites } from "../art/sprites.ts";
import { boreOf } from "../art/tank.ts";
import { reachOf, type Thing, thingOf } from "../bodies.ts";
import { angleTo, clamp, distance, easing, offset, radians } from "../math.ts";
import type { Sound } from "../sound.ts";
import { seatName, teamColor } from "../teams.ts";
import type { Camera } from "./camera.ts";
import type { Effects } from "./effects.ts";

/** An entity with a body, and what its animation remembers. */
export interface Unit extends Thing {
  readonly entity: Entity;
  /** The colour of its team, if it has one. */
  team: string | undefined;
  bearing: number;
  driven: number;
  recoil: number;
  /** The seconds since it was last hurt. */
  unhurt: number;
  /** How far its tracks have run since they last left a mark. */
  unprinted: number;
  shots: number;
  health: number;
}

const printEvery = 4.5;
const fadeSeconds = 0.25;

/** From 0 to 1. A thing that cannot be hurt is whole. */
export function healthOf(entity: Entity): number {
  const full = entity.kind.traits.health?.points;
  return full ? clamp(entity.get("health.points", full) / full) : 1;
}

/** Animates and draws everything that has a body, by its traits alone. */
export class Units {
  readonly #units = new Map<Entity, Unit>();
  /** Units that are gone fade out where they stood, which softens the edge of sight. */
  readonly #fading = new Map<Unit, number>();
  #sprites = new Sprites(1);
  #scale = 1;

  constructor(
    private readonly battle: Battle,
    view: View,
    private readonly camera: Camera,
    private readonly effects: Effects,
    private readonly sound: Sound,
  ) {
    view.on("create", (entity) => {
      if (!entity.has("body.x")) return;
      const still = {
        bearing: 0,
        driven: 0,
        recoil: 0,
        unhurt: Number.POSITIVE_INFINITY,
        unprinted: 0,
        team: undefined,
      };
      const [shots, health] = [entity.get("gun.shots"), healthOf(entity)];
      this.#units.set(entity, { ...thingOf(entity), ...still, entity, shots, health });
    });
    let { epoch, tick } = view.frame;
    view.on("tick", (frame) => {
      if (frame.epoch !== epoch || frame.tick > tick + 1) this.#cut();
      ({ epoch, tick } = frame);
    });
    view.on("remove", (entity) => {
      const unit = this.#units.get(entity);
      if (unit && !entity.remembered && !document.hidden) this.#fading.set(unit, 1);
      this.#units.delete(entity);
    });
  }

  get all(): Unit[] {
    return [...this.#units.values()];
  }

  /** The unit that the player drives, unless it is dead. */
  get own(): Unit | undefined {
    return this.all.find(({ entity }) => entity.seat === this.battle.seat);
  }

  /** Moves each unit to where the view has it. */
  move(): void {
    for (const unit of this.#units.values()) {
      const { entity } = unit;
      const now = thingOf(entity);
      const ahead = (now.x - unit.x) * Math.cos(now.heading) + (now.y - unit.y) * Math.sin(now.heading);
      unit.driven += ahead;
      unit.unprinted += distance(unit, now) + Math.abs(angleTo(unit.heading, now.heading)) * 10;
      unit.bearing = radians(entity.get("turret.bearing", entity.get("body.heading")));
      unit.team = entity.team < 0 ? undefined : teamColor(this.battle, entity.team);
      Object.assign(unit, now);
    }
  }

  /** Shows what has changed since the last picture: shots, wounds and ground covered. */
  animate(dt: number): void {
    for (const [unit, opacity] of this.#fading) {
      if (opacity > dt / fadeSeconds) this.#fading.set(unit, opacity - dt / fadeSeconds);
      else this.#fading.delete(unit);
    }
    for (const unit of this.#units.values()) {
      const [shots, health] = [unit.entity.get("gun.shots"), healthOf(unit.entity)];
      unit.recoil *= 1 - easing(9, dt);
      unit.unhurt = health < unit.health ? 0 : unit.unhurt + dt;
      if (shots !== unit.shots) this.#fire(unit);
      unit.shots = shots;
      unit.health = health;
      if (unit.traits.look?.shape !== "tank" || unit.entity.remembered) continue;
      if (health < 0.4 && Math.random() < dt * 9) this.effects.smoulder(offset(unit, unit.heading, -10));
      if (unit.unprinted >= printEvery) this.effects.trackMarks(unit);
      unit.unprinted %= printEvery;
    }
  }

  draw(pen: Pen): void {
    if (this.#scale !== this.camera.scale) this.#sprites = new Sprites(this.camera.scale);
    this.#scale = this.camera.scale;
    const shown = this.#shown();
    for (const unit of shown) if (!unit.entity.remembered) drawShadow(pen, unit);
    const { own } = this;
    if (own) ring(pen, own, reachOf(own.traits.body) + 4, "#ffffff50", 1);
    for (const [unit, opacity] of this.#fading) {
      pen.globalAlpha = opacity;
      this.#sprites.draw(pen, unit, unit);
    }
    for (const unit of shown) {
      const ghost = unit.entity.remembered;
      pen.globalAlpha = ghost ? 0.55 : 1;
      this.#sprites.draw(pen, unit, { ...unit, ghost, flash: clamp(0.55 - unit.unhurt * 6) });
    }
    pen.globalAlpha = 1;
  }

  /** Name tags and health bars, which go over the smoke. */
  drawLabels(pen: Pen): void {
    pen.font = `700 9px ${font}`;
    pen.textAlign = "center";
    pen.lineJoin = "round";
    for (const { entity, x, y, health, unhurt, traits, team = "#e6dfc8" } of this.#shown()) {
      if (entity.remembered || (entity.team < 0 && unhurt > 1.5)) continue;
      const top = y - reachOf(traits.body) - 8;
      if (traits.health) {
        slab(pen, x, top, 30, 4.4, "#0b1018d0", 2);
        slab(pen, x - 14 * (1 - health), top, 28 * health, 2.4, team, 1);
      }
      if (entity.seat < 0) continue;
      const name = seatName(this.battle, entity.seat);
      pen.strokeStyle = "#0b1018c0";
      pen.lineWidth = 2.2;
      pen.strokeText(name, x, top - 5, 90);
      pen.fillStyle = this.battle.roster.has(entity.seat) ? "#ffffff" : lit(team, 0.45);
      pen.fillText(name, x, top - 5, 90);
    }
  }

  /** What differs after a rewind or a gap did not just happen, so it gets no flash, sound or track. */
  #cut(): void {
    this.#fading.clear();
    for (const [entity, unit] of this.#units) {
      Object.assign(unit, thingOf(entity), { shots: entity.get("gun.shots"), health: healthOf(entity) });
    }
  }

  #shown(): Unit[] {
    return this.all.filter((unit) => this.camera.shows(unit, reachOf(unit.traits.body) + 48));
  }

  #fire(unit: Unit): void {
    const bore = boreOf(unit.traits);
    const muzzle = offset(unit, unit.bearing, unit.traits.turret?.barrel ?? reachOf(unit.traits.body));
    unit.recoil = bore * 1.2;
    this.effects.muzzleFlash(muzzle, unit.bearing, bore);
    this.sound.shot(bore, muzzle);
    if (unit.entity.seat === this.battle.seat) this.camera.shake(bore - 1.5);
  }
}
