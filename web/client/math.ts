// Geometry, interpolation and noise helpers. Angles are in radians.

export interface Point {
  x: number;
  y: number;
}

export const origin: Readonly<Point> = { x: 0, y: 0 };
export const fullTurn = Math.PI * 2;
export const radians = (degrees: number) => (degrees / 360) * fullTurn;
export const clamp = (value: number, low = 0, high = 1) => Math.max(low, Math.min(high, value));
export const lerp = (a: number, b: number, t: number) => a + (b - a) * t;
export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
export const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);
export const randomBetween = (low: number, high: number) => lerp(low, high, Math.random());

/** Returns the shortest signed rotation from one angle to another. */
export const angleDelta = (from: number, to: number) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/**
 * Returns the fraction of the remaining distance to cover in `dt` seconds, for easing that is independent of
 * frame rate.
 */
export const easeFactor = (rate: number, dt: number) => 1 - Math.exp(-rate * dt);

/** Rises smoothly from 0 at `low` to 1 at `high`. */
export function smoothstep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low));
  return t * t * (3 - 2 * t);
}

/** Returns the point that is `ahead` px from `from` along an angle, and `right` px to the right of that. */
export function offset(from: Point, angle: number, ahead: number, right = 0): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: from.x + ahead * cos - right * sin, y: from.y + ahead * sin + right * cos };
}

/** Hashes two integers to a number from 0 to 1. */
export function hash(x: number, y: number): number {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x9e37, 0x165667b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return (h >>> 8) / 2 ** 24;
}

/** Returns a random number generator seeded by a position. */
export function seededRandom(x: number, y: number): () => number {
  let state = hash(x, y) * 2 ** 24;
  return () => hash(state++, y);
}

/** Returns smooth value noise from 0 to 1, with about one bump per unit. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smoothstep(0, 1, x - column);
  const upper = lerp(hash(column, row), hash(column + 1, row), across);
  const lower = lerp(hash(column, row + 1), hash(column + 1, row + 1), across);
  return lerp(upper, lower, smoothstep(0, 1, y - row));
}
