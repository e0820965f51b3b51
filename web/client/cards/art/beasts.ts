import { blob, ink, oval, patch, rod, shape, trace } from "../../art/ink.ts";
import { disc, lit } from "../../art/pen.ts";
import { type Figure, gleam, gloom, gold, jointed, scaled } from "./pose.ts";

const wasp: Figure = {
  radius: 8,
  top: 25,
  sky: "#6f8f3a",
  paint(pen, { team, blow, seconds }) {
    const beat = Math.sin(seconds * 55) * 0.35;
    for (const lean of [0.25, -0.5]) jointed(pen, 1, -11, lean + beat, () => blob(pen, 0, -7, 3.2, 7, "#e8f8ffc0"));
    trace(pen, ink, 0.9, "M0-5l-1 5M3-5l1 5M8-13q1-5 5-5");
    jointed(pen, -1, -8, -0.45 - blow * 1.2, () => {
      shape(pen, "#fff", "M-12-1.5l-5 1.5l5 1.5z");
      blob(pen, -6.5, 0, 7, 4.8, team);
      trace(pen, "#ffd23a", 1.7, "M-5-4q-1.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4");
    });
    blob(pen, 1.5, -8.5, 4.4, 4.2, team);
    blob(pen, 7.5, -10, 3.8, 3.8, "#ffd23a");
    oval(pen, 8.8, -10.5, 1.6, 2.1, ink);
  },
};

const drake: Figure = {
  radius: 16,
  top: 44,
  sky: "#7a58b0",
  paint(pen, { team, blow, seconds }) {
    const hide = "#58b868";
    const wing = (x: number, color: string) =>
      scaled(pen, x, -18, 1, 0.65 + Math.cos(seconds * 9 - 1.8) * 0.4, () => {
        shape(pen, color, "M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q4 0 5 6z");
        trace(pen, gloom, 1, "M0-26l-16 17M0-26l-8 20");
      });
    wing(8, lit(team, -0.3));
    shape(pen, hide, "M-8-17q-10 8-20 0q4 15 22 12z");
    shape(pen, team, "M-25-14l-7 1l1-9l7 4z");
    rod(pen, hide, 3.5, "M-4-7l-2 6h3M6-7l1 5h3");
    blob(pen, 0, -12, 13, 9, hide);
    patch(pen, "#f4e3a0", "M-6-4.5q13-1 18-10q1 11-18 10z");
    jointed(pen, 13 + blow * 3, -22, blow * 0.3, () => {
      shape(pen, "#fff3d0", "M-4-4l-6-8l10 5zM0-6l-2-8l7 7z");
      shape(pen, hide, "M-6 0q0-8 8-7q4 0 6 3q8 0 8 5q0 5-8 5q-14 4-14-6z");
      blob(pen, 4, -2, 2.2, 2.4, "#ffe24a");
      disc(pen, 4.6, -2, 1, ink);
      trace(pen, ink, 0.9, "M6 3h9M13-1h.5");
      if (blow > 0.3) patch(pen, "#ffb338", "M14 3l12-4l-3 4l4 5z");
    });
    wing(0, team);
  },
};

const ram: Figure = {
  radius: 15,
  top: 36,
  sky: "#8a7a62",
  paint(pen, { team, stride, blow }) {
    for (const [i, x] of [-12, -7, 6, 11].entries()) {
      jointed(pen, x, -11, (i % 2 ? 0.7 : -0.7) * stride, () => rod(pen, "#4a3c38", 3, "M0 0v9.5"));
    }
    jointed(pen, blow * 7, -Math.abs(stride) * 2, blow * 0.12, () => {
      shape(
        pen,
        "#f4eee0",
        "M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 1-6-3z",
      );
      shape(pen, team, "M-11-29q8-4 15-1v16q-7 3-15 0z");
      trace(pen, gold, 1.3, "M-10-16q7 2 13 0");
      shape(pen, "#5a4a44", "M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z");
      rod(pen, "#e0b860", 4, "M19-29q-6-7-12-1q-4 7 3 10q5 0 4-5");
      disc(pen, 21.5, -22, 1.5, "#ffe24a");
    });
  },
};

const golem: Figure = {
  radius: 23,
  top: 68,
  sky: "#4a5a78",
  paint(pen, { team, stride, blow }) {
    const [stone, dark, rune] = ["#9a9ca6", "#747784", lit(team, 0.25)];
    const arm = (x: number, angle: number, color: string) =>
      jointed(pen, x, -50, angle, () => {
        shape(pen, dark, "M-5 4h10l1 16h-12z");
        shape(pen, color, "M-10-4l7-7l11 3l3 11l-9 6l-11-3z");
        shape(pen, color, "M-8 18l14-2l6 13l-3 12h-16l-4-11z");
        trace(pen, rune, 2, "M-5 26l5 4l6-5");
      });
    arm(19, -0.15 + stride * 0.2 - blow * 1.3, dark);
    for (const side of [-1, 1]) {
      jointed(pen, side * 9, -18, side * stride * 0.25, () => shape(pen, dark, "M-7 0h13l1 10l4 8h-19z"));
    }
    jointed(pen, blow * 3, -Math.abs(stride) * 1.5, blow * 0.06, () => {
      shape(pen, stone, "M-22-52l12-13l20 1l12 14l-4 22l-7 14h-22l-8-16z");
      patch(pen, gleam, "M-22-52l12-13l20 1l-18 5z");
      patch(pen, "#6aa84f", "M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z");
      trace(pen, gloom, 1.4, "M-12-22l7-6l-3-8M17-32l-6 3l-1 7");
      shape(pen, rune, "M4-42l7 8l-7 9l-7-9z");
      shape(pen, "#b2b4bc", "M1-60l14-2l5 7l-2 10h-15l-4-7z");
      trace(pen, rune, 2.4, "M6-54l3 1M14-53l3-1");
    });
    arm(-19, 0.1 - stride * 0.2, stone);
  },
};

export const beasts = { wasp, drake, ram, golem };
