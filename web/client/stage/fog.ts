import type { Terrain } from "../../sdk/index.ts";
import { offscreen, type Pen } from "../art/pen.ts";
import type { Thing } from "../bodies.ts";
import { easing, noise } from "../math.ts";
import { Sight } from "./sight.ts";

/** The time between two surveys, which grows with the watchers so that their cost a second is bounded. */
const surveySeconds = (watchers: number) => Math.max(0.1, watchers * 0.015);
const thickness = 178;

/** The veil over unseen ground: one pixel for each cell of sight, softened, eased and stretched over the map. It is clear until updated. */
export class Fog {
  readonly #sight: Sight;
  readonly #mask: Pen;
  readonly #image: ImageData;
  readonly #clearness: Float32Array;
  readonly #scratch: Float32Array;
  #sinceSurvey = Number.POSITIVE_INFINITY;

  constructor(terrain: Terrain, scenery: readonly Thing[]) {
    this.#sight = new Sight(terrain, scenery);
    const { columns, rows, cell, seen } = this.#sight;
    this.#mask = offscreen(columns, rows);
    this.#image = new ImageData(columns, rows);
    this.#clearness = seen.slice();
    this.#scratch = seen.slice();
    for (let i = 0; i < seen.length; i++) {
      const [x, y] = [(i % columns) * cell, Math.floor(i / columns) * cell];
      const cloud = noise((x + y) / 260, (y - x) / 170) * 0.65 + noise(x / 70, y / 50) * 0.35;
      this.#image.data.set([8 + cloud * 30, 14 + cloud * 36, 30 + cloud * 44], i * 4);
    }
  }

  update(watchers: readonly Thing[], obstacles: readonly Thing[], dt: number): void {
    const { seen, columns } = this.#sight;
    this.#sinceSurvey += dt;
    if (this.#sinceSurvey >= surveySeconds(watchers.length)) {
      this.#sinceSurvey = 0;
      this.#sight.survey(watchers, obstacles);
      blur(seen, this.#scratch, 1, columns);
      blur(this.#scratch, seen, columns, seen.length);
    }
    const share = easing(9, dt);
    const clearness = this.#clearness;
    const pixels = this.#image.data;
    for (let i = 0; i < seen.length; i++) {
      const was = clearness[i] ?? 0;
      const gap = (seen[i] ?? 0) - was;
      const clear = was + (Math.abs(gap) < 0.004 ? gap : gap * share);
      clearness[i] = clear;
      pixels[i * 4 + 3] = (1 - clear) * thickness;
    }
    this.#mask.putImageData(this.#image, 0, 0);
  }

  draw(pen: Pen): void {
    const { columns, rows, cell } = this.#sight;
    pen.drawImage(this.#mask.canvas, 0, 0, columns * cell, rows * cell);
  }
}

/** Averages each cell with those `stride` before and after it, within its own run of `span` cells. */
function blur(from: Float32Array, to: Float32Array, stride: number, span: number): void {
  for (let start = 0; start < from.length; start += span) {
    for (let i = start, end = start + span; i < end; i++) {
      const before = from[i - stride < start ? i : i - stride] ?? 0;
      const after = from[i + stride >= end ? i : i + stride] ?? 0;
      to[i] = (before + (from[i] ?? 0) + after) / 3;
    }
  }
}
