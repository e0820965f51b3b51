// Paints the dungeon's fixtures, crates, lice and explosives. Each is painted at the origin unless it is
// given a position.

import type { Catalog, Traits } from "../../../sdk/index.ts";
import {
  type Context2D,
  drawLine,
  fillBox,
  fillCircle,
  lighten,
  stroke,
  strokeCircle,
  withAlpha,
  withDash,
  withTransform,
} from "../../art/canvas.ts";
import { fillEllipse, groundShadow, outlineColor, outlinedBox, outlinedEllipse } from "../../art/outlined.ts";
import { drawGlow } from "../../art/soft-sprites.ts";
import { boundingRadius, type MapObject } from "../../battle/bodies.ts";
import { fullTurn, offset, origin, type Point, seededRandom } from "../../math.ts";
import { emblems, explosives } from "./weapons.ts";

const fusePositions: Record<string, Point> = { bomb: { x: 5, y: -9 }, grenade: { x: 0, y: -5 } };

const colorOr = ({ look }: Traits, fallback: string) => look?.color || fallback;

/** Paints the static part of a spawn pad, teleporter or pool, which is cached with the floor. */
export function paintFixture(ctx: Context2D, object: MapObject): void {
  const { traits } = object;
  const color = colorOr(traits, "#3a3238");
  withTransform(ctx, object, 0, () => {
    if (traits.area_effect) {
      paintPool(ctx, object, traits.area_effect.radius, color);
    } else if (traits.teleporter) {
      fillCircle(ctx, 0, 0, traits.teleporter.radius + 5, "#8a8798");
      stroke(ctx, outlineColor, 1.2);
      withDash(ctx, [1, 7], () => strokeCircle(ctx, origin, traits.teleporter?.radius ?? 0, outlineColor, 10));
      fillCircle(ctx, 0, 0, traits.teleporter.radius, lighten(color, -0.8));
    } else if (traits.look) {
      fillBox(ctx, 0, 2, 30, 28, "#211c24c0", 5);
      withDash(ctx, [7, 4], () => stroke(ctx, `${color}a0`, 1.4));
    }
  });
}

function paintPool(ctx: Context2D, { x, y }: MapObject, radius: number, color: string): void {
  for (const [margin, tone] of [
    [1.5, -0.7],
    [0, -0.3],
    [-4, -0.05],
  ] as const) {
    const random = seededRandom(x, y);
    for (let i = 0; i < 9; i++) {
      const at = offset(origin, (i / 9) * fullTurn, radius * (0.3 + random() * 0.25));
      fillCircle(ctx, at.x, at.y, Math.max(1, radius * (0.36 + random() * 0.14) + margin), lighten(color, tone));
    }
  }
}

/** Paints the moving part of a fixture: a teleporter's swirl, or an area effect's bubbles and glow. */
export function animateFixture(ctx: Context2D, traits: Traits, seconds: number): void {
  const color = colorOr(traits, "#b6ff5c");
  if (traits.teleporter) {
    const { radius } = traits.teleporter;
    withAlpha(ctx, 0.55 + Math.sin(seconds * 3) * 0.15, () => drawGlow(ctx, origin, radius * 1.9, color));
    for (let i = 0; i < 5; i++) {
      const inward = 1 - ((seconds * 0.6 + i / 5) % 1);
      withTransform(ctx, origin, seconds * 3 + i * 2.4, () =>
        strokeCircle(ctx, origin, radius * inward, lighten(color, 0.7), 0.4 + inward * 1.4, 0.45),
      );
    }
  }
  if (!traits.area_effect) {
    return;
  }
  const { radius } = traits.area_effect;
  if (traits.lifetime) {
    withAlpha(ctx, 0.5, () => drawGlow(ctx, origin, radius * 1.25, color));
  }
  for (let i = 0; i < 7; i++) {
    const age = seconds * 0.8 + i / 7;
    const random = seededRandom(Math.floor(age), i);
    const at = offset(origin, random() * fullTurn, random() * radius * 0.7);
    withAlpha(ctx, 1 - (age % 1) ** 3, () => strokeCircle(ctx, at, 0.5 + (age % 1) * 3, lighten(color, 0.6), 0.9));
  }
}

