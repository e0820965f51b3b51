import { penFor } from "../art/pen.ts";
import type { Thing } from "../bodies.ts";
import type { Point } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import { friendly } from "../teams.ts";
import { drawFigure } from "./art/figures.ts";
import { paintMeadow } from "./art/meadow.ts";
import { atRest } from "./art/pose.ts";
import { Board } from "./board.ts";
import { drawFooting } from "./crowd.ts";

const map = { width: 640, height: 896 };
const lanes = [140, 500];

/** On the stage, from the back to the front. Those of side −1 are the enemy's. */
const cast: [shape: string, radius: number, x: number, y: number, side: number][] = [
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

/** A still scene of a duel, for behind the hub. */
export function drawBackdrop(camera: Camera): void {
  const pen = penFor(camera.canvas, { alpha: false });
  const board = new Board(map, { x: map.width / 2, y: map.height });
  const y = map.height / 2;
  const scenery: Thing[] = [
    { x: map.width / 2, y, heading: 0, traits: { look: { shape: "water" }, body: { length: 4000, width: 40 } } },
    ...lanes.map((x) => ({ x, y, heading: 0, traits: { look: { shape: "bridge" } } })),
  ];
  const roads: Point[] = lanes.flatMap((x) =>
    Array.from({ length: 80 }, (_, i) => ({ x: x + (i % 2 ? 8 : -8), y: 130 + i * 8 })),
  );
  camera.fit();
  Object.assign(camera, { x: 0, y: 0 }).frame(pen);
  pen.lineJoin = pen.lineCap = "round";
  paintMeadow(pen, board, { roads, scenery }, camera.bounds);
  for (const [shape, radius, x, y, side] of cast) {
    const traits = { look: { shape }, body: { circles: [{ radius }] } };
    drawFooting(pen, { x, y, traits });
    drawFigure(pen, traits, { x, y }, side, atRest(side > 0 ? friendly : "#f2604a"));
  }
}
