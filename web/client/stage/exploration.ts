// Blacks out the ground that the team has never explored, from the `chart` entities. A mode that does not
// track exploration sends none.

import type { GameMap, View } from "../../sdk/index.ts";
import { type Context2D, createOffscreen } from "../art/canvas.ts";

const squaresPerChart = 30;

export class ExplorationMask {
  readonly #mask: Context2D;
  #drawnKey = "";

  constructor(
    private readonly map: GameMap,
    private readonly view: View,
  ) {
    this.#mask = createOffscreen(Math.ceil(map.width / map.mark_size), Math.ceil(map.height / map.mark_size));
  }

  draw(ctx: Context2D): void {
    const charts = this.view
      .having("chart.explored")
      .map((chart) => [chart.get("chart.first"), chart.get("chart.explored")] as const);
    if (charts.length === 0) {
      return;
    }
    const mask = this.#mask;
    const { width, height } = mask.canvas;
    if (charts.join() !== this.#drawnKey) {
      this.#drawnKey = charts.join();
      mask.fillStyle = "#070b12";
      mask.fillRect(0, 0, width, height);
      for (const [first, explored] of charts) {
        for (let bit = 0; bit < squaresPerChart; bit++) {
          if ((explored >> bit) & 1) {
            mask.clearRect((first + bit) % width, Math.floor((first + bit) / width), 1, 1);
          }
        }
      }
    }
    ctx.drawImage(mask.canvas, 0, 0, width * this.map.mark_size, height * this.map.mark_size);
  }
}
