// The artwork of the card game's human fighters.

import { type Context2D, fillCircle, lighten } from "../../art/canvas.ts";
import {
  fillEllipse,
  fillSvg,
  outlineColor,
  outlinedBox,
  outlinedEllipse,
  outlinedSvg,
  outlinedSvgLine,
  strokeSvg,
} from "../../art/outlined.ts";
import {
  type Figure,
  gold,
  highlight,
  iron,
  leather,
  type Pose,
  shading,
  steel,
  withJoint,
  withScale,
  wood,
} from "./pose.ts";

const flesh = "#f2c094";

/** What distinguishes one fighter from another. The head and the hand are each painted around their own centre. */
interface Outfit {
  skin?: string;
  coat?: string;
  boots?: string;
  behind?(): void;
  front?(): void;
  head(): void;
  /** The arm's angle at rest, and at the moment of an attack. */
  arm: [number, number];
  hand(): void;
}

function paintPerson(ctx: Context2D, { team, stride, attack }: Pose, outfit: Outfit): void {
  const { skin = flesh, coat = team, boots = leather, arm } = outfit;
  for (const side of [-1, 1]) {
    withJoint(ctx, side * 2.6, -10, side * stride * 0.6, () =>
      outlinedSvg(ctx, boots, "M-2.2 0h4.4v6.5q3 .6 3 3.5h-7.4z"),
    );
  }
  withJoint(ctx, attack * 2, -Math.abs(stride) * 1.2, attack * 0.08, () => {
    outfit.behind?.();
    outlinedSvg(ctx, coat, "M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z");
    fillSvg(ctx, shading, "M-5.5-23h3q-2 8-1.5 16l-4-1q0-8 2.5-15z");
    strokeSvg(ctx, leather, 2, "M-6.5-12.5q6.5 1.5 13 0");
    outfit.front?.();
    withJoint(ctx, 1, -29, 0, () => {
      outlinedEllipse(ctx, 0, 0, 7.4, 7, skin);
      for (const x of [1.6, 5]) {
        fillEllipse(ctx, x, 0.4, 0.9, 1.4, outlineColor);
      }
      outfit.head();
    });
    withJoint(ctx, 3, -19, arm[0] + (arm[1] - arm[0]) * attack, () => {
      outlinedSvgLine(ctx, coat, 3.4, "M0 0h6");
      withJoint(ctx, 7.5, 0, 0, outfit.hand);
      outlinedEllipse(ctx, 7.5, 0, 2.3, 2.3, skin);
    });
  });
}

const knight: Figure = {
  radius: 11.5,
  top: 44,
  background: "#5f7fb8",
  paint: (ctx, pose) =>
    paintPerson(ctx, pose, {
      boots: "#8b96a8",
      arm: [0.3, 1.5],
      front() {
        outlinedSvg(ctx, steel, "M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z");
        fillSvg(ctx, pose.team, "M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z");
        strokeSvg(ctx, gold, 1.6, "M-5.5-19v9.5M-9-16h7");
      },
      head() {
        outlinedSvg(ctx, pose.team, "M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z");
        outlinedSvg(ctx, steel, "M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z");
        fillSvg(ctx, shading, "M-8 6v-7q0-7 6-8q-4 5-2 16z");
        strokeSvg(ctx, outlineColor, 1.8, "M0-.5h8M4.5-.5v5");
      },
      hand() {
        outlinedSvg(ctx, "#f1f5fa", "M-1.8-3v-17l1.8-4l1.8 4v17z");
        outlinedSvgLine(ctx, gold, 1.5, "M-4-3h8M0-3v6");
      },
    }),
};

const archer: Figure = {
  radius: 10.5,
  top: 40,
  background: "#4f9a6a",
  paint: (ctx, pose) =>
    paintPerson(ctx, pose, {
      arm: [0.05, -0.2],
      behind() {
        strokeSvg(ctx, "#fff", 1.6, "M-10-25l-3-5M-8-26l-1.5-5");
        outlinedSvgLine(ctx, wood, 4, "M-9-24l3 12");
      },
      head() {
        outlinedSvg(ctx, "#e8873a", "M-2-5q6-2 9 2q-5 0-9 2z");
        outlinedSvg(ctx, lighten(pose.team, -0.15), "M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z");
      },
      hand() {
        strokeSvg(ctx, "#f4f1e8", 0.6, pose.attack > 0.2 ? "M-3-13v26" : "M-3-13l-6 13l6 13");
        outlinedSvgLine(ctx, "#c98f4a", 1.6, "M-3-13q9 13 0 26");
        if (pose.attack <= 0.2) {
          strokeSvg(ctx, "#fff", 1, "M-9 0h17l-2.5-1.5v3l2.5-1.5");
        }
      },
    }),
};

