import type { Traits } from "../../../sdk/index.ts";
import type { Pen } from "../../art/pen.ts";
import { pictureOf } from "../../art/pictures.ts";
import { buggy, helicopter, hovercraft, tank, truck } from "./hulls.ts";
import { pictured, plain } from "./plain.ts";
import { barrel, crate, house, rock, tree, wall } from "./scenery.ts";
import { barricade, bunker, mast, turret } from "./structures.ts";
import type { Subject } from "./subject.ts";

type Painter = (pen: Pen, subject: Subject, color: string) => void;

const anyWall: Painter = (pen, subject, color) => (subject.team ? barricade : wall)(pen, subject, color);

/** A vehicle is painted all over in its team's colour. */
const vehicle = (hull: Painter) => ({
  paint: (pen: Pen, subject: Subject, color: string) => hull(pen, subject, subject.team ?? color),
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

const shapeOf = (traits: Traits) => shapes.get(traits.look?.shape ?? "") ?? { paint: plain, color: "#b5b09f" };

export const colorOf = (traits: Traits) => traits.look?.color || shapeOf(traits).color;

export function paintShape(pen: Pen, subject: Subject): void {
  pen.lineJoin = "round";
  const picture = pictureOf(subject.traits);
  if (picture) pictured(pen, subject, picture);
  else shapeOf(subject.traits).paint(pen, subject, colorOf(subject.traits));
}
