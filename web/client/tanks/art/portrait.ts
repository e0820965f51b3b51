import type { Catalog } from "../../../sdk/index.ts";
import { offscreen } from "../../art/pen.ts";
import { afterPicture } from "../../art/pictures.ts";
import { reachOf } from "../../bodies.ts";
import { origin } from "../../math.ts";
import { friendly } from "../../teams.ts";
import { mountsOf } from "../mounts.ts";
import { Sprites } from "./sprites.ts";

const side = 160;
const heading = -0.6;

/** A picture of a kind, for a button. Vehicles share one scale, so that their sizes compare. */
export function portraitOf(kind: string, catalog: Catalog): HTMLCanvasElement {
  const traits = catalog[kind] ?? {};
  const scale = side / 2 / Math.max(traits.orders ? 27 : 20, reachOf(traits.body) * 1.05);
  const pen = offscreen(side);
  pen.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  const guns = mountsOf(traits, catalog).map((mount) => ({ mount, bearing: heading + mount.facing }));
  const paint = () => {
    pen.clearRect(-side, -side, side * 2, side * 2);
    new Sprites(scale, catalog).draw(pen, { ...origin, heading, traits }, { team: friendly, guns });
  };
  paint();
  afterPicture(traits, paint);
  return pen.canvas;
}
