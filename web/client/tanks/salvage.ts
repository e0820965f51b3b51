// Draws piles of salvage, and the areas in which it is banked.

import type { Battle } from "../../sdk/index.ts";
import {
  type Context2D,
  drawLabel,
  fillBox,
  fillCircle,
  stroke,
  strokeCircle,
  withAlpha,
  withDash,
  withTransform,
} from "../art/canvas.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { fullTurn, type Point, seededRandom } from "../math.ts";
import { outlineColor } from "./art/shape-params.ts";
import type { Unit } from "./units.ts";

const salvageColor = "#ffb347";
const plateColors = ["#8f97a3", "#b5703c", "#6d7480"];

export function drawSalvage(ctx: Context2D, at: Point, seconds: number): void {
  const random = seededRandom(at.x, at.y);
  withAlpha(ctx, 0.5 + Math.sin(seconds * 3) * 0.15, () => drawGlow(ctx, at, 30, salvageColor));
  for (const color of [...plateColors, ...plateColors]) {
    const plate = { x: at.x + (random() - 0.5) * 18, y: at.y + (random() - 0.5) * 18 };
    withTransform(ctx, plate, random() * fullTurn, () => {
      fillBox(ctx, 0, 0, 13, 7, color, 1);
      stroke(ctx, outlineColor, 0.8);
    });
  }
  fillCircle(ctx, at.x, at.y, 4, salvageColor);
  stroke(ctx, outlineColor, 0.8);
}

export function drawBanks(ctx: Context2D, battle: Battle, units: readonly Unit[]): void {
  for (const unit of units) {
    const radius = unit.traits.bank?.radius;
    if (radius && unit.entity.team === battle.team) {
      withDash(ctx, [4, 10], () => strokeCircle(ctx, unit, radius, salvageColor, 2));
      drawLabel(ctx, "Bank salvage here", { x: unit.x, y: unit.y + 62 }, salvageColor);
    }
  }
}
