// Draws a kind's portrait for buttons and cards.

import type { Catalog } from "../../../sdk/index.ts";
import { createOffscreen } from "../../art/canvas.ts";
import { onImageSettled } from "../../art/images.ts";
import { boundingRadius } from "../../battle/bodies.ts";
import { friendlyColor } from "../../battle/teams.ts";
import { origin } from "../../math.ts";
import { mountsOf } from "../mounts.ts";
import { sharedSprites } from "./sprites.ts";

const side = 160;
const heading = -0.6;

/** All vehicles are drawn at one scale, so that their sizes can be compared. */
export function portraitOf(kind: string, catalog: Catalog): HTMLCanvasElement {
  const traits = catalog[kind] ?? {};
  const scale = side / 2 / Math.max(traits.orders ? 27 : 20, boundingRadius(traits.body) * 1.05);
  const ctx = createOffscreen(side);
  ctx.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  const guns = mountsOf(traits, catalog).map((mount) => ({ mount, bearing: heading + mount.facing }));
  const paint = () => {
    ctx.clearRect(-side, -side, side * 2, side * 2);
    sharedSprites(scale, catalog).draw(ctx, { ...origin, heading, traits }, { team: friendlyColor, guns });
  };
  paint();
  onImageSettled(traits, paint);
  return ctx.canvas;
}
