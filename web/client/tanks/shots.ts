import {
  type Battle,
  descentOf,
  type Entity,
  type Point3,
  projectileAt,
  type Terrain,
  type View,
} from "../../sdk/index.ts";
import { disc, faded, line, mirrored, type Outline, type Pen, placed, polygon, ring, stroke } from "../art/pen.ts";
import { shadowColor, shadowSlant } from "../art/shadow.ts";
import { glow } from "../art/smoke.ts";
import { between, clamp, offset, type Point, radians } from "../math.ts";
import type { Effects } from "../stage/effects.ts";
import { shotColor } from "./mounts.ts";

/** The stretches of a tracer, from its tail: how many seconds of flight each covers, and how strongly. */
const tracer = [
  { seconds: 0.11, opacity: 0.18, width: 0.7 },
  { seconds: 0.06, opacity: 0.4, width: 1 },
  { seconds: 0.022, opacity: 1, width: 1.3 },
];

const rocket: Outline = [
  [1, 0],
  [0.55, 0.5],
  [-0.55, 0.5],
  [-1, 1.1],
];

const calibreOf = ({ kind }: Entity) => clamp(1.2 + (kind.traits.explodes?.radius ?? 0) / 50, 1, 2.6);

/** Where to draw a lobbed shell. From straight above its arc would not show, so it is lifted up the screen. */
export function lofted({ x, y, z }: Point3, terrain: Terrain): Point {
  return { x, y: y - (z - terrain.heightAt(x, y)) * 0.4 };
}

/** Draws shells, rockets and missiles in flight. */
export class Shots {
  /** The names of the ammunition that some weapon lobs. */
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

  draw(pen: Pen, dt: number): void {
    pen.lineCap = "round";
    for (const shell of this.view.having("projectile.x")) this.#drawProjectile(pen, shell, dt);
    for (const missile of this.view.having("missile.x")) {
      const at = { x: missile.get("missile.x"), y: missile.get("missile.y") };
      drawShadow(pen, at, missile.get("missile.lift"), 2.4);
      this.#drawRocket(pen, missile, at, radians(missile.get("missile.heading")), dt);
    }
    pen.lineCap = "butt";
  }

  /** Seen from above, height shows as size, and as a shadow that closes in on the shell as it comes down. */
  #drawProjectile(pen: Pen, shell: Entity, dt: number): void {
    const [{ view }, { terrain }, { traits, name }] = [this, this.battle, shell.kind];
    const now = projectileAt(view, shell);
    const altitude = now.z - terrain.heightAt(now.x, now.y);
    // It has landed between two ticks, and the next will say so.
    if (altitude < 0) return;
    const lobbed = this.#lobbed.has(name);
    const shown = (point: Point3) => (lobbed ? lofted(point, terrain) : point);
    const at = shown(now);
    drawShadow(pen, now, lobbed ? 0 : altitude, calibreOf(shell) + 0.6);
    if (lobbed) this.#drawWarning(pen, shell);
    if (traits.look?.shape === "missile") {
      this.#drawRocket(pen, shell, at, Math.atan2(shell.get("projectile.vy"), shell.get("projectile.vx")), dt);
      return;
    }

    const size = calibreOf(shell) * (1 + Math.min(altitude, 400) / 400);
    if (traits.explodes && Math.random() < dt * 40) this.effects.shellSmoke(at, size);
    for (const { seconds, opacity, width } of tracer) {
      pen.globalAlpha = opacity;
      line(pen, shown(projectileAt(view, shell, seconds)), at, shotColor(traits), size * width);
    }
    pen.globalAlpha = 0.45;
    glow(pen, at, size * 4, shotColor(traits));
    pen.globalAlpha = 1;
    disc(pen, at.x, at.y, size * 0.75, "#fffbe8");
  }

  /** Rings the ground where a lob will come down, so that there is time to drive out of it. */
  #drawWarning(pen: Pen, shell: Entity): void {
    const radius = shell.kind.traits.explodes?.radius ?? 10;
    const at = descentOf(this.view, shell, this.battle.terrain);
    if (!at) return;
    faded(pen, 1.2 - at.seconds * 0.6, () => {
      disc(pen, at.x, at.y, radius * clamp(1 - at.seconds / 1.6), "#ff5a3028");
      ring(pen, at, radius, "#ff6a4db0", 1.2);
    });
  }

  #drawRocket(pen: Pen, shot: Entity, at: Point, heading: number, dt: number): void {
    const { missile, projectile } = shot.kind.traits;
    const flown = Math.min(40, (missile?.speed ?? projectile?.speed ?? 0) * dt);
    // Smoke goes by the way flown, so that the trail is as thick at any frame rate.
    for (let back = between(0, 11); back < flown; back += 11) this.effects.exhaust(offset(at, heading, -7 - back));
    line(pen, at, offset(at, heading, -between(11, 17)), "#ffb338", 2.4);
    faded(pen, 0.7, () => glow(pen, offset(at, heading, -7), 8, shotColor(shot.kind.traits)));
    placed(pen, at, heading, () => {
      polygon(pen, mirrored(6, 3, rocket), "#eef0ec");
      stroke(pen, "#0d1218", 0.6);
    });
  }
}

function drawShadow(pen: Pen, at: Point, altitude: number, radius: number): void {
  disc(pen, at.x + altitude * shadowSlant.x, at.y + altitude * shadowSlant.y, radius, shadowColor);
}
