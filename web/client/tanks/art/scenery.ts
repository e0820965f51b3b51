import { disc, line, lit, mix, type Pen, polygon, slab, stroke } from "../../art/pen.ts";
import { boxOf, isBox } from "../../bodies.ts";
import { offset, origin, turn } from "../../math.ts";
import { eachCircle, type Subject, sunward } from "./subject.ts";

export function rock(pen: Pen, subject: Subject, color: string): void {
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

export function tree(pen: Pen, subject: Subject, color: string): void {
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

export function crate(pen: Pen, { traits }: Subject, color: string): void {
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

export function barrel(pen: Pen, subject: Subject, color: string): void {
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

export function wall(pen: Pen, subject: Subject, color: string): void {
  const { traits, random } = subject;
  if (!isBox(traits.body)) {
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

export function house(pen: Pen, { traits, heading, random }: Subject, color: string): void {
  const { length, width } = boxOf(traits.body);
  const tiles = mix(color, "#6d6f78", random() * 0.55);
  slab(pen, 0, 0, length + 2, width + 2, lit(tiles, -0.7), 1.5);
  for (const side of [-1, 1]) {
    const roof = lit(tiles, Math.cos(heading + (side * turn) / 4 - sunward) * 0.22 - 0.1);
    const [rows, columns] = [Math.ceil(width / 11), Math.ceil(length / 7)];
    slab(pen, 0, (side * width) / 4, length, width / 2, lit(roof, -0.35));
    for (let i = 0; i < rows * columns; i++) {
      const x = (((i % columns) + 0.5) / columns - 0.5) * length;
      const y = ((Math.floor(i / columns) + 0.5) / rows / 2) * width * side;
      slab(pen, x, y, length / columns - 0.5, width / rows / 2 - 0.8, lit(roof, random() * 0.12 - 0.06), 0.8);
    }
  }
  slab(pen, 0, 0, length, 3, lit(tiles, 0.2), 1);
  stroke(pen, lit(tiles, -0.6), 0.6);
  slab(pen, length * 0.27, -width * 0.2, 10, 10, "#9c958a", 1);
  stroke(pen, lit(tiles, -0.7), 0.8);
  slab(pen, length * 0.27, -width * 0.2, 5.5, 5.5, "#1c1a19");
}
