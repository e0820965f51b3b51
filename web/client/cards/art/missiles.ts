// The artwork of the card game's spells and projectiles.

import { type Context2D, fillCircle } from "../../art/canvas.ts";
import { fillSvg, outlinedEllipse, outlinedSvg, strokeSvg } from "../../art/outlined.ts";
import { drawGlow } from "../../art/soft-sprites.ts";
import { fullTurn, origin } from "../../math.ts";
import { paintBomb } from "./people.ts";
import { type Figure, steel, withJoint } from "./pose.ts";

const fireball: Figure = {
  radius: 14,
  top: 48,
  background: "#7a2f3a",
  paint: (ctx, { seconds }) =>
    withJoint(ctx, 7, -13, 0.85, () => {
      drawGlow(ctx, origin, 24, "#ff7a22");
      ctx.scale(1 + Math.sin(seconds * 30) * 0.06, 1);
      outlinedSvg(ctx, "#f0561c", "M0-13a13 13 0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z");
      fillSvg(ctx, "#ffb338", "M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z");
      fillCircle(ctx, 2, 0, 5.5, "#fff3c0");
    }),
};

const frost: Figure = {
  radius: 14,
  top: 44,
  background: "#2f5a9a",
  paint: (ctx, { seconds }) =>
    withJoint(ctx, 0, -22, seconds * 2, () => {
      drawGlow(ctx, origin, 24, "#5cc8ff");
      for (let arm = 0; arm < 6; arm++) {
        ctx.rotate(fullTurn / 6);
        strokeSvg(ctx, "#f0fcff", 2.2, "M0 0h20M16-5l-5 5l5 5");
      }
      outlinedSvg(ctx, "#bff0ff", "M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z");
    }),
};

export const spells = { fireball, frost };

/** Paints a projectile at the origin, flying along the x axis. */
export function paintBolt(ctx: Context2D, look: string, color: string, seconds: number): void {
  if (look === "arrow") {
    strokeSvg(ctx, "#5d3d27", 1.6, "M-10 0h16");
    fillSvg(ctx, "#fff", "M-12-2.5l5 2.5l-5 2.5z");
    outlinedSvg(ctx, steel, "M5-2l5 2l-5 2z");
  } else if (look === "ball") {
    outlinedEllipse(ctx, 0, 0, 5, 5, "#2b2f3a");
  } else if (look === "bomb") {
    withJoint(ctx, 0, 0, seconds * 12, () => paintBomb(ctx, 0, 0, seconds));
  } else if (look === "flame") {
    drawGlow(ctx, origin, 11, color);
    fillCircle(ctx, 1, 0, 3.5, "#fffbe8");
  } else {
    strokeSvg(ctx, color, 2.2, "M-9 0h12");
  }
}
