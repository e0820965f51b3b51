// Paints a goblin.

import type { Traits } from "../../../sdk/index.ts";
import { type Context2D, drawLine, fillBox, fillCircle, lighten, withTransform } from "../../art/canvas.ts";
import {
  fillEllipse,
  groundShadow,
  outline,
  outlineColor,
  outlinedBox,
  outlinedEllipse,
  outlinedPolygon,
} from "../../art/outlined.ts";
import { boundingRadius } from "../../battle/bodies.ts";
import { fullTurn, origin, type Point } from "../../math.ts";
import { paintWeapon } from "./weapons.ts";

/** How a goblin looks at this moment. */
export interface Pose {
  traits: Traits;
  /** The colour of its tunic and cap. */
  color: string;
  /** Selects its skin colour. */
  seat: number;
  heading: number;
  /** The `look.shape` of the weapon in its hand. */
  weapon: string | undefined;
  /** The distance it has walked, in px. */
  walked?: number;
  /** Its velocity, as a fraction of a fast walk. */
  pace?: Point;
  recoil?: number;
  /** True for a moment after it is hit. */
  wincing?: boolean;
}

const skinColors = ["#7dbb4a", "#62ad5c", "#9bbd48", "#6fb878"];
const eighthTurn = fullTurn / 8;

/** Paints a goblin upright at the origin. Its body faces one of eight directions, and its weapon points exactly. */
export function paintGoblin(ctx: Context2D, pose: Pose): void {
  const { heading, walked = 0, pace = origin, wincing } = pose;
  const size = boundingRadius(pose.traits.body) / 10;
  const facing = Math.round(heading / eighthTurn) * eighthTurn;
  const direction = { x: Math.cos(facing), y: Math.round(Math.sin(facing) * 100) / 100 };
  const skin = wincing ? "#ffffff" : (skinColors[pose.seat % skinColors.length] ?? "#7dbb4a");
  const cloth = wincing ? "#ffd9d0" : pose.color;
  const swing = Math.sin(walked / 7);
  const effort = Math.min(1, Math.hypot(pace.x, pace.y));

  ctx.save();
  ctx.lineJoin = "round";
  // The breeds differ in size by only a tenth, so the difference is exaggerated.
  ctx.scale(1.1 * size ** 1.6, 1.1 * size ** 1.2);
  fillEllipse(ctx, 0, 9.5, 9.5, 3.8, groundShadow);
  for (const side of [-1, 1]) {
    const step = swing * side;
    const foot = {
      x: side * (1.6 + Math.abs(direction.y) * 1.8) + step * pace.x * 4.5,
      y: 9 + step * pace.y * 2.6 - Math.max(0, step) * effort * 1.5,
    };
    drawLine(ctx, { x: side * 2, y: 4 }, foot, lighten(skin, -0.45), 2.4);
    outlinedEllipse(ctx, foot.x + direction.x * 1.2, foot.y, 3.1, 1.9, "#5d3c22");
  }
  ctx.translate(0, -Math.abs(swing) * effort * 1.3);
  if (direction.y < 0) {
    paintArm(ctx, pose, skin);
  }
  outlinedPolygon(ctx, cloth, [-4.6, -4], [4.6, -4], [6.4, 6], [3, 4.8], [0, 6.6], [-3, 4.8], [-6.4, 6]);
  fillBox(ctx, 0, 2.2, 10.8, 1.8, "#3b2616");
  if (direction.y >= 0) {
    fillBox(ctx, direction.x * 3.4, 2.2, 2.2, 2.2, "#ffd75e");
  }
  withTransform(ctx, { x: direction.x * 1.2, y: -8.4 }, 0, () => paintHead(ctx, direction, skin, cloth, size));
  if (direction.y >= 0) {
    paintArm(ctx, pose, skin);
  }
  ctx.restore();
}

