import type { Traits } from "../../sdk/index.ts";
import { boxOf, circlesOf } from "../bodies.ts";
import { offset, turn } from "../math.ts";
import { disc, line, lit, mix, type Pen, placed, polygon, slab, stroke } from "./pen.ts";
import { paintHull } from "./tank.ts";

/** What a shape is painted from, about the origin and along x. */
export interface Subject {
  traits: Traits;
  /** The colour of its team, if it has one. */
  team?: string;
  /** The angle that the pen has been turned by, which a shape undoes to keep its sunny side. */
  heading: number;
  /** How far its tracks have moved on. */
  rolled: number;
  random: () => number;
}

const origin = { x: 0, y: 0 };
const sunward = turn * 0.64;

/** Paints each of a body's circles, unturned, about the origin. */
function eachCircle(pen: Pen, { traits, heading }: Subject, paint: (radius: number) => void): void {
  for (const circle of circlesOf(traits.body)) placed(pen, circle, -heading, () => paint(circle.radius));
}

function rock(pen: Pen, subject: Subject, color: string): void {
  const { random } = subject;
  eachCircle(pen, subject, (radius) => {
    const sides = 7 + Math.floor(random() * 3);
    const start = random() * turn;
    const corners = Array.from({ length: sides }, (_, i) => {
      const angle = start + ((i + random() * 0.5) / sides) * turn;
      const top = offset({ x: -radius * 0.08, y: -radius * 0.1 }, angle, radius * (0.42 + random() * 0.25));
      return { angle, top, foot: offset(origin, angle, radius * (1 + random() * 0.12)) };
    });
    const [feet, tops] = [corners.map(({ foot }) => foot), corners.map(({ top }) => top)];
    polygon(pen, feet, lit(color, -0.3));
    stroke(pen, lit(color, -0.7), 1.2);
    for (const [i, a] of corners.entries()) {
      const b = corners[(i + 1) % sides] ?? a;
      const light = Math.cos(a.angle + turn / sides / 2 - sunward) * 0.36 - 0.14;
      polygon(pen, [a.foot, b.foot, b.top, a.top], lit(color, light));
    }
    polygon(pen, tops, lit(color, 0.05 + random() * 0.1));
    for (let i = 0; i < radius / 2; i++) {
      const { x, y } = offset(origin, random() * turn, random() * radius * 0.8);
      disc(pen, x, y, 0.4 + random() * 1.3, i % 3 ? "#10182018" : "#6f8f4550");
    }
  });
}

function tree(pen: Pen, subject: Subject, color: string): void {
  const { random } = subject;
  const leaves = mix(color, "#9aa83a", random() * 0.3);
  eachCircle(pen, subject, (trunk) => {
    const crown = trunk + 4;
    disc(pen, 0, 0, crown * 0.85, lit(leaves, -0.55));
    // Each tier of foliage is smaller, lighter and nearer the sun than the one below.
    for (let tier = 0; tier < 4; tier++) {
      const centre = offset(origin, sunward, crown * tier * 0.09);
      const tufts = 11 - tier * 2;
      for (let i = 0; i < tufts; i++) {
        const { x, y } = offset(centre, ((i + random()) / tufts) * turn, crown * (0.72 - tier * 0.16));
        const size = crown * (0.3 - tier * 0.04 + random() * 0.08);
        disc(pen, x + 0.5, y + 0.7, size, "#06140c40");
        disc(pen, x, y, size, lit(leaves, tier * 0.17 - 0.34 + random() * 0.08));
      }
    }
  });
}

function crate(pen: Pen, { traits }: Subject, color: string): void {
  const { length, width } = boxOf(traits.body);
  const [x, y] = [length / 2 - 2.4, width / 2 - 2.4];
  slab(pen, 0, 0, length, width, lit(color, 0.12), 1);
  stroke(pen, lit(color, -0.75), 0.9);
  slab(pen, 0, 0, x * 2, y * 2, lit(color, -0.25));
  stroke(pen, lit(color, -0.55), 0.6);
  for (const plank of [-0.5, 0, 0.5]) slab(pen, 0, y * plank, x * 2, 0.5, lit(color, -0.55));
  for (const side of [-1, 1]) {
    line(pen, { x: -x, y: y * side }, { x, y: -y * side }, lit(color, -0.5), 3.2);
    line(pen, { x: -x, y: y * side }, { x, y: -y * side }, lit(color, 0.12), 2.2);
    for (const end of [-1, 1]) slab(pen, (x + 0.8) * end, (y + 0.8) * side, 3, 3, "#454b52", 0.5);
  }
}

