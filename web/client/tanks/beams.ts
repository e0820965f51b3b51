import type { Battle, View } from "../../sdk/index.ts";
import type { Pen } from "../art/pen.ts";
import { angleTo, bearing, clamp, distance, offset, type Point, radians } from "../math.ts";
import type { Effects } from "../stage/effects.ts";
import { isBeam, type Mount, shotColor } from "./mounts.ts";

/** One end of a beam, and the way that the beam runs. */
interface End extends Point {
  heading: number;
}

interface Beam {
  from: Point;
  to: Point;
  /** The opacity at either end. An end that the team does not see fades to nothing. */
  ends: [number, number];
  color: string;
  might: number;
  age: number;
}

const lifeSeconds = 0.4;
const unseenLength = 220;
const fullDamage = 250;

/** Joins the shots of lasers in sight to the ends that the server tells of. */
export class Beams {
  #starts: (End & { mount: Mount })[] = [];
  #ends: (End & { might: number })[] = [];
  #beams: Beam[] = [];
  /** For a beam whose shooter is unknown. */
  readonly #usualColor: string;

  constructor(
    battle: Battle,
    view: View,
    private readonly effects: Effects,
  ) {
    this.#usualColor = shotColor(Object.values(battle.catalog).find(isBeam) ?? {});
    view.on("event", ({ name, values: { x = 0, y = 0, heading = 0, damage = 0 } }) => {
      if (name !== "beam") return;
      this.#ends.push({ x, y, heading: radians(heading), might: clamp(damage / fullDamage) });
    });
  }

  fire(pivot: Point, heading: number, mount: Mount): void {
    this.#starts.push({ ...pivot, heading, mount });
  }

  /** Call it once the picture's shots have been fired. */
  update(dt: number): void {
    this.#beams = this.#beams.filter((beam) => {
      beam.age += dt / lifeSeconds;
      return beam.age < 1;
    });
    for (const to of this.#ends.splice(0)) {
      const i = this.#starts.findIndex((start) => liesBehind(start, to));
      const [start] = i < 0 ? [] : this.#starts.splice(i, 1);
      // The barrel as drawn may have turned on since the shot.
      const barrel = start ? Math.min(start.mount.weapon.barrel, distance(start, to)) : -unseenLength;
      const [from, color] = [offset(start ?? to, to.heading, barrel), start?.mount.color ?? this.#usualColor];
      this.#beams.push({ from, to, ends: [start ? 1 : 0, 1], color, might: to.might, age: 0 });
      this.effects.sear(to, color, to.might);
    }
    for (const { heading, mount, ...pivot } of this.#starts.splice(0)) {
      const [from, to] = [offset(pivot, heading, mount.weapon.barrel), offset(pivot, heading, mount.weapon.range)];
      this.#beams.push({ from, to, ends: [1, 0], color: mount.color, might: 0.5, age: 0 });
    }
  }

  draw(pen: Pen): void {
    pen.save();
    pen.lineCap = "round";
    for (const { from, to, ends, color, might, age } of this.#beams) {
      for (const [ink, width, opacity] of [
        [color, 4.5, 0.25] as const,
        [color, 2, 0.8] as const,
        ["#ffffff", 0.8, 1] as const,
      ]) {
        const fade = pen.createLinearGradient(from.x, from.y, to.x, to.y);
        for (const [at, seen] of ends.entries()) fade.addColorStop(at, seen ? ink : `${ink}00`);
        pen.strokeStyle = fade;
        pen.globalAlpha = opacity * (1 - age);
        pen.lineWidth = width * (1 + might * 2) * (1 - age * 0.6);
        pen.beginPath();
        pen.lineTo(from.x, from.y);
        pen.lineTo(to.x, to.y);
        pen.stroke();
      }
    }
    pen.restore();
  }
}

/** It allows for the shooter's having moved since, which counts for more close up. */
function liesBehind(start: Point, end: End): boolean {
  const far = distance(start, end);
  return far < 30 || Math.abs(angleTo(bearing(start, end), end.heading)) < 0.05 + 20 / far;
}
