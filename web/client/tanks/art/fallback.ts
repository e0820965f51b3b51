// Paints the kinds that have no built-in shape, either as their plain body or from the game's own image.

import { type Context2D, fillBox, fillCircle, lighten, stroke } from "../../art/canvas.ts";
import { boundingRadius, boxOf, circlesOf, isBox } from "../../battle/bodies.ts";
import { outlineColor, type ShapeParams } from "./shape-params.ts";

/** Paints a kind as its collision body, in its own colour with a border in its team's colour. */
export function paintPlainBody(ctx: Context2D, { traits, team }: ShapeParams, color: string): void {
  const fill = traits.look?.color ? color : (team ?? color);
  if (!traits.body) {
    return;
  }
  if (isBox(traits.body)) {
    const { length, width } = boxOf(traits.body);
    fillBox(ctx, 0, 0, length, width, team ?? lighten(fill, -0.3), 2);
    stroke(ctx, lighten(fill, -0.75), 1);
    fillBox(ctx, 0, 0, length * 0.8, width * 0.75, fill, 1.5);
    fillCircle(ctx, length * 0.28, 0, Math.min(length, width) * 0.1, lighten(fill, 0.7));
    return;
  }

  // Paint all the circles layer by layer, so that they merge into one figure.
  const circles = circlesOf(traits.body).sort((a, b) => a.x - b.x);
  const paintLayer = (color: string, fraction: number, margin: number) => {
    for (const { x, y, radius } of circles) {
      fillCircle(ctx, x, y, Math.max(0, radius * fraction + margin), color);
    }
  };
  paintLayer(outlineColor, 1, 1);
  paintLayer(team ?? lighten(fill, -0.22), 1, 0);
  paintLayer(fill, 1, team ? -2.6 : -1.4);
  paintLayer(lighten(fill, 0.14), 0.55, 0);
  // A drivable or multi-part body is probably a creature, so give it eyes that show its front.
  const head = circles.at(-1);
  if (!head || !(traits.controls || circles.length > 1)) {
    return;
  }
  if (head.radius < Math.max(...circles.map(({ radius }) => radius)) * 0.7) {
    fillCircle(ctx, head.x, head.y, head.radius, lighten(fill, -0.62));
  }
  for (const side of [-1, 1]) {
    const x = head.x + head.radius * 0.42;
    const y = head.y + side * head.radius * 0.42;
    const size = Math.max(1.8, head.radius * 0.24);
    fillCircle(ctx, x, y, size, "#ffffff");
    stroke(ctx, outlineColor, 0.6);
    fillCircle(ctx, x + size * 0.3, y, size * 0.55, outlineColor);
  }
}

/** Paints an image, which must face right. It is scaled to fit the body, over a patch of its team's colour. */
export function paintImage(ctx: Context2D, { traits, team }: ShapeParams, image: HTMLImageElement): void {
  const diameter = boundingRadius(traits.body) * 2;
  const { length, width } = isBox(traits.body) ? boxOf(traits.body) : { length: diameter, width: diameter };
  const scale = Math.min(length / image.naturalWidth, width / image.naturalHeight);
  const long = image.naturalWidth * scale;
  const wide = image.naturalHeight * scale;
  if (team) {
    fillBox(ctx, 0, 0, long + 4, wide + 4, `${team}70`, isBox(traits.body) ? 3 : diameter);
    stroke(ctx, team, 1.4);
  }
  ctx.drawImage(image, -long / 2, -wide / 2, long, wide);
}
