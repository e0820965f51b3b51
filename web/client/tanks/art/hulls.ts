// Paints the hulls of vehicles.

import {
  type Context2D,
  drawLine,
  fillBox,
  fillCircle,
  fillPolygon,
  type HalfOutline,
  lighten,
  mirrorOutline,
  mixColors,
  stroke,
} from "../../art/canvas.ts";
import { boxOf } from "../../battle/bodies.ts";
import { outlineColor, type ShapeParams } from "./shape-params.ts";

const glass = "#16303f";
const lamp = "#fff3c0";
/** The distance between the links of a track, in px. */
export const trackPitch = 3.6;

const weathered = (color: string) => mixColors(color, "#4c5a58", 0.3);

export function tank(ctx: Context2D, { traits, rolled }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  const paint = weathered(color);
  for (const side of [-1, 1]) {
    const y = side * width * 0.38;
    fillBox(ctx, 0, y, length, width * 0.24, "#20252b", 2);
    stroke(ctx, outlineColor, 0.8);
    for (let x = rolled - length / 2 + 0.8; x < length / 2 - 0.8; x += trackPitch) {
      fillBox(ctx, x, y, 1.2, width * 0.21, "#5c636a");
    }
    fillBox(ctx, -length * 0.02, side * width * 0.33, length * 0.66, width * 0.16, lighten(paint, -0.35), 1);
  }

  const hull: HalfOutline = [
    [0.48, 0.2],
    [0.38, 0.31],
    [-0.43, 0.31],
    [-0.47, 0.24],
  ];
  fillPolygon(ctx, mirrorOutline(length, width, hull), lighten(paint, -0.12));
  stroke(ctx, outlineColor, 0.8);
  const glacis: HalfOutline = [
    [0.46, 0.19],
    [0.3, 0.27],
  ];
  fillPolygon(ctx, mirrorOutline(length, width, glacis), lighten(paint, 0.2));
  fillBox(ctx, -length * 0.35, 0, length * 0.17, width * 0.44, lighten(paint, -0.62), 1);
  for (const x of [-0.4, -0.35, -0.3]) {
    fillBox(ctx, length * x, 0, 0.7, width * 0.38, lighten(paint, -0.15));
  }
  for (const side of [-1, 1]) {
    fillCircle(ctx, length * 0.42, side * width * 0.17, 1.1, lamp);
  }
}

function tyre(ctx: Context2D, x: number, y: number, length: number, width: number, rolled: number): void {
  fillBox(ctx, x, y, length, width, "#1a1e23", 1.5);
  stroke(ctx, outlineColor, 0.7);
  for (let at = rolled - length / 2 + 0.6; at < length / 2 - 0.4; at += trackPitch) {
    fillBox(ctx, x + at, y, 0.9, width * 0.8, "#50575e");
  }
}

export function buggy(ctx: Context2D, { traits, rolled }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  for (const x of [-0.32, 0.32]) {
    fillBox(ctx, x * length, 0, 1.8, width * 0.9, "#2d343b");
    for (const side of [-1, 1]) {
      tyre(ctx, x * length, side * width * 0.44, length * 0.3, width * 0.27, rolled);
    }
  }
  const shell: HalfOutline = [
    [0.52, 0.13],
    [0.12, 0.3],
    [-0.16, 0.34],
    [-0.42, 0.24],
  ];
  fillPolygon(ctx, mirrorOutline(length, width, shell), weathered(color));
  stroke(ctx, outlineColor, 0.8);
  fillBox(ctx, length * 0.36, 0, length * 0.28, width * 0.12, lighten(color, 0.6));
  fillBox(ctx, length * 0.15, 0, length * 0.11, width * 0.44, glass, 1);
  fillBox(ctx, -length * 0.47, 0, length * 0.1, width * 0.72, lighten(color, -0.3), 0.8);
  stroke(ctx, outlineColor, 0.7);
}

export function truck(ctx: Context2D, { traits, rolled }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  const paint = weathered(color);
  for (const x of [-0.35, -0.11, 0.3]) {
    for (const side of [-1, 1]) {
      tyre(ctx, x * length, side * width * 0.44, length * 0.2, width * 0.22, rolled);
    }
  }
  fillBox(ctx, -length * 0.16, 0, length * 0.68, width * 0.8, lighten(paint, -0.4), 1.5);
  stroke(ctx, outlineColor, 0.8);
  fillBox(ctx, length * 0.34, 0, length * 0.32, width * 0.84, paint, 3);
  stroke(ctx, outlineColor, 0.8);
  fillBox(ctx, length * 0.28, 0, length * 0.15, width * 0.66, lighten(paint, 0.25), 1);
  fillBox(ctx, length * 0.4, 0, length * 0.08, width * 0.68, glass, 1);
  for (const side of [-1, 1]) {
    fillCircle(ctx, length * 0.48, side * width * 0.28, 1.1, lamp);
  }
}

export function hovercraft(ctx: Context2D, { traits, rolled }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  fillBox(ctx, 0, 0, length * 1.04, width, "#262c34", width * 0.4);
  stroke(ctx, outlineColor, 0.9);
  fillBox(ctx, 0, 0, length * 0.92, width * 0.84, "#39424c", width * 0.34);
  stroke(ctx, "#7df0ff90", 0.8);
  const deck: HalfOutline = [
    [0.47, 0.08],
    [0.24, 0.32],
    [-0.36, 0.34],
  ];
  fillPolygon(ctx, mirrorOutline(length, width, deck), weathered(color));
  stroke(ctx, outlineColor, 0.7);
  for (const side of [-1, 1]) {
    const x = -length * 0.34;
    const y = side * width * 0.25;
    const radius = width * 0.19;
    fillCircle(ctx, x, y, radius, outlineColor);
    stroke(ctx, lighten(color, 0.3), 1.1);
    const dx = Math.cos(rolled) * radius * 0.8;
    const dy = Math.sin(rolled) * radius * 0.8;
    drawLine(ctx, { x: x - dx, y: y - dy }, { x: x + dx, y: y + dy }, "#aab4bc", 1.4);
  }
}

export function helicopter(ctx: Context2D, { traits }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  const paint = weathered(color);
  fillBox(ctx, -length * 0.62, 0, length * 0.1, width * 0.6, lighten(paint, -0.2), 1);
  stroke(ctx, outlineColor, 0.7);
  const fuselage: HalfOutline = [
    [0.52, 0.08],
    [0.38, 0.24],
    [0.05, 0.31],
    [-0.2, 0.22],
    [-0.32, 0.09],
    [-0.76, 0.04],
  ];
  fillPolygon(ctx, mirrorOutline(length, width, fuselage), paint);
  stroke(ctx, outlineColor, 0.8);
  fillBox(ctx, length * 0.3, 0, length * 0.26, width * 0.3, glass, 3);
  fillBox(ctx, length * 0.32, -width * 0.05, length * 0.14, width * 0.06, "#9fd8f0", 1);
  for (const side of [-1, 1]) {
    fillBox(ctx, -length * 0.05, side * width * 0.2, length * 0.26, 3, lighten(paint, -0.45), 1.5);
  }
  fillBox(ctx, -length * 0.72, width * 0.1, length * 0.24, 0.9, "#c9d1d6");
}
