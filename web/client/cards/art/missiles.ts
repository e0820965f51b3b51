import { blob, patch, shape, trace } from "../../art/ink.ts";
import { disc, type Pen } from "../../art/pen.ts";
import { glow } from "../../art/smoke.ts";
import { origin, turn } from "../../math.ts";
import { paintBomb } from "./people.ts";
import { type Figure, jointed, steel } from "./pose.ts";

const fireball: Figure = {
  radius: 14,
  top: 48,
  sky: "#7a2f3a",
  paint: (pen, { seconds }) =>
    jointed(pen, 7, -13, 0.85, () => {
      glow(pen, origin, 24, "#ff7a22");
      pen.scale(1 + Math.sin(seconds * 30) * 0.06, 1);
      shape(pen, "#f0561c", "M0-13a13 13 0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z");
      patch(pen, "#ffb338", "M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z");
      disc(pen, 2, 0, 5.5, "#fff3c0");
    }),
};

const frost: Figure = {
  radius: 14,
  top: 44,
  sky: "#2f5a9a",
  paint: (pen, { seconds }) =>
    jointed(pen, 0, -22, seconds * 2, () => {
      glow(pen, origin, 24, "#5cc8ff");
      for (let arm = 0; arm < 6; arm++) {
        pen.rotate(turn / 6);
        trace(pen, "#f0fcff", 2.2, "M0 0h20M16-5l-5 5l5 5");
      }
      shape(pen, "#bff0ff", "M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z");
    }),
};

export const spells = { fireball, frost };

/** Paints what carries a blow, about the origin and flying along x. */
export function paintBolt(pen: Pen, look: string, color: string, seconds: number): void {
  if (look === "arrow") {
    trace(pen, "#5d3d27", 1.6, "M-10 0h16");
    patch(pen, "#fff", "M-12-2.5l5 2.5l-5 2.5z");
    shape(pen, steel, "M5-2l5 2l-5 2z");
  } else if (look === "ball") {
    blob(pen, 0, 0, 5, 5, "#2b2f3a");
  } else if (look === "bomb") {
    jointed(pen, 0, 0, seconds * 12, () => paintBomb(pen, 0, 0, seconds));
  } else if (look === "flame") {
    glow(pen, origin, 11, color);
    disc(pen, 1, 0, 3.5, "#fffbe8");
  } else {
    trace(pen, color, 2.2, "M-9 0h12");
  }
}
