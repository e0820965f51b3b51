export interface Point {
  x: number;
  y: number;
}

export const origin: Readonly<Point> = { x: 0, y: 0 };
export const turn = Math.PI * 2;
export const radians = (degrees: number) => (degrees / 360) * turn;
export const clamp = (v: number, low = 0, high = 1) => Math.max(low, Math.min(high, v));
export const lerp = (a: number, b: number, t: number) => a + (b - a) * t;
export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
export const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);
export const between = (low: number, high: number) => lerp(low, high, Math.random());

/** The shorter way round from one angle to another. */
export const angleTo = (from: number, to: number) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** The share of the remaining way to cover in `dt` seconds, so that easing is alike at any frame rate. */
export const easing = (rate: number, dt: number) => 1 - Math.exp(-rate * dt);

/** Rises smoothly from 0 at `low` to 1 at `high`. */
export function ramp(low: number, high: number, v: number): number {
  const t = clamp((v - low) / (high - low));
  return t * t * (3 - 2 * t);
}

/** The point so far ahead of another along an angle, and so far to its right. */
export function offset(from: Point, angle: number, ahead: number, right = 0): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: from.x + ahead * cos - right * sin, y: from.y + ahead * sin + right * cos };
}

/** A fixed random number in 0 … 1 for each pair of integers. */
export function hash(x: number, y: number): number {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return (h >>> 8) / 2 ** 24;
}

/** Random numbers that are the same each time for one place. */
export function randomAt(x: number, y: number): () => number {
  let state = hash(x, y) * 2 ** 24;
  return () => hash(state++, y);
}

/** Smooth noise in 0 … 1, with about one bump per unit. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ramp(0, 1, x - column);
  const upper = lerp(hash(column, row), hash(column + 1, row), across);
  const lower = lerp(hash(column, row + 1), hash(column + 1, row + 1), across);
  return lerp(upper, lower, ramp(0, 1, y - row));
}