function barrel(pen: Pen, subject: Subject, color: string): void {
  eachCircle(pen, subject, (radius) => {
    disc(pen, 0, 0, radius, lit(color, 0.2));
    stroke(pen, lit(color, -0.75), 0.9);
    disc(pen, 0, 0, radius * 0.8, lit(color, -0.1));
    stroke(pen, lit(color, -0.5), 0.8);
    const warning = [0, 1, 2].map((i) => offset(origin, (i / 3) * turn, radius * 0.5));
    polygon(pen, warning, "#f7cf4a");
    disc(pen, 0, 0, radius * 0.12, "#20252b");
    disc(pen, -radius * 0.55, 0, radius * 0.13, "#d9dde0");
  });
}

function wall(pen: Pen, subject: Subject, color: string): void {
  const { traits, random } = subject;
  if (!traits.body?.length) {
    eachCircle(pen, subject, (radius) => {
      disc(pen, 0, 0, radius, lit(color, -0.35));
      stroke(pen, lit(color, -0.7), 0.9);
      disc(pen, -radius * 0.08, -radius * 0.1, radius * 0.76, lit(color, random() * 0.2 - 0.05));
    });
    return;
  }
  const { length, width } = boxOf(traits.body);
  slab(pen, 0, 0, length, width, lit(color, -0.5), 1.5);
  stroke(pen, lit(color, -0.75), 0.9);
  const rows = Math.max(1, Math.round(width / 7));
  for (let row = 0; row < rows; row++) {
    const stones = Math.max(1, Math.round(length / 12)) + (row % 2);
    const [long, wide] = [(length - 1) / stones, (width - 1) / rows];
    for (let i = 0; i < stones; i++) {
      const [x, y] = [(i + 0.5 - stones / 2) * long, (row + 0.5 - rows / 2) * wide];
      slab(pen, x, y, long - 0.8, wide - 0.8, lit(color, random() * 0.28 - 0.14), 1);
    }
  }
}

function bunker(pen: Pen, { traits, team }: Subject, color: string): void {
  const { length, width } = boxOf(traits.body);
  const small = Math.min(length, width);
  slab(pen, 0, 0, length, width, lit(color, -0.38), small * 0.16);
  stroke(pen, lit(color, -0.78), 1);
  for (const side of [-1, 1]) {
    slab(pen, side * length * 0.44, 0, length * 0.05, width * 0.4, "#12161b", 1);
    slab(pen, 0, side * width * 0.44, length * 0.4, width * 0.05, "#12161b", 1);
  }
  slab(pen, 0, 0, length * 0.76, width * 0.76, color, small * 0.1);
  stroke(pen, lit(color, 0.25), 0.8);
  disc(pen, 0, 0, small * 0.22, lit(team ?? color, -0.15));
  stroke(pen, lit(color, -0.6), 1);
  slab(pen, 0, 0, small * 0.2, small * 0.05, lit(color, -0.6), 1);
}

/** Any other kind is drawn as the body that it has, with a dot to show its front. */
function plain(pen: Pen, subject: Subject, color: string): void {
  const { body } = subject.traits;
  const { length, width } = boxOf(body);
  const fill = subject.team ?? color;
  if (body?.length) {
    slab(pen, 0, 0, length, width, lit(fill, -0.3), 2);
    stroke(pen, lit(fill, -0.75), 1);
    slab(pen, 0, 0, length * 0.8, width * 0.75, fill, 1.5);
  } else {
    eachCircle(pen, subject, (radius) => {
      disc(pen, 0, 0, radius, lit(fill, -0.3));
      stroke(pen, lit(fill, -0.75), 1);
      disc(pen, 0, 0, radius * 0.78, fill);
    });
  }
  disc(pen, length * 0.28, 0, Math.min(length, width) * 0.1, lit(fill, 0.7));
}

function tank(pen: Pen, { traits, team, rolled }: Subject, color: string): void {
  paintHull(pen, traits, team ?? color, rolled);
}

const shapes = new Map([
  ["tank", { paint: tank, color: "#7d8a62" }],
  ["rock", { paint: rock, color: "#94938c" }],
  ["tree", { paint: tree, color: "#3f7d3a" }],
  ["crate", { paint: crate, color: "#bd8a4a" }],
  ["barrel", { paint: barrel, color: "#c8452f" }],
  ["wall", { paint: wall, color: "#aaa291" }],
  ["bunker", { paint: bunker, color: "#9a9d98" }],
]);

const shapeOf = (traits: Traits) => shapes.get(traits.look?.shape ?? "") ?? { paint: plain, color: "#b5b09f" };

export const colorOf = (traits: Traits) => traits.look?.color || shapeOf(traits).color;

export function paintShape(pen: Pen, subject: Subject): void {
  pen.lineJoin = "round";
  shapeOf(subject.traits).paint(pen, subject, colorOf(subject.traits));
}
