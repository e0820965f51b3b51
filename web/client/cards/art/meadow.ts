import { blob, block, oval, patch, shape, trace } from "../../art/ink.ts";
import { disc, lit, type Pen, placed, slab } from "../../art/pen.ts";
import { boxOf, isBox, reachOf, type Thing } from "../../bodies.ts";
import { hash, type Point, randomAt } from "../../math.ts";
import type { Camera } from "../../stage/camera.ts";
import { type Board, tilt } from "../board.ts";
import { shapeOf } from "../traits.ts";
import { gloom, jointed, leather, scaled } from "./pose.ts";

/** What lies flat on a map, in px of the map. */
export interface Land {
  /** The middle of each cell of road. */
  roads: readonly Point[];
  scenery: readonly Thing[];
}

type Bounds = Camera["bounds"];

const square = 32;
const bridge = { length: 96, width: 56 };
/** A stream that meets the map's edge runs on for so far, which is out of any window. */
const beyond = 2000;

export const liesFlat = ({ traits }: Thing) => ["water", "bridge"].includes(shapeOf(traits));

/** Paints all that never moves and hides nobody: a mown field in a wood, with its roads and water. */
export function paintMeadow(pen: Pen, board: Board, { roads, scenery }: Land, bounds: Bounds): void {
  pen.fillStyle = "#3d6b3a";
  pen.fillRect(bounds.left - 1, bounds.top - 1, bounds.right - bounds.left + 2, bounds.bottom - bounds.top + 2);
  board.flat(pen, () => paintLawn(pen, board.map));
  paintTufts(pen, board.half);
  const flat = scenery.filter(liesFlat);
  const waters = flat.map((thing) => runOn(thing, board.map));
  board.flat(pen, () => {
    for (const { x, y } of roads) disc(pen, x, y, 14 + hash(x, y) * 2, "#a89a5c");
    for (const { x, y } of roads) disc(pen, x, y, 12 + hash(x, y) * 1.5, "#d6bd84");
    for (const { x, y } of roads) disc(pen, x + hash(y, x) * 14 - 7, y + hash(x, y) * 14 - 7, 1.3, "#b89c66");
    paintWaters(pen, waters);
    for (const thing of flat) {
      if (shapeOf(thing.traits) === "bridge") placed(pen, thing, thing.heading, () => paintBridge(pen));
    }
  });
  const streams = waters.filter(({ length }) => length > beyond).map((water) => board.toStage(water).x);
  paintWood(pen, board.half, streams, bounds);
}

function paintLawn(pen: Pen, { width, height }: Board["map"]): void {
  slab(pen, width / 2, height / 2, width + 22, height + 22, "#2c4a2c", 14);
  slab(pen, width / 2, height / 2, width + 14, height + 14, "#a39c8c", 10);
  pen.setLineDash([1.5, 22]);
  pen.lineCap = "butt";
  pen.strokeStyle = "#6f695c";
  pen.lineWidth = 7;
  pen.strokeRect(-3.5, -3.5, width + 7, height + 7);
  slab(pen, width / 2, height / 2, width, height, "#7fb85a");
  pen.setLineDash([]);
  pen.lineCap = "round";
  pen.fillStyle = "#88c062";
  for (let y = 0; y < height; y += square) {
    for (let x = y % (square * 2); x < width; x += square * 2) {
      pen.fillRect(x, y, Math.min(square, width - x), Math.min(square, height - y));
    }
  }
}

function paintTufts(pen: Pen, half: Point): void {
  const random = randomAt(3, 5);
  for (let i = 0; i < (half.x * half.y) / 500; i++) {
    jointed(pen, (random() * 2 - 1) * (half.x - 6), (random() * 2 - 1) * (half.y - 6), 0, () => {
      trace(pen, "#68a24a", 1, "M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3");
      if (i % 6 === 0) disc(pen, 0, -5, 1.5, i % 12 ? "#fff8e0" : "#ffd95a");
    });
  }
}

interface Water extends Point {
  heading: number;
  length: number;
  width: number;
  corner: number;
}

