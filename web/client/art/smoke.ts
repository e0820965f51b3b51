import { offset, origin, type Point, randomAt, turn } from "../math.ts";
import { disc, lit, offscreen, type Pen } from "./pen.ts";

const half = 64;
const stamps = new Map<string, HTMLCanvasElement>();

/** Copies a picture that is painted once, about the origin and within a radius of 1. */
function stamp(pen: Pen, key: string, at: Point, radius: number, paint: (pen: Pen) => void): void {
  let image = stamps.get(key);
  if (!image) {
    const first = offscreen(half * 2);
    first.setTransform(half, 0, 0, half, half, half);
    paint(first);
    image = first.canvas;
    stamps.set(key, image);
  }
  // It is soft already, and smoothing would double its cost without a GPU.
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, at.x - radius, at.y - radius, radius * 2, radius * 2);
  pen.imageSmoothingEnabled = true;
}

function ball(pen: Pen, { x, y }: Point, radius: number, stops: [number, string][]): void {
  const fade = pen.createRadialGradient(x - radius * 0.1, y - radius * 0.12, 0, x, y, radius);
  for (const [at, color] of stops) fade.addColorStop(at, color);
  disc(pen, x, y, radius, fade);
}

/** A disc of a "#rrggbb" colour that fades towards its rim. */
export function glow(pen: Pen, at: Point, radius: number, color: string): void {
  stamp(pen, `glow ${color}`, at, radius, (pen) =>
    ball(pen, origin, 1, [
      [0, color],
      [0.45, `${color}a0`],
      [1, `${color}00`],
    ]),
  );
}

/** A lumpy cloud of a "#rrggbb" colour. Each `variant` has another outline. */
export function billow(pen: Pen, at: Point, radius: number, color: string, variant: number): void {
  stamp(pen, `billow ${color} ${variant}`, at, radius, (pen) => {
    const random = randomAt(variant, 7);
    const rim = lit(color, -0.18);
    for (let lumps = 14, i = 0; i < lumps; i++) {
      const centre = offset(origin, i * turn * 0.382 + random(), 0.66 * Math.sqrt(1 - i / lumps));
      ball(pen, centre, 0.22 + random() * 0.12 + i * 0.012, [
        [0, lit(color, 0.16)],
        [0.7, `${color}d8`],
        [1, `${rim}00`],
      ]);
    }
  });
}
