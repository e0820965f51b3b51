// Draws units from cached sprites. Each part of each kind is painted once, and copied from then on.

import type { Catalog, Traits } from "../../../sdk/index.ts";
import { type Context2D, createOffscreen, withAlpha, withTransform } from "../../art/canvas.ts";
import { imageOf } from "../../art/images.ts";
import { shadowColor } from "../../art/shadow.ts";
import { boundingRadius, type MapObject } from "../../battle/bodies.ts";
import { offset, type Point, seededRandom } from "../../math.ts";
import { type Mount, pivotOf } from "../mounts.ts";
import { paintBarrels, paintHousing } from "./guns.ts";
import { trackPitch } from "./hulls.ts";
import { paintRotor } from "./rotor.ts";
import { colorOf, paintShape } from "./shapes.ts";
import { dish } from "./structures.ts";

/** How a unit looks at this moment. */
export interface Pose {
  /** The colour of its team, if it has one. */
  team?: string;
  /** Where each weapon points, in radians, and how far its barrels are pushed back, in px. */
  guns: readonly { mount: Mount; bearing: number; recoil?: number }[];
  /** How far it has driven, in px. */
  driven?: number;
  /** The animation time of its rotor or radar dish, in seconds. */
  age?: number;
  /** From 0 to 1, how brightly it flashes from a hit. */
  flash?: number;
  /** A colour to tint it with. */
  tint?: string;
}

/** An image, and the offset of its corner from its pivot in the image's own pixels. */
interface Sprite extends Point {
  image: HTMLCanvasElement;
}

const trackFrames = 3;

const texts = new WeakMap<Catalog | Traits, string>();

/** Each zone of a world brings its own copy of the same kinds, so caches know them by their content. */
function textOf(kinds: Catalog | Traits): string {
  const text = texts.get(kinds) ?? JSON.stringify(kinds);
  texts.set(kinds, text);
  return text;
}

/** Portraits need a few scales, and each size of the window one more. */
const maxSharedScales = 32;
let shared = { catalog: "", byScale: new Map<number, Sprites>() };

/** Returns sprites that outlast a battle's screen, so that nothing is painted again after a gate. */
export function sharedSprites(scale: number, catalog: Catalog): Sprites {
  if (shared.catalog !== textOf(catalog) || shared.byScale.size > maxSharedScales) {
    shared = { catalog: textOf(catalog), byScale: new Map() };
  }
  const sprites = shared.byScale.get(scale) ?? new Sprites(scale, catalog);
  shared.byScale.set(scale, sprites);
  return sprites;
}

export class Sprites {
  readonly #sprites = new Map<string, Map<string, Sprite>>();
  /** Sprites have a higher resolution than the screen, so that they stay sharp when rotated. */
  readonly #density: number;
  readonly #longestBarrel: number;

  /** `scale` is in device pixels per px. */
  constructor(scale: number, catalog: Catalog) {
    this.#longestBarrel = Math.max(0, ...Object.values(catalog).map(({ weapon }) => weapon?.barrel ?? 0));
    this.#density = scale * 1.5;
  }

