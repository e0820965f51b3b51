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

const trackFrames = 3;

/** Paints each part of each kind once, and from then on only copies it. */
export class Sprites {
  readonly #images = new Map<Traits, Map<string, HTMLCanvasElement>>();

  /** `scale` is in device pixels per px. */
  constructor(private readonly scale: number) {}

  draw(pen: Pen, thing: Thing, pose: Pose): void {
    this.#drawParts(pen, thing, pose, pose.ghost ? "#a9bfd6a8" : "");
    if (!pose.flash) return;
    pen.globalAlpha = pose.flash;
    this.#drawParts(pen, thing, pose, "#ffffff");
    pen.globalAlpha = 1;
  }

  #drawParts(pen: Pen, thing: Thing, { team, bearing, driven = 0, recoil = 0 }: Pose, tint: string): void {
    const { traits } = thing;
    const part = (name: string, at: Point, angle: number, wash: string, paint: (pen: Pen) => void) => {
      const image = this.#image(traits, `${name} ${team} ${wash}`, wash, paint);
      const side = image.width / this.#density;
      placed(pen, at, angle, () => pen.drawImage(image, -side / 2, -side / 2, side, side));
    };
    const links = driven / trackPitch;
    const frame = Math.floor((links - Math.floor(links)) * trackFrames);
    part(`body ${frame}`, thing, thing.heading, tint, (pen) =>
      paintShape(pen, { traits, team, heading: 0, rolled: (frame / trackFrames) * trackPitch, random: randomAt(1, 1) }),
    );
    if (!traits.turret) return;

    const barrel = (pen: Pen) => paintBarrel(pen, traits);
    const turret = (pen: Pen) => paintTurret(pen, traits, team ?? colorOf(traits));
    if (!tint) {
      part("shadow", { x: thing.x + 1.6, y: thing.y + 2 }, bearing, "", (pen) => {
        barrel(pen);
        turret(pen);
        wash(pen, shadowColor, "source-in");
      });
    }
    part("barrel", offset(thing, bearing, -recoil), bearing, tint, barrel);
    part("turret", thing, bearing, tint, turret);
  }

  /** Finer than the screen, so that a sprite stays sharp when turned. */
  get #density(): number {
    return this.scale * 1.5;
  }

  #image(traits: Traits, key: string, tint: string, paint: (pen: Pen) => void): HTMLCanvasElement {
    const images = this.#images.get(traits) ?? new Map<string, HTMLCanvasElement>();
    const known = images.get(key);
    if (known) return known;
    const half = Math.ceil(Math.max(reachOf(traits.body) * 1.15 + 5, (traits.turret?.barrel ?? 0) + 2) * this.#density);
    const pen = offscreen(half * 2);
    pen.setTransform(this.#density, 0, 0, this.#density, half, half);
    paint(pen);
    if (tint) wash(pen, tint, "source-atop");
    this.#images.set(traits, images.set(key, pen.canvas));
    return pen.canvas;
  }
}

function wash(pen: Pen, color: string, operation: GlobalCompositeOperation): void {
  pen.resetTransform();
  pen.globalCompositeOperation = operation;
  pen.fillStyle = color;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}