/** The water that a piece of scenery stands for. A bridge has some under it. */
function runOn(thing: Thing, map: Board["map"]): Water {
  const { x, y, heading, traits } = thing;
  if (!traits.body) return { x, y, heading, length: bridge.length, width: 40, corner: 0 };
  const radius = reachOf(traits.body);
  if (!isBox(traits.body)) return { x, y, heading, length: radius * 2, width: radius * 2, corner: radius };
  const { length, width } = boxOf(traits.body);
  const side = x - length / 2 <= 0 ? -1 : x + length / 2 >= map.width ? 1 : 0;
  return { x: x + (side * beyond) / 2, y, heading, length: length + Math.abs(side) * beyond, width, corner: 0 };
}

/** Each layer goes on all of them before the next, so that pieces join without a seam. */
function paintWaters(pen: Pen, waters: readonly Water[]): void {
  const layers = [
    [10, "#c9b47a"],
    [3, "#2c6a94"],
    [-2, "#3f95c8"],
    [-16, "#54ace0"],
  ] as const;
  for (const [grown, color] of layers) {
    for (const { length, width, corner, ...water } of waters) {
      const long = length + (corner ? grown : 1);
      placed(pen, water, water.heading, () => slab(pen, 0, 0, long, width + grown, color, corner && corner + grown));
    }
  }
  for (const water of waters) {
    const random = randomAt(water.x, water.y);
    const share = water.corner ? 0.6 : 0.8;
    placed(pen, water, water.heading, () => {
      for (let i = 0; i < (water.length * water.width) / 700; i++) {
        const [x, y] = [(random() - 0.5) * water.length * share, (random() - 0.5) * water.width * share];
        jointed(pen, x, y, 0, () => trace(pen, "#d8f2ff80", 1.4, "M0-4v8M3.5-1v5"));
      }
    });
  }
}

function paintBridge(pen: Pen): void {
  const { length, width } = bridge;
  slab(pen, 0, 0, length + 14, width - 14, gloom);
  for (let plank = 0; plank < 7; plank++) {
    block(pen, 0, (plank - 3) * (width / 7), length, width / 7, lit("#b9834a", hash(plank, 1) * 0.2 - 0.08));
  }
  for (const side of [-1, 1]) {
    block(pen, (side * length) / 2, 0, 6, width + 4, leather, 2);
    for (const end of [-1, 1]) blob(pen, (side * length) / 2, (end * width) / 2, 6, 4.5, "#8a5a30");
  }
}

/** No tree stands in a stream, or so near that it would hide the field. */
function paintWood(pen: Pen, half: Point, streams: readonly number[], bounds: Bounds): void {
  const gap = 44;
  for (let row = Math.floor(bounds.top / gap / tilt); row * gap * tilt < bounds.bottom + 80; row++) {
    for (let column = Math.floor(bounds.left / gap) - 1; column * gap < bounds.right + gap; column++) {
      const random = randomAt(column, row);
      const [x, y] = [(column + random() * 0.8) * gap, (row + random() * 0.8) * gap * tilt];
      const away = Math.max(Math.abs(x) - half.x - 34, -y - half.y - 16, y - half.y - 66);
      if (away < 0 || streams.some((stream) => Math.abs(x - stream) < 46)) continue;
      const [size, leaf] = [
        0.85 + random() * 0.35,
        lit("#3f8a48", random() * 0.12 - Math.min(0.55, 0.08 + away / 330)),
      ];
      scaled(pen, x, y, size, size, () => paintTree(pen, leaf, random() < 0.55));
    }
  }
}

function paintTree(pen: Pen, leaf: string, isFir: boolean): void {
  oval(pen, 3, 0, 20, 9, gloom);
  block(pen, 0, -5, 6, 12, leather);
  if (isFir) {
    shape(pen, lit(leaf, -0.12), "M0-56l12 18h-5l11 15h-5l9 14q-22 7-44 0l9-14h-5l11-15h-5z");
    patch(pen, gloom, "M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z");
  } else {
    shape(pen, leaf, "M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 17q-14 6-28 0z");
    patch(pen, gloom, "M21-28q6 12-7 17q-14 6-28 0q26 0 35-17z");
    patch(pen, "#ffffff18", "M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z");
  }
}