const imp: Figure = {
  radius: 10,
  top: 42,
  background: "#b0527a",
  paint: (ctx, pose) =>
    paintPerson(ctx, pose, {
      skin: "#a878e0",
      boots: "#7a4fb0",
      arm: [0.5, 1.4],
      behind() {
        outlinedSvgLine(ctx, "#a878e0", 1.4, "M-6-10q-10 1-9-9");
        outlinedSvg(ctx, "#a878e0", "M-18-18l3-6l3 6z");
      },
      head() {
        outlinedSvg(ctx, "#fff3d0", "M-5-5q-4-4-2-9q1 5 6 7zM2-7q4-2 4-7q3 5 0 9z");
        outlinedSvg(ctx, "#a878e0", "M-5-2l-9-2l8 7z");
        fillSvg(ctx, "#ffe24a", "M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z");
        outlinedSvg(ctx, "#fff", "M0 3.3h6q-3 3.5-6 0z");
      },
      hand: () => outlinedSvg(ctx, steel, "M-1.5-2q-2-7 3-12q1 7 .5 12z"),
    }),
};

export function paintBomb(ctx: Context2D, x: number, y: number, seconds: number): void {
  withJoint(ctx, x, y, 0, () => {
    strokeSvg(ctx, "#e8d5a8", 1.2, "M1-5q1-4 4-4");
    outlinedEllipse(ctx, 0, 0, 5.5, 5.5, "#2b2f3a");
    fillCircle(ctx, -1.8, -1.8, 1.6, highlight);
    fillCircle(ctx, 5, -9, 2 + Math.sin(seconds * 40) * 0.7, "#ffb338");
  });
}

const bomber: Figure = {
  radius: 10.5,
  top: 40,
  background: "#c08a3e",
  paint: (ctx, pose) =>
    paintPerson(ctx, pose, {
      arm: [0.1, -1.2],
      behind() {
        outlinedEllipse(ctx, -10, -23, 3.8, 3.8, "#2b2f3a");
        outlinedSvg(ctx, "#b99a62", "M-15-22h10v12q-5 2-10 0z");
      },
      head() {
        outlinedSvg(ctx, leather, "M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");
        for (const x of [1.4, 6]) {
          outlinedEllipse(ctx, x, -0.5, 2.7, 2.7, "#aef0ff");
        }
        outlinedSvg(ctx, "#e8e4da", "M3.5 3q-4-1-6 3q4 1 6-1q2 2 5 0q-1-3-5-2z");
      },
      hand() {
        if (pose.attack < 0.2) {
          paintBomb(ctx, 4, -5, pose.seconds);
        }
      },
    }),
};

const ranger: Figure = {
  radius: 11,
  top: 45,
  background: "#3f8f9a",
  paint: (ctx, pose) =>
    paintPerson(ctx, pose, {
      coat: "#3b4658",
      arm: [0, -0.3],
      behind: () => outlinedSvg(ctx, pose.team, "M0-24h-6q-6 8-10 19q7 2 14-2z"),
      front: () => strokeSvg(ctx, pose.team, 3, "M-4-22l9 9"),
      head() {
        outlinedSvg(ctx, leather, "M-7-3q-3 7-1 11q5-2 5-10z");
        outlinedSvg(ctx, "#fff", "M-3-8q-4-9-12-8q2 7 12 8z");
        outlinedSvg(ctx, pose.team, "M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z");
      },
      hand() {
        outlinedSvgLine(ctx, iron, 1.8, "M-2-2.5h21");
        outlinedSvg(ctx, wood, "M-13 2l1-5h21v2.5h-13z");
        if (pose.attack > 0.6) {
          fillSvg(ctx, "#fff3b0", "M20-2.5l5-5v3.5l8 1.5l-8 1.5v3.5z");
        }
      },
    }),
};

const peasant: Figure = {
  radius: 9.5,
  top: 40,
  background: "#a9a040",
  paint: (ctx, pose) =>
    paintPerson(ctx, pose, {
      arm: [0.4, 1.5],
      head: () => outlinedSvg(ctx, "#eccb6a", "M-12-2l12-10l12 10q-12 2-24 0z"),
      hand() {
        outlinedSvgLine(ctx, wood, 1.2, "M0 9v-24");
        outlinedSvgLine(ctx, steel, 0.9, "M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8");
      },
    }),
};

