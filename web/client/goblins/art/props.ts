// Whatever lies or crawls about a dungeon. Each is painted about the origin, unless it is given a place.

import type { Catalog, Traits } from "../../../sdk/index.ts";
import { blob, block, ink, oval, shade } from "../../art/ink.ts";
import { dashed, disc, faded, line, lit, type Pen, placed, ring, slab, stroke } from "../../art/pen.ts";
import { glow } from "../../art/smoke.ts";
import { reachOf, type Thing } from "../../bodies.ts";
import { offset, origin, randomAt, turn } from "../../math.ts";
import { charges, emblems } from "./weapons.ts";

const colorOf = ({ look }: Traits, otherwise: string) => look?.color || otherwise;

/** The part of a pad, a teleporter or a pool that never changes, and so is painted into the floor. */
export function paintFixture(pen: Pen, thing: Thing): void {
  const { traits } = thing;
  const color = colorOf(traits, "#3a3238");
  placed(pen, thing, 0, () => {
    if (traits.area_effect) {
      paintPool(pen, thing, traits.area_effect.radius, color);
    } else if (traits.teleporter) {
      disc(pen, 0, 0, traits.teleporter.radius + 5, "#8a8798");
      stroke(pen, ink, 1.2);
      dashed(pen, [1, 7], () => ring(pen, origin, traits.teleporter?.radius ?? 0, ink, 10));
      disc(pen, 0, 0, traits.teleporter.radius, lit(color, -0.8));
    } else if (traits.look) {
      slab(pen, 0, 2, 30, 28, "#211c24c0", 5);
      dashed(pen, [7, 4], () => stroke(pen, `${color}a0`, 1.4));
    }
  });
}

function paintPool(pen: Pen, { x, y }: Thing, radius: number, color: string): void {
  for (const [margin, tone] of [
    [1.5, -0.7],
    [0, -0.3],
    [-4, -0.05],
  ] as const) {
    const random = randomAt(x, y);
    for (let i = 0; i < 9; i++) {
      const at = offset(origin, (i / 9) * turn, radius * (0.3 + random() * 0.25));
      disc(pen, at.x, at.y, Math.max(1, radius * (0.36 + random() * 0.14) + margin), lit(color, tone));
    }
  }
}

/** A teleporter's whirl, or the bubbles and the glow of an area effect. */
export function animateFixture(pen: Pen, traits: Traits, seconds: number): void {
  const color = colorOf(traits, "#b6ff5c");
  if (traits.teleporter) {
    const { radius } = traits.teleporter;
    faded(pen, 0.55 + Math.sin(seconds * 3) * 0.15, () => glow(pen, origin, radius * 1.9, color));
    for (let i = 0; i < 5; i++) {
      const inward = 1 - ((seconds * 0.6 + i / 5) % 1);
      placed(pen, origin, seconds * 3 + i * 2.4, () =>
        ring(pen, origin, radius * inward, lit(color, 0.7), 0.4 + inward * 1.4, 0.45),
      );
    }
  }
  if (!traits.area_effect) return;
  const { radius } = traits.area_effect;
  if (traits.lifetime) faded(pen, 0.5, () => glow(pen, origin, radius * 1.25, color));
  for (let i = 0; i < 7; i++) {
    const age = seconds * 0.8 + i / 7;
    const random = randomAt(Math.floor(age), i);
    const at = offset(origin, random() * turn, random() * radius * 0.7);
    faded(pen, 1 - (age % 1) ** 3, () => ring(pen, at, 0.5 + (age % 1) * 3, lit(color, 0.6), 0.9));
  }
}

/** The sign for what a crate seems to hold. */
function emblemOf({ pickup, explodes, releases }: Traits, catalog: Catalog): string {
  const first = pickup?.modifiers?.[0] ?? pickup?.gives?.[0]?.kind;
  if (first) return [catalog[first]?.look?.shape ?? ""].find((shape) => shape in emblems) ?? "gadget";
  return pickup?.repair ? "cross" : explodes || releases ? "poison" : "mystery";
}

export function paintCrate(pen: Pen, traits: Traits, catalog: Catalog, seconds: number): void {
  const [color, emblem] = [colorOf(traits, "#c9a24a"), emblemOf(traits, catalog)];
  faded(pen, 0.3 + Math.sin(seconds * 4) * 0.1, () => glow(pen, origin, 24, color));
  oval(pen, 0, 10, 10, 3.2, shade);
  pen.translate(0, Math.sin(seconds * 3) * 1.3 - 1);
  block(pen, 0, -7.5, 18, 6, lit(color, 0.25), 1.2);
  block(pen, 0, 1.5, 18, 15, lit(color, -0.18), 1.2);
  for (const side of [-1, 1]) slab(pen, side * 7.4, -0.6, 2.2, 18.6, "#2b2130a0");
  pen.translate(0, 1.5);
  emblems[emblem]?.(pen, emblem === "cross" && !traits.pickup?.up_to ? "#e0362c" : "#fffbe8");
}

export function paintLouse(pen: Pen, traits: Traits, walked: number): void {
  const color = colorOf(traits, "#b6ff5c");
  faded(pen, 0.55, () => glow(pen, origin, traits.sight ? 34 : 18, color));
  for (let leg = 0; leg < 6; leg++) {
    const [x, side] = [((leg >> 1) - 1) * 3.2, leg % 2 ? 1 : -1];
    line(pen, { x, y: 0 }, { x: x * 1.5 + Math.sin(walked / 3 + leg * 2.1) * 2, y: side * 7.4 }, ink, 1.1);
  }
  for (const side of [-1, 1]) line(pen, { x: 6, y: side }, { x: 11, y: side * 3.6 }, lit(color, 0.5), 0.7);
  blob(pen, 5.2, 0, 2.8, 2.8, lit(color, -0.45));
  blob(pen, -1, 0, 6.2, 4.6, color);
  for (const x of [-4, -1.4, 1.2]) slab(pen, x, 0, 0.6, 7.4, lit(color, -0.4));
  oval(pen, -1, -0.8, 3.6, 1.5, "#ffffffb0");
}

/** A charge, a keg, or any other body, which is drawn as a keg. `blinks` lights its lamp or fuse. */
export function paintBody(pen: Pen, traits: Traits, lamp: string, blinks: boolean): void {
  const [radius, shape] = [reachOf(traits.body), traits.look?.shape ?? ""];
  oval(pen, 0, radius * 0.7, radius, radius * 0.45, shade);
  const charge = charges[shape];
  if (charge) {
    charge(pen);
    const at = shape === "bomb" ? { x: 5, y: -9 } : shape === "grenade" ? { x: 0, y: -5 } : origin;
    const color = traits.lifetime?.quietly ? lamp : "#ffb338";
    if (blinks) glow(pen, at, 7, color);
    disc(pen, at.x, at.y, 1.5, blinks ? "#ffffff" : color);
    return;
  }
  const color = colorOf(traits, "#8a5a2b");
  pen.scale(radius / 11, radius / 11);
  block(pen, 0, -1, 20, 22, color, 6);
  for (const x of [-5, 0, 5]) slab(pen, x, 0, 0.6, 19, lit(color, -0.45));
  for (const y of [-4.5, 6]) slab(pen, 0, y, 19.6, 2, "#3d414c");
  blob(pen, 0, -10, 8.4, 3.4, lit(color, 0.25));
  if (!traits.explodes) return;
  pen.translate(0, 1);
  pen.scale(0.8, 0.8);
  emblems.poison?.(pen, "#ff6a4d");
}
