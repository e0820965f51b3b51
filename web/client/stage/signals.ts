import type { Mark, View } from "../../sdk/index.ts";
import { arrowhead, disc, mirrored, type Pen, placed, polygon, ring, stroke } from "../art/pen.ts";
import { glow } from "../art/smoke.ts";
import { bearing, clamp, type Point } from "../math.ts";
import type { Camera } from "./camera.ts";

export const contactColor = "#ff6a4d";
const beaconColor = "#ffd75e";
const beaconSeconds = 6;
const blipFadeSeconds = 0.4;

/** Radar blips and the team's beacons, which are drawn both on the field and on the minimap. */
export class Signals {
  /** A blip fades in while its mark is held, and out after. */
  readonly #blips = new Map<number, Mark & { strength: number }>();
  readonly #beacons = new Map<number, Point & { until: number }>();
  #now = 0;

  constructor(private readonly view: View) {
    view.on("markCreate", (mark) => this.#blips.set(mark.id, this.#blips.get(mark.id) ?? { ...mark, strength: 0 }));
  }

  /** Each seat has one beacon, which its next replaces. */
  light(seat: number, { x, y }: Point): void {
    this.#beacons.set(seat, { x, y, until: this.#now + beaconSeconds });
  }

  update(dt: number): void {
    this.#now += dt;
    for (const [id, blip] of this.#blips) {
      const held = this.view.marks.has(id);
      blip.strength = clamp(blip.strength + (held ? dt : -dt) / blipFadeSeconds);
      if (!held && blip.strength === 0) this.#blips.delete(id);
    }
    for (const [seat, { until }] of this.#beacons) if (until < this.#now) this.#beacons.delete(seat);
  }

  /** `bold` thickens the drawing for a small map. */
  draw(pen: Pen, bold = 1): void {
    const pulse = (this.#now * 0.8) % 1;
    const ripple = (at: Point, radius: number, color: string, strength: number) => {
      pen.globalAlpha = strength * 0.3;
      glow(pen, at, radius, color);
      pen.globalAlpha = strength * (1 - pulse);
      ring(pen, at, radius * (0.2 + pulse * 0.8), color, 1.4 * bold);
      pen.globalAlpha = strength;
      disc(pen, at.x, at.y, 2.6 * bold, color);
    };
    for (const blip of this.#blips.values())
      ripple(blip, Math.max(blip.size / 2, 10 * bold), contactColor, blip.strength);
    for (const beacon of this.#beacons.values()) {
      ripple(beacon, 22 + 14 * bold, beaconColor, clamp(beacon.until - this.#now));
      ring(pen, beacon, 7 * bold, beaconColor, 1.4 * bold);
    }
    pen.globalAlpha = 1;
  }

  /** Points from the screen's edge at the beacons and the given units that lie beyond it. */
  drawPointers(pen: Pen, camera: Camera, units: (Point & { team: string | undefined })[]): void {
    const { left, right, top, bottom } = camera.bounds;
    const beacons = [...this.#beacons.values()].map((beacon) => ({ ...beacon, team: beaconColor }));
    for (const target of [...units, ...beacons]) {
      if (camera.shows(target, 10)) continue;
      const at = { x: clamp(target.x, left + 12, right - 12), y: clamp(target.y, top + 12, bottom - 12) };
      placed(pen, at, bearing(camera, target), () => {
        polygon(pen, mirrored(7, 7, arrowhead), target.team ?? contactColor);
        stroke(pen, "#0b1018c0", 1);
      });
    }
  }
}
