// Estimates which ground a team can see, only in order to draw the fog. The server decides what the team is sent.

import type { Terrain } from "../../sdk/index.ts";
import { boundingRadius, containsPoint, type MapObject, topOf } from "../battle/bodies.ts";
import { fullTurn, smoothstep } from "../math.ts";

/** A cell counts as visible if an object this many px tall would be visible there. */
const targetHeight = 10;
const maxCellsAcross = 256;

/** A grid of visibility over the map, computed by casting rays from each observer. */
export class SightGrid {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  /** For each cell, from 0 for hidden to 1 for seen. */
  readonly seen: Float32Array;
  readonly #ground: Float32Array;
  /** The height of whatever blocks sight in each cell: for scenery alone, and then with the moving obstacles too. */
  readonly #fixedTops: Float32Array;
  readonly #tops: Float32Array;

  constructor(
    private readonly terrain: Terrain,
    scenery: readonly MapObject[],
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
    for (const object of scenery) {
      this.#addObstacle(this.#fixedTops, object);
    }
  }

  update(observers: readonly MapObject[], obstacles: readonly MapObject[]): void {
    this.seen.fill(0);
    this.#tops.set(this.#fixedTops);
    for (const object of obstacles) {
      this.#addObstacle(this.#tops, object);
    }
    for (const observer of observers) {
      const range = (observer.traits.sight?.range ?? 0) / this.cell;
      const eyeHeight = topOf(observer, this.terrain) + (observer.traits.sight?.mast ?? 0);
      const rays = Math.ceil(range * fullTurn * 1.3);
      for (let i = 0; i < rays; i++) {
        this.#castRay(observer.x / this.cell, observer.y / this.cell, eyeHeight, (i / rays) * fullTurn, range);
      }
    }
  }

  #addObstacle(tops: Float32Array, object: MapObject): void {
    if (!object.traits.opaque) {
      return;
    }
    const { cell, columns } = this;
    // A wall thinner than a cell's diagonal could miss the cells' centres, or let a ray slip through.
    const minThickness = cell * Math.SQRT2;
    const reach = boundingRadius(object.traits.body) + cell;
    const top = topOf(object, this.terrain);
    const first = (centre: number) => Math.max(0, Math.floor((centre - reach) / cell));
    for (let row = first(object.y); row < this.rows && row * cell < object.y + reach; row++) {
      for (let column = first(object.x); column < columns && column * cell < object.x + reach; column++) {
        const i = row * columns + column;
        const centre = { x: (column + 0.5) * cell, y: (row + 0.5) * cell };
        if (containsPoint(object, centre, minThickness)) {
          tops[i] = Math.max(tops[i] ?? 0, top);
        }
      }
    }
  }

  /** Walks one ray outwards, in cells. `horizon` is the steepest slope so far, and anything below it is hidden. */
  #castRay(x: number, y: number, eyeHeight: number, angle: number, range: number): void {
    const { seen, columns, rows } = this;
    const dx = Math.cos(angle);
    const dy = Math.sin(angle);
    let horizon = Number.NEGATIVE_INFINITY;
    let visibility = 1;
    for (let step = 0.5; step < range + 2; step++) {
      const column = Math.floor(x + dx * step);
      const row = Math.floor(y + dy * step);
      if (column < 0 || row < 0 || column >= columns || row >= rows) {
        return;
      }
      const i = row * columns + column;
      const ground = this.#ground[i] ?? 0;
      const top = this.#tops[i] ?? 0;
      // An obstacle inherits the visibility of the ground before it, or its near side would hide the rest of it.
      if (top === ground) {
        visibility = smoothstep(-4, 4, ground + targetHeight - eyeHeight - horizon * step);
      }
      seen[i] = Math.max(
        seen[i] ?? 0,
        step < range - 3 ? visibility : visibility * smoothstep(range + 2, range - 3, step),
      );
      horizon = Math.max(horizon, (top - eyeHeight) / step);
    }
  }
}
