import type { Pen } from "../art/pen.ts";
import { between, clamp, distance, easing, lerp, type Point } from "../math.ts";

/** The side of the square, in px of the map, whose area a window of any size shows. */
const coverage = 860;
/** How much of what lies beyond the map's edge may show, in px. */
const overscan = 170;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Maps the battlefield on to a canvas that fills the window. */
export class Camera implements Point {
  x = 0;
  y = 0;
  /** Device pixels per px of the map. It is a multiple of 1/32, so that tiles are whole pixels wide. */
  scale = 1;
  /** The most pixels to draw, unless the window has more CSS px than that. */
  pixelBudget = 3840 * 2160;
  /** Set from the skin. */
  zoom = 1;
  /** A viewer's choice of where to look, which goes before the skin's. */
  subject: Point | undefined;
  #shake = 0;
  #jolt = { x: 0, y: 0 };

  constructor(readonly canvas: HTMLCanvasElement) {
    this.fit();
  }

  /** Follows the window's size and density. */
  fit(): void {
    const [wide, high] = [Math.max(1, innerWidth), Math.max(1, innerHeight)];
    const density = Math.min(devicePixelRatio, Math.max(1, Math.sqrt(this.pixelBudget / (wide * high))));
    const [width, height] = [Math.ceil(wide * density), Math.ceil(high * density)];
    if (width !== this.canvas.width || height !== this.canvas.height) Object.assign(this.canvas, { width, height });
    this.scale = Math.max(0.5, Math.round((Math.sqrt(width * height) / coverage) * this.zoom * 32) / 32);
  }

  /** The part of the map that is on screen. */
  get bounds() {
    const [across, down] = [this.canvas.width / this.scale / 2, this.canvas.height / this.scale / 2];
    return { left: this.x - across, right: this.x + across, top: this.y - down, bottom: this.y + down };
  }

  /** The device pixel of the map's corner. It is whole, so that tiles are copied without resampling. */
  get origin(): Point {
    return {
      x: Math.round(this.canvas.width / 2 - (this.x + this.#jolt.x) * this.scale),
      y: Math.round(this.canvas.height / 2 - (this.y + this.#jolt.y) * this.scale),
    };
  }

  /** Follows `focus`, leaning towards `aim` by a share of its way from the screen's centre, and keeps to the map. */
  lead(focus: Point, aim: Point, lean: number, map: { width: number; height: number }, dt: number): void {
    const { left, top } = this.bounds;
    const along = (axis: "x" | "y", edge: number, size: number) => {
      const margin = Math.min(size / 2, this[axis] - edge - overscan);
      return clamp(this.subject?.[axis] ?? focus[axis] + (aim[axis] - this[axis]) * lean, margin, size - margin);
    };
    this.#follow({ x: along("x", left, map.width), y: along("y", top, map.height) }, dt);
  }

  /** Glides towards a point, or cuts to it if it is far. */
  #follow(target: Point, dt: number): void {
    const share = distance(this, target) > coverage ? 1 : easing(7, dt);
    this.x = lerp(this.x, target.x, share);
    this.y = lerp(this.y, target.y, share);
    this.#shake *= 1 - easing(9, dt);
    this.#jolt = { x: between(-1, 1) * this.#shake, y: between(-1, 1) * this.#shake };
  }

  shake(px: number): void {
    if (!calm.matches) this.#shake = clamp(px, this.#shake, 6);
  }

  shows(point: Point, margin = 0): boolean {
    const { left, right, top, bottom } = this.bounds;
    return point.x > left - margin && point.x < right + margin && point.y > top - margin && point.y < bottom + margin;
  }

  /** The point of the map under a point of the window. */
  toMap(css: Point): Point {
    const { left, right, top, bottom } = this.bounds;
    return { x: lerp(left, right, css.x / innerWidth), y: lerp(top, bottom, css.y / innerHeight) };
  }

  /** Makes the pen draw in px of the map. */
  frame(pen: Pen): void {
    const { x, y } = this.origin;
    pen.setTransform(this.scale, 0, 0, this.scale, x, y);
  }
}
