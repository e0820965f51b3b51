// Paints the goblins' weapons, and the emblems on crates.

import { type Context2D, drawLine, fillBox, fillCircle } from "../../art/canvas.ts";
import { fillEllipse, outlinedBox, outlinedEllipse, outlinedPolygon } from "../../art/outlined.ts";

type Painter = (ctx: Context2D) => void;

const steel = "#aab2bd";
const dark = "#4a505c";
const wood = "#96602f";
const brass = "#d9a441";

const grip = (ctx: Context2D, x: number, color = wood) =>
  outlinedPolygon(ctx, color, [x - 1, 0], [x + 2, 0], [x + 1, 5], [x - 2, 5]);
const stock = (ctx: Context2D) => outlinedPolygon(ctx, wood, [-11, -0.5], [-2, -1.5], [-2, 1.8], [-11, 4]);

/** Thrown and placed explosives, centred on the origin. They look the same in the hand and on the floor. */
export const explosives: Record<string, Painter> = {
  grenade(ctx) {
    outlinedBox(ctx, 0, -4.4, 3, 2.4, steel);
    outlinedEllipse(ctx, 0, 0, 3.8, 4.4, "#6f9040");
    for (const y of [-1.4, 1.4]) {
      fillBox(ctx, 0, y, 6.6, 0.6, "#30451c");
    }
    fillBox(ctx, 0, 0, 0.6, 8, "#30451c");
  },
  bomb(ctx) {
    drawLine(ctx, { x: 2, y: -6 }, { x: 5, y: -9 }, "#e3cf9c", 1.2);
    outlinedBox(ctx, 1.5, -5.6, 3.6, 2.6, steel);
    outlinedEllipse(ctx, 0, 0.5, 6.4, 6.4, "#3a3d4d");
    fillEllipse(ctx, -2.2, -1.8, 1.9, 1.4, "#a9b0c8");
  },
  remote_bomb(ctx) {
    drawLine(ctx, { x: 2, y: -2 }, { x: 4, y: -9 }, steel, 0.9);
    for (const y of [-2.8, 0, 2.8]) {
      outlinedBox(ctx, 0, y, 13, 2.8, "#d4482f", 1.2);
    }
    outlinedBox(ctx, 0, 0, 4.6, 9.4, dark);
  },
  mine(ctx) {
    for (const x of [-5.5, 0, 5.5]) {
      outlinedPolygon(ctx, steel, [x - 1.3, 0], [x * 1.25, x ? -4 : -6], [x + 1.3, 0]);
    }
    outlinedEllipse(ctx, 0, 1.2, 7.5, 4.2, "#3d434c");
    outlinedEllipse(ctx, 0, 0, 5.4, 2.8, "#6b7480");
  },
};

/** Each gun is centred on the origin and points along the x axis. */
const guns: Record<string, Painter> = {
  pistol(ctx) {
    grip(ctx, -3);
    outlinedBox(ctx, 1, -0.6, 11, 3, steel);
    fillBox(ctx, 5, -2.5, 1, 1, steel);
  },
  rifle(ctx) {
    stock(ctx);
    outlinedBox(ctx, 8, -0.5, 9, 1.6, steel, 0);
    outlinedPolygon(ctx, dark, [0.5, 1], [3.5, 1], [5, 6], [2, 6.5]);
    outlinedBox(ctx, 1, -0.3, 11, 3.4, dark);
  },
  shotgun(ctx) {
    stock(ctx);
    outlinedPolygon(ctx, brass, [-3, -1.5], [7, -1.5], [12, -3.8], [12, 3.4], [7, 1.2], [-3, 1.2]);
    outlinedBox(ctx, 2, 1.8, 6, 2, wood);
  },
  rocket_launcher(ctx) {
    grip(ctx, 0, dark);
    outlinedPolygon(ctx, "#e8552f", [8, -3.4], [13, -1], [8, 1.4]);
    outlinedBox(ctx, -1, -1, 19, 4.8, "#62793f");
    for (const x of [-10, 7.5]) {
      outlinedBox(ctx, x, -1, 2.2, 6.2, dark);
    }
  },
  phase_gun(ctx) {
    grip(ctx, -5, dark);
    outlinedBox(ctx, 4, -0.6, 12, 1.6, steel);
    outlinedEllipse(ctx, -3, -0.8, 5, 3.2, "#8a55d6");
    for (const x of [3.5, 6.5]) {
      outlinedBox(ctx, x, -0.6, 1.5, 7.5 - x / 2, "#dcb8ff");
    }
    outlinedEllipse(ctx, 10.4, -0.6, 1.8, 1.8, "#f3e2ff");
  },
  louse_launcher(ctx) {
    grip(ctx, -5);
    outlinedPolygon(ctx, brass, [3, -2], [11, -3.4], [11, 2.4], [3, 1]);
    outlinedBox(ctx, -2, -1.2, 11, 7, "#7fc23c", 3);
    fillEllipse(ctx, -2, -1, 3.2, 1.9, "#efffc4");
  },
  anti_louse_gun(ctx) {
    outlinedBox(ctx, -9, -0.6, 5, 1.2, wood);
    outlinedBox(ctx, -11, -0.6, 1.6, 5, wood);
    outlinedBox(ctx, 1, -0.6, 16, 3.2, "#55c4d8");
    outlinedEllipse(ctx, 6, 3, 3.2, 3, steel);
    outlinedPolygon(ctx, steel, [9, -1.8], [12.5, -0.6], [9, 0.6]);
  },
};

