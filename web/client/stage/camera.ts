// The camera, which maps the battlefield on to a canvas that fills the window. "px" is a unit of the map.

import type { Context2D } from "../art/canvas.ts";
import { clamp, distance, easeFactor, lerp, type Point, randomBetween } from "../math.ts";

/** A window of any size shows the same area of the map: that of a square with this side, in px. */
const visibleSide = 860;
/** How far beyond the map's edge the camera may show, in px. */
const overscan = 170;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Camera implements Point {
  x = 0;
  y = 0;
  /** Device pixels per px. It is a multiple of 1/32, so that a ground tile is a whole number of pixels wide. */
  scale = 1;
  /** The maximum number of pixels to draw. The canvas never drops below one pixel per CSS pixel. */
  pixelBudget = 3840 * 2160;
  /** The skin sets this. */
  zoom = 1;
  /** Where a spectator has chosen to look. It overrides the skin's target. */
  spectatorTarget: Point | undefined;
  #shake = 0;
  #shakeOffset = { x: 0, y: 0 };

  constructor(readonly canvas: HTMLCanvasElement) {
    this.fit();
  }

  /** Resizes the canvas to the window's size and pixel density. */
  fit(): void {
    const cssWidth = Math.max(1, innerWidth);
    const cssHeight = Math.max(1, innerHeight);
    const density = Math.min(devicePixelRatio, Math.max(1, Math.sqrt(this.pixelBudget / (cssWidth * cssHeight))));
    const width = Math.ceil(cssWidth * density);
    const height = Math.ceil(cssHeight * density);
    if (width !== this.canvas.width || height !== this.canvas.height) {
      Object.assign(this.canvas, { width, height });
    }
    this.scale = Math.max(0.5, Math.round((Math.sqrt(width * height) / visibleSide) * this.zoom * 32) / 32);
  }

  /** The part of the map that is on screen. */
  get bounds() {
    const halfWidth = this.canvas.width / this.scale / 2;
    const halfHeight = this.canvas.height / this.scale / 2;
    return {
      left: this.x - halfWidth,
      right: this.x + halfWidth,
      top: this.y - halfHeight,
      bottom: this.y + halfHeight,
    };
  }

  /**
   * The device pixel at which the map's origin is drawn. It is rounded, so that tiles are copied without
   * resampling.
   */
  get origin(): Point {
    return {
      x: Math.round(this.canvas.width / 2 - (this.x + this.#shakeOffset.x) * this.scale),
      y: Math.round(this.canvas.height / 2 - (this.y + this.#shakeOffset.y) * this.scale),
    };
  }

  /**
   * Moves towards `focus`, and stays within the map. `lookAhead` is how far to shift towards `aim`, as a
   * fraction of its distance from the screen's centre.
   */
  follow(focus: Point, aim: Point, lookAhead: number, map: { width: number; height: number }, dt: number): void {
    const { left, top } = this.bounds;
    const along = (axis: "x" | "y", edge: number, size: number) => {
      const margin = Math.min(size / 2, this[axis] - edge - overscan);
      return clamp(
        this.spectatorTarget?.[axis] ?? focus[axis] + (aim[axis] - this[axis]) * lookAhead,
        margin,
        size - margin,
      );
    };
    this.#moveTowards({ x: along("x", left, map.width), y: along("y", top, map.height) }, dt);
  }

  /** Eases towards a point, or jumps to it if it is far away. */
  #moveTowards(target: Point, dt: number): void {
    const fraction = distance(this, target) > visibleSide ? 1 : easeFactor(7, dt);
    this.x = lerp(this.x, target.x, fraction);
    this.y = lerp(this.y, target.y, fraction);
    this.#shake *= 1 - easeFactor(9, dt);
    this.#shakeOffset = { x: randomBetween(-1, 1) * this.#shake, y: randomBetween(-1, 1) * this.#shake };
  }

  shake(px: number): void {
    if (!reducedMotion.matches) {
      this.#shake = clamp(px, this.#shake, 6);
    }
  }

  isVisible(point: Point, margin = 0): boolean {
    const { left, right, top, bottom } = this.bounds;
    return point.x > left - margin && point.x < right + margin && point.y > top - margin && point.y < bottom + margin;
  }

  /** Converts a window position in CSS px to map coordinates. */
  toMap(css: Point): Point {
    const { left, right, top, bottom } = this.bounds;
    return { x: lerp(left, right, css.x / innerWidth), y: lerp(top, bottom, css.y / innerHeight) };
  }

  /** Sets the context's transform to map coordinates. */
  applyTransform(ctx: Context2D): void {
    const { x, y } = this.origin;
    ctx.setTransform(this.scale, 0, 0, this.scale, x, y);
  }
}
