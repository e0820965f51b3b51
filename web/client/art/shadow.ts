// Draws the shadow that a body casts on the ground.

import { altitudeOf, boxOf, circlesOf, heightOf, isBox, type MapObject } from "../battle/bodies.ts";
import { fullTurn } from "../math.ts";
import { type Context2D, withTransform } from "./canvas.ts";

/** How far a shadow is offset for each px of height. The sun is at the upper left. */
export const shadowSlant = { x: 0.26, y: 0.32 };
export const shadowColor = "#0c142052";

/** Sweeps the body's outline away from the sun. It is one path, so that overlapping parts are no darker. */
export function drawShadow(ctx: Context2D, object: MapObject): void {
  const { body } = object.traits;
  const height = heightOf(body) || 8;
  const steps = Math.ceil(height / 6);
  ctx.beginPath();
  for (let step = 1; step <= steps; step++) {
    const rise = altitudeOf(object.traits) + (height * step) / steps;
    withTransform(
      ctx,
      { x: object.x + rise * shadowSlant.x, y: object.y + rise * shadowSlant.y },
      object.heading,
      () => {
        if (isBox(body)) {
          const { length, width } = boxOf(body);
          ctx.roundRect(-length / 2, -width / 2, length, width, 2);
          return;
        }
        for (const { x, y, radius } of circlesOf(body)) {
          ctx.moveTo(x + radius, y);
          ctx.arc(x, y, radius, 0, fullTurn);
        }
      },
    );
  }
  ctx.fillStyle = shadowColor;
  ctx.fill();
}