function paintArm(ctx: Context2D, { heading, weapon, recoil = 0 }: Pose, skin: string): void {
  withTransform(ctx, { x: 0, y: 0.5 }, heading, () => {
    // Flip the weapon when it points left, or it would be upside down.
    if (Math.cos(heading) < 0) {
      ctx.scale(1, -1);
    }
    ctx.translate(10 - recoil, 0);
    ctx.scale(0.85, 0.85);
    if (weapon !== undefined) {
      paintWeapon(ctx, weapon);
    }
    outlinedEllipse(ctx, -3.5, 2.4, 2.2, 2.2, skin);
  });
}

function paintHead(ctx: Context2D, direction: Point, skin: string, cloth: string, size: number): void {
  const spread = 0.45 + Math.abs(direction.y) * 0.55;
  const ear = (side: number) => {
    const root = side * 5.5 * spread - direction.x * 2;
    const tip = (side * 14.5 * spread) / size - direction.x * 6;
    outlinedPolygon(ctx, skin, [root, -2.8], [tip, -4.6], [root, 2.6]);
    if (direction.y >= 0) {
      drawLine(ctx, { x: root, y: 0 }, { x: root + (tip - root) * 0.6, y: -2.6 }, "#c9776b", 1.1);
    }
  };
  const nose = () =>
    outlinedPolygon(
      ctx,
      lighten(skin, 0.15),
      [direction.x * 5 - 1.3, 0],
      [direction.x * 11.5, 2.2 + direction.y * 1.6],
      [direction.x * 5 + 1.3, direction.x ? 3 : 0],
    );
  for (const side of [-1, 1]) {
    ear(side);
  }
  if (direction.y < 0 && Math.abs(direction.x) > 0.1) {
    nose();
  }
  outlinedEllipse(ctx, 0, 0, 7, 6, skin);
  if (direction.y >= 0) {
    for (const side of direction.y > 0 ? [-1, 1] : [0]) {
      const x = direction.x * 3.2 + side * 2.9 * direction.y;
      fillEllipse(ctx, x, -0.4, 1.9, 1.5, "#ffe95c");
      fillCircle(ctx, x + direction.x * 0.7, -0.2, 0.85, outlineColor);
      drawLine(
        ctx,
        { x: x + (side || -direction.x) * 2, y: -2.4 },
        { x: x - (side || -direction.x) * 1.8, y: -1.3 },
        outlineColor,
        0.9,
      );
    }
    fillBox(ctx, direction.x * 2.6, 3.7, 3.5 + direction.y * 3, 1, outlineColor, 0.5);
    for (const side of [-1, 1]) {
      fillBox(ctx, direction.x * 2.6 + side * (1 + direction.y), 3.3, 1, 1.6, "#fffbe8", 0.4);
    }
    if (Math.abs(direction.x) > 0.1) {
      nose();
    } else {
      outlinedEllipse(ctx, 0, 1.4, 1.2, 1.6, lighten(skin, 0.15));
    }
  }
  paintHat(ctx, direction, cloth, size);
}

/** A big goblin has a horned helmet, and any other a pointed cap that hangs behind it. */
function paintHat(ctx: Context2D, direction: Point, cloth: string, size: number): void {
  const brim = direction.y < 0 ? -0.8 : -3.2;
  if (size > 1.05) {
    for (const side of [-1, 1]) {
      outlinedPolygon(ctx, "#f1e8cf", [side * 3, -6], [side * 8.4, -11.5], [side * 6.4, -4]);
    }
    ctx.beginPath();
    ctx.ellipse(0, brim, 6.8, 8.2 + brim, 0, fullTurn / 2, fullTurn);
    ctx.fillStyle = "#9aa3b0";
    ctx.fill();
    outline(ctx);
  } else {
    const droop = -direction.x * 6 || 2;
    outlinedPolygon(
      ctx,
      cloth,
      [-6.2, brim],
      [-3.6 + droop * 0.2, -8],
      [droop * 1.2, -12],
      [3.6 + droop * 0.2, -8],
      [6.2, brim],
    );
  }
  outlinedBox(ctx, 0, brim - 0.6, 13.6, 2.2, lighten(cloth, -0.25), 1);
}
