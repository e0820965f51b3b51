// The artwork of the card game's creatures.

import { fillCircle, lighten } from "../../art/canvas.ts";
import {
  fillEllipse,
  fillSvg,
  outlineColor,
  outlinedEllipse,
  outlinedSvg,
  outlinedSvgLine,
  strokeSvg,
} from "../../art/outlined.ts";
import { type Figure, gold, highlight, shading, withJoint, withScale } from "./pose.ts";

const wasp: Figure = {
  radius: 8,
  top: 25,
  background: "#6f8f3a",
  paint(ctx, { team, attack, seconds }) {
    const wingBeat = Math.sin(seconds * 55) * 0.35;
    for (const lean of [0.25, -0.5]) {
      withJoint(ctx, 1, -11, lean + wingBeat, () => outlinedEllipse(ctx, 0, -7, 3.2, 7, "#e8f8ffc0"));
    }
    strokeSvg(ctx, outlineColor, 0.9, "M0-5l-1 5M3-5l1 5M8-13q1-5 5-5");
    withJoint(ctx, -1, -8, -0.45 - attack * 1.2, () => {
      outlinedSvg(ctx, "#fff", "M-12-1.5l-5 1.5l5 1.5z");
      outlinedEllipse(ctx, -6.5, 0, 7, 4.8, team);
      strokeSvg(ctx, "#ffd23a", 1.7, "M-5-4q-1.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4");
    });
    outlinedEllipse(ctx, 1.5, -8.5, 4.4, 4.2, team);
    outlinedEllipse(ctx, 7.5, -10, 3.8, 3.8, "#ffd23a");
    fillEllipse(ctx, 8.8, -10.5, 1.6, 2.1, outlineColor);
  },
};

const drake: Figure = {
  radius: 16,
  top: 44,
  background: "#7a58b0",
  paint(ctx, { team, attack, seconds }) {
    const skinColor = "#58b868";
    const wing = (x: number, color: string) =>
      withScale(ctx, x, -18, 1, 0.65 + Math.cos(seconds * 9 - 1.8) * 0.4, () => {
        outlinedSvg(ctx, color, "M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q4 0 5 6z");
        strokeSvg(ctx, shading, 1, "M0-26l-16 17M0-26l-8 20");
      });
    wing(8, lighten(team, -0.3));
    outlinedSvg(ctx, skinColor, "M-8-17q-10 8-20 0q4 15 22 12z");
    outlinedSvg(ctx, team, "M-25-14l-7 1l1-9l7 4z");
    outlinedSvgLine(ctx, skinColor, 3.5, "M-4-7l-2 6h3M6-7l1 5h3");
    outlinedEllipse(ctx, 0, -12, 13, 9, skinColor);
    fillSvg(ctx, "#f4e3a0", "M-6-4.5q13-1 18-10q1 11-18 10z");
    withJoint(ctx, 13 + attack * 3, -22, attack * 0.3, () => {
      outlinedSvg(ctx, "#fff3d0", "M-4-4l-6-8l10 5zM0-6l-2-8l7 7z");
      outlinedSvg(ctx, skinColor, "M-6 0q0-8 8-7q4 0 6 3q8 0 8 5q0 5-8 5q-14 4-14-6z");
      outlinedEllipse(ctx, 4, -2, 2.2, 2.4, "#ffe24a");
      fillCircle(ctx, 4.6, -2, 1, outlineColor);
      strokeSvg(ctx, outlineColor, 0.9, "M6 3h9M13-1h.5");
      if (attack > 0.3) {
        fillSvg(ctx, "#ffb338", "M14 3l12-4l-3 4l4 5z");
      }
    });
    wing(0, team);
  },
};

const ram: Figure = {
  radius: 15,
  top: 36,
  background: "#8a7a62",
  paint(ctx, { team, stride, attack }) {
    for (const [i, x] of [-12, -7, 6, 11].entries()) {
      withJoint(ctx, x, -11, (i % 2 ? 0.7 : -0.7) * stride, () => outlinedSvgLine(ctx, "#4a3c38", 3, "M0 0v9.5"));
    }
    withJoint(ctx, attack * 7, -Math.abs(stride) * 2, attack * 0.12, () => {
      outlinedSvg(
        ctx,
        "#f4eee0",
        "M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 1-6-3z",
      );
      outlinedSvg(ctx, team, "M-11-29q8-4 15-1v16q-7 3-15 0z");
      strokeSvg(ctx, gold, 1.3, "M-10-16q7 2 13 0");
      outlinedSvg(ctx, "#5a4a44", "M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z");
      outlinedSvgLine(ctx, "#e0b860", 4, "M19-29q-6-7-12-1q-4 7 3 10q5 0 4-5");
      fillCircle(ctx, 21.5, -22, 1.5, "#ffe24a");
    });
  },
};

const golem: Figure = {
  radius: 23,
  top: 68,
  background: "#4a5a78",
  paint(ctx, { team, stride, attack }) {
    const stone = "#9a9ca6";
    const dark = "#747784";
    const rune = lighten(team, 0.25);
    const arm = (x: number, angle: number, color: string) =>
      withJoint(ctx, x, -50, angle, () => {
        outlinedSvg(ctx, dark, "M-5 4h10l1 16h-12z");
        outlinedSvg(ctx, color, "M-10-4l7-7l11 3l3 11l-9 6l-11-3z");
        outlinedSvg(ctx, color, "M-8 18l14-2l6 13l-3 12h-16l-4-11z");
        strokeSvg(ctx, rune, 2, "M-5 26l5 4l6-5");
      });
    arm(19, -0.15 + stride * 0.2 - attack * 1.3, dark);
    for (const side of [-1, 1]) {
      withJoint(ctx, side * 9, -18, side * stride * 0.25, () => outlinedSvg(ctx, dark, "M-7 0h13l1 10l4 8h-19z"));
    }
    withJoint(ctx, attack * 3, -Math.abs(stride) * 1.5, attack * 0.06, () => {
      outlinedSvg(ctx, stone, "M-22-52l12-13l20 1l12 14l-4 22l-7 14h-22l-8-16z");
      fillSvg(ctx, highlight, "M-22-52l12-13l20 1l-18 5z");
      fillSvg(ctx, "#6aa84f", "M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z");
      strokeSvg(ctx, shading, 1.4, "M-12-22l7-6l-3-8M17-32l-6 3l-1 7");
      outlinedSvg(ctx, rune, "M4-42l7 8l-7 9l-7-9z");
      outlinedSvg(ctx, "#b2b4bc", "M1-60l14-2l5 7l-2 10h-15l-4-7z");
      strokeSvg(ctx, rune, 2.4, "M6-54l3 1M14-53l3-1");
    });
    arm(-19, 0.1 - stride * 0.2, stone);
  },
};

export const beasts = { wasp, drake, ram, golem };
