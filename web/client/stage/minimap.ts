// Draws the minimap.

import type { Crowd, Gate, Terrain } from "../../sdk/index.ts";
import {
  arrowhead,
  type Context2D,
  contextOf,
  createOffscreen,
  fillBox,
  fillCircle,
  fillPolygon,
  lighten,
  mirrorOutline,
  stroke,
  withTransform,
} from "../art/canvas.ts";
import { boundingRadius, type MapEntity, type MapObject } from "../battle/bodies.ts";
import { friendlyColor } from "../battle/teams.ts";
import { gateColor } from "../world/gates.ts";
import type { Camera } from "./camera.ts";
import type { ExplorationMask } from "./exploration.ts";
import type { Fog } from "./fog.ts";
import type { Landscape } from "./ground.ts";
import type { Outpost } from "./outposts.ts";
import { contactColor, type Signals } from "./signals.ts";

/** The length of the canvas's longer side, in pixels. CSS scales it to fit. */
const canvasSide = 320;
const outlineColor = "#0b1018";

/** What the minimap draws over the terrain. */
interface MinimapState {
  camera: Camera;
  fog: Fog;
  exploration: ExplorationMask;
  signals: Signals;
  units: readonly MapEntity[];
  own: MapEntity | undefined;
  outposts: readonly Outpost[];
  crowds: readonly Crowd[];
  gates?: readonly Gate[];
}

export class Minimap {
  readonly #ctx: Context2D;
  #terrainImage: HTMLCanvasElement | undefined;
  /** How many px of the map one pixel covers. */
  readonly #pixelSize: number;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly landscape: Landscape,
    private readonly terrain: Terrain,
    private readonly scenery: readonly MapObject[],
  ) {
    this.#pixelSize = Math.max(terrain.width, terrain.height) / canvasSide;
    Object.assign(canvas, { width: terrain.width / this.#pixelSize, height: terrain.height / this.#pixelSize });
    this.#ctx = contextOf(canvas, { alpha: false });
    this.#ctx.scale(1 / this.#pixelSize, 1 / this.#pixelSize);
  }

  #paintTerrain(): HTMLCanvasElement {
    const ctx = createOffscreen(canvasSide);
    ctx.scale(1 / this.#pixelSize, 1 / this.#pixelSize);
    this.landscape.paintOverview(ctx, this.terrain, this.scenery, this.#pixelSize * 2);
    return ctx.canvas;
  }

  draw({ camera, fog, exploration, signals, units, own, outposts, crowds, gates = [] }: MinimapState): void {
    const ctx = this.#ctx;
    const pixelSize = this.#pixelSize;
    this.#terrainImage ??= this.#paintTerrain();
    ctx.drawImage(this.#terrainImage, 0, 0, canvasSide * pixelSize, canvasSide * pixelSize);
    ctx.globalAlpha = 0.75;
    fog.draw(ctx);
    ctx.globalAlpha = 1;
    exploration.draw(ctx);
    const { left, right, top, bottom } = camera.bounds;
    fillBox(ctx, camera.x, camera.y, right - left, bottom - top, "#ffffff10");
    stroke(ctx, "#ffffff70", pixelSize * 1.5);
    for (const { x, y, radius, color } of outposts) {
      fillCircle(ctx, x, y, radius, `${color}50`);
      stroke(ctx, color, pixelSize * 1.5);
    }
    for (const { x, y } of gates) {
      fillCircle(ctx, x, y, pixelSize * 9, outlineColor);
      stroke(ctx, gateColor, pixelSize * 3);
      fillCircle(ctx, x, y, pixelSize * 3.5, gateColor);
    }
    for (const { x, y, size, friends, others } of crowds) {
      const radius = (count: number) => size * Math.min(0.3, 0.16 * Math.sqrt(count));
      if (friends) {
        fillCircle(ctx, x - size / 6, y, radius(friends), friendlyColor);
      }
      if (others) {
        fillCircle(ctx, x + size / 6, y, radius(others), contactColor);
      }
    }
    signals.draw(ctx, pixelSize * 1.3);

    for (const { x, y, team, entity, traits } of units) {
      if (entity === own?.entity) {
        continue;
      }
      if (!team) {
        fillBox(ctx, x, y, pixelSize * 3, pixelSize * 3, entity.remembered ? "#8794a3" : "#ecd9a8");
        continue;
      }
      const color = entity.remembered ? lighten(team, -0.4) : team;
      const size = Math.max(pixelSize * 7, boundingRadius(traits.body) * 2.2);
      if (traits.orders || traits.walker) {
        fillCircle(ctx, x, y, pixelSize * 4.5, color);
      } else {
        fillBox(ctx, x, y, size, size, color);
      }
      stroke(ctx, own && entity.seat === own.entity.seat ? "#ffffff" : outlineColor, pixelSize * 1.5);
    }
    if (!own) {
      return;
    }
    withTransform(ctx, own, own.heading, () => {
      fillPolygon(ctx, mirrorOutline(10 * pixelSize, 10 * pixelSize, arrowhead), "#ffffff");
      stroke(ctx, outlineColor, pixelSize * 1.5);
    });
  }
}
