import type { Traits } from "../../sdk/index.ts";
import { boxOf } from "../bodies.ts";
import { clamp } from "../math.ts";
import { disc, lit, mirrored, mix, type Outline, type Pen, polygon, slab, stroke } from "./pen.ts";

const ink = "#0d1218";
/** The distance between the links of a track, in px. */
export const trackPitch = 3.6;

/** `rolled` is how far the tracks have moved on, from 0 to `trackPitch`. */
export function paintHull(pen: Pen, traits: Traits, color: string, rolled: number): void {
  const { length, width } = boxOf(traits.body);
  const paint = mix(color, "#4c5a58", 0.3);
  for (const side of [-1, 1]) {
    const y = side * width * 0.38;
    slab(pen, 0, y, length, width * 0.24, "#20252b", 2);
    stroke(pen, ink, 0.8);
    for (let x = rolled - length / 2 + 0.8; x < length / 2 - 0.8; x += trackPitch) {
      slab(pen, x, y, 1.2, width * 0.21, "#5c636a");
    }
    slab(pen, -length * 0.02, side * width * 0.33, length * 0.66, width * 0.16, lit(paint, -0.35), 1);
  }

  const hull: Outline = [
    [0.48, 0.2],
    [0.38, 0.31],
    [-0.43, 0.31],
    [-0.47, 0.24],
  ];
  polygon(pen, mirrored(length, width, hull), lit(paint, -0.12));
  stroke(pen, ink, 0.8);
  const glacis: Outline = [
    [0.46, 0.19],
    [0.3, 0.27],
  ];
  polygon(pen, mirrored(length, width, glacis), lit(paint, 0.2));
  slab(pen, -length * 0.35, 0, length * 0.17, width * 0.44, lit(paint, -0.62), 1);
  for (const x of [-0.4, -0.35, -0.3]) slab(pen, length * x, 0, 0.7, width * 0.38, lit(paint, -0.15));
  for (const side of [-1, 1]) disc(pen, length * 0.42, side * width * 0.17, 1.1, "#fff3c0");
}

const turretSize = (traits: Traits) => boxOf(traits.body).width * 0.31;

/** Slower guns have wider bores. */
export const boreOf = (traits: Traits) => clamp(1.8 + (traits.gun?.cooldown ?? 1) * 1.4, 2, 5);

export function paintBarrel(pen: Pen, traits: Traits): void {
  const [length, bore] = [traits.turret?.barrel ?? 0, boreOf(traits)];
  slab(pen, length / 2, 0, length, bore, "#465059");
  stroke(pen, ink, 0.7);
  slab(pen, length / 2, 0, length, bore * 0.3, "#8e9aa3");
  slab(pen, length - 2, 0, 4, bore + 1.3, "#2d343b", 0.8);
  stroke(pen, ink, 0.6);
}

export function paintTurret(pen: Pen, traits: Traits, color: string): void {
  const size = turretSize(traits);
  const plan: Outline = [
    [1.05, 0.42],
    [0.45, 0.95],
    [-0.6, 0.95],
    [-1.2, 0.55],
  ];
  slab(pen, size * 1.1, 0, size * 0.6, boreOf(traits) + 3, lit(color, -0.45), 1);
  stroke(pen, ink, 0.7);
  polygon(pen, mirrored(size, size, plan), lit(color, -0.22));
  stroke(pen, ink, 0.8);
  polygon(pen, mirrored(size * 0.76, size * 0.72, plan), lit(color, 0.14));
  disc(pen, -size * 0.28, -size * 0.18, size * 0.34, lit(color, -0.12));
  stroke(pen, lit(color, -0.6), 0.6);
  slab(pen, size * 0.35, size * 0.3, size * 0.3, size * 0.22, lit(color, -0.55), 0.4);
}
