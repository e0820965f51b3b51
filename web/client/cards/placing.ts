// Shows where the picked card may go, and what it would bring. It only advises: the battle decides.

import { dashed, faded, line, type Pen, stroke } from "../art/pen.ts";
import { covers, reachOf, type Thing } from "../bodies.ts";
import { offset, type Point, turn } from "../math.ts";
import { friendly } from "../teams.ts";
import { drawFigure } from "./art/figures.ts";
import { atRest, pool } from "./art/pose.ts";
import { type Board, tilt } from "./board.ts";
import type { CardTraits } from "./traits.ts";

const forbidden = "#f2604a";
const goldenAngle = turn * 0.382;

/** Shades the ground beyond `front`, the x on the stage where the player's own ends. */
export function drawGround(pen: Pen, { half }: Board, front: number): void {
  if (front >= half.x) return;
  pen.save();
  pen.beginPath();
  pen.rect(front, -half.y, half.x - front, half.y * 2);
  pen.fillStyle = "#14102840";
  pen.fill();
  pen.clip();
  pen.beginPath();
  for (let x = -half.x; x < half.x + half.y * 2; x += 28) {
    pen.moveTo(x, -half.y);
    pen.lineTo(x - half.y * 2, half.y);
  }
  stroke(pen, `${forbidden}70`, 2);
  pen.restore();
  dashed(pen, [9, 8], () => line(pen, { x: front, y: -half.y }, { x: front, y: half.y }, "#fff", 2));
}

/** Whether a card may be played at a point of the stage, among the things on the map that cannot be pushed aside. */
export function allows(
  board: Board,
  { body }: CardTraits,
  at: Point,
  front: number,
  obstacles: readonly Thing[],
): boolean {
  const radius = body ? reachOf(body) : 0;
  if (Math.abs(at.x) > board.half.x - radius || Math.abs(at.y) > board.half.y - radius * tilt) return false;
  if (!body) return true;
  const centre = board.toMap(at);
  const rim = Array.from({ length: 16 }, (_, i) => offset(centre, (i * turn) / 16, radius));
  const blocks = (thing: Thing) => [centre, ...rim].some((point) => covers(thing, point));
  return at.x <= front && (Boolean(body.altitude) || !obstacles.some(blocks));
}

/** The card's fighters, roughly as they would stand, and how far it reaches. */
export function drawGhost(pen: Pen, traits: CardTraits, at: Point, allowed: boolean, seconds: number): void {
  const { spell, fighter, card, body } = traits;
  const [color, radius, count] = [allowed ? "#ffffff" : forbidden, reachOf(body), card?.count ?? 1];
  const reach = spell?.radius ?? Math.max(radius * Math.sqrt(count * 2) + 4, radius + (fighter?.range ?? 0));
  pool(pen, at.x, at.y, reach, `${color}${allowed ? 28 : 50}`);
  stroke(pen, `${color}c0`, 1.5);
  const spots = Array.from({ length: count }, (_, i) =>
    offset({ x: 0, y: 0 }, turn / 4 + i * goldenAngle, count > 1 ? radius * Math.sqrt(2 * i + 1) : 0),
  );
  faded(pen, allowed ? 0.75 : 0.4, () => {
    for (const { x, y } of spots.sort((a, b) => a.y - b.y)) {
      drawFigure(pen, traits, { x: at.x + x, y: at.y + y * tilt }, 1, { ...atRest(friendly), seconds });
    }
  });
}
