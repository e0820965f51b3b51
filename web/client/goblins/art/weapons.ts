import { blob, block, oval, shard } from "../../art/ink.ts";
import { disc, line, type Pen, slab } from "../../art/pen.ts";

type Painter = (pen: Pen) => void;

const [steel, dark, wood, brass] = ["#aab2bd", "#4a505c", "#96602f", "#d9a441"];

const grip = (pen: Pen, x: number, color = wood) => shard(pen, color, [x - 1, 0], [x + 2, 0], [x + 1, 5], [x - 2, 5]);
const stock = (pen: Pen) => shard(pen, wood, [-11, -0.5], [-2, -1.5], [-2, 1.8], [-11, 4]);

/** What is thrown or laid, about its own middle. It looks the same in the hand and on the floor. */
export const charges: Record<string, Painter> = {
  grenade(pen) {
    block(pen, 0, -4.4, 3, 2.4, steel);
    blob(pen, 0, 0, 3.8, 4.4, "#6f9040");
    for (const y of [-1.4, 1.4]) slab(pen, 0, y, 6.6, 0.6, "#30451c");
    slab(pen, 0, 0, 0.6, 8, "#30451c");
  },
  bomb(pen) {
    line(pen, { x: 2, y: -6 }, { x: 5, y: -9 }, "#e3cf9c", 1.2);
    block(pen, 1.5, -5.6, 3.6, 2.6, steel);
    blob(pen, 0, 0.5, 6.4, 6.4, "#3a3d4d");
    oval(pen, -2.2, -1.8, 1.9, 1.4, "#a9b0c8");
  },
  remote_bomb(pen) {
    line(pen, { x: 2, y: -2 }, { x: 4, y: -9 }, steel, 0.9);
    for (const y of [-2.8, 0, 2.8]) block(pen, 0, y, 13, 2.8, "#d4482f", 1.2);
    block(pen, 0, 0, 4.6, 9.4, dark);
  },
  mine(pen) {
    for (const x of [-5.5, 0, 5.5]) shard(pen, steel, [x - 1.3, 0], [x * 1.25, x ? -4 : -6], [x + 1.3, 0]);
    blob(pen, 0, 1.2, 7.5, 4.2, "#3d434c");
    blob(pen, 0, 0, 5.4, 2.8, "#6b7480");
  },
};

/** Each is about its middle, and points along x. */
const guns: Record<string, Painter> = {
  pistol(pen) {
    grip(pen, -3);
    block(pen, 1, -0.6, 11, 3, steel);
    slab(pen, 5, -2.5, 1, 1, steel);
  },
  rifle(pen) {
    stock(pen);
    block(pen, 8, -0.5, 9, 1.6, steel, 0);
    shard(pen, dark, [0.5, 1], [3.5, 1], [5, 6], [2, 6.5]);
    block(pen, 1, -0.3, 11, 3.4, dark);
  },
  shotgun(pen) {
    stock(pen);
    shard(pen, brass, [-3, -1.5], [7, -1.5], [12, -3.8], [12, 3.4], [7, 1.2], [-3, 1.2]);
    block(pen, 2, 1.8, 6, 2, wood);
  },
  rocket_launcher(pen) {
    grip(pen, 0, dark);
    shard(pen, "#e8552f", [8, -3.4], [13, -1], [8, 1.4]);
    block(pen, -1, -1, 19, 4.8, "#62793f");
    for (const x of [-10, 7.5]) block(pen, x, -1, 2.2, 6.2, dark);
  },
  phase_gun(pen) {
    grip(pen, -5, dark);
    block(pen, 4, -0.6, 12, 1.6, steel);
    blob(pen, -3, -0.8, 5, 3.2, "#8a55d6");
    for (const x of [3.5, 6.5]) block(pen, x, -0.6, 1.5, 7.5 - x / 2, "#dcb8ff");
    blob(pen, 10.4, -0.6, 1.8, 1.8, "#f3e2ff");
  },
  louse_launcher(pen) {
    grip(pen, -5);
    shard(pen, brass, [3, -2], [11, -3.4], [11, 2.4], [3, 1]);
    block(pen, -2, -1.2, 11, 7, "#7fc23c", 3);
    oval(pen, -2, -1, 3.2, 1.9, "#efffc4");
  },
  anti_louse_gun(pen) {
    block(pen, -9, -0.6, 5, 1.2, wood);
    block(pen, -11, -0.6, 1.6, 5, wood);
    block(pen, 1, -0.6, 16, 3.2, "#55c4d8");
    blob(pen, 6, 3, 3.2, 3, steel);
    shard(pen, steel, [9, -1.8], [12.5, -0.6], [9, 0.6]);
  },
};

/** A weapon of an unknown shape is a plain gun. */
export function paintWeapon(pen: Pen, shape = ""): void {
  (guns[shape] ?? charges[shape] ?? guns.pistol)?.(pen);
}

/** The signs on crates and beside modifiers, within 5 px of the origin. */
export const emblems: Record<string, (pen: Pen, color: string) => void> = {
  cross(pen, color) {
    slab(pen, 0, 0, 9, 3.2, color, 0.5);
    slab(pen, 0, 0, 3.2, 9, color, 0.5);
  },
  bullet(pen) {
    for (const x of [-3.2, 0, 3.2])
      shard(pen, "#ffe9a8", [x - 1.3, 4], [x - 1.3, -2], [x, -4.6], [x + 1.3, -2], [x + 1.3, 4]);
  },
  rocket: (pen) => shard(pen, "#fff1dc", [0, -5.4], [2, -2], [2, 2], [4, 4.8], [-4, 4.8], [-2, 2], [-2, -2]),
  haste: (pen, color) => shard(pen, color, [2, -5.4], [-3.6, 1], [-0.4, 1], [-2, 5.4], [3.6, -1.2], [0.4, -1.2]),
  regeneration: (pen, color) =>
    shard(pen, color, [0, 4.8], [-4.8, -0.4], [-4.2, -3.4], [-2, -4.2], [0, -2.2], [2, -4.2], [4.2, -3.4], [4.8, -0.4]),
  quad_damage: (pen, color) => lettered(pen, "×4", color),
  mystery: (pen, color) => lettered(pen, "?", color),
  poison(pen, color) {
    block(pen, 0, 3, 4.6, 3.6, color);
    blob(pen, 0, -1, 4.4, 3.8, color);
    for (const x of [-1.7, 1.7]) disc(pen, x, -0.6, 1.15, "#15101a");
  },
  gadget(pen, color) {
    const teeth = Array.from({ length: 16 }, (_, i): [number, number] => {
      const [angle, radius] = [(i * Math.PI) / 8, i % 2 ? 3.4 : 5.2];
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    });
    shard(pen, color, ...teeth);
    disc(pen, 0, 0, 1.5, "#15101a");
  },
};

function lettered(pen: Pen, text: string, color: string): void {
  Object.assign(pen, {
    font: "900 10px sans-serif",
    textAlign: "center",
    strokeStyle: "#15101a",
    lineWidth: 1.8,
    fillStyle: color,
  });
  pen.strokeText(text, 0, 3.6, 11);
  pen.fillText(text, 0, 3.6, 11);
}
