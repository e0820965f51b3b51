import { circlesOf, type Thing } from "../bodies.ts";
import { turn } from "../math.ts";
import { type Pen, placed } from "./pen.ts";

/** How far a shadow falls for each px of height. The sun stands to the upper left. */
export const shadowSlant = { x: 0.26, y: 0.32 };
export const shadowColor = "#0c142052";

/** Sweeps the body's outline away from the sun, as one path so that overlaps are no darker. */
export function drawShadow(pen: Pen, thing: Thing): void {
  const { body } = thing.traits;
  const height = body?.height ?? 8;
  const steps = Math.ceil(height / 6);
  pen.beginPath();
  for (let step = 1; step <= steps; step++) {
    const rise = (height * step) / steps;
    placed(pen, { x: thing.x + rise * shadowSlant.x, y: thing.y + rise * shadowSlant.y }, thing.heading, () => {
      if (body?.length && body.width) {
        pen.roundRect(-body.length / 2, -body.width / 2, body.length, body.width, 2);
        return;
      }
      for (const { x, y, radius } of circlesOf(body)) {
        pen.moveTo(x + radius, y);
        pen.arc(x, y, radius, 0, turn);
      }
    });
  }
  pen.fillStyle = shadowColor;
  pen.fill();
}
