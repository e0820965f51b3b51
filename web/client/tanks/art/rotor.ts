// Paints a helicopter's rotor.

import { type Context2D, drawLine, fillCircle } from "../../art/canvas.ts";
import { fullTurn, offset, origin } from "../../math.ts";
import { outlineColor } from "./shape-params.ts";

/** Paints four blades, each with motion blur behind it. */
export function paintRotor(ctx: Context2D, radius: number): void {
  fillCircle(ctx, 0, 0, radius, "#dfe8ee1c");
  for (let blade = 0; blade < fullTurn; blade += fullTurn / 4) {
    ctx.beginPath();
    ctx.lineTo(0, 0);
    ctx.arc(0, 0, radius, blade - 0.5, blade);
    ctx.fillStyle = "#10161c2c";
    ctx.fill();
    drawLine(ctx, origin, offset(origin, blade, radius), "#161c22c0", 1.4);
  }
  fillCircle(ctx, 0, 0, 2, outlineColor);
}
