// Paints the dungeon: flagstones, walls and torchlight.

import type { Terrain } from "../../../sdk/index.ts";
import {
  type Context2D,
  drawLine,
  fillBox,
  fillCircle,
  lighten,
  mixColors,
  stroke,
  withAlpha,
} from "../../art/canvas.ts";
import { fillEllipse } from "../../art/outlined.ts";
import { drawGlow } from "../../art/soft-sprites.ts";
import { boxOf, heightOf, type MapObject } from "../../battle/bodies.ts";
import { hash, noise, type Point, seededRandom } from "../../math.ts";
import type { Landscape } from "../../stage/ground.ts";
import { paintFixture } from "./props.ts";

const flagstone = 24;
/** The height in px of a wall's south face, which is visible because the view is slightly tilted. */
const faceHeight = 20;
const torchRadius = 130;
const stone = "#6d6a7c";

/** The floor colour for each of a map's textures. */
const floorColors: Record<string, string> = { dirt: "#6e5d4c", rock: "#66707e", mud: "#4f5f58", sand: "#8d7852" };
const floorColorAt = (terrain: Terrain, x: number, y: number) =>
  floorColors[terrain.textureAt(x, y) ?? ""] ?? "#625c58";

const keyOf = (x: number, y: number) => `${Math.round(x)} ${Math.round(y)}`;

export class Dungeon implements Landscape {
  readonly walled = true;
  readonly torches: Point[];
  /** The solid scenery. Its height is capped, or the walls' shadows would fill the passages. */
  readonly solids: MapObject[];
  readonly #fixtures: MapObject[];
  readonly #walls: Set<string>;

  constructor(scenery: readonly MapObject[]) {
    const walls = scenery.filter(({ traits }) => traits.opaque);
    this.#walls = new Set(walls.map(({ x, y }) => keyOf(x, y)));
    this.#fixtures = scenery.filter(({ traits }) => !traits.body);
    this.solids = scenery
      .filter(({ traits }) => traits.body)
      .map(({ x, y, heading, traits }) => {
        const body = { ...traits.body, height: Math.min(18, heightOf(traits.body)) };
        return { x, y, heading: traits.opaque ? 0 : heading, traits: { ...traits, body } };
      });
    this.torches = walls
      .filter((wall) => this.#isOpen(wall, 0, 1) && Math.round((wall.x + wall.y * 2) / 48) % 4 === 0)
      .map(({ x, y, traits }) => ({ x, y: y + boxOf(traits.body).width / 2 - 13 }));
  }

  paintGround(ctx: Context2D, terrain: Terrain, corner: Point, size: number): void {
    const first = (edge: number) => Math.floor(edge / flagstone) - 1;
    const near = ({ x, y }: Point, reach: number) =>
      Math.max(Math.abs(x - corner.x - size / 2), Math.abs(y - corner.y - size / 2)) < size / 2 + reach;
    ctx.fillStyle = "#2a2429";
    ctx.fillRect(corner.x, corner.y, size, size);
    for (let row = first(corner.y); row * flagstone < corner.y + size + flagstone; row++) {
      for (let column = first(corner.x); column * flagstone < corner.x + size + flagstone; column++) {
        paintFlagstone(ctx, terrain, (column + 0.5) * flagstone, (row + 0.5) * flagstone);
      }
    }
    for (const fixture of this.#fixtures) {
      if (near(fixture, 128)) {
        paintFixture(ctx, fixture);
      }
    }
    ctx.globalCompositeOperation = "lighter";
    for (const { x, y } of this.torches.filter((torch) => near(torch, torchRadius + 24))) {
      const light = ctx.createRadialGradient(x, y + 20, 0, x, y + 20, torchRadius);
      for (const [i, color] of ["#ff8a3058", "#ff7a2020", "#ff7a2008", "#ff7a2000"].entries()) {
        light.addColorStop(i / 3, color);
      }
      // A torch hangs on a south face, so it lights nothing to the north.
      ctx.fillStyle = light;
      ctx.fillRect(x - torchRadius, y, torchRadius * 2, torchRadius + 20);
    }
    ctx.globalCompositeOperation = "source-over";
  }

  paintScenery(ctx: Context2D, object: MapObject): void {
    const { length, width } = boxOf(object.traits.body);
    const random = seededRandom(object.x, object.y);
    const color = object.traits.look?.color || stone;
    if (!object.traits.opaque) {
      fillBox(ctx, 0, 0, length - 2, width - 2, lighten(color, -0.55), 3);
      stroke(ctx, "#14111a", 1.2);
      paintBricks(ctx, { x: 0, y: -3 }, length - 5, width - 11, 3, lighten(color, 0.08), random);
      return;
    }
    const face = this.#isOpen(object, 0, 1) ? faceHeight : 0;
    // The extra half px hides the seam between neighbouring walls.
    fillBox(ctx, 0, 0, length + 0.5, width + 0.5, lighten(color, -0.85));
    paintBricks(ctx, { x: 0, y: -face / 2 }, length, width - face, face ? 2 : 3, lighten(color, -0.7), random);
    if (face) {
      paintBricks(ctx, { x: 0, y: (width - face) / 2 }, length, face, 3, lighten(color, -0.08), random);
      fillBox(ctx, 0, width / 2 - 2.5, length, 5, "#0c0a1040");
      for (let i = 0; i < 3; i++) {
        fillEllipse(ctx, (random() - 0.5) * 36, width / 2 - 2, 2 + random() * 5, 2, "#55783a70");
      }
    }
    const paintEdge = (x: number, y: number, long: number, wide: number) => {
      fillBox(ctx, x, y, long + 1, wide + 1, "#14111a");
      fillBox(ctx, x, y, long, wide, lighten(color, 0.12));
    };
    for (const side of [-1, 1]) {
      if (this.#isOpen(object, side, 0)) {
        paintEdge(side * (length / 2 - 2), -face / 2, 4, width - face);
      }
    }
    if (this.#isOpen(object, 0, -1)) {
      paintEdge(0, 2 - width / 2, length, 4);
    }
    if (face) {
      paintEdge(0, width / 2 - face - 1, length, 4);
    }
  }

  paintOverview(ctx: Context2D, terrain: Terrain): void {
    const { cell, width, height } = terrain;
    for (let y = 0; y < height; y += cell) {
      for (let x = 0; x < width; x += cell) {
        fillBox(ctx, x + cell / 2, y + cell / 2, cell * 1.5, cell * 1.5, lighten(floorColorAt(terrain, x, y), 0.2));
      }
    }
    for (const { x, y, traits } of this.solids) {
      const { length, width } = boxOf(traits.body);
      fillBox(ctx, x, y, length + 2, width + 2, traits.opaque ? "#1b1822" : "#4c4858");
    }
    for (const { x, y, traits } of this.#fixtures) {
      if (traits.look?.color) {
        fillCircle(ctx, x, y, traits.dispenser ? 9 : 20, traits.look.color);
      }
    }
  }

  /** Reports whether there is no wall in the tile `dx`, `dy` away from this one. */
  #isOpen({ x, y, traits }: MapObject, dx: number, dy: number): boolean {
    const { length, width } = boxOf(traits.body);
    return !this.#walls.has(keyOf(x + dx * length, y + dy * width));
  }
}

