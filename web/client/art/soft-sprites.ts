// Draws glows and smoke clouds from cached sprites.

import { fullTurn, offset, origin, type Point, seededRandom } from "../math.ts";
import { type Context2D, createOffscreen, fillCircle, lighten } from "./canvas.ts";

const spriteRadius = 64;
const spriteCache = new Map<string, HTMLCanvasElement>();

/** Draws the sprite cached under `key`. On first use, `paint` draws it around the origin within a radius of 1. */
function drawCached(ctx: Context2D, key: string, at: Point, radius: number, paint: (ctx: Context2D) => void): void {
  let image = spriteCache.get(key);
  if (!image) {
    const sprite = createOffscreen(spriteRadius * 2);
    sprite.setTransform(spriteRadius, 0, 0, spriteRadius, spriteRadius, spriteRadius);
    paint(sprite);
    image = sprite.canvas;
    spriteCache.set(key, image);
  }
  // The sprite is already blurry, and smoothing would double its cost without a GPU.
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(image, at.x - radius, at.y - radius, radius * 2, radius * 2);
  ctx.imageSmoothingEnabled = true;
}

function fillGradientCircle(ctx: Context2D, { x, y }: Point, radius: number, stops: [number, string][]): void {
  const gradient = ctx.createRadialGradient(x - radius * 0.1, y - radius * 0.12, 0, x, y, radius);
  for (const [at, color] of stops) {
    gradient.addColorStop(at, color);
  }
  fillCircle(ctx, x, y, radius, gradient);
}

/** Draws a disc of a "#rrggbb" colour that fades towards its edge. */
export function drawGlow(ctx: Context2D, at: Point, radius: number, color: string): void {
  drawCached(ctx, `glow ${color}`, at, radius, (ctx) =>
    fillGradientCircle(ctx, origin, 1, [
      [0, color],
      [0.45, `${color}a0`],
      [1, `${color}00`],
    ]),
  );
}

/** Draws a lumpy cloud of a "#rrggbb" colour. Each `variant` has a different outline. */
export function drawCloud(ctx: Context2D, at: Point, radius: number, color: string, variant: number): void {
  drawCached(ctx, `billow ${color} ${variant}`, at, radius, (ctx) => {
    const random = seededRandom(variant, 7);
    const rim = lighten(color, -0.18);
    const lumps = 14;
    for (let i = 0; i < lumps; i++) {
      const centre = offset(origin, i * fullTurn * 0.382 + random(), 0.66 * Math.sqrt(1 - i / lumps));
      fillGradientCircle(ctx, centre, 0.22 + random() * 0.12 + i * 0.012, [
        [0, lighten(color, 0.16)],
        [0.7, `${color}d8`],
        [1, `${rim}00`],
      ]);
    }
  });
}
