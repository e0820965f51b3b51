// Paints scenery: rocks, trees, crates, barrels, walls and houses.

import {
  type Context2D,
  drawLine,
  fillBox,
  fillCircle,
  fillPolygon,
  lighten,
  mixColors,
  stroke,
} from "../../art/canvas.ts";
import { boxOf, isBox } from "../../battle/bodies.ts";
import { fullTurn, offset, origin } from "../../math.ts";
import { eachCircle, type ShapeParams, sunAngle } from "./shape-params.ts";

export function rock(ctx: Context2D, params: ShapeParams, color: string): void {
  const { random } = params;
  eachCircle(ctx, params, (radius) => {
    const sides = 7 + Math.floor(random() * 3);
    const start = random() * fullTurn;
    const corners = Array.from({ length: sides }, (_, i) => {
      const angle = start + ((i + random() * 0.5) / sides) * fullTurn;
      const top = offset({ x: -radius * 0.08, y: -radius * 0.1 }, angle, radius * (0.42 + random() * 0.25));
      return { angle, top, foot: offset(origin, angle, radius * (1 + random() * 0.12)) };
    });
    const feet = corners.map(({ foot }) => foot);
    const tops = corners.map(({ top }) => top);
    fillPolygon(ctx, feet, lighten(color, -0.3));
    stroke(ctx, lighten(color, -0.7), 1.2);
    for (const [i, a] of corners.entries()) {
      const b = corners[(i + 1) % sides] ?? a;
      const light = Math.cos(a.angle + fullTurn / sides / 2 - sunAngle) * 0.36 - 0.14;
      fillPolygon(ctx, [a.foot, b.foot, b.top, a.top], lighten(color, light));
    }
    fillPolygon(ctx, tops, lighten(color, 0.05 + random() * 0.1));
    for (let i = 0; i < radius / 2; i++) {
      const { x, y } = offset(origin, random() * fullTurn, random() * radius * 0.8);
      fillCircle(ctx, x, y, 0.4 + random() * 1.3, i % 3 ? "#10182018" : "#6f8f4550");
    }
  });
}

export function tree(ctx: Context2D, params: ShapeParams, color: string): void {
  const { random } = params;
  const leaves = mixColors(color, "#9aa83a", random() * 0.3);
  eachCircle(ctx, params, (trunk) => {
    const crown = trunk + 4;
    fillCircle(ctx, 0, 0, crown * 0.85, lighten(leaves, -0.55));
    // Each tier of foliage is smaller, lighter and nearer the sun than the one below.
    for (let tier = 0; tier < 4; tier++) {
      const centre = offset(origin, sunAngle, crown * tier * 0.09);
      const tufts = 11 - tier * 2;
      for (let i = 0; i < tufts; i++) {
        const { x, y } = offset(centre, ((i + random()) / tufts) * fullTurn, crown * (0.72 - tier * 0.16));
        const size = crown * (0.3 - tier * 0.04 + random() * 0.08);
        fillCircle(ctx, x + 0.5, y + 0.7, size, "#06140c40");
        fillCircle(ctx, x, y, size, lighten(leaves, tier * 0.17 - 0.34 + random() * 0.08));
      }
    }
  });
}

export function crate(ctx: Context2D, { traits }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  const x = length / 2 - 2.4;
  const y = width / 2 - 2.4;
  fillBox(ctx, 0, 0, length, width, lighten(color, 0.12), 1);
  stroke(ctx, lighten(color, -0.75), 0.9);
  fillBox(ctx, 0, 0, x * 2, y * 2, lighten(color, -0.25));
  stroke(ctx, lighten(color, -0.55), 0.6);
  for (const plank of [-0.5, 0, 0.5]) {
    fillBox(ctx, 0, y * plank, x * 2, 0.5, lighten(color, -0.55));
  }
  for (const side of [-1, 1]) {
    drawLine(ctx, { x: -x, y: y * side }, { x, y: -y * side }, lighten(color, -0.5), 3.2);
    drawLine(ctx, { x: -x, y: y * side }, { x, y: -y * side }, lighten(color, 0.12), 2.2);
    for (const end of [-1, 1]) {
      fillBox(ctx, (x + 0.8) * end, (y + 0.8) * side, 3, 3, "#454b52", 0.5);
    }
  }
}

