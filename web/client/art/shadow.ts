import { altitudeOf, boxOf, circlesOf, heightOf, isBox, type Thing } from "../bodies.ts";
import { turn } from "../math.ts";
import { type Pen, placed } from "./pen.ts";

/** How far a shadow falls for each px of height. The sun stands to the upper left. */
export const shadowSlant = { x: 0.26, y: 0.32 };
export const shadowColor = "#0c142052";

/** Sweeps the body's outline away from the sun, as one path so that overlaps are no darker. */
export function drawShadow(pen: Pen, thing: Thing): void {
  const { body } = thing.traits;
  const height = heightOf(body) || 8;
  const steps = Math.ceil(height / 6);
  pen.beginPath();
  for (let step = 1; step <= steps; step++) {
    const rise = altitudeOf(thing.traits) + (height * step) / steps;
    placed(pen, { x: thing.x + rise * shadowSlant.x, y: thing.y + rise * shadowSlant.y }, thing.heading, () => {
      if (isBox(body)) {
        const { length, width } = boxOf(body);
        pen.roundRect(-length / 2, -width / 2, length, width, 2);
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
