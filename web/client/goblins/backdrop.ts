// Draws a still scene of a goblins battle behind the hub.

import { Terrain, type Traits } from "../../sdk/index.ts";
import { contextOf, withTransform } from "../art/canvas.ts";
import type { MapObject } from "../battle/bodies.ts";
import type { Camera } from "../stage/camera.ts";
import { Ground } from "../stage/ground.ts";
import { Dungeon } from "./art/dungeon.ts";
import { paintGoblin } from "./art/goblin.ts";
import { paintBody, paintCrate, paintLouse } from "./art/props.ts";
import { drawAnimatedScenery } from "./stage.ts";

const tileSize = 48;
const layout = `
  ########################
  #......#.......#.......#
  #..##..#...##..........#
  #..##......##....###...#
  #........#.....###T#...#
  ####..#..#.............#
  #.....#........1...2...#
  #..#........#....l...###
  #..#..###...#.c....k...#
  #...........#...3.###..#
  #..##...#......~..#....#
  #..##...#..##..........#
  #..........##....#.....#
  ########################`
  .trim()
  .split(/\s+/);

const roundBody = (radius: number): Traits => ({ body: { circles: [{ radius }] } });
const legend: Record<string, Traits> = {
  "#": { body: { length: tileSize, width: tileSize, height: tileSize }, opaque: {} },
  T: { look: { color: "#5cc8ff" }, teleporter: { radius: 16 } },
  "~": { look: { color: "#6fbf3a" }, area_effect: { radius: 30 } },
};

export function drawBackdrop(camera: Camera): void {
  const ctx = contextOf(camera.canvas, { alpha: false });
  const tiles = layout.flatMap((row, y) =>
    [...row].map((symbol, x) => ({ symbol, x: (x + 0.5) * tileSize, y: (y + 0.5) * tileSize })),
  );
  const scenery = tiles.flatMap(({ symbol, x, y }): MapObject[] =>
    legend[symbol] ? [{ x, y, heading: 0, traits: legend[symbol] }] : [],
  );
  const terrain = new Terrain((layout[0]?.length ?? 0) * tileSize, layout.length * tileSize, 16, new Uint8Array(), [
    "dirt",
  ]);
  const dungeon = new Dungeon(scenery);
  camera.fit();
  camera.x = terrain.width / 2 + tileSize;
  camera.y = terrain.height / 2;
  new Ground(dungeon, terrain, dungeon.solids).draw(ctx, camera, 0);
  drawAnimatedScenery(ctx, camera, dungeon, scenery, 1);

  const figures: Record<string, () => void> = {
    1: () =>
      paintGoblin(ctx, { traits: roundBody(10), color: "#4fa8f5", seat: 0, heading: 0.5, weapon: "louse_launcher" }),
    2: () => paintGoblin(ctx, { traits: roundBody(11), color: "#f2604a", seat: 1, heading: 2.6, weapon: "shotgun" }),
    3: () =>
      paintGoblin(ctx, { traits: roundBody(9), color: "#f0b43c", seat: 2, heading: -0.7, weapon: "rocket_launcher" }),
    l: () => paintLouse(ctx, { sight: { range: 0 } }, 0),
    k: () => paintBody(ctx, { ...roundBody(11), explodes: { radius: 0, damage: 0 } }, "", false),
    c: () => paintCrate(ctx, { look: { color: "#3fc7b4" } }, {}, 0),
  };
  for (const cell of tiles) {
    withTransform(ctx, cell, 0, () => figures[cell.symbol]?.());
  }
}
