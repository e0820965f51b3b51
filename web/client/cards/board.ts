import type { Pen } from "../art/pen.ts";
import { offset, origin, type Point, turn } from "../math.ts";

/** The ground is seen at a slant, which shortens it by this much from the top of the window to the bottom. */
export const tilt = 0.72;

/**
 * Turns the map so that the viewer's fighters march to the right, whichever end is theirs. The stage is the map
 * as it is then seen: its origin is the middle, so a point's x is how far the viewer's side has advanced there.
 */
export class Board {
  /** Half of the map's size on the stage. */
  readonly half: Point;
  readonly #centre: Point;
  /** The direction on the map that is to the right on the stage. */
  readonly #ahead: number;

  constructor(
    readonly map: { width: number; height: number },
    home: Point,
  ) {
    this.#centre = { x: map.width / 2, y: map.height / 2 };
    const quarters = Math.round(Math.atan2(this.#centre.y - home.y, this.#centre.x - home.x) / (turn / 4));
    this.#ahead = (quarters * turn) / 4;
    const corner = this.toStage(origin);
    this.half = { x: Math.abs(corner.x), y: Math.abs(corner.y) };
  }

  toStage(onMap: Point): Point {
    const { x, y } = offset(origin, -this.#ahead, onMap.x - this.#centre.x, onMap.y - this.#centre.y);
    return { x, y: y * tilt };
  }

  toMap({ x, y }: Point): Point {
    return offset(this.#centre, this.#ahead, x, y / tilt);
  }

  /** How far a heading on the map points to the right, from −1 to 1. */
  rightward(heading: number): number {
    return Math.cos(heading - this.#ahead);
  }

  /** Paints on the ground, in px of the map. */
  flat(pen: Pen, paint: () => void): void {
    pen.save();
    pen.scale(1, tilt);
    pen.rotate(-this.#ahead);
    pen.translate(-this.#centre.x, -this.#centre.y);
    paint();
    pen.restore();
  }
}
