import { type Entity, projectileAt, type View } from "../../sdk/index.ts";
import { block, shard } from "../art/ink.ts";
import { disc, faded, line, type Pen, placed, ring } from "../art/pen.ts";
import { glow } from "../art/smoke.ts";
import { between, origin } from "../math.ts";
import type { Effects } from "../stage/effects.ts";

/** Draws a shot in flight by the shape of its look. Any unknown one is a tracer. */
export function drawShot(pen: Pen, view: View, shot: Entity, effects: Effects, dt: number): void {
  const { shape, color: painted } = shot.kind.traits.look ?? {};
  const color = painted || "#ffe9a8";
  const at = projectileAt(view, shot);
  const heading = Math.atan2(shot.get("projectile.vy"), shot.get("projectile.vx"));
  const trail = (seconds: number, opacity: number, width: number) =>
    faded(pen, opacity, () => line(pen, projectileAt(view, shot, seconds), at, color, width));

  if (shape === "rocket") {
    if (dt > 0) effects.exhaust(projectileAt(view, shot, 0.03));
    placed(pen, at, heading, () => {
      glow(pen, { x: -9, y: 0 }, between(9, 13), color);
      line(pen, origin, { x: -between(13, 19), y: 0 }, "#ffe9a0", 2.4);
      shard(pen, "#e8552f", [-7, -4.4], [-2, 0], [-7, 4.4]);
      block(pen, -1, 0, 10, 4.2, "#e9e4d6");
      shard(pen, "#e8552f", [4, -2.1], [8.5, 0], [4, 2.1]);
    });
  } else if (shape === "phase_bullet") {
    trail(0.09, 0.3, 4);
    glow(pen, at, 13, color);
    for (const ago of [0, 0.025, 0.05])
      faded(pen, 1 - ago * 15, () => ring(pen, projectileAt(view, shot, ago), 4 + ago * 70, "#f3e2ff", 1));
    disc(pen, at.x, at.y, 2, "#ffffff");
  } else if (shape === "dart") {
    trail(0.06, 0.35, 1);
    placed(pen, at, heading, () => shard(pen, color, [6, 0], [-4, 1], [-7, 3], [-7, -3], [-4, -1]));
  } else {
    const size = shape === "pellet" ? 1.1 : 1.7;
    trail(0.05, 0.25, size);
    trail(0.018, 0.9, size * 1.2);
    disc(pen, at.x, at.y, size, "#ffffff");
  }
}
