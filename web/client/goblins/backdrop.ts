import { Terrain, type Traits } from "../../sdk/index.ts";
import { penFor, placed } from "../art/pen.ts";
import type { Thing } from "../bodies.ts";
import type { Camera } from "../stage/camera.ts";
import { Ground } from "../stage/ground.ts";
import { Dungeon } from "./art/dungeon.ts";
import { paintGoblin } from "./art/goblin.ts";
import { paintBody, paintCrate, paintLouse } from "./art/props.ts";
import { drawFittings } from "./stage.ts";

const tile = 48;
const plan = `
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

const round = (radius: number): Traits => ({ body: { circles: [{ radius }] } });
const legend: Record<string, Traits> = {
  "#": { body: { length: tile, width: tile, height: tile }, opaque: {} },
  T: { look: { color: "#5cc8ff" }, teleporter: { radius: 16 } },
  "~": { look: { color: "#6fbf3a" }, area_effect: { radius: 30 } },
};

/** A still scene of a brawl, for behind the hub. */
export function drawBackdrop(camera: Camera): void {
  const pen = penFor(camera.canvas, { alpha: false });
  const squares = plan.flatMap((row, y) =>
    [...row].map((sign, x) => ({ sign, x: (x + 0.5) * tile, y: (y + 0.5) * tile })),
  );
  const scenery = squares.flatMap(({ sign, x, y }): Thing[] =>
    legend[sign] ? [{ x, y, heading: 0, traits: legend[sign] }] : [],
  );
  const terrain = new Terrain((plan[0]?.length ?? 0) * tile, plan.length * tile, 16, new Uint8Array(), ["dirt"]);
  const dungeon = new Dungeon(scenery);
  camera.fit();
  camera.x = terrain.width / 2 + tile;
  camera.y = terrain.height / 2;
  new Ground(dungeon, terrain, dungeon.masonry).draw(pen, camera, 0);
  drawFittings(pen, camera, dungeon, scenery, 1);

  const figures: Record<string, () => void> = {
    1: () => paintGoblin(pen, { traits: round(10), color: "#4fa8f5", seat: 0, heading: 0.5, weapon: "louse_launcher" }),
    2: () => paintGoblin(pen, { traits: round(11), color: "#f2604a", seat: 1, heading: 2.6, weapon: "shotgun" }),
    3: () =>
      paintGoblin(pen, { traits: round(9), color: "#f0b43c", seat: 2, heading: -0.7, weapon: "rocket_launcher" }),
    l: () => paintLouse(pen, { sight: { range: 0 } }, 0),
    k: () => paintBody(pen, { ...round(11), explodes: { radius: 0, damage: 0 } }, "", false),
    c: () => paintCrate(pen, { look: { color: "#3fc7b4" } }, {}, 0),
  };
  for (const square of squares) placed(pen, square, 0, () => figures[square.sign]?.());
}
