// The types, colours and transforms that all of the card game's figures share.

import { type Context2D, withTransform } from "../../art/canvas.ts";
import { fillEllipse } from "../../art/outlined.ts";
import { tilt } from "../board.ts";

export interface Pose {
  /** The colour of its team. */
  team: string;
  /** Swings between −1 and 1 while the figure walks. */
  stride: number;
  /** Falls from 1 to 0 after an attack. */
  attack: number;
  seconds: number;
}

/** The artwork of one kind. It is painted from the side, facing right, with the origin between its feet. */
export interface Figure {
  /** The body radius that the artwork is drawn for. It is scaled to fit a body of another size. */
  radius: number;
  /** Its height above the origin. */
  top: number;
  /** The background colour of its card. */
  background: string;
  paint(ctx: Context2D, pose: Pose): void;
}

export const restingPose = (team: string): Pose => ({ team, stride: 0, attack: 0, seconds: 0.2 });

export const steel = "#cfd8e3";
export const iron = "#4a5160";
export const wood = "#9a6636";
export const leather = "#5d3d27";
export const gold = "#ffc857";
export const shading = "#10081830";
export const highlight = "#ffffff50";

/** Calls `paint` with the origin moved to a joint and rotated by `angle`. */
export const withJoint = (ctx: Context2D, x: number, y: number, angle: number, paint: () => void) =>
  withTransform(ctx, { x, y }, angle, paint);

export function withScale(
  ctx: Context2D,
  x: number,
  y: number,
  scaleX: number,
  scaleY: number,
  paint: () => void,
): void {
  ctx.save();
  ctx.transform(scaleX, 0, 0, scaleY, x, y);
  paint();
  ctx.restore();
}

/** Fills a circle that lies on the ground, which the tilted view shows as an ellipse. */
export const fillGroundCircle = (ctx: Context2D, x: number, y: number, radius: number, color: string) =>
  fillEllipse(ctx, x, y, radius, radius * tilt, color);
