import { oval } from "../../art/ink.ts";
import { type Pen, placed } from "../../art/pen.ts";
import { tilt } from "../board.ts";

export interface Pose {
  /** The colour of its team. */
  team: string;
  /** Swings between −1 and 1 as it walks. */
  stride: number;
  /** Falls from 1 to 0 after a blow. */
  blow: number;
  seconds: number;
}

/** It is painted from the side, facing right, with the origin between its feet. */
export interface Figure {
  /** The radius of the body that it is painted for. A body of another size scales it. */
  radius: number;
  /** How far it reaches above the origin. */
  top: number;
  /** The colour behind it on its card. */
  sky: string;
  paint(pen: Pen, pose: Pose): void;
}

export const atRest = (team: string): Pose => ({ team, stride: 0, blow: 0, seconds: 0.2 });

export const steel = "#cfd8e3";
export const iron = "#4a5160";
export const wood = "#9a6636";
export const leather = "#5d3d27";
export const gold = "#ffc857";
export const gloom = "#10081830";
export const gleam = "#ffffff50";

/** Paints a part that turns about a joint. */
export const jointed = (pen: Pen, x: number, y: number, angle: number, paint: () => void) =>
  placed(pen, { x, y }, angle, paint);

export function scaled(pen: Pen, x: number, y: number, across: number, down: number, paint: () => void): void {
  pen.save();
  pen.transform(across, 0, 0, down, x, y);
  paint();
  pen.restore();
}

/** A circle that lies on the ground. */
export const pool = (pen: Pen, x: number, y: number, radius: number, color: string) =>
  oval(pen, x, y, radius, radius * tilt, color);
