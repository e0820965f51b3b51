// Draws a still scene of a card battle behind the hub.

import { contextOf } from "../art/canvas.ts";
import type { MapObject } from "../battle/bodies.ts";
import { friendlyColor } from "../battle/teams.ts";
import type { Point } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import { drawFigure } from "./art/figures.ts";
import { paintMeadow } from "./art/meadow.ts";
import { restingPose } from "./art/pose.ts";
import { Board } from "./board.ts";
import { drawGroundShadow } from "./draw-troops.ts";

const map = { width: 640, height: 896 };
const lanes = [140, 500];

/** The figures in the scene, in stage coordinates from back to front. Side −1 is the enemy. */
const figures: [shape: string, radius: number, x: number, y: number, side: number][] = [
  ["tower", 26, -282, -128, 1],
  ["tower", 26, 282, -128, -1],
  ["archer", 10, -110, -140, 1],
  ["giant", 20, -10, -126, 1],
  ["knight", 13, 70, -122, -1],
  ["archer", 10, -90, -112, 1],
  ["bunker", 42, -368, 0, 1],
  ["bunker", 42, 368, 0, -1],
  ["hive", 21, 190, 10, -1],
  ["ballista", 19, -170, 30, 1],
  ["ranger", 12, -120, 120, 1],
  ["tower", 26, -282, 128, 1],
  ["tower", 26, 282, 128, -1],
  ["golem", 24, 60, 132, -1],
  ["ram", 16, -40, 138, 1],
];

export function drawBackdrop(camera: Camera): void {
  const ctx = contextOf(camera.canvas, { alpha: false });
  const board = new Board(map, { x: map.width / 2, y: map.height });
  const y = map.height / 2;
  const scenery: MapObject[] = [
    { x: map.width / 2, y, heading: 0, traits: { look: { shape: "water" }, body: { length: 4000, width: 40 } } },
    ...lanes.map((x) => ({ x, y, heading: 0, traits: { look: { shape: "bridge" } } })),
  ];
  const roads: Point[] = lanes.flatMap((x) =>
    Array.from({ length: 80 }, (_, i) => ({ x: x + (i % 2 ? 8 : -8), y: 130 + i * 8 })),
  );
  camera.fit();
  Object.assign(camera, { x: 0, y: 0 }).applyTransform(ctx);
  ctx.lineJoin = "round";
  ctx.lineCap = "round";
  paintMeadow(ctx, board, { roads, scenery }, camera.bounds);
  for (const [shape, radius, x, y, side] of figures) {
    const traits = { look: { shape }, body: { circles: [{ radius }] } };
    drawGroundShadow(ctx, { x, y, traits });
    drawFigure(ctx, traits, { x, y }, side, restingPose(side > 0 ? friendlyColor : "#f2604a"));
  }
}
