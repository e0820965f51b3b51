import type { GameMap, View } from "../../sdk/index.ts";
import { offscreen, type Pen } from "../art/pen.ts";

const squaresPerChart = 30;

/** The cover over ground that the team has never explored. A mode that keeps no track of that sends no charts. */
export class Chart {
  readonly #mask: Pen;
  #drawn = "";

  constructor(
    private readonly map: GameMap,
    private readonly view: View,
  ) {
    this.#mask = offscreen(Math.ceil(map.width / map.mark_size), Math.ceil(map.height / map.mark_size));
  }

  draw(pen: Pen): void {
    const charts = this.view
      .having("chart.explored")
      .map((chart) => [chart.get("chart.first"), chart.get("chart.explored")] as const);
    if (charts.length === 0) return;
    const mask = this.#mask;
    const { width, height } = mask.canvas;
    if (charts.join() !== this.#drawn) {
      this.#drawn = charts.join();
      mask.fillStyle = "#070b12";
      mask.fillRect(0, 0, width, height);
      for (const [first, explored] of charts) {
        for (let bit = 0; bit < squaresPerChart; bit++) {
          if ((explored >> bit) & 1) mask.clearRect((first + bit) % width, Math.floor((first + bit) / width), 1, 1);
        }
      }
    }
    pen.drawImage(mask.canvas, 0, 0, width * this.map.mark_size, height * this.map.mark_size);
  }
}
