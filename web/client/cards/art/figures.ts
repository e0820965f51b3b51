import type { Traits } from "../../../sdk/index.ts";
import type { Pen } from "../../art/pen.ts";
import { reachOf } from "../../bodies.ts";
import type { Point } from "../../math.ts";
import { shapeOf } from "../traits.ts";
import { beasts } from "./beasts.ts";
import { buildings } from "./buildings.ts";
import { spells } from "./missiles.ts";
import { people } from "./people.ts";
import { type Figure, type Pose, scaled } from "./pose.ts";

const figures: Record<string, Figure> = { ...people, ...beasts, ...buildings, ...spells };

/** A shape that the rules have made up gets the figure that is nearest in what it does. */
export function figureOf(traits: Traits): Figure {
  const fallback = traits.spell
    ? spells.fireball
    : traits.body?.altitude
      ? beasts.wasp
      : traits.marches
        ? people.peasant
        : buildings.tower;
  return figures[shapeOf(traits)] ?? fallback;
}

const scaleOf = (traits: Traits) => (traits.body ? reachOf(traits.body) / figureOf(traits).radius : 1);

/** How far a kind's picture reaches above the ground. */
export const crownOf = (traits: Traits) => figureOf(traits).top * scaleOf(traits) + (traits.body?.altitude ?? 0);

/** `facing` is 1 for the right, and −1 for the left. */
export function drawFigure(pen: Pen, traits: Traits, { x, y }: Point, facing: number, pose: Pose): void {
  const [scale, altitude] = [scaleOf(traits), traits.body?.altitude ?? 0];
  const lift = altitude && altitude + Math.sin(pose.seconds * 4) * 2;
  scaled(pen, x, y - lift, scale * facing, scale, () => figureOf(traits).paint(pen, pose));
}
