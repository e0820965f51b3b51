// Draws shells, rockets and missiles in flight.

import {
  type Battle,
  descentOf,
  type Entity,
  type Point3,
  projectileAt,
  type Terrain,
  type View,
} from "../../sdk/index.ts";
import {
  type Context2D,
  drawLine,
  fillCircle,
  fillPolygon,
  type HalfOutline,
  mirrorOutline,
  stroke,
  strokeCircle,
  withAlpha,
  withTransform,
} from "../art/canvas.ts";
import { shadowColor, shadowSlant } from "../art/shadow.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { clamp, offset, type Point, radians, randomBetween } from "../math.ts";
import type { Effects } from "../stage/effects.ts";
import { shotColor } from "./mounts.ts";

/** The segments of a tracer, longest first. `seconds` is how much of the flight each one covers. */
const tracer = [
  { seconds: 0.11, opacity: 0.18, width: 0.7 },
  { seconds: 0.06, opacity: 0.4, width: 1 },
  { seconds: 0.022, opacity: 1, width: 1.3 },
];

const rocket: HalfOutline = [
  [1, 0],
  [0.55, 0.5],
  [-0.55, 0.5],
  [-1, 1.1],
];

const calibreOf = ({ kind }: Entity) => clamp(1.2 + (kind.traits.explodes?.radius ?? 0) / 50, 1, 2.6);

/** Returns where to draw a lobbed shell. Its arc would not show from above, so its height moves it up the screen. */
export function lobbedPosition({ x, y, z }: Point3, terrain: Terrain): Point {
  return { x, y: y - (z - terrain.heightAt(x, y)) * 0.4 };
}

export class Shots {
  /** The kinds of ammunition that a high-arc weapon fires. */
  readonly #lobbed: Set<string>;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly effects: Effects,
  ) {
    this.#lobbed = new Set(
      battle.kinds.flatMap(({ traits: { weapon } }) => (weapon?.high_arc ? weapon.ammunition : [])),
    );
  }

  draw(ctx: Context2D, dt: number): void {
    ctx.lineCap = "round";
    for (const shell of this.view.having("projectile.x")) {
      this.#drawProjectile(ctx, shell, dt);
    }
    for (const missile of this.view.having("missile.x")) {
      const at = { x: missile.get("missile.x"), y: missile.get("missile.y") };
      drawShadow(ctx, at, missile.get("missile.lift"), 2.4);
      this.#drawRocket(ctx, missile, at, radians(missile.get("missile.heading")), dt);
    }
    ctx.lineCap = "butt";
  }

  /** Seen from above, a shell's height shows as its size, and as the distance to its shadow. */
  #drawProjectile(ctx: Context2D, shell: Entity, dt: number): void {
    const { view } = this;
    const { terrain } = this.battle;
    const { traits, name } = shell.kind;
    const now = projectileAt(view, shell);
    const altitude = now.z - terrain.heightAt(now.x, now.y);
    // It has landed between two ticks, and the next tick will remove it.
    if (altitude < 0) {
      return;
    }
    const lobbed = this.#lobbed.has(name);
    const toDrawn = (point: Point3) => (lobbed ? lobbedPosition(point, terrain) : point);
    const at = toDrawn(now);
    drawShadow(ctx, now, lobbed ? 0 : altitude, calibreOf(shell) + 0.6);
    if (lobbed) {
      this.#drawWarning(ctx, shell);
    }
    if (traits.look?.shape === "missile") {
      this.#drawRocket(ctx, shell, at, Math.atan2(shell.get("projectile.vy"), shell.get("projectile.vx")), dt);
      return;
    }

    const size = calibreOf(shell) * (1 + Math.min(altitude, 400) / 400);
    if (traits.explodes && Math.random() < dt * 40) {
      this.effects.shellSmoke(at, size);
    }
    for (const { seconds, opacity, width } of tracer) {
      ctx.globalAlpha = opacity;
      drawLine(ctx, toDrawn(projectileAt(view, shell, seconds)), at, shotColor(traits), size * width);
    }
    ctx.globalAlpha = 0.45;
    drawGlow(ctx, at, size * 4, shotColor(traits));
    ctx.globalAlpha = 1;
    fillCircle(ctx, at.x, at.y, size * 0.75, "#fffbe8");
  }

  /** Circles the ground where a lobbed shell will land, so that players can drive away. */
  #drawWarning(ctx: Context2D, shell: Entity): void {
    const radius = shell.kind.traits.explodes?.radius ?? 10;
    const at = descentOf(this.view, shell, this.battle.terrain);
    if (!at) {
      return;
    }
    withAlpha(ctx, 1.2 - at.seconds * 0.6, () => {
      fillCircle(ctx, at.x, at.y, radius * clamp(1 - at.seconds / 1.6), "#ff5a3028");
      strokeCircle(ctx, at, radius, "#ff6a4db0", 1.2);
    });
  }

  #drawRocket(ctx: Context2D, shot: Entity, at: Point, heading: number, dt: number): void {
    const { missile, projectile } = shot.kind.traits;
    const flown = Math.min(40, (missile?.speed ?? projectile?.speed ?? 0) * dt);
    // Emit smoke by distance flown, so that the trail is equally dense at any frame rate.
    for (let back = randomBetween(0, 11); back < flown; back += 11) {
      this.effects.exhaust(offset(at, heading, -7 - back));
    }
    drawLine(ctx, at, offset(at, heading, -randomBetween(11, 17)), "#ffb338", 2.4);
    withAlpha(ctx, 0.7, () => drawGlow(ctx, offset(at, heading, -7), 8, shotColor(shot.kind.traits)));
    withTransform(ctx, at, heading, () => {
      fillPolygon(ctx, mirrorOutline(6, 3, rocket), "#eef0ec");
      stroke(ctx, "#0d1218", 0.6);
    });
  }
}

function drawShadow(ctx: Context2D, at: Point, altitude: number, radius: number): void {
  fillCircle(ctx, at.x + altitude * shadowSlant.x, at.y + altitude * shadowSlant.y, radius, shadowColor);
}
