import type { Terrain } from "../../sdk/index.ts";
import { paintRelief } from "../art/landscape.ts";
import {
  arrowhead,
  disc,
  lit,
  mirrored,
  offscreen,
  type Pen,
  penFor,
  placed,
  polygon,
  slab,
  stroke,
} from "../art/pen.ts";
import { colorOf } from "../art/shapes.ts";
import { reachOf, type Thing } from "../bodies.ts";
import type { Camera } from "./camera.ts";
import type { Fog } from "./fog.ts";
import type { Signals } from "./signals.ts";
import type { Units } from "./units.ts";

/** The side of the canvas, in pixels. The page scales it. */
const side = 320;

export class Minimap {
  readonly #pen: Pen;
  readonly #land = offscreen(side);
  /** Px of the map for each pixel. */
  readonly #dot: number;

  constructor(canvas: HTMLCanvasElement, terrain: Terrain, scenery: readonly Thing[]) {
    const size = Math.max(terrain.width, terrain.height);
    this.#dot = size / side;
    Object.assign(canvas, { width: terrain.width / this.#dot, height: terrain.height / this.#dot });
    this.#pen = penFor(canvas, { alpha: false });
    this.#pen.scale(1 / this.#dot, 1 / this.#dot);
    this.#land.scale(1 / this.#dot, 1 / this.#dot);
    paintRelief(this.#land, terrain, { x: 0, y: 0 }, size, this.#dot * 2);
    for (const { x, y, traits } of scenery)
      disc(this.#land, x, y, reachOf(traits.body) * 0.8, lit(colorOf(traits), -0.3));
  }

  draw(camera: Camera, fog: Fog, units: Units, signals: Signals): void {
    const [pen, dot] = [this.#pen, this.#dot];
    pen.drawImage(this.#land.canvas, 0, 0, side * dot, side * dot);
    pen.globalAlpha = 0.75;
    fog.draw(pen);
    pen.globalAlpha = 1;
    const { left, right, top, bottom } = camera.bounds;
    slab(pen, camera.x, camera.y, right - left, bottom - top, "#ffffff10");
    stroke(pen, "#ffffff70", dot * 1.5);
    signals.draw(pen, dot * 1.3);

    const { own } = units;
    for (const { x, y, team, entity } of units.all) {
      if (!team) {
        slab(pen, x, y, dot * 3, dot * 3, entity.remembered ? "#8794a3" : "#ecd9a8");
      } else if (entity !== own?.entity) {
        disc(pen, x, y, dot * 5, entity.remembered ? lit(team, -0.4) : team);
        stroke(pen, "#0b1018", dot * 1.5);
      }
    }
    if (!own) return;
    placed(pen, own, own.heading, () => {
      polygon(pen, mirrored(10 * dot, 10 * dot, arrowhead), "#ffffff");
      stroke(pen, "#0b1018", dot * 1.5);
    });
  }
}