/** Paints a weapon by its `look.shape`. An unknown shape is drawn as a pistol. */
export function paintWeapon(ctx: Context2D, shape = ""): void {
  (guns[shape] ?? explosives[shape] ?? guns.pistol)?.(ctx);
}

/** The icons on crates and beside modifiers. Each fits within 5 px of the origin. */
export const emblems: Record<string, (ctx: Context2D, color: string) => void> = {
  cross(ctx, color) {
    fillBox(ctx, 0, 0, 9, 3.2, color, 0.5);
    fillBox(ctx, 0, 0, 3.2, 9, color, 0.5);
  },
  bullet(ctx) {
    for (const x of [-3.2, 0, 3.2]) {
      outlinedPolygon(ctx, "#ffe9a8", [x - 1.3, 4], [x - 1.3, -2], [x, -4.6], [x + 1.3, -2], [x + 1.3, 4]);
    }
  },
  rocket: (ctx) => outlinedPolygon(ctx, "#fff1dc", [0, -5.4], [2, -2], [2, 2], [4, 4.8], [-4, 4.8], [-2, 2], [-2, -2]),
  haste: (ctx, color) =>
    outlinedPolygon(ctx, color, [2, -5.4], [-3.6, 1], [-0.4, 1], [-2, 5.4], [3.6, -1.2], [0.4, -1.2]),
  regeneration: (ctx, color) =>
    outlinedPolygon(
      ctx,
      color,
      [0, 4.8],
      [-4.8, -0.4],
      [-4.2, -3.4],
      [-2, -4.2],
      [0, -2.2],
      [2, -4.2],
      [4.2, -3.4],
      [4.8, -0.4],
    ),
  quad_damage: (ctx, color) => paintTextEmblem(ctx, "×4", color),
  mystery: (ctx, color) => paintTextEmblem(ctx, "?", color),
  poison(ctx, color) {
    outlinedBox(ctx, 0, 3, 4.6, 3.6, color);
    outlinedEllipse(ctx, 0, -1, 4.4, 3.8, color);
    for (const x of [-1.7, 1.7]) {
      fillCircle(ctx, x, -0.6, 1.15, "#15101a");
    }
  },
  gadget(ctx, color) {
    const teeth = Array.from({ length: 16 }, (_, i): [number, number] => {
      const angle = (i * Math.PI) / 8;
      const radius = i % 2 ? 3.4 : 5.2;
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    });
    outlinedPolygon(ctx, color, ...teeth);
    fillCircle(ctx, 0, 0, 1.5, "#15101a");
  },
};

function paintTextEmblem(ctx: Context2D, text: string, color: string): void {
  Object.assign(ctx, {
    font: "900 10px sans-serif",
    textAlign: "center",
    strokeStyle: "#15101a",
    lineWidth: 1.8,
    fillStyle: color,
  });
  ctx.strokeText(text, 0, 3.6, 11);
  ctx.fillText(text, 0, 3.6, 11);
}
