// Draws the goblins' projectiles.

import { type Entity, projectileAt, type View } from "../../sdk/index.ts";
import { type Context2D, drawLine, fillCircle, strokeCircle, withAlpha, withTransform } from "../art/canvas.ts";
import { outlinedBox, outlinedPolygon } from "../art/outlined.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { origin, randomBetween } from "../math.ts";
import type { Effects } from "../stage/effects.ts";

/** Draws a shot in flight by its `look.shape`. An unknown shape is drawn as a tracer. */
export function drawShot(ctx: Context2D, view: View, shot: Entity, effects: Effects, dt: number): void {
  const { shape, color: lookColor } = shot.kind.traits.look ?? {};
  const color = lookColor || "#ffe9a8";
  const at = projectileAt(view, shot);
  const heading = Math.atan2(shot.get("projectile.vy"), shot.get("projectile.vx"));
  const trail = (seconds: number, opacity: number, width: number) =>
    withAlpha(ctx, opacity, () => drawLine(ctx, projectileAt(view, shot, seconds), at, color, width));

  if (shape === "rocket") {
    if (dt > 0) {
      effects.exhaust(projectileAt(view, shot, 0.03));
    }
    withTransform(ctx, at, heading, () => {
      drawGlow(ctx, { x: -9, y: 0 }, randomBetween(9, 13), color);
      drawLine(ctx, origin, { x: -randomBetween(13, 19), y: 0 }, "#ffe9a0", 2.4);
      outlinedPolygon(ctx, "#e8552f", [-7, -4.4], [-2, 0], [-7, 4.4]);
      outlinedBox(ctx, -1, 0, 10, 4.2, "#e9e4d6");
      outlinedPolygon(ctx, "#e8552f", [4, -2.1], [8.5, 0], [4, 2.1]);
    });
  } else if (shape === "phase_bullet") {
    trail(0.09, 0.3, 4);
    drawGlow(ctx, at, 13, color);
    for (const ago of [0, 0.025, 0.05]) {
      withAlpha(ctx, 1 - ago * 15, () => strokeCircle(ctx, projectileAt(view, shot, ago), 4 + ago * 70, "#f3e2ff", 1));
    }
    fillCircle(ctx, at.x, at.y, 2, "#ffffff");
  } else if (shape === "dart") {
    trail(0.06, 0.35, 1);
    withTransform(ctx, at, heading, () => outlinedPolygon(ctx, color, [6, 0], [-4, 1], [-7, 3], [-7, -3], [-4, -1]));
  } else {
    const size = shape === "pellet" ? 1.1 : 1.7;
    trail(0.05, 0.25, size);
    trail(0.018, 0.9, size * 1.2);
    fillCircle(ctx, at.x, at.y, size, "#ffffff");
  }
}
