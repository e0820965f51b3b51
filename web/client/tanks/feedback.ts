// Turns the events of a tank battle into particles, sound and camera shake.

import type { GameEvent } from "../../sdk/index.ts";
import { boundingRadius, healthFraction } from "../battle/bodies.ts";
import { clamp, distance, easeFactor, offset, origin, type Point } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import type { Effects } from "../stage/effects.ts";
import type { Beams } from "./beams.ts";
import { boreOf, isBeam, pivotOf } from "./mounts.ts";
import type { Sounds } from "./sounds.ts";
import { type Gun, shotsOf, type Unit } from "./units.ts";

const trackMarkSpacing = 4.5;
const chargeSoundSeconds = 0.1;

export class Feedback {
  readonly #remembered = new WeakSet<Unit>();

  constructor(
    private readonly camera: Camera,
    private readonly effects: Effects,
    private readonly beams: Beams,
    private readonly sounds: Sounds,
  ) {}

  /** Plays effects for what has changed about a unit since the last frame: shots, damage and movement. */
  animate(unit: Unit, isOwn: boolean, dt: number): void {
    const { entity, traits } = unit;
    const health = healthFraction(entity);
    // A remembered unit that comes back into sight changed at some earlier time, so it gets no effects now.
    const isLive = !entity.remembered && !this.#remembered.has(unit);
    if (entity.remembered) {
      this.#remembered.add(unit);
    } else {
      this.#remembered.delete(unit);
    }
    unit.secondsSinceHurt = isLive && health < unit.health ? 0 : unit.secondsSinceHurt + dt;
    unit.health = health;
    for (const gun of unit.guns) {
      const shots = shotsOf(entity, gun.mount);
      gun.recoil *= 1 - easeFactor(9, dt);
      if (isLive && shots !== gun.shots) {
        this.#onShot(unit, gun, isOwn);
      }
      gun.shots = shots;
      this.#updateCharge(unit, gun, dt);
    }
    if (!isLive || !unit.team) {
      return;
    }

    const chance = (perSecond: number) => Math.random() < dt * perSecond;
    const speed = distance(origin, unit.velocity);
    if (health < 0.4 && chance(9)) {
      this.effects.smoulder(offset(unit, unit.heading, -10));
    }
    if ((traits.tracks || traits.wheels) && unit.sinceTrackMark >= trackMarkSpacing) {
      this.effects.trackMarks(unit);
    }
    if (traits.hover && chance(4 + speed / 12)) {
      this.effects.downwash(unit, boundingRadius(traits.body) * 0.8);
    }
    unit.sinceTrackMark %= trackMarkSpacing;
    if (isOwn) {
      this.sounds.engine(traits, speed);
    }
  }

  /** Plays the effects of one event. `listener` is the player's position. */
  onEvent({ name, values }: GameEvent, listener: Point): void {
    const { effects, sounds, camera } = this;
    const { x = 0, y = 0, radius = 0, size = 0, on = 0, amount = 0 } = values;
    const at = { x, y };
    const rumble = (radius: number) => {
      sounds.blast(radius, at);
      camera.shake((radius / 12) * (1 - distance(at, listener) / 350));
    };
    switch (name) {
      case "impact":
        if (radius > 0) {
          effects.explosion(at, Math.max(14, radius * 0.8));
        } else {
          effects.ricochet(at, on > 0);
        }
        rumble(radius);
        break;
      case "destroyed":
        effects.wreck(at, clamp(size, 14, 60));
        rumble(clamp(size, 14, 60) * 2);
        break;
      case "collected":
        effects.sparkle(at, "#6fe88a");
        sounds.collected(at);
        break;
      case "placed":
        effects.sparkle(at, "#ffe3a0");
        sounds.placed();
        break;
      case "hurt":
        camera.shake(1 + amount / 40);
        sounds.hurt();
        break;
      case "hit":
      case "empty":
      case "cooling":
        sounds[name]();
        break;
    }
  }

  #updateCharge(unit: Unit, gun: Gun, dt: number): void {
    const { index, weapon } = gun.mount;
    const before = gun.charged;
    gun.charged = unit.entity.get(`weapons.${index}.charging`) && !unit.entity.remembered ? before + dt : 0;
    if (
      Math.floor(gun.charged / chargeSoundSeconds) > Math.floor(before / chargeSoundSeconds) &&
      gun.charged < weapon.charge
    ) {
      this.sounds.charging(gun.charged / weapon.charge, unit);
    }
  }

  #onShot(unit: Unit, gun: Gun, isOwn: boolean): void {
    const { mount, bearing } = gun;
    const { barrel, barrels, spacing } = mount.weapon;
    const bore = boreOf(mount);
    const pivot = pivotOf(unit, mount);
    const sideways = ((gun.shots % barrels) - (barrels - 1) / 2) * spacing;
    const muzzle = offset(pivot, bearing, barrel, sideways);
    gun.recoil = bore * 1.2;
    if (isBeam(mount.ammunition)) {
      this.beams.fire(pivot, bearing, mount);
    } else if (mount.shape === "launcher") {
      this.effects.backblast(offset(pivot, bearing, -barrel / 2, sideways), bearing);
    } else {
      this.effects.muzzleFlash(muzzle, bearing, bore);
    }
    this.sounds.shot(mount, muzzle);
    if (isOwn) {
      this.camera.shake(bore - 1.3);
    }
  }
}