const sapper: Figure = {
  radius: 10.5,
  top: 44,
  background: "#b8583a",
  paint: (ctx, pose) =>
    paintPerson(ctx, pose, {
      arm: [0.2, -0.6],
      behind: () =>
        withJoint(ctx, -11, -24, 0.25, () => {
          strokeSvg(ctx, "#e8d5a8", 1.2, "M0-11q0-5-5-6");
          fillCircle(ctx, -5, -17, 2.4 + Math.sin(pose.seconds * 40) * 0.8, "#ffb338");
          outlinedSvg(ctx, wood, "M-7-11h14q4 11 0 22h-14q-4-11 0-22z");
          strokeSvg(ctx, iron, 1.8, "M-8-6h16M-8 6h16");
          strokeSvg(ctx, "#fff", 1.3, "M-5-2.5l5 5m0-5l-5 5");
        }),
      head() {
        outlinedSvg(ctx, "#2b2f3a", "M-7.5-1.5q0-7 7.5-7t7.5 7z");
        outlinedSvg(ctx, pose.team, "M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z");
      },
      hand() {
        outlinedSvgLine(ctx, wood, 1.4, "M0 2v-9");
        outlinedSvg(ctx, "#ffb338", "M0-7q-5-3 0-9q5 6 0 9z");
      },
    }),
};

const medic: Figure = {
  radius: 11,
  top: 42,
  background: "#4aa892",
  paint: (ctx, pose) =>
    paintPerson(ctx, pose, {
      coat: "#f7f4ea",
      arm: [0.1, 0.7],
      front() {
        outlinedSvg(ctx, "#f7f4ea", "M-7.5-12h15l2.5 10q-10 3-20 0z");
        outlinedSvg(ctx, pose.team, "M-3-22h6l1.5 21h-9z");
      },
      head() {
        outlinedSvg(ctx, pose.team, "M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z");
        outlinedSvg(ctx, "#fff", "M-4-5l-1-7h12l-1 8z");
        strokeSvg(ctx, "#2fae5a", 1.5, "M1-10.5v4.5M-1.2-8.3h4.4");
      },
      hand() {
        outlinedSvgLine(ctx, gold, 1.4, "M0 17v-32");
        fillCircle(ctx, 0, -18, 6.5 + Math.sin(pose.seconds * 5), "#8dffa650");
        outlinedEllipse(ctx, 0, -18, 3.6, 3.6, "#8dffa6");
      },
    }),
};

const giant: Figure = {
  radius: 19,
  top: 64,
  background: "#c9793f",
  paint(ctx, { team, stride, attack }) {
    const fist = (x: number, angle: number) =>
      withJoint(ctx, x, -42, angle, () => {
        outlinedSvgLine(ctx, flesh, 8, "M0 0v17");
        outlinedBox(ctx, 0, 15, 11, 4, leather);
        outlinedEllipse(ctx, 0, 23, 7, 6.5, flesh);
      });
    fist(13, -0.2 + stride * 0.3 - attack * 1.5);
    for (const side of [-1, 1]) {
      withJoint(ctx, side * 7, -16, side * stride * 0.35, () => outlinedSvg(ctx, leather, "M-5 0h10v10q5 1 5 6h-15z"));
    }
    withScale(ctx, attack * 3, -Math.abs(stride) * 1.5, 1, 1, () => {
      outlinedSvg(ctx, team, "M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z");
      fillSvg(ctx, shading, "M-15-46l6-3q-5 18-1 38l-6-2q-4-17 1-33z");
      strokeSvg(ctx, leather, 4, "M-15-20q16 4 31 0");
      outlinedBox(ctx, 5, -18.5, 7, 6, gold);
      outlinedEllipse(ctx, 5, -53, 9.5, 10, flesh);
      outlinedSvg(ctx, "#d9692a", "M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-11-17z");
      outlinedEllipse(ctx, 11, -52, 2.8, 2.4, "#e8a47c");
      for (const x of [6, 12]) {
        fillCircle(ctx, x, -56, 1, outlineColor);
      }
      strokeSvg(ctx, "#d9692a", 1.8, "M3-59l5 1M11-58l4-1");
    });
    fist(-12, 0.15 - stride * 0.3);
  },
};

export const people = { knight, archer, imp, bomber, ranger, peasant, sapper, medic, giant };
