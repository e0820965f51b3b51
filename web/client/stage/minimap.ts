import type { Crowd, Terrain } from "../../sdk/index.ts";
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
import { type Piece, reachOf, type Thing } from "../bodies.ts";
import { friendly } from "../teams.ts";
import type { Camera } from "./camera.ts";
import type { Chart } from "./chart.ts";
import type { Fog } from "./fog.ts";
import type { Landscape } from "./ground.ts";
import type { Outpost } from "./outposts.ts";
import { contactColor, type Signals } from "./signals.ts";

/** The longer side of the canvas, in pixels. The page scales it. */
const side = 320;
const ink = "#0b1018";

/** What a minimap shows over the land. */
export interface Situation {
  camera: Camera;
  fog: Fog;
  chart: Chart;
  signals: Signals;
  pieces: readonly Piece[];
  own: Piece | undefined;
  outposts: readonly Outpost[];
  crowds: readonly Crowd[];
}

export class Minimap {
  readonly #pen: Pen;
  readonly #land = offscreen(side);
  /** Px of the map for each pixel. */
  readonly #dot: number;

  constructor(canvas: HTMLCanvasElement, landscape: Landscape, terrain: Terrain, scenery: readonly Thing[]) {
    this.#dot = Math.max(terrain.width, terrain.height) / side;
    Object.assign(canvas, { width: terrain.width / this.#dot, height: terrain.height / this.#dot });
    this.#pen = penFor(canvas, { alpha: false });
    this.#pen.scale(1 / this.#dot, 1 / this.#dot);
    this.#land.scale(1 / this.#dot, 1 / this.#dot);
    landscape.paintOverview(this.#land, terrain, scenery, this.#dot * 2);
  }

  draw({ camera, fog, chart, signals, pieces, own, outposts, crowds }: Situation): void {
    const [pen, dot] = [this.#pen, this.#dot];
    pen.drawImage(this.#land.canvas, 0, 0, side * dot, side * dot);
    pen.globalAlpha = 0.75;
    fog.draw(pen);
    pen.globalAlpha = 1;
    chart.draw(pen);
    const { left, right, top, bottom } = camera.bounds;
    slab(pen, camera.x, camera.y, right - left, bottom - top, "#ffffff10");
    stroke(pen, "#ffffff70", dot * 1.5);
    for (const { x, y, radius, color } of outposts) {
      disc(pen, x, y, radius, `${color}50`);
      stroke(pen, color, dot * 1.5);
    }
    for (const { x, y, size, friends, others } of crowds) {
      const radius = (count: number) => size * Math.min(0.3, 0.16 * Math.sqrt(count));
      if (friends) disc(pen, x - size / 6, y, radius(friends), friendly);
      if (others) disc(pen, x + size / 6, y, radius(others), contactColor);
    }
    signals.draw(pen, dot * 1.3);

    for (const { x, y, team, entity, traits } of pieces) {
      if (entity === own?.entity) continue;
      if (!team) {
        slab(pen, x, y, dot * 3, dot * 3, entity.remembered ? "#8794a3" : "#ecd9a8");
        continue;
      }
      const color = entity.remembered ? lit(team, -0.4) : team;
      const size = Math.max(dot * 7, reachOf(traits.body) * 2.2);
      if (traits.orders || traits.walker) disc(pen, x, y, dot * 4.5, color);
      else slab(pen, x, y, size, size, color);
      stroke(pen, own && entity.seat === own.entity.seat ? "#ffffff" : ink, dot * 1.5);
    }
    if (!own) return;
    placed(pen, own, own.heading, () => {
      polygon(pen, mirrored(10 * dot, 10 * dot, arrowhead), "#ffffff");
      stroke(pen, ink, dot * 1.5);
    });
  }
}
