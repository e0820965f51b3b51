// Everything that moves is drawn in flat colour with a dark outline, to stand out from the floor.

import { turn } from "../math.ts";
import { offscreen, type Pen, polygon, slab, stroke } from "./pen.ts";

export const ink = "#15101a";
export const shade = "#08060c60";

export const outline = (pen: Pen) => stroke(pen, ink, 0.9);

export function oval(pen: Pen, x: number, y: number, across: number, down: number, color: string): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, turn);
  pen.fillStyle = color;
  pen.fill();
}

export function blob(pen: Pen, x: number, y: number, across: number, down: number, color: string): void {
  oval(pen, x, y, across, down, color);
  outline(pen);
}

export function block(
  pen: Pen,
  x: number,
  y: number,
  length: number,
  width: number,
  color: string,
  corner = 0.8,
): void {
  slab(pen, x, y, length, width, color, corner);
  outline(pen);
}

/** An outlined polygon, from the x and y of each corner in turn. */
export function shard(pen: Pen, color: string, ...corners: [number, number][]): void {
  polygon(
    pen,
    corners.map(([x, y]) => ({ x, y })),
    color,
  );
  outline(pen);
}

const paths = new Map<string, Path2D>();

function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

/** Fills a constant SVG path, with no outline. */
export function patch(pen: Pen, color: string, data: string): void {
  pen.fillStyle = color;
  pen.fill(pathOf(data));
}

/** Draws a line along a constant SVG path. */
export function trace(pen: Pen, color: string, width: number, data: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke(pathOf(data));
}

/** Fills a constant SVG path, and outlines it. */
export function shape(pen: Pen, color: string, data: string): void {
  patch(pen, color, data);
  trace(pen, ink, 0.9, data);
}

/** An outlined line along a constant SVG path. */
export function rod(pen: Pen, color: string, width: number, data: string): void {
  trace(pen, ink, width + 1.8, data);
  trace(pen, color, width, data);
}

/** A picture for the page, of what `paint` draws within `reach` px of the origin. */
export function icon(reach: number, paint: (pen: Pen) => void, aspect = 1): HTMLCanvasElement {
  const side = 160;
  const pen = offscreen(side, side * aspect);
  pen.setTransform(side / 2 / reach, 0, 0, side / 2 / reach, side / 2, (side * aspect) / 2);
  pen.lineJoin = "round";
  paint(pen);
  return pen.canvas;
}
