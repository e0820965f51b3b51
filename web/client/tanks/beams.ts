// Draws laser beams. The server reports only where a beam ends, so each end is matched to a visible shooter.

import type { Battle, View } from "../../sdk/index.ts";
import type { Context2D } from "../art/canvas.ts";
import { angleDelta, bearing, clamp, distance, offset, type Point, radians } from "../math.ts";
import type { Effects } from "../stage/effects.ts";
import { isBeam, type Mount, shotColor } from "./mounts.ts";

/** One end of a beam, and the beam's direction. */
interface BeamEnd extends Point {
  heading: number;
}

interface Beam {
  from: Point;
  to: Point;
  /** The opacity at each end. An end that the team cannot see fades to nothing. */
  ends: [number, number];
  color: string;
  strength: number;
  age: number;
}

const lifeSeconds = 0.4;
const unseenLength = 220;
const fullDamage = 250;

export class Beams {
  #starts: (BeamEnd & { mount: Mount })[] = [];
  #ends: (BeamEnd & { strength: number })[] = [];
  #beams: Beam[] = [];
  /** The colour of a beam whose shooter is not visible. */
  readonly #defaultColor: string;

  constructor(
    battle: Battle,
    view: View,
    private readonly effects: Effects,
  ) {
    this.#defaultColor = shotColor(Object.values(battle.catalog).find(isBeam) ?? {});
    view.on("event", ({ name, values: { x = 0, y = 0, heading = 0, damage = 0 } }) => {
      if (name !== "beam") {
        return;
      }
      this.#ends.push({ x, y, heading: radians(heading), strength: clamp(damage / fullDamage) });
    });
  }

  fire(pivot: Point, heading: number, mount: Mount): void {
    this.#starts.push({ ...pivot, heading, mount });
  }

  /** Call it after `fire` has been called for all of this frame's shots. */
  update(dt: number): void {
    for (const beam of this.#beams) {
      beam.age += dt / lifeSeconds;
    }
    this.#beams = this.#beams.filter((beam) => beam.age < 1);
    for (const to of this.#ends.splice(0)) {
      const i = this.#starts.findIndex((start) => couldComeFrom(start, to));
      const [start] = i < 0 ? [] : this.#starts.splice(i, 1);
      // The drawn barrel may have turned since the shot, so use the beam's own heading.
      const barrel = start ? Math.min(start.mount.weapon.barrel, distance(start, to)) : -unseenLength;
      const from = offset(start ?? to, to.heading, barrel);
      const color = start?.mount.color ?? this.#defaultColor;
      this.#beams.push({ from, to, ends: [start ? 1 : 0, 1], color, strength: to.strength, age: 0 });
      this.effects.beamImpact(to, color, to.strength);
    }
    for (const { heading, mount, ...pivot } of this.#starts.splice(0)) {
      const from = offset(pivot, heading, mount.weapon.barrel);
      const to = offset(pivot, heading, mount.weapon.range);
      this.#beams.push({ from, to, ends: [1, 0], color: mount.color, strength: 0.5, age: 0 });
    }
  }

  draw(ctx: Context2D): void {
    ctx.save();
    ctx.lineCap = "round";
    for (const { from, to, ends, color, strength, age } of this.#beams) {
      for (const [layerColor, width, opacity] of [
        [color, 4.5, 0.25] as const,
        [color, 2, 0.8] as const,
        ["#ffffff", 0.8, 1] as const,
      ]) {
        const gradient = ctx.createLinearGradient(from.x, from.y, to.x, to.y);
        for (const [at, seen] of ends.entries()) {
          gradient.addColorStop(at, seen ? layerColor : `${layerColor}00`);
        }
        ctx.strokeStyle = gradient;
        ctx.globalAlpha = opacity * (1 - age);
        ctx.lineWidth = width * (1 + strength * 2) * (1 - age * 0.6);
        ctx.beginPath();
        ctx.lineTo(from.x, from.y);
        ctx.lineTo(to.x, to.y);
        ctx.stroke();
      }
    }
    ctx.restore();
  }
}

/**
 * Reports whether a beam could have come from `start`. It allows for the shooter having moved, which matters
 * more at close range.
 */
function couldComeFrom(start: Point, end: BeamEnd): boolean {
  const length = distance(start, end);
  return length < 30 || Math.abs(angleDelta(bearing(start, end), end.heading)) < 0.05 + 20 / length;
}
