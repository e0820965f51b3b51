import type { Traits } from "../../../sdk/index.ts";
import { disc, lit, mirrored, type Outline, type Pen, polygon, slab, stroke } from "../../art/pen.ts";
import { boxOf, reachOf } from "../../bodies.ts";
import { boreOf, type Mount } from "../mounts.ts";
import { ink } from "./subject.ts";

/** How far each barrel lies to the right of the weapon's middle. */
function barrelsOf({ weapon: { barrels, spacing } }: Mount): number[] {
  return Array.from({ length: barrels }, (_, i) => (i - (barrels - 1) / 2) * spacing);
}

export function paintBarrels(pen: Pen, mount: Mount): void {
  const [length, bore] = [mount.weapon.barrel, boreOf(mount)];
  for (const y of barrelsOf(mount)) {
    if (mount.shape === "launcher") {
      for (const side of [-1, 1]) disc(pen, length - 2, y + side * bore * 0.45, bore * 0.45, "#e8523a");
      slab(pen, length * 0.2 - 1, y, length * 1.6 - 2, bore * 2, "#56616a", 1.2);
      stroke(pen, ink, 0.7);
      slab(pen, length * 0.6, y, 1.4, bore * 2, "#e9d27a");
      continue;
    }
    slab(pen, length / 2, y, length, bore, "#465059");
    stroke(pen, ink, 0.7);
    if (mount.shape === "laser") {
      slab(pen, length / 2, y, length, bore * 0.35, mount.color);
      for (const at of [0.55, 0.72, 0.89]) slab(pen, length * at, y, 1.6, bore + 2.4, "#cfd8de", 0.6);
      continue;
    }
    slab(pen, length / 2, y, length, bore * 0.3, "#8e9aa3");
    if (mount.shape === "machine_gun") continue;
    slab(pen, length - 2, y, 4, bore + 1.3, "#2d343b", 0.8);
    stroke(pen, ink, 0.6);
  }
}

const angular: Outline = [
  [1.05, 0.42],
  [0.45, 0.95],
  [-0.6, 0.95],
  [-1.2, 0.55],
];
const boxy: Outline = [
  [0.95, 0.7],
  [0.7, 1],
  [-1.25, 1],
];
const sleek: Outline = [
  [1.25, 0.25],
  [-0.3, 0.9],
  [-1, 0.5],
];
const plans = new Map([
  ["cannon", angular],
  ["howitzer", boxy],
  ["laser", sleek],
]);

/** What a weapon turns in. One that stands well off its carrier's middle is a lesser one, and has a small cupola. */
export function paintHousing(pen: Pen, mount: Mount, carrier: Traits, color: string): void {
  const lesser = Math.hypot(mount.x, mount.y) > reachOf(carrier.body) * 0.45;
  const size = boxOf(carrier.body).width * (lesser ? 0.12 : 0.31);
  const plan = plans.get(mount.shape);
  if (mount.shape === "launcher") {
    slab(pen, 0, 0, size * 1.3, mount.weapon.spacing * (mount.weapon.barrels - 1) + 3, color, 1.5);
    stroke(pen, ink, 0.7);
  } else if (lesser || !plan) {
    disc(pen, 0, 0, size * 0.95, lit(color, -0.22));
    stroke(pen, ink, 0.8);
    disc(pen, 0, 0, size * 0.66, lit(color, 0.14));
    slab(pen, size * 0.3, 0, size * 0.25, size * 0.7, lit(color, -0.55), 0.4);
  } else {
    slab(pen, size * 1.1, 0, size * 0.6, boreOf(mount) + 3, lit(color, -0.45), 1);
    stroke(pen, ink, 0.7);
    polygon(pen, mirrored(size, size, plan), lit(color, -0.22));
    stroke(pen, ink, 0.8);
    polygon(pen, mirrored(size * 0.76, size * 0.72, plan), lit(color, 0.14));
    disc(pen, -size * 0.28, -size * 0.1, size * 0.34, mount.shape === "laser" ? mount.color : lit(color, -0.12));
    stroke(pen, lit(color, -0.6), 0.6);
  }
}