export function barrel(ctx: Context2D, params: ShapeParams, color: string): void {
  eachCircle(ctx, params, (radius) => {
    fillCircle(ctx, 0, 0, radius, lighten(color, 0.2));
    stroke(ctx, lighten(color, -0.75), 0.9);
    fillCircle(ctx, 0, 0, radius * 0.8, lighten(color, -0.1));
    stroke(ctx, lighten(color, -0.5), 0.8);
    const warning = [0, 1, 2].map((i) => offset(origin, (i / 3) * fullTurn, radius * 0.5));
    fillPolygon(ctx, warning, "#f7cf4a");
    fillCircle(ctx, 0, 0, radius * 0.12, "#20252b");
    fillCircle(ctx, -radius * 0.55, 0, radius * 0.13, "#d9dde0");
  });
}

export function wall(ctx: Context2D, params: ShapeParams, color: string): void {
  const { traits, random } = params;
  if (!isBox(traits.body)) {
    eachCircle(ctx, params, (radius) => {
      fillCircle(ctx, 0, 0, radius, lighten(color, -0.35));
      stroke(ctx, lighten(color, -0.7), 0.9);
      fillCircle(ctx, -radius * 0.08, -radius * 0.1, radius * 0.76, lighten(color, random() * 0.2 - 0.05));
    });
    return;
  }
  const { length, width } = boxOf(traits.body);
  fillBox(ctx, 0, 0, length, width, lighten(color, -0.5), 1.5);
  stroke(ctx, lighten(color, -0.75), 0.9);
  const rows = Math.max(1, Math.round(width / 7));
  for (let row = 0; row < rows; row++) {
    const stones = Math.max(1, Math.round(length / 12)) + (row % 2);
    const long = (length - 1) / stones;
    const wide = (width - 1) / rows;
    for (let i = 0; i < stones; i++) {
      const x = (i + 0.5 - stones / 2) * long;
      const y = (row + 0.5 - rows / 2) * wide;
      fillBox(ctx, x, y, long - 0.8, wide - 0.8, lighten(color, random() * 0.28 - 0.14), 1);
    }
  }
}

export function house(ctx: Context2D, { traits, heading, random }: ShapeParams, color: string): void {
  const { length, width } = boxOf(traits.body);
  const tiles = mixColors(color, "#6d6f78", random() * 0.55);
  fillBox(ctx, 0, 0, length + 2, width + 2, lighten(tiles, -0.7), 1.5);
  for (const side of [-1, 1]) {
    const roof = lighten(tiles, Math.cos(heading + (side * fullTurn) / 4 - sunAngle) * 0.22 - 0.1);
    const rows = Math.ceil(width / 11);
    const columns = Math.ceil(length / 7);
    fillBox(ctx, 0, (side * width) / 4, length, width / 2, lighten(roof, -0.35));
    for (let i = 0; i < rows * columns; i++) {
      const x = (((i % columns) + 0.5) / columns - 0.5) * length;
      const y = ((Math.floor(i / columns) + 0.5) / rows / 2) * width * side;
      fillBox(ctx, x, y, length / columns - 0.5, width / rows / 2 - 0.8, lighten(roof, random() * 0.12 - 0.06), 0.8);
    }
  }
  fillBox(ctx, 0, 0, length, 3, lighten(tiles, 0.2), 1);
  stroke(ctx, lighten(tiles, -0.6), 0.6);
  fillBox(ctx, length * 0.27, -width * 0.2, 10, 10, "#9c958a", 1);
  stroke(ctx, lighten(tiles, -0.7), 0.8);
  fillBox(ctx, length * 0.27, -width * 0.2, 5.5, 5.5, "#1c1a19");
}
