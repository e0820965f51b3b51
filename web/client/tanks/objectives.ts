// Draws capture points and pick-ups.

import type { View } from "../../sdk/index.ts";
import {
  type Context2D,
  drawLine,
  fillBox,
  fillCircle,
  fillPolygon,
  stroke,
  strokeCircle,
  withAlpha,
  withDash,
  withTransform,
} from "../art/canvas.ts";
import { shadowColor } from "../art/shadow.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { origin } from "../math.ts";
import type { Outpost } from "../stage/outposts.ts";
import { outlineColor } from "./art/shape-params.ts";
import { drawSalvage } from "./salvage.ts";

export function drawOutpost(ctx: Context2D, outpost: Outpost, seconds: number): void {
  const { radius, color, takerColor, progress } = outpost;
  fillCircle(ctx, outpost.x, outpost.y, radius, `${color}1c`);
  withDash(ctx, [10, 7], () => stroke(ctx, `${color}c0`, 1.6));
  if (progress > 0) {
    strokeCircle(ctx, outpost, radius - 5, takerColor, 4, progress);
  }
  withTransform(ctx, outpost, 0, () => {
    drawLine(ctx, origin, { x: 14, y: 12 }, shadowColor, 2);
    fillCircle(ctx, 0, 0, 4, "#9a9d98");
    stroke(ctx, outlineColor, 0.8);
    const edge = (y: number) => [0, 1, 2, 3, 4].map((i) => ({ x: i * 5, y: y + Math.sin(i - seconds * 6) * i * 0.5 }));
    fillPolygon(ctx, [...edge(-30), ...edge(-18).reverse()], color);
    stroke(ctx, outlineColor, 0.8);
    drawLine(ctx, origin, { x: 0, y: -31 }, outlineColor, 1.8);
  });
}

export function drawPickups(ctx: Context2D, view: View, seconds: number): void {
  for (const pickup of view.having("pickup.x")) {
    const at = { x: pickup.get("pickup.x"), y: pickup.get("pickup.y") };
    const { shape, color: lookColor } = pickup.kind.traits.look ?? {};
    if (shape === "salvage") {
      drawSalvage(ctx, at, seconds);
      continue;
    }
    const color = lookColor || "#3fc463";
    withAlpha(ctx, 0.45 + Math.sin(seconds * 4) * 0.15, () => drawGlow(ctx, at, 22, color));
    withTransform(ctx, at, Math.sin(seconds * 2) * 0.15, () => {
      fillBox(ctx, 0, 0, 16, 14, "#f2f4ee", 2.5);
      stroke(ctx, outlineColor, 0.9);
      fillBox(ctx, 0, 0, 10, 3.4, color);
      if (shape === "repair_kit") {
        fillBox(ctx, 0, 0, 3.4, 10, color);
      }
    });
  }
}
