import type { Traits } from "../../../sdk/index.ts";
import { type Pen, placed } from "../../art/pen.ts";
import { circlesOf } from "../../bodies.ts";
import { turn } from "../../math.ts";

/** What a shape is painted from, about the origin and along x. */
export interface Subject {
  traits: Traits;
  /** The colour of its team, if it has one. */
  team?: string;
  /** The angle that the pen has been turned by, which a shape undoes to keep its sunny side. */
  heading: number;
  /** How far its tracks have moved on. */
  rolled: number;
  random: () => number;
}

export const ink = "#0d1218";
export const sunward = turn * 0.64;

/** Paints each of a body's circles, unturned, about the origin. */
export function eachCircle(pen: Pen, { traits, heading }: Subject, paint: (radius: number) => void): void {
  for (const circle of circlesOf(traits.body)) placed(pen, circle, -heading, () => paint(circle.radius));
}
