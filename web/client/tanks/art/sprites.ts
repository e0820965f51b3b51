import type { Catalog, Traits } from "../../../sdk/index.ts";
import { faded, offscreen, type Pen, placed } from "../../art/pen.ts";
import { pictureOf } from "../../art/pictures.ts";
import { shadowColor } from "../../art/shadow.ts";
import { reachOf, type Thing } from "../../bodies.ts";
import { offset, type Point, randomAt } from "../../math.ts";
import { type Mount, pivotOf } from "../mounts.ts";
import { paintBarrels, paintHousing } from "./guns.ts";
import { trackPitch } from "./hulls.ts";
import { paintRotor } from "./rotor.ts";
import { colorOf, paintShape } from "./shapes.ts";
import { dish } from "./structures.ts";

/** How a thing looks at this moment. */
export interface Pose {
  /** The colour of its team, if it has one. */
  team?: string;
  /** Where each weapon points, in radians, and how far its barrels are pushed back, in px. */
  guns: readonly { mount: Mount; bearing: number; recoil?: number }[];
  /** How far it has driven, in px. */
  driven?: number;
  /** The seconds for which whatever spins on it has spun. */
  age?: number;
  /** From 0 to 1, how brightly it flashes from a hit. */
  flash?: number;
  /** A colour to wash it with. */
  tint?: string;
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
  readonly #longestBarrel: number;

  /** `scale` is in device pixels per px. */
  constructor(scale: number, catalog: Catalog) {
    this.#longestBarrel = Math.max(0, ...Object.values(catalog).map(({ weapon }) => weapon?.barrel ?? 0));
    this.#density = scale * 1.5;
  }

  draw(pen: Pen, thing: Thing, pose: Pose): void {
    this.#drawParts(pen, thing, pose, pose.tint ?? "");
    if (pose.flash) faded(pen, pose.flash, () => this.#drawParts(pen, thing, pose, "#ffffff"));
    const [shape, age, reach] = [thing.traits.look?.shape, pose.age ?? 0.1, reachOf(thing.traits.body)];
    if (shape === "helicopter") placed(pen, thing, age * 23, () => paintRotor(pen, reach * 1.3));
    if (shape === "mast") placed(pen, thing, age * 2, () => dish(pen, reach * 1.3));
  }

  /** The outline of a thing that is too far off the ground for its shadow to pass as a box. */
  drawShadow(pen: Pen, thing: Thing): void {
    this.#part(pen, thing.traits, "shadow", "", thing, thing.heading, (pen) => {
      paintShape(pen, { traits: thing.traits, heading: 0, rolled: 0, random: randomAt(1, 1) });
      wash(pen, shadowColor, "source-in");
    });
  }

  #drawParts(pen: Pen, thing: Thing, { team, guns, driven = 0 }: Pose, tint: string): void {
    const { traits } = thing;
    const part = (name: string, at: Point, angle: number, paint: (pen: Pen) => void) =>
      this.#part(pen, traits, `${name} ${team}`, tint, at, angle, paint);
    const links = driven / trackPitch;
    const frame = Math.floor((links - Math.floor(links)) * trackFrames);
    const hull = () =>
      part(`body ${frame}`, thing, thing.heading, (pen) => {
        paintShape(pen, {
          traits,
          team,
          heading: 0,
          rolled: (frame / trackFrames) * trackPitch,
          random: randomAt(1, 1),
        });
      });

    // An aircraft's weapons hang under it. On anything else the main one is uppermost.
    if (!traits.flight) hull();
    for (const { mount, bearing, recoil = 0 } of [...guns].reverse()) {
      const pivot = pivotOf(thing, mount);
      const barrels = (pen: Pen) => paintBarrels(pen, mount);
      const housing = (pen: Pen) => paintHousing(pen, mount, traits, team ?? colorOf(traits));
      if (!tint && !traits.flight) {
        part(`shade ${mount.index}`, { x: pivot.x + 1.6, y: pivot.y + 2 }, bearing, (pen) => {
          barrels(pen);
          housing(pen);
          wash(pen, shadowColor, "source-in");
        });
      }
      part(`barrels ${mount.index}`, offset(pivot, bearing, -recoil), bearing, barrels);
      part(`housing ${mount.index}`, pivot, bearing, housing);
    }
    if (traits.flight) hull();
  }

  #part(pen: Pen, traits: Traits, name: string, tint: string, at: Point, angle: number, paint: (pen: Pen) => void) {
    const { image, x, y } = this.#sprite(traits, `${name} ${tint} ${Boolean(pictureOf(traits))}`, tint, paint);
    placed(pen, at, angle, () => {
      pen.scale(1 / this.#density, 1 / this.#density);
      pen.drawImage(image, x, y);
    });
  }

  #sprite(traits: Traits, key: string, tint: string, paint: (pen: Pen) => void): Sprite {
    const sprites = this.#sprites.get(traits) ?? new Map<string, Sprite>();
    const known = sprites.get(key);
    if (known) return known;
    const half = Math.ceil(Math.max(reachOf(traits.body) * 1.4 + 5, this.#longestBarrel + 4) * this.#density);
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
