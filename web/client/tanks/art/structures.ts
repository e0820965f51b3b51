import { disc, line, lit, type Pen, polygon, slab, stroke } from "../../art/pen.ts";
import { boxOf, reachOf } from "../../bodies.ts";
import { offset, origin, turn } from "../../math.ts";
import { ink, type Subject } from "./subject.ts";

const corners = (count: number, radius: number) =>
  Array.from({ length: count }, (_, i) => offset(origin, ((i + 0.5) / count) * turn, radius));

export function bunker(pen: Pen, { traits, team }: Subject, color: string): void {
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
  for (const side of [-1, 1])
    slab(pen, -length * 0.28, side * width * 0.22, length * 0.1, width * 0.22, team ?? color, 1);
  disc(pen, 0, 0, small * 0.22, lit(team ?? color, -0.15));
  stroke(pen, lit(color, -0.6), 1);
  slab(pen, 0, 0, small * 0.2, small * 0.05, lit(color, -0.6), 1);
}

/** The footing of a gun that aims itself. */
export function turret(pen: Pen, { traits, team }: Subject, color: string): void {
  const radius = reachOf(traits.body);
  polygon(pen, corners(8, radius * 1.06), lit(color, -0.35));
  stroke(pen, ink, 0.9);
  polygon(pen, corners(8, radius * 0.88), color);
  for (const { x, y } of corners(4, radius * 0.8)) disc(pen, x, y, radius * 0.13, team ?? ink);
  disc(pen, 0, 0, radius * 0.62, lit(color, -0.6));
}

export function mast(pen: Pen, { traits, team }: Subject, color: string): void {
  const radius = reachOf(traits.body);
  disc(pen, 0, 0, radius, lit(color, -0.3));
  stroke(pen, ink, 0.9);
  for (const foot of corners(3, radius * 1.1)) {
    line(pen, origin, foot, "#2d343b", 2.4);
    disc(pen, foot.x, foot.y, 2, team ?? color);
  }
  disc(pen, 0, 0, radius * 0.45, team ?? color);
}

/** What turns on top of a mast. */
export function dish(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.ellipse(3, 0, 6, radius, 0, turn / 4, -turn / 4);
  pen.closePath();
  pen.fillStyle = "#e4e8ea";
  pen.fill();
  stroke(pen, ink, 0.8);
  line(pen, origin, { x: 8, y: 0 }, ink, 1.2);
}

/** A wall that a team has put up: concrete, with that team's stripes. */
export function barricade(pen: Pen, { traits, team }: Subject, color: string): void {
  const { length, width } = boxOf(traits.body);
  const blocks = Math.max(1, Math.round(width / 16));
  for (let i = 0; i < blocks; i++) {
    const y = ((i + 0.5) / blocks - 0.5) * width;
    slab(pen, 0, y, length, width / blocks, lit(color, -0.3), 1.5);
    stroke(pen, ink, 0.8);
    slab(pen, 0, y, length * 0.5, width / blocks - 2, lit(color, 0.2), 1);
    slab(pen, 0, y, length * 0.5, width / blocks / 3, team ?? color);
  }
}
