import { ink, oval, patch, shape } from "../../art/ink.ts";
import { label, lit, offscreen, type Pen, slab, stroke } from "../../art/pen.ts";
import { origin, turn } from "../../math.ts";
import { friendly } from "../../teams.ts";
import type { CardTraits } from "../traits.ts";
import { figureOf } from "./figures.ts";
import { atRest, gold, jointed, scaled } from "./pose.ts";

export const energyColor = "#d45cf0";

const [width, height, density] = [60, 74, 4];
/** The frame's metal, by level. */
const metals = ["#c08a55", "#d5dde8", gold];
/** Where the members of a group stand, the farthest first. */
const groups = [
  [[0, 0]],
  [
    [-11, -6],
    [7, 2],
  ],
  [
    [-14, -9],
    [14, -7],
    [0, 3],
  ],
];

/** The face of a card: its fighters, its cost, and its level in the frame and the stars. */
export function faceOf(traits: CardTraits): HTMLCanvasElement {
  const { title = "", cost = 0, count = 1, level = 1 } = traits.card ?? {};
  const pen = offscreen(width * density, height * density);
  pen.setTransform(density, 0, 0, density, (width * density) / 2, (height * density) / 2);
  pen.lineJoin = pen.lineCap = "round";
  slab(pen, 0, 0, width - 2, height - 2, metals[level - 1] ?? gold, 6);
  stroke(pen, ink, 1);

  pen.save();
  slab(pen, 0, 0, width - 7, height - 7, figureOf(traits).sky, 4);
  stroke(pen, ink, 1.4);
  pen.clip();
  paintScene(pen, traits, count);
  pen.restore();

  scaled(pen, -20.5, -25, 1, 1, () => {
    shape(pen, energyColor, "M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q0-5 8.5-13z");
    scaled(pen, 0, 6.2, 1.35, 1.35, () => label(pen, String(cost), origin, "#fff"));
  });
  if (count > 1) label(pen, `×${count}`, { x: 17, y: -23 }, "#fff");
  const stars = Math.min(level, 5);
  for (let star = 0; star < stars; star++) {
    jointed(pen, (star - (stars - 1) / 2) * 9, 31.5, 0, () =>
      shape(pen, gold, "M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"),
    );
  }
  return Object.assign(pen.canvas, {
    className: "playing-card",
    role: "img",
    ariaLabel: `${title}, level ${level}, costs ${cost}`,
  });
}

function paintScene(pen: Pen, traits: CardTraits, count: number): void {
  const figure = figureOf(traits);
  for (let ray = 0; ray < 10; ray++) {
    jointed(pen, 0, 0, (ray * turn) / 10, () => patch(pen, "#ffffff1c", "M0 0l60-9v18z"));
  }
  if (traits.body && !traits.body.altitude) oval(pen, 0, 34, 48, 20, lit(figure.sky, -0.4));
  const group = groups[Math.min(count, groups.length) - 1] ?? [];
  const scale =
    Math.min(52 / figure.top, 1.25) *
    (count > 1 ? 0.78 : 1) *
    (traits.marches && figure.radius > figure.top / 3 ? 0.8 : 1);
  for (const [x = 0, y = 0] of group) {
    const feet = Math.min(24, 3 + (figure.top * scale) / 2);
    scaled(pen, x, feet + y, scale, scale, () => figure.paint(pen, atRest(friendly)));
  }
}