/** Returns the emblem for what a crate appears to hold. */
function emblemOf({ pickup, explodes, releases }: Traits, catalog: Catalog): string {
  const first = pickup?.modifiers?.[0] ?? pickup?.gives?.[0]?.kind;
  if (first) {
    const shape = catalog[first]?.look?.shape ?? "";
    return shape in emblems ? shape : "gadget";
  }
  if (pickup?.repair) {
    return "cross";
  }
  return explodes || releases ? "poison" : "mystery";
}

export function paintCrate(ctx: Context2D, traits: Traits, catalog: Catalog, seconds: number): void {
  const color = colorOr(traits, "#c9a24a");
  const emblem = emblemOf(traits, catalog);
  withAlpha(ctx, 0.3 + Math.sin(seconds * 4) * 0.1, () => drawGlow(ctx, origin, 24, color));
  fillEllipse(ctx, 0, 10, 10, 3.2, groundShadow);
  ctx.translate(0, Math.sin(seconds * 3) * 1.3 - 1);
  outlinedBox(ctx, 0, -7.5, 18, 6, lighten(color, 0.25), 1.2);
  outlinedBox(ctx, 0, 1.5, 18, 15, lighten(color, -0.18), 1.2);
  for (const side of [-1, 1]) {
    fillBox(ctx, side * 7.4, -0.6, 2.2, 18.6, "#2b2130a0");
  }
  ctx.translate(0, 1.5);
  emblems[emblem]?.(ctx, emblem === "cross" && !traits.pickup?.up_to ? "#e0362c" : "#fffbe8");
}

export function paintLouse(ctx: Context2D, traits: Traits, walked: number): void {
  const color = colorOr(traits, "#b6ff5c");
  withAlpha(ctx, 0.55, () => drawGlow(ctx, origin, traits.sight ? 34 : 18, color));
  for (let leg = 0; leg < 6; leg++) {
    const x = ((leg >> 1) - 1) * 3.2;
    const side = leg % 2 ? 1 : -1;
    drawLine(ctx, { x, y: 0 }, { x: x * 1.5 + Math.sin(walked / 3 + leg * 2.1) * 2, y: side * 7.4 }, outlineColor, 1.1);
  }
  for (const side of [-1, 1]) {
    drawLine(ctx, { x: 6, y: side }, { x: 11, y: side * 3.6 }, lighten(color, 0.5), 0.7);
  }
  outlinedEllipse(ctx, 5.2, 0, 2.8, 2.8, lighten(color, -0.45));
  outlinedEllipse(ctx, -1, 0, 6.2, 4.6, color);
  for (const x of [-4, -1.4, 1.2]) {
    fillBox(ctx, x, 0, 0.6, 7.4, lighten(color, -0.4));
  }
  fillEllipse(ctx, -1, -0.8, 3.6, 1.5, "#ffffffb0");
}

/** Paints an explosive. Any other body is drawn as a keg. `blinks` lights the lamp or fuse. */
export function paintBody(ctx: Context2D, traits: Traits, lamp: string, blinks: boolean): void {
  const radius = boundingRadius(traits.body);
  const shape = traits.look?.shape ?? "";
  fillEllipse(ctx, 0, radius * 0.7, radius, radius * 0.45, groundShadow);
  const paintExplosive = explosives[shape];
  if (paintExplosive) {
    paintExplosive(ctx);
    const at = fusePositions[shape] ?? origin;
    const color = traits.lifetime?.quietly ? lamp : "#ffb338";
    if (blinks) {
      drawGlow(ctx, at, 7, color);
    }
    fillCircle(ctx, at.x, at.y, 1.5, blinks ? "#ffffff" : color);
    return;
  }
  const color = colorOr(traits, "#8a5a2b");
  ctx.scale(radius / 11, radius / 11);
  outlinedBox(ctx, 0, -1, 20, 22, color, 6);
  for (const x of [-5, 0, 5]) {
    fillBox(ctx, x, 0, 0.6, 19, lighten(color, -0.45));
  }
  for (const y of [-4.5, 6]) {
    fillBox(ctx, 0, y, 19.6, 2, "#3d414c");
  }
  outlinedEllipse(ctx, 0, -10, 8.4, 3.4, lighten(color, 0.25));
  if (!traits.explodes) {
    return;
  }
  ctx.translate(0, 1);
  ctx.scale(0.8, 0.8);
  emblems.poison?.(ctx, "#ff6a4d");
}
