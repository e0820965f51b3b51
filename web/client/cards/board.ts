// Converts between map coordinates and stage coordinates, in which the card game is drawn.

import type { Context2D } from "../art/canvas.ts";
import { fullTurn, offset, origin, type Point } from "../math.ts";

/** The ground is viewed at an angle, which scales vertical distances by this factor. */
export const tilt = 0.72;

/**
 * Rotates the map so that the viewer's fighters march to the right, whichever end is theirs. Stage
 * coordinates are the rotated and tilted map with the origin at its centre, so x grows towards the enemy.
 */
export class Board {
  /** Half of the map's width and height, in stage coordinates. */
  readonly half: Point;
  readonly #centre: Point;
  /** The angle on the map that points to the right on the stage. */
  readonly #forwardAngle: number;

  constructor(
    readonly map: { width: number; height: number },
    home: Point,
  ) {
    this.#centre = { x: map.width / 2, y: map.height / 2 };
    const quarters = Math.round(Math.atan2(this.#centre.y - home.y, this.#centre.x - home.x) / (fullTurn / 4));
    this.#forwardAngle = (quarters * fullTurn) / 4;
    const corner = this.toStage(origin);
    this.half = { x: Math.abs(corner.x), y: Math.abs(corner.y) };
  }

  toStage(onMap: Point): Point {
    const { x, y } = offset(origin, -this.#forwardAngle, onMap.x - this.#centre.x, onMap.y - this.#centre.y);
    return { x, y: y * tilt };
  }

  toMap({ x, y }: Point): Point {
    return offset(this.#centre, this.#forwardAngle, x, y / tilt);
  }

  /** Returns how much a heading on the map points to the right on the stage, from −1 to 1. */
  rightward(heading: number): number {
    return Math.cos(heading - this.#forwardAngle);
  }

  /** Calls `paint` with the context set to map coordinates. */
  withMapTransform(ctx: Context2D, paint: () => void): void {
    ctx.save();
    ctx.scale(1, tilt);
    ctx.rotate(-this.#forwardAngle);
    ctx.translate(-this.#centre.x, -this.#centre.y);
    paint();
    ctx.restore();
  }
}
