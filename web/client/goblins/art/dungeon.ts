import type { Terrain } from "../../../sdk/index.ts";
import { oval } from "../../art/ink.ts";
import { disc, faded, line, lit, mix, type Pen, slab, stroke } from "../../art/pen.ts";
import { glow } from "../../art/smoke.ts";
import { boxOf, heightOf, type Thing } from "../../bodies.ts";
import { hash, noise, type Point, randomAt } from "../../math.ts";
import type { Landscape } from "../../stage/ground.ts";
import { paintFixture } from "./props.ts";

const flagstone = 24;
/** How much of a wall's square is its south face, which the view looks slightly up at. */
const faceHeight = 20;
const torchReach = 130;
const stone = "#6d6a7c";

/** The colours of paving, by a map's textures. */
const pavings: Record<string, string> = { dirt: "#6e5d4c", rock: "#66707e", mud: "#4f5f58", sand: "#8d7852" };
const pavingAt = (terrain: Terrain, x: number, y: number) => pavings[terrain.textureAt(x, y) ?? ""] ?? "#625c58";

const keyOf = (x: number, y: number) => `${Math.round(x)} ${Math.round(y)}`;

/** Flagstones, walls and torchlight. */
export class Dungeon implements Landscape {
  readonly walled = true;
  readonly torches: Point[];
  /** What stands up from the floor. Walls are lowered, or their shadows would fill the passages. */
  readonly masonry: Thing[];
  readonly #fixtures: Thing[];
  readonly #walls: Set<string>;

