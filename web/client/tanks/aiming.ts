// Predicts the rotation of the player's turrets, and draws the reticle of the main weapon.

import type { Battle, View } from "../../sdk/index.ts";
import {
  type Context2D,
  drawLabel,
  drawLine,
  fillCircle,
  stroke,
  strokeCircle,
  withAlpha,
  withDash,
} from "../art/canvas.ts";
import type { MapObject } from "../battle/bodies.ts";
import { angleDelta, bearing, clamp, distance, fullTurn, offset, type Point, radians } from "../math.ts";
import { type Obstacle, predictShot, type ShotPrediction } from "./ballistics.ts";
import { pivotOf, type WeaponStatus, weaponStatusOf } from "./mounts.ts";
import { lobbedPosition } from "./shots.ts";
import type { Gun, Unit } from "./units.ts";

/**
 * How many seconds of rotation a drawn turret may be ahead of the server's. It must cover the round trip plus
 * the playback delay.
 */
const maxLeadSeconds = 1;
const hitMarkerSeconds = 0.22;
const readyColor = "#ffffffe0";
const warningColor = "#ffc857";
const onTargetColor = "#ff6a4d";

/** Predicts the player's turrets, so that they start turning without waiting for the server. */
export class Aiming {
  readonly #predictedBearings = new WeakMap<Gun, number>();
  #sinceHit = hitMarkerSeconds;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly scenery: readonly MapObject[],
  ) {
    view.on("event", ({ name }) => {
      if (name === "hit") {
        this.#sinceHit = 0;
      }
    });
  }

  turnTurrets(unit: Unit, aim: Point, dt: number): void {
    this.#sinceHit += dt;
    for (const gun of unit.guns) {
      const { facing, arc, weapon } = gun.mount;
      const rate = radians(weapon.traverse);
      const middle = unit.heading + facing;
      const from = this.#predictedBearings.get(gun) ?? gun.bearing;
      const to = bearing(pivotOf(unit, gun.mount), aim);
      const within = (angle: number) => clamp(angleDelta(middle, angle), -arc / 2, arc / 2);
      const rotation = arc < fullTurn ? within(to) - within(from) : angleDelta(from, to);
      const turned = middle + within(from) + clamp(rotation, -rate * dt, rate * dt);
      gun.bearing += clamp(angleDelta(gun.bearing, turned), -rate * maxLeadSeconds, rate * maxLeadSeconds);
      this.#predictedBearings.set(gun, gun.bearing);
    }
  }

  draw(ctx: Context2D, unit: Unit, aim: Point, units: readonly Unit[]): void {
    const [gun] = unit.guns;
    if (!gun) {
      return;
    }
    const others = units.flatMap((other) => (other === unit ? [] : [this.#asObstacle(other)]));
    const objects: Target[] = [...this.scenery, ...others];
    const landing = predictShot(this.battle.terrain, unit, gun, aim, objects);
    const { end, aimPoint, struck } = landing;
    const fallsShort = distance(unit, end) < distance(unit, aimPoint) - 14;
    const blocked = fallsShort && !struck?.hostile;
    const color = struck?.hostile ? onTargetColor : readyColor;

    this.#drawPath(ctx, landing, gun);
    const { explodes } = gun.mount.ammunition;
    if (explodes) {
      fillCircle(ctx, end.x, end.y, explodes.radius, "#ffffff12");
      stroke(ctx, "#ffffff48", 0.8);
    }
    if (blocked) {
      drawCross(ctx, end, 0, 5, warningColor);
    } else {
      fillCircle(ctx, end.x, end.y, 2, color);
    }
    const loading = weaponStatusOf(this.view, unit.entity, gun.mount);
    const radius = Math.max(9, landing.scatter);
    withAlpha(ctx, blocked ? 0.5 : 1, () => drawReticle(ctx, aimPoint, radius, loading, color, gun.mount.color));
    if (this.#sinceHit < hitMarkerSeconds) {
      drawCross(ctx, aimPoint, radius * 0.6, radius + 4, "#ffffff");
    }
  }

  #asObstacle(unit: Unit): Target {
    const { x, y, heading, traits, entity, velocity } = unit;
    const hostile = entity.team >= 0 && entity.team !== this.battle.team;
    return { x, y, heading, traits, hostile, course: hostile && traits.flight ? velocity : undefined };
  }

  #drawPath(ctx: Context2D, { path }: ShotPrediction<Target>, { mount }: Gun): void {
    const { barrel, high_arc } = mount.weapon;
    ctx.beginPath();
    for (const point of high_arc ? path : path.slice(Math.ceil(barrel / 3) + 2)) {
      const { x, y } = high_arc ? lobbedPosition(point, this.battle.terrain) : point;
      ctx.lineTo(x, y);
    }
    withDash(ctx, [2, 7], () => stroke(ctx, "#ffffff90", 1.2));
  }
}

type Target = Obstacle & { hostile?: boolean };

/** The ring is as wide as the weapon's scatter, and closes as the weapon reloads or charges. */
function drawReticle(
  ctx: Context2D,
  at: Point,
  radius: number,
  loading: WeaponStatus,
  color: string,
  charge: string,
): void {
  const { state, progress } = loading;
  strokeCircle(ctx, at, radius, "#0b101860", 3);
  if (state === "charging") {
    strokeCircle(ctx, at, radius, progress < 1 ? charge : "#ffffff", 2 + progress * 1.5, progress);
  } else {
    strokeCircle(ctx, at, radius, state === "reloading" ? warningColor : color, 1.4, progress);
  }
  if (state === "reloading") {
    drawLabel(ctx, "Reloading", { x: at.x, y: at.y + radius + 12 }, warningColor);
  }
}

function drawCross(ctx: Context2D, at: Point, inner: number, outer: number, color: string): void {
  for (const [lineColor, width] of [["#0b101890", 3.4] as const, [color, 1.8] as const]) {
    for (let angle = fullTurn / 8; angle < fullTurn; angle += fullTurn / 4) {
      drawLine(ctx, offset(at, angle, inner), offset(at, angle, outer), lineColor, width);
    }
  }
}
