// Maps each `look.shape` to the function that paints it. Add a new shape to the table here.

import type { Traits } from "../../../sdk/index.ts";
import type { Context2D } from "../../art/canvas.ts";
import { imageOf } from "../../art/images.ts";
import { paintImage, paintPlainBody } from "./fallback.ts";
import { buggy, helicopter, hovercraft, tank, truck } from "./hulls.ts";
import { barrel, crate, house, rock, tree, wall } from "./scenery.ts";
import type { ShapeParams } from "./shape-params.ts";
import { barricade, bunker, mast, turret } from "./structures.ts";

type Painter = (ctx: Context2D, params: ShapeParams, color: string) => void;

const anyWall: Painter = (ctx, params, color) => (params.team ? barricade : wall)(ctx, params, color);

/** A vehicle is painted entirely in its team's colour. */
const vehicle = (hull: Painter) => ({
  paint: (ctx: Context2D, params: ShapeParams, color: string) => hull(ctx, params, params.team ?? color),
  color: "#7d8a62",
});

const shapes = new Map<string, { paint: Painter; color: string }>([
  ["tank", vehicle(tank)],
  ["buggy", vehicle(buggy)],
  ["truck", vehicle(truck)],
  ["hovercraft", vehicle(hovercraft)],
  ["helicopter", vehicle(helicopter)],
  ["rock", { paint: rock, color: "#94938c" }],
  ["tree", { paint: tree, color: "#3f7d3a" }],
  ["house", { paint: house, color: "#b5593c" }],
  ["crate", { paint: crate, color: "#bd8a4a" }],
  ["barrel", { paint: barrel, color: "#c8452f" }],
  ["wall", { paint: anyWall, color: "#aaa291" }],
  ["bunker", { paint: bunker, color: "#9a9d98" }],
  ["turret", { paint: turret, color: "#9a9d98" }],
  ["mast", { paint: mast, color: "#9a9d98" }],
]);

const shapeOf = (traits: Traits) => shapes.get(traits.look?.shape ?? "") ?? { paint: paintPlainBody, color: "#b5b09f" };

export const colorOf = (traits: Traits) => traits.look?.color || shapeOf(traits).color;

export function paintShape(ctx: Context2D, params: ShapeParams): void {
  ctx.lineJoin = "round";
  const image = imageOf(params.traits);
  if (image) {
    paintImage(ctx, params, image);
  } else {
    shapeOf(params.traits).paint(ctx, params, colorOf(params.traits));
  }
}
