import type { Battle } from "../../sdk/index.ts";
import { faded, label, lit, type Pen, ring, slab } from "../art/pen.ts";
import { drawShadow, shadowSlant } from "../art/shadow.ts";
import { glow } from "../art/smoke.ts";
import { altitudeOf, reachOf, type Thing } from "../bodies.ts";
import { between, clamp, offset } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import { friendly, seatName } from "../teams.ts";
import { Sprites } from "./art/sprites.ts";
import { mountsOf, pivotOf } from "./mounts.ts";
import type { Unit, Units } from "./units.ts";

const ghostly = "#a9bfd690";

/** Draws the units, by their traits alone. */
export class Figures {
  #cache: { scale: number; sprites: Sprites } | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly camera: Camera,
    private readonly units: Units,
  ) {}

  drawGrounded(pen: Pen): void {
    const shown = this.#shown().filter(({ traits }) => !traits.flight);
    for (const unit of shown) if (!unit.entity.remembered) drawShadow(pen, unit);
    const { own, fading } = this.units;
    if (own) ring(pen, own, reachOf(own.traits.body) + 4, "#ffffff50", 1);
    for (const [unit, opacity] of fading) faded(pen, opacity, () => this.#sprites.draw(pen, unit, unit));
    for (const unit of shown) this.#draw(pen, unit);
    for (const unit of this.#aircraft()) {
      const altitude = altitudeOf(unit.traits);
      const shadow = { x: unit.x + altitude * shadowSlant.x, y: unit.y + altitude * shadowSlant.y };
      this.#sprites.drawShadow(pen, { ...unit, ...shadow });
    }
  }

  /** Aircraft go over the smoke. */
  drawAloft(pen: Pen): void {
    for (const unit of this.#aircraft()) this.#draw(pen, unit);
  }

  /** A structure that is yet to be placed. */
  drawPlan(pen: Pen, site: Thing, tint: string): void {
    const guns = mountsOf(site.traits, this.battle.catalog).map((mount) => ({ mount, bearing: site.heading }));
    faded(pen, 0.85, () => this.#sprites.draw(pen, site, { team: friendly, guns, tint }));
  }

  /** Name tags and health bars. */
  drawLabels(pen: Pen): void {
    const { battle } = this;
    for (const { entity, x, y, health, unhurt, traits, team = "#e6dfc8" } of this.#shown()) {
      if (entity.remembered || (entity.team < 0 && unhurt > 1.5)) continue;
      const reach = reachOf(traits.body);
      const [top, wide] = [y - reach - 8, clamp(reach * 1.3, 28, 70)];
      const isStructure = !traits.orders && entity.team >= 0;
      if (traits.health && !(isStructure && health === 1)) {
        slab(pen, x, top, wide + 2, 4.4, "#0b1018d0", 2);
        slab(pen, x - (wide / 2) * (1 - health), top, wide * health, 2.4, team, 1);
      }
      if (entity.seat < 0 || traits.controls?.escort) continue;
      const color = battle.roster.has(entity.seat) ? "#ffffff" : lit(team, 0.45);
      label(pen, seatName(battle, entity.seat), { x, y: top - 5 }, color, 90);
    }
  }

  #draw(pen: Pen, unit: Unit): void {
    if (unit.entity.remembered) faded(pen, 0.55, () => this.#sprites.draw(pen, unit, { ...unit, tint: ghostly }));
    else this.#sprites.draw(pen, unit, { ...unit, flash: clamp(0.4 - unit.unhurt * 5) });
    for (const { mount, bearing, charged } of unit.guns) {
      if (charged === 0) continue;
      const muzzle = offset(pivotOf(unit, mount), bearing, mount.weapon.barrel);
      const size = 3 + clamp(charged / mount.weapon.charge) * 8;
      glow(pen, muzzle, size * between(1.2, 1.5), mount.color);
      glow(pen, muzzle, size * 0.6, "#ffffff");
    }
  }

  get #sprites(): Sprites {
    const { scale } = this.camera;
    if (this.#cache?.scale !== scale) this.#cache = { scale, sprites: new Sprites(scale, this.battle.catalog) };
    return this.#cache.sprites;
  }

  #aircraft(): Unit[] {
    return this.#shown().filter(({ traits }) => traits.flight);
  }

  #shown(): Unit[] {
    return this.units.all.filter((unit) => this.camera.shows(unit, reachOf(unit.traits.body) + 48));
  }
}
