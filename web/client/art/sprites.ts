import type { Traits } from "../../sdk/index.ts";
import { reachOf, type Thing } from "../bodies.ts";
import { offset, type Point, randomAt } from "../math.ts";
import { offscreen, type Pen, placed } from "./pen.ts";
import { shadowColor } from "./shadow.ts";
import { colorOf, paintShape } from "./shapes.ts";
import { paintBarrel, paintTurret, trackPitch } from "./tank.ts";

/** How a thing looks at this moment. */
export interface Pose {
  /** The colour of its team, if it has one. */
  team?: string;
  /** Where its turret points, in radians. */
  bearing: number;
  /** How far it has driven, and how far its barrel is pushed back, in px. */
  driven?: number;
  recoil?: number;
  /** From 0 to 1, how brightly it flashes from a hit. */
  flash?: number;
  ghost?: boolean;
}

/** A picture, and where its corner lies from its pivot in its own pixels. */
interface Sprite extends Point {
  image: HTMLCanvasElement;
}

const trackFrames = 3;

/** Paints each part of each kind once, and from then on only copies it. */
export class Sprites {
  readonly #sprites = new Map<Traits, Map<string, Sprite>>();
  /** Finer than the screen, so that a sprite stays sharp when turned. */
  readonly #density: number;

  /** `scale` is in device pixels per px. */
  constructor(scale: number) {
    this.#density = scale * 1.5;
  }

  draw(pen: Pen, thing: Thing, pose: Pose): void {
    this.#drawParts(pen, thing, pose, pose.ghost ? "#a9bfd690" : "");
    if (!pose.flash) return;
    pen.globalAlpha = pose.flash;
    this.#drawParts(pen, thing, pose, "#ffffff");
    pen.globalAlpha = 1;
  }

  #drawParts(pen: Pen, thing: Thing, { team, bearing, driven = 0, recoil = 0 }: Pose, tint: string): void {
    const { traits } = thing;
    const part = (name: string, at: Point, angle: number, paint: (pen: Pen) => void) => {
      const { image, x, y } = this.#sprite(traits, `${name} ${team} ${tint}`, tint, paint);
      placed(pen, at, angle, () => {
        pen.scale(1 / this.#density, 1 / this.#density);
        pen.drawImage(image, x, y);
      });
    };
    const links = driven / trackPitch;
    const frame = Math.floor((links - Math.floor(links)) * trackFrames);
    part(`body ${frame}`, thing, thing.heading, (pen) =>
      paintShape(pen, { traits, team, heading: 0, rolled: (frame / trackFrames) * trackPitch, random: randomAt(1, 1) }),
    );
    if (!traits.turret) return;

    const barrel = (pen: Pen) => paintBarrel(pen, traits);
    const turret = (pen: Pen) => paintTurret(pen, traits, team ?? colorOf(traits));
    if (!tint) {
      part("shadow", { x: thing.x + 1.6, y: thing.y + 2 }, bearing, (pen) => {
        barrel(pen);
        turret(pen);
        wash(pen, shadowColor, "source-in");
      });
    }
    part("barrel", offset(thing, bearing, -recoil), bearing, barrel);
    part("turret", thing, bearing, turret);
  }

  #sprite(traits: Traits, key: string, tint: string, paint: (pen: Pen) => void): Sprite {
    const sprites = this.#sprites.get(traits) ?? new Map<string, Sprite>();
    const known = sprites.get(key);
    if (known) return known;
    const half = Math.ceil(Math.max(reachOf(traits.body) * 1.15 + 5, (traits.turret?.barrel ?? 0) + 2) * this.#density);
    const pen = offscreen(half * 2, half * 2, { willReadFrequently: true });
    pen.setTransform(this.#density, 0, 0, this.#density, half, half);
    paint(pen);
    if (tint) wash(pen, tint, "source-atop");
    const sprite = trimmed(pen);
    this.#sprites.set(traits, sprites.set(key, sprite));
    return sprite;
  }
}

function wash(pen: Pen, color: string, operation: GlobalCompositeOperation): void {
  pen.resetTransform();
  pen.globalCompositeOperation = operation;
  pen.fillStyle = color;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/** Cuts the clear margin off a square picture, since without a GPU a clear pixel costs as much as any. */
function trimmed(pen: Pen): Sprite {
  const side = pen.canvas.width;
  const { data } = pen.getImageData(0, 0, side, side);
  let [left, top, right, bottom] = [side / 2, side / 2, side / 2, side / 2];
  for (let i = 0; i < side * side; i++) {
    if (!data[i * 4 + 3]) continue;
    left = Math.min(left, i % side);
    right = Math.max(right, i % side);
    top = Math.min(top, Math.floor(i / side));
    bottom = Math.max(bottom, Math.floor(i / side));
  }
  const cut = offscreen(right - left + 3, bottom - top + 3);
  cut.drawImage(pen.canvas, 1 - left, 1 - top);
  return { image: cut.canvas, x: left - 1 - side / 2, y: top - 1 - side / 2 };
}