  draw(ctx: Context2D, object: MapObject, pose: Pose): void {
    this.#drawParts(ctx, object, pose, pose.tint ?? "");
    if (pose.flash) {
      withAlpha(ctx, pose.flash, () => this.#drawParts(ctx, object, pose, "#ffffff"));
    }
    const shape = object.traits.look?.shape;
    const age = pose.age ?? 0.1;
    const reach = boundingRadius(object.traits.body);
    if (shape === "helicopter") {
      withTransform(ctx, object, age * 23, () => paintRotor(ctx, reach * 1.3));
    }
    if (shape === "mast") {
      withTransform(ctx, object, age * 2, () => dish(ctx, reach * 1.3));
    }
  }

  /** Draws an aircraft's shadow as its silhouette, because a box would not be convincing so far from the body. */
  drawShadow(ctx: Context2D, object: MapObject): void {
    this.#drawPart(ctx, object.traits, "shadow", "", object, object.heading, (ctx) => {
      paintShape(ctx, { traits: object.traits, heading: 0, rolled: 0, random: seededRandom(1, 1) });
      recolor(ctx, shadowColor, "source-in");
    });
  }

  #drawParts(ctx: Context2D, object: MapObject, { team, guns, driven = 0 }: Pose, tint: string): void {
    const { traits } = object;
    const drawPart = (name: string, at: Point, angle: number, paint: (ctx: Context2D) => void) =>
      this.#drawPart(ctx, traits, `${name} ${team}`, tint, at, angle, paint);
    const links = driven / trackPitch;
    const frame = Math.floor((links - Math.floor(links)) * trackFrames);
    const drawHull = () =>
      drawPart(`body ${frame}`, object, object.heading, (ctx) => {
        paintShape(ctx, {
          traits,
          team,
          heading: 0,
          rolled: (frame / trackFrames) * trackPitch,
          random: seededRandom(1, 1),
        });
      });

    // An aircraft's weapons hang under its hull. On other units, the main weapon is on top.
    if (!traits.flight) {
      drawHull();
    }
    for (const { mount, bearing, recoil = 0 } of [...guns].reverse()) {
      const pivot = pivotOf(object, mount);
      const barrels = (ctx: Context2D) => paintBarrels(ctx, mount);
      const housing = (ctx: Context2D) => paintHousing(ctx, mount, traits, team ?? colorOf(traits));
      if (!tint && !traits.flight) {
        drawPart(`shade ${mount.index}`, { x: pivot.x + 1.6, y: pivot.y + 2 }, bearing, (ctx) => {
          barrels(ctx);
          housing(ctx);
          recolor(ctx, shadowColor, "source-in");
        });
      }
      drawPart(`barrels ${mount.index}`, offset(pivot, bearing, -recoil), bearing, barrels);
      drawPart(`housing ${mount.index}`, pivot, bearing, housing);
    }
    if (traits.flight) {
      drawHull();
    }
  }

  #drawPart(
    ctx: Context2D,
    traits: Traits,
    name: string,
    tint: string,
    at: Point,
    angle: number,
    paint: (ctx: Context2D) => void,
  ) {
    const { image, x, y } = this.#sprite(traits, `${name} ${tint} ${Boolean(imageOf(traits))}`, tint, paint);
    withTransform(ctx, at, angle, () => {
      ctx.scale(1 / this.#density, 1 / this.#density);
      ctx.drawImage(image, x, y);
    });
  }

  #sprite(traits: Traits, key: string, tint: string, paint: (ctx: Context2D) => void): Sprite {
    const sprites = this.#sprites.get(textOf(traits)) ?? new Map<string, Sprite>();
    const cached = sprites.get(key);
    if (cached) {
      return cached;
    }
    const half = Math.ceil(Math.max(boundingRadius(traits.body) * 1.4 + 5, this.#longestBarrel + 4) * this.#density);
    const ctx = createOffscreen(half * 2, half * 2, { willReadFrequently: true });
    ctx.setTransform(this.#density, 0, 0, this.#density, half, half);
    paint(ctx);
    if (tint) {
      recolor(ctx, tint, "source-atop");
    }
    const sprite = cropSprite(ctx);
    this.#sprites.set(textOf(traits), sprites.set(key, sprite));
    return sprite;
  }
}

function recolor(ctx: Context2D, color: string, operation: GlobalCompositeOperation): void {
  ctx.resetTransform();
  ctx.globalCompositeOperation = operation;
  ctx.fillStyle = color;
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

/**
 * Crops the transparent margin off a square image. Without a GPU, transparent pixels cost as much to draw as
 * others.
 */
function cropSprite(ctx: Context2D): Sprite {
  const side = ctx.canvas.width;
  const { data } = ctx.getImageData(0, 0, side, side);
  let left = side / 2;
  let top = side / 2;
  let right = side / 2;
  let bottom = side / 2;
  for (let i = 0; i < side * side; i++) {
    if (!data[i * 4 + 3]) {
      continue;
    }
    left = Math.min(left, i % side);
    right = Math.max(right, i % side);
    top = Math.min(top, Math.floor(i / side));
    bottom = Math.max(bottom, Math.floor(i / side));
  }
  const cropped = createOffscreen(right - left + 3, bottom - top + 3);
  cropped.drawImage(ctx.canvas, 1 - left, 1 - top);
  return { image: cropped.canvas, x: left - 1 - side / 2, y: top - 1 - side / 2 };
}
