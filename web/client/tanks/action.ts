import type { GameEvent } from "../../sdk/index.ts";
import { healthOf, reachOf } from "../bodies.ts";
import { clamp, distance, easing, offset, origin, type Point } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import type { Effects } from "../stage/effects.ts";
import type { Beams } from "./beams.ts";
import { boreOf, isBeam, pivotOf } from "./mounts.ts";
import type { Sounds } from "./sounds.ts";
import { type Gun, shotsOf, type Unit } from "./units.ts";

const printEvery = 4.5;
const whineEvery = 0.1;

/** Turns what happens in a battle into fire, smoke, sound and shaking. */
export class Action {
  readonly #remembered = new WeakSet<Unit>();

  constructor(
    private readonly camera: Camera,
    private readonly effects: Effects,
    private readonly beams: Beams,
    private readonly sounds: Sounds,
  ) {}

  /** Shows what has changed about a unit since the last picture: shots, wounds and ground covered. */
  animate(unit: Unit, isOwn: boolean, dt: number): void {
    const { entity, traits } = unit;
    const health = healthOf(entity);
    // A remembered thing that comes back into sight has changed at some time, but not now.
    const fresh = !entity.remembered && !this.#remembered.delete(unit);
    if (entity.remembered) this.#remembered.add(unit);
    unit.unhurt = fresh && health < unit.health ? 0 : unit.unhurt + dt;
    unit.health = health;
    for (const gun of unit.guns) {
      const shots = shotsOf(entity, gun.mount);
      gun.recoil *= 1 - easing(9, dt);
      if (fresh && shots !== gun.shots) this.#fire(unit, gun, isOwn);
      gun.shots = shots;
      this.#charge(unit, gun, dt);
    }
    if (!fresh || !unit.team) return;

    const often = (perSecond: number) => Math.random() < dt * perSecond;
    const speed = distance(origin, unit.velocity);
    if (health < 0.4 && often(9)) this.effects.smoulder(offset(unit, unit.heading, -10));
    if ((traits.tracks || traits.wheels) && unit.unprinted >= printEvery) this.effects.trackMarks(unit);
    if (traits.hover && often(4 + speed / 12)) this.effects.downwash(unit, reachOf(traits.body) * 0.8);
    unit.unprinted %= printEvery;
    if (isOwn) this.sounds.engine(traits, speed);
  }

  /** `ear` is where the player is. */
  show({ name, values }: GameEvent, ear: Point): void {
    const { effects, sounds, camera } = this;
    const { x = 0, y = 0, radius = 0, size = 0, on = 0, amount = 0 } = values;
    const at = { x, y };
    const rumble = (radius: number) => {
      sounds.blast(radius, at);
      camera.shake((radius / 12) * (1 - distance(at, ear) / 350));
    };
    switch (name) {
      case "impact":
        if (radius > 0) effects.explosion(at, Math.max(14, radius * 0.8));
        else effects.ricochet(at, on > 0);
        rumble(radius);
        break;
      case "destroyed":
        effects.wreck(at, clamp(size, 14, 60));
        rumble(clamp(size, 14, 60) * 2);
        break;
      case "collected":
        effects.flourish(at, "#6fe88a");
        sounds.collected(at);
        break;
      case "placed":
        effects.flourish(at, "#ffe3a0");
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

  #charge(unit: Unit, gun: Gun, dt: number): void {
    const { index, weapon } = gun.mount;
    const before = gun.charged;
    gun.charged = unit.entity.get(`weapons.${index}.charging`) && !unit.entity.remembered ? before + dt : 0;
    if (Math.floor(gun.charged / whineEvery) > Math.floor(before / whineEvery) && gun.charged < weapon.charge) {
      this.sounds.charging(gun.charged / weapon.charge, unit);
    }
  }

  #fire(unit: Unit, gun: Gun, isOwn: boolean): void {
    const { mount, bearing } = gun;
    const { barrel, barrels, spacing } = mount.weapon;
    const [bore, pivot] = [boreOf(mount), pivotOf(unit, mount)];
    const aside = ((gun.shots % barrels) - (barrels - 1) / 2) * spacing;
    const muzzle = offset(pivot, bearing, barrel, aside);
    gun.recoil = bore * 1.2;
    if (isBeam(mount.ammunition)) this.beams.fire(pivot, bearing, mount);
    else if (mount.shape === "launcher") this.effects.backblast(offset(pivot, bearing, -barrel / 2, aside), bearing);
    else this.effects.muzzleFlash(muzzle, bearing, bore);
    this.sounds.shot(mount, muzzle);
    if (isOwn) this.camera.shake(bore - 1.3);
  }
}
