// Previews where the selected card can be played. It is only a hint, because the server decides.

import { type Context2D, drawLine, stroke, withAlpha, withDash } from "../art/canvas.ts";
import { boundingRadius, containsPoint, type MapObject } from "../battle/bodies.ts";
import { friendlyColor } from "../battle/teams.ts";
import { fullTurn, offset, type Point } from "../math.ts";
import { drawFigure } from "./art/figures.ts";
import { fillGroundCircle, restingPose } from "./art/pose.ts";
import { type Board, tilt } from "./board.ts";
import type { CardTraits } from "./traits.ts";

const forbiddenColor = "#f2604a";
const goldenAngle = fullTurn * 0.382;

/** Shades the area where the player cannot deploy, which is beyond the stage x coordinate `front`. */
export function drawForbiddenArea(ctx: Context2D, { half }: Board, front: number): void {
  if (front >= half.x) {
    return;
  }
  ctx.save();
  ctx.beginPath();
  ctx.rect(front, -half.y, half.x - front, half.y * 2);
  ctx.fillStyle = "#14102840";
  ctx.fill();
  ctx.clip();
  ctx.beginPath();
  for (let x = -half.x; x < half.x + half.y * 2; x += 28) {
    ctx.moveTo(x, -half.y);
    ctx.lineTo(x - half.y * 2, half.y);
  }
  stroke(ctx, `${forbiddenColor}70`, 2);
  ctx.restore();
  withDash(ctx, [9, 8], () => drawLine(ctx, { x: front, y: -half.y }, { x: front, y: half.y }, "#fff", 2));
}

/**
 * Reports whether a card can be played at a stage position. `obstacles` are the objects that cannot be pushed
 * aside.
 */
export function canPlaceCard(
  board: Board,
  { body }: CardTraits,
  at: Point,
  front: number,
  obstacles: readonly MapObject[],
): boolean {
  const radius = body ? boundingRadius(body) : 0;
  if (Math.abs(at.x) > board.half.x - radius || Math.abs(at.y) > board.half.y - radius * tilt) {
    return false;
  }
  if (!body) {
    return true;
  }
  const centre = board.toMap(at);
  const rim = Array.from({ length: 16 }, (_, i) => offset(centre, (i * fullTurn) / 16, radius));
  const blocks = (object: MapObject) => [centre, ...rim].some((point) => containsPoint(object, point));
  return at.x <= front && (Boolean(body.altitude) || !obstacles.some(blocks));
}

/** Draws a translucent preview of the card's fighters and their range. */
export function drawGhost(ctx: Context2D, traits: CardTraits, at: Point, allowed: boolean, seconds: number): void {
  const { spell, fighter, card, body } = traits;
  const color = allowed ? "#ffffff" : forbiddenColor;
  const radius = boundingRadius(body);
  const count = card?.count ?? 1;
  const reach = spell?.radius ?? Math.max(radius * Math.sqrt(count * 2) + 4, radius + (fighter?.range ?? 0));
  fillGroundCircle(ctx, at.x, at.y, reach, `${color}${allowed ? 28 : 50}`);
  stroke(ctx, `${color}c0`, 1.5);
  const spots = Array.from({ length: count }, (_, i) =>
    offset({ x: 0, y: 0 }, fullTurn / 4 + i * goldenAngle, count > 1 ? radius * Math.sqrt(2 * i + 1) : 0),
  );
  withAlpha(ctx, allowed ? 0.75 : 0.4, () => {
    for (const { x, y } of spots.sort((a, b) => a.y - b.y)) {
      drawFigure(ctx, traits, { x: at.x + x, y: at.y + y * tilt }, 1, { ...restingPose(friendlyColor), seconds });
    }
  });
}
