import type { Terrain } from "../../sdk/index.ts";
import { covers, reachOf, type Thing, topOf } from "../bodies.ts";
import { ramp, turn } from "../math.ts";

/** Ground counts as seen if something this tall would be, in px. */
const targetRise = 10;
const maxCellsAcross = 256;

/** Estimates which ground a team sees, to draw the fog by. What it may know is decided on the server. */
export class Sight {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  /** For each cell, from 0 for hidden to 1 for seen. */
  readonly seen: Float32Array;
  readonly #ground: Float32Array;
  /** The top of whatever blocks sight in each cell: of the fixed things alone, and of all. */
  readonly #fixedTops: Float32Array;
  readonly #tops: Float32Array;

  constructor(
    private readonly terrain: Terrain,
    scenery: readonly Thing[],
  ) {
    const cell = Math.max(8, Math.ceil(Math.max(terrain.width, terrain.height) / maxCellsAcross));
    const columns = Math.ceil(terrain.width / cell);
    this.cell = cell;
    this.columns = columns;
    this.rows = Math.ceil(terrain.height / cell);
    this.seen = new Float32Array(columns * this.rows);
    this.#ground = this.seen.map((_, i) =>
      terrain.heightAt(((i % columns) + 0.5) * cell, (Math.floor(i / columns) + 0.5) * cell),
    );
    this.#fixedTops = this.#ground.slice();
    this.#tops = this.#ground.slice();
    for (const thing of scenery) this.#raise(this.#fixedTops, thing);
  }

  survey(watchers: readonly Thing[], obstacles: readonly Thing[]): void {
    this.seen.fill(0);
    this.#tops.set(this.#fixedTops);
    for (const thing of obstacles) this.#raise(this.#tops, thing);
    for (const watcher of watchers) {
      const range = (watcher.traits.sight?.range ?? 0) / this.cell;
      const eye = topOf(watcher, this.terrain) + (watcher.traits.sight?.mast ?? 0);
      const rays = Math.ceil(range * turn * 1.3);
      for (let i = 0; i < rays; i++)
        this.#look(watcher.x / this.cell, watcher.y / this.cell, eye, (i / rays) * turn, range);
    }
  }

  #raise(tops: Float32Array, thing: Thing): void {
    if (!thing.traits.opaque) return;
    const { cell, columns } = this;
    // A wall that is thinner than a cell's diagonal could pass between the centres, or let a ray through.
    const thinnest = cell * Math.SQRT2;
    const reach = reachOf(thing.traits.body) + cell;
    const top = topOf(thing, this.terrain);
    const first = (centre: number) => Math.max(0, Math.floor((centre - reach) / cell));
    for (let row = first(thing.y); row < this.rows && row * cell < thing.y + reach; row++) {
      for (let column = first(thing.x); column < columns && column * cell < thing.x + reach; column++) {
        const i = row * columns + column;
        const centre = { x: (column + 0.5) * cell, y: (row + 0.5) * cell };
        if (covers(thing, centre, thinnest)) tops[i] = Math.max(tops[i] ?? 0, top);
      }
    }
  }

  /** Walks one ray outwards, in cells, keeping the steepest slope to anything passed: the horizon. */
  #look(x: number, y: number, eye: number, angle: number, range: number): void {
    const { seen, columns, rows } = this;
    const dx = Math.cos(angle);
    const dy = Math.sin(angle);
    let horizon = Number.NEGATIVE_INFINITY;
    let clear = 1;
    for (let far = 0.5; far < range + 2; far++) {
      const column = Math.floor(x + dx * far);
      const row = Math.floor(y + dy * far);
      if (column < 0 || row < 0 || column >= columns || row >= rows) return;
      const i = row * columns + column;
      const ground = this.#ground[i] ?? 0;
      const top = this.#tops[i] ?? 0;
      // An obstacle is lit like the ground before it, or its near side would hide the rest of it.
      if (top === ground) clear = ramp(-4, 4, ground + targetRise - eye - horizon * far);
      seen[i] = Math.max(seen[i] ?? 0, far < range - 3 ? clear : clear * ramp(range + 2, range - 3, far));
      horizon = Math.max(horizon, (top - eye) / far);
    }
  }
}
