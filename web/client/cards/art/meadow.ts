// Paints the card game's static background: the lawn, roads, water, bridges and surrounding forest.

import { type Context2D, fillBox, fillCircle, lighten, withTransform } from "../../art/canvas.ts";
import { fillEllipse, fillSvg, outlinedBox, outlinedEllipse, outlinedSvg, strokeSvg } from "../../art/outlined.ts";
import { boundingRadius, boxOf, isBox, type MapObject } from "../../battle/bodies.ts";
import { hash, type Point, seededRandom } from "../../math.ts";
import type { Camera } from "../../stage/camera.ts";
import { type Board, tilt } from "../board.ts";
import { shapeOf } from "../traits.ts";
import { leather, shading, withJoint, withScale } from "./pose.ts";

/** The static features of a map, in map coordinates. */
export interface MapFeatures {
  /** The centre of each road cell. */
  roads: readonly Point[];
  scenery: readonly MapObject[];
}

type Bounds = Camera["bounds"];

const lawnSquare = 32;
const bridge = { length: 96, width: 56 };
/** A stream that touches the map's edge is extended by this many px, which is beyond any window. */
const streamExtension = 2000;

export const isFlat = ({ traits }: MapObject) => ["water", "bridge"].includes(shapeOf(traits));

/** Paints everything that never moves and never hides a unit. */
export function paintMeadow(ctx: Context2D, board: Board, { roads, scenery }: MapFeatures, bounds: Bounds): void {
  ctx.fillStyle = "#3d6b3a";
  ctx.fillRect(bounds.left - 1, bounds.top - 1, bounds.right - bounds.left + 2, bounds.bottom - bounds.top + 2);
  board.withMapTransform(ctx, () => paintLawn(ctx, board.map));
  paintTufts(ctx, board.half);
  const flat = scenery.filter(isFlat);
  const waters = flat.map((object) => waterFor(object, board.map));
  board.withMapTransform(ctx, () => {
    for (const { x, y } of roads) {
      fillCircle(ctx, x, y, 14 + hash(x, y) * 2, "#a89a5c");
    }
    for (const { x, y } of roads) {
      fillCircle(ctx, x, y, 12 + hash(x, y) * 1.5, "#d6bd84");
    }
    for (const { x, y } of roads) {
      fillCircle(ctx, x + hash(y, x) * 14 - 7, y + hash(x, y) * 14 - 7, 1.3, "#b89c66");
    }
    paintWaters(ctx, waters);
    for (const object of flat) {
      if (shapeOf(object.traits) === "bridge") {
        withTransform(ctx, object, object.heading, () => paintBridge(ctx));
      }
    }
  });
  const streams = waters.filter(({ length }) => length > streamExtension).map((water) => board.toStage(water).x);
  paintForest(ctx, board.half, streams, bounds);
}

function paintLawn(ctx: Context2D, { width, height }: Board["map"]): void {
  fillBox(ctx, width / 2, height / 2, width + 22, height + 22, "#2c4a2c", 14);
  fillBox(ctx, width / 2, height / 2, width + 14, height + 14, "#a39c8c", 10);
  ctx.setLineDash([1.5, 22]);
  ctx.lineCap = "butt";
  ctx.strokeStyle = "#6f695c";
  ctx.lineWidth = 7;
  ctx.strokeRect(-3.5, -3.5, width + 7, height + 7);
  fillBox(ctx, width / 2, height / 2, width, height, "#7fb85a");
  ctx.setLineDash([]);
  ctx.lineCap = "round";
  ctx.fillStyle = "#88c062";
  for (let y = 0; y < height; y += lawnSquare) {
    for (let x = y % (lawnSquare * 2); x < width; x += lawnSquare * 2) {
      ctx.fillRect(x, y, Math.min(lawnSquare, width - x), Math.min(lawnSquare, height - y));
    }
  }
}

function paintTufts(ctx: Context2D, half: Point): void {
  const random = seededRandom(3, 5);
  for (let i = 0; i < (half.x * half.y) / 500; i++) {
    withJoint(ctx, (random() * 2 - 1) * (half.x - 6), (random() * 2 - 1) * (half.y - 6), 0, () => {
      strokeSvg(ctx, "#68a24a", 1, "M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3");
      if (i % 6 === 0) {
        fillCircle(ctx, 0, -5, 1.5, i % 12 ? "#fff8e0" : "#ffd95a");
      }
    });
  }
}

interface Water extends Point {
  heading: number;
  length: number;
  width: number;
  corner: number;
}

