// Draws the fog of war over ground that the team cannot see.

import type { Terrain } from "../../sdk/index.ts";
import { type Context2D, createOffscreen } from "../art/canvas.ts";
import type { MapObject } from "../battle/bodies.ts";
import { easeFactor, noise } from "../math.ts";
import { SightGrid } from "./sight.ts";

/**
 * The time between two updates of the sight grid. It grows with the number of observers, to bound the cost
 * per second.
 */
const sightIntervalSeconds = (observers: number) => Math.max(0.1, observers * 0.015);
const maxAlpha = 178;

/**
 * The fog is an image with one pixel per cell of the sight grid, which is blurred, eased over time and
 * stretched over the map. It is transparent until the first update.
 */
export class Fog {
  readonly #sight: SightGrid;
  readonly #mask: Context2D;
  readonly #image: ImageData;
  readonly #visibility: Float32Array;
  readonly #scratch: Float32Array;
  #sinceSightUpdate = Number.POSITIVE_INFINITY;

  constructor(terrain: Terrain, scenery: readonly MapObject[]) {
    this.#sight = new SightGrid(terrain, scenery);
    const { columns, rows, cell, seen } = this.#sight;
    this.#mask = createOffscreen(columns, rows);
    this.#image = new ImageData(columns, rows);
    this.#visibility = seen.slice();
    this.#scratch = seen.slice();
    const pixels = this.#image.data;
    for (let i = 0; i < seen.length; i++) {
      const x = (i % columns) * cell;
      const y = Math.floor(i / columns) * cell;
      const cloud = noise((x + y) / 260, (y - x) / 170) * 0.65 + noise(x / 70, y / 50) * 0.35;
      pixels[i * 4] = 8 + cloud * 30;
      pixels[i * 4 + 1] = 14 + cloud * 36;
      pixels[i * 4 + 2] = 30 + cloud * 44;
    }
  }

  update(observers: readonly MapObject[], obstacles: readonly MapObject[], dt: number): void {
    const { seen, columns } = this.#sight;
    this.#sinceSightUpdate += dt;
    if (this.#sinceSightUpdate >= sightIntervalSeconds(observers.length)) {
      this.#sinceSightUpdate = 0;
      this.#sight.update(observers, obstacles);
      blur(seen, this.#scratch, 1, columns);
      blur(this.#scratch, seen, columns, seen.length);
    }
    const fraction = easeFactor(9, dt);
    const visibility = this.#visibility;
    const pixels = this.#image.data;
    for (let i = 0; i < seen.length; i++) {
      const previous = visibility[i] ?? 0;
      const gap = (seen[i] ?? 0) - previous;
      const clear = previous + (Math.abs(gap) < 0.004 ? gap : gap * fraction);
      visibility[i] = clear;
      pixels[i * 4 + 3] = (1 - clear) * maxAlpha;
    }
    this.#mask.putImageData(this.#image, 0, 0);
  }

  draw(ctx: Context2D): void {
    const { columns, rows, cell } = this.#sight;
    ctx.drawImage(this.#mask.canvas, 0, 0, columns * cell, rows * cell);
  }
}

/** Blurs along one axis: averages each cell with those `stride` before and after it, within its run of `span` cells. */
function blur(from: Float32Array, to: Float32Array, stride: number, span: number): void {
  for (let start = 0; start < from.length; start += span) {
    const end = start + span;
    for (let i = start; i < end; i++) {
      const before = from[i - stride < start ? i : i - stride] ?? 0;
      const after = from[i + stride >= end ? i : i + stride] ?? 0;
      to[i] = (before + (from[i] ?? 0) + after) / 3;
    }
  }
}
