// Draws radar blips and the team's beacons, both on the battlefield and on the minimap.

import type { Mark, View } from "../../sdk/index.ts";
import {
  arrowhead,
  type Context2D,
  fillCircle,
  fillPolygon,
  mirrorOutline,
  stroke,
  strokeCircle,
  withTransform,
} from "../art/canvas.ts";
import { drawGlow } from "../art/soft-sprites.ts";
import { bearing, clamp, type Point } from "../math.ts";
import type { Camera } from "./camera.ts";

export const contactColor = "#ff6a4d";
const beaconColor = "#ffd75e";
const beaconSeconds = 6;
const blipFadeSeconds = 0.4;

export class Signals {
  /** A blip fades in while its mark is in the view, and fades out after the mark is removed. */
  readonly #blips = new Map<number, Mark & { strength: number }>();
  readonly #beacons = new Map<number, Point & { until: number }>();
  #now = 0;

  constructor(private readonly view: View) {
    view.on("markCreate", (mark) => this.#blips.set(mark.id, this.#blips.get(mark.id) ?? { ...mark, strength: 0 }));
  }

  /** Shows a seat's beacon, which replaces that seat's previous one. */
  addBeacon(seat: number, { x, y }: Point): void {
    this.#beacons.set(seat, { x, y, until: this.#now + beaconSeconds });
  }

  update(dt: number): void {
    this.#now += dt;
    for (const [id, blip] of this.#blips) {
      const isPresent = this.view.marks.has(id);
      blip.strength = clamp(blip.strength + (isPresent ? dt : -dt) / blipFadeSeconds);
      if (!isPresent && blip.strength === 0) {
        this.#blips.delete(id);
      }
    }
    for (const [seat, { until }] of this.#beacons) {
      if (until < this.#now) {
        this.#beacons.delete(seat);
      }
    }
  }

  /** `scale` enlarges the drawing for the minimap. */
  draw(ctx: Context2D, scale = 1): void {
    const pulse = (this.#now * 0.8) % 1;
    const ripple = (at: Point, radius: number, color: string, strength: number) => {
      ctx.globalAlpha = strength * 0.3;
      drawGlow(ctx, at, radius, color);
      ctx.globalAlpha = strength * (1 - pulse);
      strokeCircle(ctx, at, radius * (0.2 + pulse * 0.8), color, 1.4 * scale);
      ctx.globalAlpha = strength;
      fillCircle(ctx, at.x, at.y, 2.6 * scale, color);
    };
    for (const blip of this.#blips.values()) {
      ripple(blip, Math.max(blip.size / 2, 10 * scale), contactColor, blip.strength);
    }
    for (const beacon of this.#beacons.values()) {
      ripple(beacon, 22 + 14 * scale, beaconColor, clamp(beacon.until - this.#now));
      strokeCircle(ctx, beacon, 7 * scale, beaconColor, 1.4 * scale);
    }
    ctx.globalAlpha = 1;
  }

  /** Draws arrows at the screen's edge towards the beacons and the given units that are off screen. */
  drawEdgeArrows(ctx: Context2D, camera: Camera, units: (Point & { team: string | undefined })[]): void {
    const { left, right, top, bottom } = camera.bounds;
    const beacons = [...this.#beacons.values()].map((beacon) => ({ ...beacon, team: beaconColor }));
    for (const target of [...units, ...beacons]) {
      if (camera.isVisible(target, 10)) {
        continue;
      }
      const at = { x: clamp(target.x, left + 12, right - 12), y: clamp(target.y, top + 12, bottom - 12) };
      withTransform(ctx, at, bearing(camera, target), () => {
        fillPolygon(ctx, mirrorOutline(7, 7, arrowhead), target.team ?? contactColor);
        stroke(ctx, "#0b1018c0", 1);
      });
    }
  }
}