  constructor(scenery: readonly Thing[]) {
    const walls = scenery.filter(({ traits }) => traits.opaque);
    this.#walls = new Set(walls.map(({ x, y }) => keyOf(x, y)));
    this.#fixtures = scenery.filter(({ traits }) => !traits.body);
    this.masonry = scenery
      .filter(({ traits }) => traits.body)
      .map(({ x, y, heading, traits }) => {
        const body = { ...traits.body, height: Math.min(18, heightOf(traits.body)) };
        return { x, y, heading: traits.opaque ? 0 : heading, traits: { ...traits, body } };
      });
    this.torches = walls
      .filter((wall) => this.#opens(wall, 0, 1) && Math.round((wall.x + wall.y * 2) / 48) % 4 === 0)
      .map(({ x, y, traits }) => ({ x, y: y + boxOf(traits.body).width / 2 - 13 }));
  }

  paintGround(pen: Pen, terrain: Terrain, corner: Point, size: number): void {
    const first = (edge: number) => Math.floor(edge / flagstone) - 1;
    const near = ({ x, y }: Point, reach: number) =>
      Math.max(Math.abs(x - corner.x - size / 2), Math.abs(y - corner.y - size / 2)) < size / 2 + reach;
    pen.fillStyle = "#2a2429";
    pen.fillRect(corner.x, corner.y, size, size);
    for (let row = first(corner.y); row * flagstone < corner.y + size + flagstone; row++) {
      for (let column = first(corner.x); column * flagstone < corner.x + size + flagstone; column++) {
        paintFlagstone(pen, terrain, (column + 0.5) * flagstone, (row + 0.5) * flagstone);
      }
    }
    for (const fixture of this.#fixtures) if (near(fixture, 128)) paintFixture(pen, fixture);
    pen.globalCompositeOperation = "lighter";
    for (const { x, y } of this.torches.filter((torch) => near(torch, torchReach + 24))) {
      const light = pen.createRadialGradient(x, y + 20, 0, x, y + 20, torchReach);
      for (const [i, color] of ["#ff8a3058", "#ff7a2020", "#ff7a2008", "#ff7a2000"].entries())
        light.addColorStop(i / 3, color);
      // It hangs on a south face, so none of its light falls north.
      pen.fillStyle = light;
      pen.fillRect(x - torchReach, y, torchReach * 2, torchReach + 20);
    }
    pen.globalCompositeOperation = "source-over";
  }

  paintScenery(pen: Pen, thing: Thing): void {
    const { length, width } = boxOf(thing.traits.body);
    const [random, color] = [randomAt(thing.x, thing.y), thing.traits.look?.color || stone];
    if (!thing.traits.opaque) {
      slab(pen, 0, 0, length - 2, width - 2, lit(color, -0.55), 3);
      stroke(pen, "#14111a", 1.2);
      courses(pen, { x: 0, y: -3 }, length - 5, width - 11, 3, lit(color, 0.08), random);
      return;
    }
    const face = this.#opens(thing, 0, 1) ? faceHeight : 0;
    // The half px keeps a seam from showing between neighbours.
    slab(pen, 0, 0, length + 0.5, width + 0.5, lit(color, -0.85));
    courses(pen, { x: 0, y: -face / 2 }, length, width - face, face ? 2 : 3, lit(color, -0.7), random);
    if (face) {
      courses(pen, { x: 0, y: (width - face) / 2 }, length, face, 3, lit(color, -0.08), random);
      slab(pen, 0, width / 2 - 2.5, length, 5, "#0c0a1040");
      for (let i = 0; i < 3; i++) oval(pen, (random() - 0.5) * 36, width / 2 - 2, 2 + random() * 5, 2, "#55783a70");
    }
    const coping = (x: number, y: number, long: number, wide: number) => {
      slab(pen, x, y, long + 1, wide + 1, "#14111a");
      slab(pen, x, y, long, wide, lit(color, 0.12));
    };
    for (const side of [-1, 1])
      if (this.#opens(thing, side, 0)) coping(side * (length / 2 - 2), -face / 2, 4, width - face);
    if (this.#opens(thing, 0, -1)) coping(0, 2 - width / 2, length, 4);
    if (face) coping(0, width / 2 - face - 1, length, 4);
  }

  paintOverview(pen: Pen, terrain: Terrain): void {
    const { cell, width, height } = terrain;
    for (let y = 0; y < height; y += cell) {
      for (let x = 0; x < width; x += cell)
        slab(pen, x + cell / 2, y + cell / 2, cell * 1.5, cell * 1.5, lit(pavingAt(terrain, x, y), 0.2));
    }
    for (const { x, y, traits } of this.masonry) {
      const { length, width } = boxOf(traits.body);
      slab(pen, x, y, length + 2, width + 2, traits.opaque ? "#1b1822" : "#4c4858");
    }
    for (const { x, y, traits } of this.#fixtures) {
      if (traits.look?.color) disc(pen, x, y, traits.dispenser ? 9 : 20, traits.look.color);
    }
  }

  /** Whether the square beside a wall has no wall. */
  #opens({ x, y, traits }: Thing, across: number, down: number): boolean {
    const { length, width } = boxOf(traits.body);
    return !this.#walls.has(keyOf(x + across * length, y + down * width));
  }
}

export function drawTorch(pen: Pen, { x, y }: Point, seconds: number): void {
  const flicker = noise(seconds * 7, x + y);
  line(pen, { x, y: y + 7 }, { x, y }, "#2a1a10", 2.6);
  slab(pen, x, y + 1, 5.5, 2.4, "#17141c", 1);
  faded(pen, 0.3 + flicker * 0.2, () => glow(pen, { x, y: y - 3 }, 17, "#ff9a38"));
  oval(pen, x + flicker - 0.5, y - 4 - flicker, 3, 4.6 + flicker * 1.6, "#ff7a22");
  oval(pen, x, y - 2.6, 1.7, 2.8 + flicker, "#ffe9a0");
}

/** Fills a box with rows of bricks. */
function courses(
  pen: Pen,
  centre: Point,
  length: number,
  width: number,
  rows: number,
  color: string,
  random: () => number,
) {
  const high = width / rows;
  for (let row = 0; row < rows; row++) {
    const joints = row % 2 ? [0, 1 / 6, 1 / 2, 5 / 6, 1] : [0, 1 / 3, 2 / 3, 1];
    for (const [i, to] of joints.slice(1).entries()) {
      const from = joints[i] ?? 0;
      const [x, y] = [centre.x + ((from + to - 1) / 2) * length, centre.y + (row + 0.5 - rows / 2) * high];
      slab(pen, x, y, (to - from) * length - 1, high - 1, lit(color, random() * 0.12 - 0.08), 1);
    }
  }
}

function paintFlagstone(pen: Pen, terrain: Terrain, x: number, y: number): void {
  const random = randomAt(x, y);
  const damp = Math.max(0, noise(x / 110, y / 110) - 0.6) * 1.3;
  const color = lit(
    mix(pavingAt(terrain, x, y), "#46602f", damp),
    random() * 0.13 - 0.1 - noise(x / 70 + 9, y / 70) * 0.1,
  );
  const pieces =
    hash(y, x) < 0.14 ? [-0.25, 0.25].flatMap((a) => [-0.25, 0.25].map((b) => [a, b] as const)) : [[0, 0] as const];
  const side = flagstone / Math.sqrt(pieces.length) - 1.1;
  for (const [across, down] of pieces) {
    const [cx, cy] = [x + across * flagstone, y + down * flagstone];
    slab(pen, cx, cy, side, side, lit(color, 0.07), 2);
    slab(pen, cx + 0.4, cy + 0.5, side - 0.8, side - 1, color, 2);
  }
  const spot = () => ({ x: x + (random() - 0.5) * 19, y: y + (random() - 0.5) * 19 });
  for (let i = 0; i < 4; i++) {
    const at = spot();
    disc(pen, at.x, at.y, 0.4 + random() * 0.9, i % 2 ? "#00000020" : "#ffffff10");
  }
  const [luck, a, b] = [random(), spot(), spot()];
  if (luck < 0.13) {
    line(pen, a, b, "#1c171c70", 0.7);
    line(pen, b, { x: x + 11, y: b.y + 3 }, "#1c171c50", 0.6);
  } else if (luck < 0.142) {
    const end = { x: a.x + 7, y: a.y + (b.y - a.y) / 3 };
    line(pen, a, end, "#b9b09a", 1.5);
    for (const knob of [a, end]) for (const up of [-1, 1]) disc(pen, knob.x, knob.y + up, 1.2, "#b9b09a");
  }
}
