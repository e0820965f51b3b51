// What lies on the ground to be taken: capture points and pick-ups.

import type { View } from "../../sdk/index.ts";
import { dashed, disc, faded, line, type Pen, placed, polygon, ring, slab, stroke } from "../art/pen.ts";
import { shadowColor } from "../art/shadow.ts";
import { glow } from "../art/smoke.ts";
import { origin } from "../math.ts";
import type { Outpost } from "../stage/outposts.ts";
import { ink } from "./art/subject.ts";

export function drawOutpost(pen: Pen, outpost: Outpost, seconds: number): void {
  const { radius, color, takerColor, progress } = outpost;
  disc(pen, outpost.x, outpost.y, radius, `${color}1c`);
  dashed(pen, [10, 7], () => stroke(pen, `${color}c0`, 1.6));
  if (progress > 0) ring(pen, outpost, radius - 5, takerColor, 4, progress);
  placed(pen, outpost, 0, () => {
    line(pen, origin, { x: 14, y: 12 }, shadowColor, 2);
    disc(pen, 0, 0, 4, "#9a9d98");
    stroke(pen, ink, 0.8);
    const edge = (y: number) => [0, 1, 2, 3, 4].map((i) => ({ x: i * 5, y: y + Math.sin(i - seconds * 6) * i * 0.5 }));
    polygon(pen, [...edge(-30), ...edge(-18).reverse()], color);
    stroke(pen, ink, 0.8);
    line(pen, origin, { x: 0, y: -31 }, ink, 1.8);
  });
}

export function drawPickups(pen: Pen, view: View, seconds: number): void {
  for (const pickup of view.having("pickup.x")) {
    const at = { x: pickup.get("pickup.x"), y: pickup.get("pickup.y") };
    const { shape, color: painted } = pickup.kind.traits.look ?? {};
    const color = painted || "#3fc463";
    faded(pen, 0.45 + Math.sin(seconds * 4) * 0.15, () => glow(pen, at, 22, color));
    placed(pen, at, Math.sin(seconds * 2) * 0.15, () => {
      slab(pen, 0, 0, 16, 14, "#f2f4ee", 2.5);
      stroke(pen, ink, 0.9);
      slab(pen, 0, 0, 10, 3.4, color);
      if (shape === "repair_kit") slab(pen, 0, 0, 3.4, 10, color);
    });
  }
}
