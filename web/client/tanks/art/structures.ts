// Paints the structures that teams own: bunkers, turrets, radar masts and barricades.

import { type Context2D, drawLine, fillBox, fillCircle, fillPolygon, lighten, stroke } from "../../art/canvas.ts";
import { boundingRadius, boxOf } from "../../battle/bodies.ts";
import { fullTurn, offset, origin } from "../../math.ts";
import { outlineColor, type ShapeParams } from "./shape-params.ts";

const corners = (count: number, radius: number) =>
  Array.from({ length: count }, (_, i) => offset(origin, ((i + 0.5) / count) * fullTurn, radius));

export function bunker(ctx: Context2D, { traits, team }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  const small = Math.min(length, width);
  fillBox(ctx, 0, 0, length, width, lighten(color, -0.38), small * 0.16);
  stroke(ctx, lighten(color, -0.78), 1);
  for (const side of [-1, 1]) {
    fillBox(ctx, side * length * 0.44, 0, length * 0.05, width * 0.4, "#12161b", 1);
    fillBox(ctx, 0, side * width * 0.44, length * 0.4, width * 0.05, "#12161b", 1);
  }
  fillBox(ctx, 0, 0, length * 0.76, width * 0.76, color, small * 0.1);
  stroke(ctx, lighten(color, 0.25), 0.8);
  for (const side of [-1, 1]) {
    fillBox(ctx, -length * 0.28, side * width * 0.22, length * 0.1, width * 0.22, team ?? color, 1);
  }
  fillCircle(ctx, 0, 0, small * 0.22, lighten(team ?? color, -0.15));
  stroke(ctx, lighten(color, -0.6), 1);
  fillBox(ctx, 0, 0, small * 0.2, small * 0.05, lighten(color, -0.6), 1);
}

/** Paints the base of an automatic gun. */
export function turret(ctx: Context2D, { traits, team }: ShapeParams, color: string): void {
  const radius = boundingRadius(traits.body);
  fillPolygon(ctx, corners(8, radius * 1.06), lighten(color, -0.35));
  stroke(ctx, outlineColor, 0.9);
  fillPolygon(ctx, corners(8, radius * 0.88), color);
  for (const { x, y } of corners(4, radius * 0.8)) {
    fillCircle(ctx, x, y, radius * 0.13, team ?? outlineColor);
  }
  fillCircle(ctx, 0, 0, radius * 0.62, lighten(color, -0.6));
}

export function mast(ctx: Context2D, { traits, team }: ShapeParams, color: string): void {
  const radius = boundingRadius(traits.body);
  fillCircle(ctx, 0, 0, radius, lighten(color, -0.3));
  stroke(ctx, outlineColor, 0.9);
  for (const foot of corners(3, radius * 1.1)) {
    drawLine(ctx, origin, foot, "#2d343b", 2.4);
    fillCircle(ctx, foot.x, foot.y, 2, team ?? color);
  }
  fillCircle(ctx, 0, 0, radius * 0.45, team ?? color);
}

/** Paints the radar dish that turns on top of a mast. */
export function dish(ctx: Context2D, radius: number): void {
  ctx.beginPath();
  ctx.ellipse(3, 0, 6, radius, 0, fullTurn / 4, -fullTurn / 4);
  ctx.closePath();
  ctx.fillStyle = "#e4e8ea";
  ctx.fill();
  stroke(ctx, outlineColor, 0.8);
  drawLine(ctx, origin, { x: 8, y: 0 }, outlineColor, 1.2);
}

/** Paints a wall that a team has built: concrete, striped in the team's colour. */
export function barricade(ctx: Context2D, { traits, team }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  const blocks = Math.max(1, Math.round(width / 16));
  for (let i = 0; i < blocks; i++) {
    const y = ((i + 0.5) / blocks - 0.5) * width;
    fillBox(ctx, 0, y, length, width / blocks, lighten(color, -0.3), 1.5);
    stroke(ctx, outlineColor, 0.8);
    fillBox(ctx, 0, y, length * 0.5, width / blocks - 2, lighten(color, 0.2), 1);
    fillBox(ctx, 0, y, length * 0.5, width / blocks / 3, team ?? color);
  }
}
