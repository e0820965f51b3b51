// The parameters and constants that every shape's painter shares.

import type { Traits } from "../../../sdk/index.ts";
import { type Context2D, withTransform } from "../../art/canvas.ts";
import { circlesOf } from "../../battle/bodies.ts";
import { fullTurn } from "../../math.ts";

/** What a painter needs to paint a shape at the origin, facing along the x axis. */
export interface ShapeParams {
  traits: Traits;
  /** The colour of its team, if it has one. */
  team?: string;
  /** The angle that the context is rotated by. A painter can undo it to keep its lit side towards the sun. */
  heading: number;
  /** How far its tracks or wheels have rolled, in px. */
  rolled: number;
  random: () => number;
}

export const outlineColor = "#0d1218";
export const sunAngle = fullTurn * 0.64;

/** Calls `paint` for each circle of the body, with the origin at its centre and the rotation undone. */
export function eachCircle(ctx: Context2D, { traits, heading }: ShapeParams, paint: (radius: number) => void): void {
  for (const circle of circlesOf(traits.body)) {
    withTransform(ctx, circle, -heading, () => paint(circle.radius));
  }
}
