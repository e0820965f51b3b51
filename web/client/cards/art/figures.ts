// Chooses the figure (the artwork) for a kind, and draws it at the kind's size.

import type { Traits } from "../../../sdk/index.ts";
import type { Context2D } from "../../art/canvas.ts";
import { boundingRadius } from "../../battle/bodies.ts";
import type { Point } from "../../math.ts";
import { shapeOf } from "../traits.ts";
import { beasts } from "./beasts.ts";
import { buildings } from "./buildings.ts";
import { spells } from "./missiles.ts";
import { people } from "./people.ts";
import { type Figure, type Pose, withScale } from "./pose.ts";

const figures: Record<string, Figure> = { ...people, ...beasts, ...buildings, ...spells };

/** Returns the figure named by a kind's `look.shape`. An unknown shape gets the stock figure that acts most like it. */
export function figureOf(traits: Traits): Figure {
  return figures[shapeOf(traits)] ?? fallbackFigure(traits);
}

function fallbackFigure(traits: Traits): Figure {
  if (traits.spell) {
    return spells.fireball;
  }
  if (traits.body?.altitude) {
    return beasts.wasp;
  }
  return traits.marches ? people.peasant : buildings.tower;
}

const figureScale = (traits: Traits) => (traits.body ? boundingRadius(traits.body) / figureOf(traits).radius : 1);

/** Returns how far above the ground the top of a kind's figure is. */
export const figureHeight = (traits: Traits) =>
  figureOf(traits).top * figureScale(traits) + (traits.body?.altitude ?? 0);

/** Draws a kind with its feet at a point. `facing` is 1 for right and −1 for left. */
export function drawFigure(ctx: Context2D, traits: Traits, { x, y }: Point, facing: number, pose: Pose): void {
  const scale = figureScale(traits);
  const altitude = traits.body?.altitude ?? 0;
  const lift = altitude && altitude + Math.sin(pose.seconds * 4) * 2;
  withScale(ctx, x, y - lift, scale * facing, scale, () => figureOf(traits).paint(ctx, pose));
}