export function drawTorch(ctx: Context2D, { x, y }: Point, seconds: number): void {
  const flicker = noise(seconds * 7, x + y);
  drawLine(ctx, { x, y: y + 7 }, { x, y }, "#2a1a10", 2.6);
  fillBox(ctx, x, y + 1, 5.5, 2.4, "#17141c", 1);
  withAlpha(ctx, 0.3 + flicker * 0.2, () => drawGlow(ctx, { x, y: y - 3 }, 17, "#ff9a38"));
  fillEllipse(ctx, x + flicker - 0.5, y - 4 - flicker, 3, 4.6 + flicker * 1.6, "#ff7a22");
  fillEllipse(ctx, x, y - 2.6, 1.7, 2.8 + flicker, "#ffe9a0");
}

/** Fills a box with rows of bricks. */
function paintBricks(
  ctx: Context2D,
  centre: Point,
  length: number,
  width: number,
  rows: number,
  color: string,
  random: () => number,
) {
  const rowHeight = width / rows;
  for (let row = 0; row < rows; row++) {
    const joints = row % 2 ? [0, 1 / 6, 1 / 2, 5 / 6, 1] : [0, 1 / 3, 2 / 3, 1];
    for (const [i, to] of joints.slice(1).entries()) {
      const from = joints[i] ?? 0;
      const x = centre.x + ((from + to - 1) / 2) * length;
      const y = centre.y + (row + 0.5 - rows / 2) * rowHeight;
      fillBox(ctx, x, y, (to - from) * length - 1, rowHeight - 1, lighten(color, random() * 0.12 - 0.08), 1);
    }
  }
}

function paintFlagstone(ctx: Context2D, terrain: Terrain, x: number, y: number): void {
  const random = seededRandom(x, y);
  const damp = Math.max(0, noise(x / 110, y / 110) - 0.6) * 1.3;
  const color = lighten(
    mixColors(floorColorAt(terrain, x, y), "#46602f", damp),
    random() * 0.13 - 0.1 - noise(x / 70 + 9, y / 70) * 0.1,
  );
  const stones =
    hash(y, x) < 0.14 ? [-0.25, 0.25].flatMap((a) => [-0.25, 0.25].map((b) => [a, b] as const)) : [[0, 0] as const];
  const side = flagstone / Math.sqrt(stones.length) - 1.1;
  for (const [dx, dy] of stones) {
    const cx = x + dx * flagstone;
    const cy = y + dy * flagstone;
    fillBox(ctx, cx, cy, side, side, lighten(color, 0.07), 2);
    fillBox(ctx, cx + 0.4, cy + 0.5, side - 0.8, side - 1, color, 2);
  }
  const spot = () => ({ x: x + (random() - 0.5) * 19, y: y + (random() - 0.5) * 19 });
  for (let i = 0; i < 4; i++) {
    const at = spot();
    fillCircle(ctx, at.x, at.y, 0.4 + random() * 0.9, i % 2 ? "#00000020" : "#ffffff10");
  }
  const roll = random();
  const a = spot();
  const b = spot();
  if (roll < 0.13) {
    drawLine(ctx, a, b, "#1c171c70", 0.7);
    drawLine(ctx, b, { x: x + 11, y: b.y + 3 }, "#1c171c50", 0.6);
  } else if (roll < 0.142) {
    const end = { x: a.x + 7, y: a.y + (b.y - a.y) / 3 };
    drawLine(ctx, a, end, "#b9b09a", 1.5);
    for (const knob of [a, end]) {
      for (const up of [-1, 1]) {
        fillCircle(ctx, knob.x, knob.y + up, 1.2, "#b9b09a");
      }
    }
  }
}
