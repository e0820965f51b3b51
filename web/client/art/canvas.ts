// Basic drawing helpers for a 2D canvas.

import { clamp, fullTurn, type Point } from "../math.ts";

export type Context2D = CanvasRenderingContext2D;

const font = '"Segoe UI", system-ui, "Liberation Sans", sans-serif';

export function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Context2D {
  const ctx = canvas.getContext("2d", settings);
  if (!ctx) {
    throw new Error("this browser has no 2D canvas");
  }
  return ctx;
}

/** Creates a canvas outside the DOM, and returns its context. */
export function createOffscreen(width: number, height = width, settings?: CanvasRenderingContext2DSettings): Context2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }), settings);
}

/** Mixes two "#rrggbb" colours. `fraction` is how much of `other` to use, from 0 to 1. */
export function mixColors(color: string, other: string, fraction: number): string {
  const channel = (hex: string, at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(color, at) * (1 - fraction) + channel(other, at) * fraction));
  return `#${mixed.map((v) => v.toString(16).padStart(2, "0")).join("")}`;
}

/** Lightens a colour, or darkens it if `amount` is negative. */
export const lighten = (color: string, amount: number) =>
  mixColors(color, amount > 0 ? "#fff8e0" : "#0a1018", Math.abs(amount));

export function fillCircle(ctx: Context2D, x: number, y: number, radius: number, color: string | CanvasGradient): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, fullTurn);
  ctx.fillStyle = color;
  ctx.fill();
}

export function strokeCircle(
  ctx: Context2D,
  at: Point,
  radius: number,
  color: string,
  width: number,
  fraction = 1,
): void {
  ctx.beginPath();
  ctx.arc(at.x, at.y, radius, -fullTurn / 4, (fraction - 0.25) * fullTurn);
  stroke(ctx, color, width);
}

/** Fills a rounded rectangle centred on `x`, `y`. */
export function fillBox(
  ctx: Context2D,
  x: number,
  y: number,
  length: number,
  width: number,
  color: string,
  cornerRadius = 0,
): void {
  ctx.beginPath();
  ctx.roundRect(x - length / 2, y - width / 2, length, width, cornerRadius);
  ctx.fillStyle = color;
  ctx.fill();
}

export function fillPolygon(ctx: Context2D, points: Point[], color: string): void {
  ctx.beginPath();
  for (const { x, y } of points) {
    ctx.lineTo(x, y);
  }
  ctx.closePath();
  ctx.fillStyle = color;
  ctx.fill();
}

/** The corners of one half of a symmetrical shape, front first, as fractions of its length and width. */
export type HalfOutline = [number, number][];

export const arrowhead: HalfOutline = [
  [1, 0],
  [-0.7, 0.75],
  [-0.3, 0],
];

export function mirrorOutline(length: number, width: number, half: HalfOutline): Point[] {
  const side = half.map(([x, y]) => ({ x: x * length, y: y * width }));
  return [...side, ...side.map(({ x, y }) => ({ x, y: -y })).reverse()];
}

export function drawLine(ctx: Context2D, from: Point, to: Point, color: string, width: number): void {
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(to.x, to.y);
  stroke(ctx, color, width);
}

/** Strokes the current path, which outlines the shape that was drawn last. */
export function stroke(ctx: Context2D, color: string, width: number): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.stroke();
}

/** Calls `paint` with the origin moved to `at` and rotated by `angle`, then restores the context. */
export function withTransform(ctx: Context2D, at: Point, angle: number, paint: () => void): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate(angle);
  paint();
  ctx.restore();
}

/** Calls `paint` with a dashed line style. */
export function withDash(ctx: Context2D, dashes: number[], paint: () => void): void {
  ctx.setLineDash(dashes);
  paint();
  ctx.setLineDash([]);
}

/** Calls `paint` with the context's opacity multiplied by `opacity`. */
export function withAlpha(ctx: Context2D, opacity: number, paint: () => void): void {
  const before = ctx.globalAlpha;
  ctx.globalAlpha = before * clamp(opacity);
  paint();
  ctx.globalAlpha = before;
}

/** Draws centred text with a dark outline, so that it is legible on any background. */
export function drawLabel(ctx: Context2D, text: string, { x, y }: Point, color: string, maxWidth?: number): void {
  ctx.font = `700 9.5px ${font}`;
  ctx.textAlign = "center";
  ctx.lineJoin = "round";
  ctx.strokeStyle = "#0b1018c0";
  ctx.lineWidth = 2.2;
  ctx.strokeText(text, x, y, maxWidth);
  ctx.fillStyle = color;
  ctx.fillText(text, x, y, maxWidth);
}
