// Draws the units of a tank battle from their traits, with their shadows and labels.

import type { Battle } from "../../sdk/index.ts";
import { type Context2D, drawLabel, fillBox, lighten, strokeCircle, withAlpha } from "../art/canvas.ts";
import { drawShadow, shadowSlant } from "../art/shadow.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { altitudeOf, boundingRadius, type MapObject } from "../battle/bodies.ts";
import { friendlyColor, seatName } from "../battle/teams.ts";
import { clamp, offset, randomBetween } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import { type Sprites, sharedSprites } from "./art/sprites.ts";
import { mountsOf, pivotOf } from "./mounts.ts";
import type { Unit, Units } from "./units.ts";

const rememberedTint = "#a9bfd690";

export class UnitRenderer {
  #cache: { scale: number; sprites: Sprites } | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly camera: Camera,
    private readonly units: Units,
  ) {}

  drawGrounded(ctx: Context2D): void {
    const grounded = this.#visible().filter(({ traits }) => !traits.flight);
    for (const unit of grounded) {
      if (!unit.entity.remembered) {
        drawShadow(ctx, unit);
      }
    }
    const { own, fading } = this.units;
    if (own) {
      strokeCircle(ctx, own, boundingRadius(own.traits.body) + 4, "#ffffff50", 1);
    }
    for (const [unit, opacity] of fading) {
      withAlpha(ctx, opacity, () => this.#sprites.draw(ctx, unit, unit));
    }
    for (const unit of grounded) {
      this.#draw(ctx, unit);
    }
    for (const unit of this.#aircraft()) {
      const altitude = altitudeOf(unit.traits);
      const shadow = { x: unit.x + altitude * shadowSlant.x, y: unit.y + altitude * shadowSlant.y };
      this.#sprites.drawShadow(ctx, { ...unit, ...shadow });
    }
  }

  /** Call it after the particles, so that aircraft are drawn over smoke. */
  drawAircraft(ctx: Context2D): void {
    for (const unit of this.#aircraft()) {
      this.#draw(ctx, unit);
    }
  }

  /** Draws a preview of a structure that the player is placing. */
  drawPreview(ctx: Context2D, site: MapObject, tint: string): void {
    const guns = mountsOf(site.traits, this.battle.catalog).map((mount) => ({ mount, bearing: site.heading }));
    withAlpha(ctx, 0.85, () => this.#sprites.draw(ctx, site, { team: friendlyColor, guns, tint }));
  }

  /** Draws name tags and health bars. */
  drawLabels(ctx: Context2D): void {
    const { battle } = this;
    for (const { entity, x, y, health, secondsSinceHurt, traits, team = "#e6dfc8" } of this.#visible()) {
      if (entity.remembered || (entity.team < 0 && secondsSinceHurt > 1.5)) {
        continue;
      }
      const reach = boundingRadius(traits.body);
      const top = y - reach - 8;
      const barWidth = clamp(reach * 1.3, 28, 70);
      const isStructure = !traits.orders && entity.team >= 0;
      if (traits.health && !(isStructure && health === 1)) {
        fillBox(ctx, x, top, barWidth + 2, 4.4, "#0b1018d0", 2);
        fillBox(ctx, x - (barWidth / 2) * (1 - health), top, barWidth * health, 2.4, team, 1);
      }
      if (entity.seat < 0 || traits.controls?.escort) {
        continue;
      }
      const color = battle.roster.has(entity.seat) ? "#ffffff" : lighten(team, 0.45);
      drawLabel(ctx, seatName(battle, entity.seat), { x, y: top - 5 }, color, 90);
    }
  }

  #draw(ctx: Context2D, unit: Unit): void {
    if (unit.entity.remembered) {
      withAlpha(ctx, 0.55, () => this.#sprites.draw(ctx, unit, { ...unit, tint: rememberedTint }));
    } else {
      this.#sprites.draw(ctx, unit, { ...unit, flash: clamp(0.4 - unit.secondsSinceHurt * 5) });
    }
    for (const { mount, bearing, charged } of unit.guns) {
      if (charged === 0) {
        continue;
      }
      const muzzle = offset(pivotOf(unit, mount), bearing, mount.weapon.barrel);
      const size = 3 + clamp(charged / mount.weapon.charge) * 8;
      drawGlow(ctx, muzzle, size * randomBetween(1.2, 1.5), mount.color);
      drawGlow(ctx, muzzle, size * 0.6, "#ffffff");
    }
  }

  get #sprites(): Sprites {
    const { scale } = this.camera;
    if (this.#cache?.scale !== scale) {
      this.#cache = { scale, sprites: sharedSprites(scale, this.battle.catalog) };
    }
    return this.#cache.sprites;
  }

  #aircraft(): Unit[] {
    return this.#visible().filter(({ traits }) => traits.flight);
  }

  #visible(): Unit[] {
    return this.units.all.filter((unit) => this.camera.isVisible(unit, boundingRadius(unit.traits.body) + 48));
  }
}