/** Returns the water to draw for a piece of flat scenery. A bridge has water under it. */
function waterFor(object: MapObject, map: Board["map"]): Water {
  const { x, y, heading, traits } = object;
  if (!traits.body) {
    return { x, y, heading, length: bridge.length, width: 40, corner: 0 };
  }
  const radius = boundingRadius(traits.body);
  if (!isBox(traits.body)) {
    return { x, y, heading, length: radius * 2, width: radius * 2, corner: radius };
  }
  const { length, width } = boxOf(traits.body);
  let side = 0;
  if (x - length / 2 <= 0) {
    side = -1;
  } else if (x + length / 2 >= map.width) {
    side = 1;
  }
  return {
    x: x + (side * streamExtension) / 2,
    y,
    heading,
    length: length + Math.abs(side) * streamExtension,
    width,
    corner: 0,
  };
}

/** Each layer is painted for every piece of water before the next layer, so that pieces join without a seam. */
function paintWaters(ctx: Context2D, waters: readonly Water[]): void {
  const layers = [
    [10, "#c9b47a"],
    [3, "#2c6a94"],
    [-2, "#3f95c8"],
    [-16, "#54ace0"],
  ] as const;
  for (const [margin, color] of layers) {
    for (const { length, width, corner, ...water } of waters) {
      const long = length + (corner ? margin : 1);
      withTransform(ctx, water, water.heading, () =>
        fillBox(ctx, 0, 0, long, width + margin, color, corner && corner + margin),
      );
    }
  }
  for (const water of waters) {
    const random = seededRandom(water.x, water.y);
    const fraction = water.corner ? 0.6 : 0.8;
    withTransform(ctx, water, water.heading, () => {
      for (let i = 0; i < (water.length * water.width) / 700; i++) {
        const x = (random() - 0.5) * water.length * fraction;
        const y = (random() - 0.5) * water.width * fraction;
        withJoint(ctx, x, y, 0, () => strokeSvg(ctx, "#d8f2ff80", 1.4, "M0-4v8M3.5-1v5"));
      }
    });
  }
}

function paintBridge(ctx: Context2D): void {
  const { length, width } = bridge;
  fillBox(ctx, 0, 0, length + 14, width - 14, shading);
  for (let plank = 0; plank < 7; plank++) {
    outlinedBox(ctx, 0, (plank - 3) * (width / 7), length, width / 7, lighten("#b9834a", hash(plank, 1) * 0.2 - 0.08));
  }
  for (const side of [-1, 1]) {
    outlinedBox(ctx, (side * length) / 2, 0, 6, width + 4, leather, 2);
    for (const end of [-1, 1]) {
      outlinedEllipse(ctx, (side * length) / 2, (end * width) / 2, 6, 4.5, "#8a5a30");
    }
  }
}

/** Paints the trees around the field. None stands in a stream, or close enough to hide the field. */
function paintForest(ctx: Context2D, half: Point, streams: readonly number[], bounds: Bounds): void {
  const gap = 44;
  for (let row = Math.floor(bounds.top / gap / tilt); row * gap * tilt < bounds.bottom + 80; row++) {
    for (let column = Math.floor(bounds.left / gap) - 1; column * gap < bounds.right + gap; column++) {
      const random = seededRandom(column, row);
      const x = (column + random() * 0.8) * gap;
      const y = (row + random() * 0.8) * gap * tilt;
      const clearance = Math.max(Math.abs(x) - half.x - 34, -y - half.y - 16, y - half.y - 66);
      if (clearance < 0 || streams.some((stream) => Math.abs(x - stream) < 46)) {
        continue;
      }
      const size = 0.85 + random() * 0.35;
      const leaf = lighten("#3f8a48", random() * 0.12 - Math.min(0.55, 0.08 + clearance / 330));
      withScale(ctx, x, y, size, size, () => paintTree(ctx, leaf, random() < 0.55));
    }
  }
}

function paintTree(ctx: Context2D, leaf: string, isFir: boolean): void {
  fillEllipse(ctx, 3, 0, 20, 9, shading);
  outlinedBox(ctx, 0, -5, 6, 12, leather);
  if (isFir) {
    outlinedSvg(ctx, lighten(leaf, -0.12), "M0-56l12 18h-5l11 15h-5l9 14q-22 7-44 0l9-14h-5l11-15h-5z");
    fillSvg(ctx, shading, "M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z");
  } else {
    outlinedSvg(ctx, leaf, "M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 17q-14 6-28 0z");
    fillSvg(ctx, shading, "M21-28q6 12-7 17q-14 6-28 0q26 0 35-17z");
    fillSvg(ctx, "#ffffff18", "M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z");
  }
}
