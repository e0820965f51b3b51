// Cartoon-style drawing primitives: flat colours with a dark outline, which stands out from the floor.

import { fullTurn } from "../math.ts";
import { type Context2D, createOffscreen, fillBox, fillPolygon, stroke } from "./canvas.ts";

export const outlineColor = "#15101a";
export const groundShadow = "#08060c60";

export const outline = (ctx: Context2D) => stroke(ctx, outlineColor, 0.9);

export function fillEllipse(
  ctx: Context2D,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  color: string,
): void {
  ctx.beginPath();
  ctx.ellipse(x, y, radiusX, radiusY, 0, 0, fullTurn);
  ctx.fillStyle = color;
  ctx.fill();
}

export function outlinedEllipse(
  ctx: Context2D,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  color: string,
): void {
  fillEllipse(ctx, x, y, radiusX, radiusY, color);
  outline(ctx);
}

export function outlinedBox(
  ctx: Context2D,
  x: number,
  y: number,
  length: number,
  width: number,
  color: string,
  cornerRadius = 0.8,
): void {
  fillBox(ctx, x, y, length, width, color, cornerRadius);
  outline(ctx);
}

/** Draws an outlined polygon from the x and y of each corner. */
export function outlinedPolygon(ctx: Context2D, color: string, ...corners: [number, number][]): void {
  fillPolygon(
    ctx,
    corners.map(([x, y]) => ({ x, y })),
    color,
  );
  outline(ctx);
}

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Fills an SVG path, with no outline. Paths are cached forever, so `data` must be a constant. */
export function fillSvg(ctx: Context2D, color: string, data: string): void {
  ctx.fillStyle = color;
  ctx.fill(pathOf(data));
}

/** Strokes a constant SVG path. */
export function strokeSvg(ctx: Context2D, color: string, width: number, data: string): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.stroke(pathOf(data));
}

/** Fills a constant SVG path, and outlines it. */
export function outlinedSvg(ctx: Context2D, color: string, data: string): void {
  fillSvg(ctx, color, data);
  strokeSvg(ctx, outlineColor, 0.9, data);
}

/** Draws an outlined line along a constant SVG path. */
export function outlinedSvgLine(ctx: Context2D, color: string, width: number, data: string): void {
  strokeSvg(ctx, outlineColor, width + 1.8, data);
  strokeSvg(ctx, color, width, data);
}

/** Returns a canvas for use in the DOM, showing what `paint` draws within `radius` px of the origin. */
export function createIcon(radius: number, paint: (ctx: Context2D) => void, aspect = 1): HTMLCanvasElement {
  const side = 160;
  const ctx = createOffscreen(side, side * aspect);
  ctx.setTransform(side / 2 / radius, 0, 0, side / 2 / radius, side / 2, (side * aspect) / 2);
  ctx.lineJoin = "round";
  paint(ctx);
  return ctx.canvas;
}
