// Paints the barrels and turrets of weapons.

import type { Traits } from "../../../sdk/index.ts";
import {
  type Context2D,
  fillBox,
  fillCircle,
  fillPolygon,
  type HalfOutline,
  lighten,
  mirrorOutline,
  stroke,
} from "../../art/canvas.ts";
import { boundingRadius, boxOf } from "../../battle/bodies.ts";
import { boreOf, type Mount } from "../mounts.ts";
import { outlineColor } from "./shape-params.ts";

/** Returns each barrel's offset to the right of the weapon's centre line. */
function barrelOffsets({ weapon: { barrels, spacing } }: Mount): number[] {
  return Array.from({ length: barrels }, (_, i) => (i - (barrels - 1) / 2) * spacing);
}

export function paintBarrels(ctx: Context2D, mount: Mount): void {
  const length = mount.weapon.barrel;
  const bore = boreOf(mount);
  for (const y of barrelOffsets(mount)) {
    if (mount.shape === "launcher") {
      for (const side of [-1, 1]) {
        fillCircle(ctx, length - 2, y + side * bore * 0.45, bore * 0.45, "#e8523a");
      }
      fillBox(ctx, length * 0.2 - 1, y, length * 1.6 - 2, bore * 2, "#56616a", 1.2);
      stroke(ctx, outlineColor, 0.7);
      fillBox(ctx, length * 0.6, y, 1.4, bore * 2, "#e9d27a");
      continue;
    }
    fillBox(ctx, length / 2, y, length, bore, "#465059");
    stroke(ctx, outlineColor, 0.7);
    if (mount.shape === "laser") {
      fillBox(ctx, length / 2, y, length, bore * 0.35, mount.color);
      for (const at of [0.55, 0.72, 0.89]) {
        fillBox(ctx, length * at, y, 1.6, bore + 2.4, "#cfd8de", 0.6);
      }
      continue;
    }
    fillBox(ctx, length / 2, y, length, bore * 0.3, "#8e9aa3");
    if (mount.shape === "machine_gun") {
      continue;
    }
    fillBox(ctx, length - 2, y, 4, bore + 1.3, "#2d343b", 0.8);
    stroke(ctx, outlineColor, 0.6);
  }
}

const angular: HalfOutline = [
  [1.05, 0.42],
  [0.45, 0.95],
  [-0.6, 0.95],
  [-1.2, 0.55],
];
const boxy: HalfOutline = [
  [0.95, 0.7],
  [0.7, 1],
  [-1.25, 1],
];
const sleek: HalfOutline = [
  [1.25, 0.25],
  [-0.3, 0.9],
  [-1, 0.5],
];
const turretOutlines = new Map([
  ["cannon", angular],
  ["howitzer", boxy],
  ["laser", sleek],
]);

/** Paints a weapon's turret. A weapon mounted far from the vehicle's centre is secondary, and gets a small cupola. */
export function paintHousing(ctx: Context2D, mount: Mount, carrier: Traits, color: string): void {
  const isSecondary = Math.hypot(mount.x, mount.y) > boundingRadius(carrier.body) * 0.45;
  const size = boxOf(carrier.body).width * (isSecondary ? 0.12 : 0.31);
  const outline = turretOutlines.get(mount.shape);
  if (mount.shape === "launcher") {
    fillBox(ctx, 0, 0, size * 1.3, mount.weapon.spacing * (mount.weapon.barrels - 1) + 3, color, 1.5);
    stroke(ctx, outlineColor, 0.7);
  } else if (isSecondary || !outline) {
    fillCircle(ctx, 0, 0, size * 0.95, lighten(color, -0.22));
    stroke(ctx, outlineColor, 0.8);
    fillCircle(ctx, 0, 0, size * 0.66, lighten(color, 0.14));
    fillBox(ctx, size * 0.3, 0, size * 0.25, size * 0.7, lighten(color, -0.55), 0.4);
  } else {
    fillBox(ctx, size * 1.1, 0, size * 0.6, boreOf(mount) + 3, lighten(color, -0.45), 1);
    stroke(ctx, outlineColor, 0.7);
    fillPolygon(ctx, mirrorOutline(size, size, outline), lighten(color, -0.22));
    stroke(ctx, outlineColor, 0.8);
    fillPolygon(ctx, mirrorOutline(size * 0.76, size * 0.72, outline), lighten(color, 0.14));
    fillCircle(
      ctx,
      -size * 0.28,
      -size * 0.1,
      size * 0.34,
      mount.shape === "laser" ? mount.color : lighten(color, -0.12),
    );
    stroke(ctx, lighten(color, -0.6), 0.6);
  }
}
