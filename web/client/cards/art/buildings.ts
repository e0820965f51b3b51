// The artwork of the card game's buildings and obstacles.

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
import { people } from "./people.ts";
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

const stone = "#cbc4b4";
const mortar = "#8f8878";

function flag(ctx: Context2D, x: number, y: number, { team, seconds }: Pose): void {
  withJoint(ctx, x, y, 0, () => {
    outlinedSvgLine(ctx, leather, 1.2, "M0 0v-30");
    ctx.transform(1, Math.sin(seconds * 4) * 0.14, 0, 1, 0, 0);
    outlinedSvg(ctx, team, "M1-30q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z");
  });
}

const tower: Figure = {
  radius: 26,
  top: 80,
  background: "#5f7fb8",
  paint(ctx, pose) {
    outlinedSvg(ctx, stone, "M-21-40h42l5 42q-4 15-26 15t-26-15z");
    strokeSvg(ctx, mortar, 0.8, "M-23-19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15");
    fillSvg(ctx, shading, "M21-40l5 42q-3 11-15 14q4-26 0-56z");
    outlinedSvg(ctx, pose.team, "M-8-30h16v24l-8 7l-8-7z");
    fillSvg(ctx, gold, "M0-21l4 6l-4 6l-4-6z");
    outlinedSvg(ctx, stone, "M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z");
    outlinedEllipse(ctx, 0, -44, 25, 9, "#7d7668");
    withScale(ctx, 0, -40, 0.95, 0.95, () => people.archer.paint(ctx, pose));
    outlinedSvg(ctx, stone, "M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z");
    fillSvg(ctx, shading, "M19-45l8-4v14q-6 4-14 6v-8l6-2z");
  },
};

const bunker: Figure = {
  radius: 42,
  top: 84,
  background: "#5f7fb8",
  paint(ctx, pose) {
    flag(ctx, -34, -40, pose);
    outlinedSvg(ctx, stone, "M-38-32h76l5 35q-6 25-43 25t-43-25z");
    strokeSvg(
      ctx,
      mortar,
      0.8,
      "M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14",
    );
    fillSvg(ctx, shading, "M38-32l5 35q-4 16-22 22q5-30 2-57z");
    outlinedSvg(ctx, leather, "M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z");
    strokeSvg(ctx, iron, 1.4, "M-10 9h20M-10 20h20M0 0v27");
    for (const x of [-27, 27]) {
      withJoint(ctx, x, -17, 0, () => outlinedSvg(ctx, pose.team, "M-5 0h10v20l-5 5l-5-5z"));
    }
    outlinedEllipse(ctx, 0, -33, 41, 19, stone);
    fillEllipse(ctx, 0, -33, 34, 14, "#7d7668");
    withJoint(ctx, 14 - pose.attack * 7, -43, -0.12, () => {
      outlinedSvg(ctx, iron, "M0-7l27 1.5v11l-27 1.5z");
      outlinedBox(ctx, 28, 0, 5, 15, "#2b2f3a", 2);
      strokeSvg(ctx, highlight, 1.4, "M8-4l16 1");
    });
    outlinedSvg(ctx, pose.team, "M-25-32q0-30 24-30t24 30q-24 14-48 0z");
    fillSvg(ctx, shading, "M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z");
    strokeSvg(ctx, highlight, 2.5, "M-18-40q2-12 10-16");
    outlinedSvg(ctx, gold, "M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z");
    outlinedSvg(ctx, stone, "M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-6v14q-42 30-84 0z");
  },
};

const ballista: Figure = {
  radius: 18,
  top: 38,
  background: "#7f8f5a",
  paint(ctx, { team, attack }) {
    outlinedSvg(ctx, wood, "M-19-4l19-8l19 8v6l-19 9l-19-9z");
    outlinedSvg(ctx, team, "M-19-4l19 9l19-9v6l-19 9l-19-9z");
    outlinedSvgLine(ctx, leather, 3.5, "M-8-3l8-16l8 16");
    withJoint(ctx, -attack * 4, -21, -0.2, () => {
      strokeSvg(ctx, "#f4f1e8", 0.9, attack > 0.2 ? "M4-16v32" : "M4-16l-19 16l19 16");
      outlinedBox(ctx, -1, 1, 36, 5, wood);
      outlinedSvgLine(ctx, lighten(team, -0.15), 3, "M4-16q18 16 0 32");
      if (attack > 0.2) {
        return;
      }
      outlinedSvgLine(ctx, "#e8d5a8", 1.4, "M-15-2h34");
      outlinedSvg(ctx, steel, "M18-5.5l9 3.5l-9 3.5z");
    });
  },
};

const hive: Figure = {
  radius: 20,
  top: 54,
  background: "#5a8f4a",
  paint(ctx, pose) {
    withScale(ctx, 0, -36, 0.6, 0.6, () => flag(ctx, 0, 0, pose));
    outlinedEllipse(ctx, 0, 1, 22, 11, pose.team);
    for (const [tier, across] of [20, 19.5, 17, 13, 7.5].entries()) {
      outlinedEllipse(ctx, 0, -5 - tier * 8, across, 9.5 - tier, tier % 2 ? "#e0a030" : "#f2c04e");
    }
    fillSvg(ctx, shading, "M6-40q15 14 14 36q-3 5-9 7q4-24-5-43z");
    outlinedEllipse(ctx, 3, -6, 5, 5.5, "#3a2410");
    for (const phase of [0, 2, 4]) {
      const angle = pose.seconds * 3 + phase;
      outlinedEllipse(ctx, Math.cos(angle) * 22, -26 + Math.sin(angle * 1.7) * 12, 2, 1.4, "#ffd23a");
      fillCircle(ctx, Math.cos(angle) * 22, -26 + Math.sin(angle * 1.7) * 12, 0.7, outlineColor);
    }
  },
};

const boulder: Figure = {
  radius: 20,
  top: 28,
  background: "#7f8f5a",
  paint(ctx) {
    outlinedSvg(ctx, "#9a9ca0", "M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z");
    fillSvg(ctx, highlight, "M-18-14l12-11l15 2l-4 9l-13 4z");
    fillSvg(ctx, shading, "M9-23l10 12l2 14l-11 9l-5-26z");
    fillSvg(ctx, "#6aa84f", "M-20 2l7-3l6 5l5 7h-7z");
  },
};

/** What remains of a destroyed tower. */
const rubble: Figure = {
  radius: 26,
  top: 20,
  background: "#7f8f5a",
  paint(ctx) {
    fillEllipse(ctx, 0, 2, 30, 19, "#2a201860");
    outlinedSvg(ctx, "#a39c8c", "M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z");
    outlinedEllipse(ctx, 0, -3, 15, 6, "#4f493f");
    outlinedSvg(ctx, stone, "M-27 10l7-4l5 6l-7 4zM8 13l9-3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 4l6-1l2 5l-6 2z");
  },
};

export const buildings = { tower, bunker, ballista, hive, boulder, rubble };
