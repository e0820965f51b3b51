import { type Entity, projectileAt, type Terrain, type View } from "../../sdk/index.ts";
import { disc, line, type Pen } from "../art/pen.ts";
import { shadowColor, shadowSlant } from "../art/shadow.ts";
import { glow } from "../art/smoke.ts";
import { clamp } from "../math.ts";
import type { Effects } from "./effects.ts";

/** The stretches of a tracer, from its tail: how many seconds of flight each covers, and how strongly. */
const tracer = [
  { seconds: 0.11, opacity: 0.18, width: 0.7 },
  { seconds: 0.06, opacity: 0.4, width: 1 },
  { seconds: 0.022, opacity: 1, width: 1.3 },
];

const calibreOf = ({ kind }: Entity) => clamp(1.2 + (kind.traits.explodes?.radius ?? 0) / 50, 1, 2.4);

/** Seen from above, height shows as size, and as a shadow that closes in on the shell as it comes down. */
export function drawProjectiles(pen: Pen, view: View, terrain: Terrain, effects: Effects, dt: number): void {
  pen.lineCap = "round";
  for (const shell of view.having("projectile.x")) {
    const at = projectileAt(view, shell);
    const altitude = at.z - terrain.heightAt(at.x, at.y);
    // It has landed between two ticks, and the next will say so.
    if (altitude < 0) continue;
    const size = calibreOf(shell) * (1 + Math.min(altitude, 400) / 400);
    const color = shell.kind.traits.look?.color || "#ffc060";
    disc(pen, at.x + altitude * shadowSlant.x, at.y + altitude * shadowSlant.y, calibreOf(shell) + 0.6, shadowColor);
    if (shell.kind.traits.explodes && Math.random() < dt * 40) effects.shellSmoke(at, size);

    for (const { seconds, opacity, width } of tracer) {
      pen.globalAlpha = opacity;
      line(pen, projectileAt(view, shell, seconds), at, color, size * width);
    }
    pen.globalAlpha = 0.45;
    glow(pen, at, size * 4, color);
    pen.globalAlpha = 1;
    disc(pen, at.x, at.y, size * 0.75, "#fffbe8");
  }
  pen.lineCap = "butt";
}
