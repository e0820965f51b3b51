import type { Entity, View } from "../../sdk/index.ts";
import { disc, line, type Pen, ring } from "../art/pen.ts";
import { angleTo, bearing, clamp, distance, offset, type Point, radians } from "../math.ts";
import type { Unit } from "./units.ts";

/** How many seconds of traverse the drawn turret may be ahead of the server's. */
const maxLead = 0.4;

/** From 0 when the gun has just fired or begun to reload, to 1 when it can fire. */
export function readiness(view: View, entity: Entity): number {
  const { gun } = entity.kind.traits;
  const wait = entity.get("gun.reloading") ? gun?.reload : gun?.cooldown;
  return wait ? clamp(1 - view.secondsUntil(entity.get("gun.ready_at")) / wait) : 1;
}

/** Turns the player's turret at once, as the server will a moment later, and draws its sights. */
export class Gunner {
  #lead: { unit: Unit; bearing: number } | undefined;

  constructor(private readonly view: View) {}

  traverse(unit: Unit, aim: Point, dt: number): void {
    const rate = radians(unit.traits.turret?.traverse ?? 0);
    const from = this.#lead?.unit === unit ? this.#lead.bearing : unit.bearing;
    const turned = from + clamp(angleTo(from, bearing(unit, aim)), -rate * dt, rate * dt);
    unit.bearing += clamp(angleTo(unit.bearing, turned), -rate * maxLead, rate * maxLead);
    this.#lead = { unit, bearing: unit.bearing };
  }

  /** The ring lies where the barrel points, as far off as the cursor but within range, and closes as the gun loads. */
  draw(pen: Pen, unit: Unit, aim: Point): void {
    const { gun, turret } = unit.traits;
    if (!gun) return;
    const start = (turret?.barrel ?? 0) + 8;
    const at = offset(unit, unit.bearing, clamp(distance(unit, aim), start, gun.range));
    const ready = readiness(this.view, unit.entity);
    pen.setLineDash([2, 7]);
    line(pen, offset(unit, unit.bearing, start), at, "#ffffff70", 1.2);
    pen.setLineDash([]);
    ring(pen, at, 9, "#0b101860", 3);
    ring(pen, at, 9, ready < 1 ? "#ffc857" : "#ffffffe0", 1.4, ready);
    disc(pen, at.x, at.y, 1.1, "#ffffff");
  }
}
