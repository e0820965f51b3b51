// Draws the face of a playing card.

import { type Context2D, createOffscreen, drawLabel, fillBox, lighten, stroke } from "../../art/canvas.ts";
import { fillEllipse, fillSvg, outlineColor, outlinedSvg } from "../../art/outlined.ts";
import { friendlyColor } from "../../battle/teams.ts";
import { fullTurn, origin } from "../../math.ts";
import type { CardTraits } from "../traits.ts";
import { figureOf } from "./figures.ts";
import { gold, restingPose, withJoint, withScale } from "./pose.ts";

const energyColor = "#d45cf0";

const width = 60;
const height = 74;
const density = 4;
/** The colour of the card's frame, by level. */
const frameColors = ["#c08a55", "#d5dde8", gold];
/** Where one, two or three fighters stand on a card, from back to front. */
const groupLayouts = [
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

/** Returns a canvas showing a card's fighters, its cost and its level. */
export function createCardFace(traits: CardTraits): HTMLCanvasElement {
  const { title = "", cost = 0, count = 1, level = 1 } = traits.card ?? {};
  const ctx = createOffscreen(width * density, height * density);
  ctx.setTransform(density, 0, 0, density, (width * density) / 2, (height * density) / 2);
  ctx.lineJoin = "round";
  ctx.lineCap = "round";
  fillBox(ctx, 0, 0, width - 2, height - 2, frameColors[level - 1] ?? gold, 6);
  stroke(ctx, outlineColor, 1);

  ctx.save();
  fillBox(ctx, 0, 0, width - 7, height - 7, figureOf(traits).background, 4);
  stroke(ctx, outlineColor, 1.4);
  ctx.clip();
  paintScene(ctx, traits, count);
  ctx.restore();

  withScale(ctx, -20.5, -25, 1, 1, () => {
    outlinedSvg(ctx, energyColor, "M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q0-5 8.5-13z");
    withScale(ctx, 0, 6.2, 1.35, 1.35, () => drawLabel(ctx, String(cost), origin, "#fff"));
  });
  if (count > 1) {
    drawLabel(ctx, `×${count}`, { x: 17, y: -23 }, "#fff");
  }
  const stars = Math.min(level, 5);
  for (let star = 0; star < stars; star++) {
    withJoint(ctx, (star - (stars - 1) / 2) * 9, 31.5, 0, () =>
      outlinedSvg(ctx, gold, "M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"),
    );
  }
  return Object.assign(ctx.canvas, {
    className: "playing-card",
    role: "img",
    ariaLabel: `${title}, level ${level}, costs ${cost}`,
  });
}

function paintScene(ctx: Context2D, traits: CardTraits, count: number): void {
  const figure = figureOf(traits);
  for (let ray = 0; ray < 10; ray++) {
    withJoint(ctx, 0, 0, (ray * fullTurn) / 10, () => fillSvg(ctx, "#ffffff1c", "M0 0l60-9v18z"));
  }
  if (traits.body && !traits.body.altitude) {
    fillEllipse(ctx, 0, 34, 48, 20, lighten(figure.background, -0.4));
  }
  const group = groupLayouts[Math.min(count, groupLayouts.length) - 1] ?? [];
  const scale =
    Math.min(52 / figure.top, 1.25) *
    (count > 1 ? 0.78 : 1) *
    (traits.marches && figure.radius > figure.top / 3 ? 0.8 : 1);
  for (const [x = 0, y = 0] of group) {
    const feet = Math.min(24, 3 + (figure.top * scale) / 2);
    withScale(ctx, x, feet + y, scale, scale, () => figure.paint(ctx, restingPose(friendlyColor)));
  }
}
