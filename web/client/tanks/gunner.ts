import type { Battle, View } from "../../sdk/index.ts";
import { dashed, disc, faded, label, line, type Pen, ring, stroke } from "../art/pen.ts";
import type { Thing } from "../bodies.ts";
import { angleTo, bearing, clamp, distance, offset, type Point, radians, turn } from "../math.ts";
import { type Landing, landingOf, type Obstacle } from "./landing.ts";
import { type Loading, loadingOf, pivotOf } from "./mounts.ts";
import { lofted } from "./shots.ts";
import type { Gun, Unit } from "./units.ts";

/** How many seconds of traverse a drawn weapon may be ahead of the server's. It must cover the round trip and the playback's delay. */
const maxLead = 1;
const markerSeconds = 0.22;
const [clear, busy, onTarget] = ["#ffffffe0", "#ffc857", "#ff6a4d"];

/** Turns the player's weapons at once, as the server will a moment later, and draws the sights of the first. */
export class Gunner {
  readonly #leads = new WeakMap<Gun, number>();
  #sinceHit = markerSeconds;

  constructor(
    private readonly battle: Battle,
    private readonly view: View,
    private readonly scenery: readonly Thing[],
  ) {
    view.on("event", ({ name }) => {
      if (name === "hit") this.#sinceHit = 0;
    });
  }

  traverse(unit: Unit, aim: Point, dt: number): void {
    this.#sinceHit += dt;
    for (const gun of unit.guns) {
      const { facing, arc, weapon } = gun.mount;
      const [rate, middle] = [radians(weapon.traverse), unit.heading + facing];
      const [from, to] = [this.#leads.get(gun) ?? gun.bearing, bearing(pivotOf(unit, gun.mount), aim)];
      const within = (angle: number) => clamp(angleTo(middle, angle), -arc / 2, arc / 2);
      const way = arc < turn ? within(to) - within(from) : angleTo(from, to);
      const turned = middle + within(from) + clamp(way, -rate * dt, rate * dt);
      gun.bearing += clamp(angleTo(gun.bearing, turned), -rate * maxLead, rate * maxLead);
      this.#leads.set(gun, gun.bearing);
    }
  }

  draw(pen: Pen, unit: Unit, aim: Point, units: readonly Unit[]): void {
    const [gun] = unit.guns;
    if (!gun) return;
    const others = units.flatMap((other) => (other === unit ? [] : [this.#asObstacle(other)]));
    const things: Target[] = [...this.scenery, ...others];
    const landing = landingOf(this.battle.terrain, unit, gun, aim, things);
    const { end, laidOn, struck } = landing;
    const short = distance(unit, end) < distance(unit, laidOn) - 14;
    const blocked = short && !struck?.hostile;
    const color = struck?.hostile ? onTarget : clear;

    this.#drawPath(pen, landing, gun);
    const { explodes } = gun.mount.ammunition;
    if (explodes) {
      disc(pen, end.x, end.y, explodes.radius, "#ffffff12");
      stroke(pen, "#ffffff48", 0.8);
    }
    if (blocked) drawCross(pen, end, 0, 5, busy);
    else disc(pen, end.x, end.y, 2, color);
    const loading = loadingOf(this.view, unit.entity, gun.mount);
    const radius = Math.max(9, landing.scatter);
    faded(pen, blocked ? 0.5 : 1, () => drawReticle(pen, laidOn, radius, loading, color, gun.mount.color));
    if (this.#sinceHit < markerSeconds) drawCross(pen, laidOn, radius * 0.6, radius + 4, "#ffffff");
  }

  #asObstacle(unit: Unit): Target {
    const { x, y, heading, traits, entity, velocity } = unit;
    const hostile = entity.team >= 0 && entity.team !== this.battle.team;
    return { x, y, heading, traits, hostile, course: hostile && traits.flight ? velocity : undefined };
  }

  #drawPath(pen: Pen, { path }: Landing<Target>, { mount }: Gun): void {
    const { barrel, high_arc } = mount.weapon;
    pen.beginPath();
    for (const point of high_arc ? path : path.slice(Math.ceil(barrel / 3) + 2)) {
      const { x, y } = high_arc ? lofted(point, this.battle.terrain) : point;
      pen.lineTo(x, y);
    }
    dashed(pen, [2, 7], () => stroke(pen, "#ffffff90", 1.2));
  }
}

type Target = Obstacle & { hostile?: boolean };

/** The ring is as wide as the scatter, and closes as the weapon loads or charges. */
function drawReticle(pen: Pen, at: Point, radius: number, loading: Loading, color: string, charge: string): void {
  const { state, progress } = loading;
  ring(pen, at, radius, "#0b101860", 3);
  if (state === "charging") ring(pen, at, radius, progress < 1 ? charge : "#ffffff", 2 + progress * 1.5, progress);
  else ring(pen, at, radius, state === "reloading" ? busy : color, 1.4, progress);
  if (state === "reloading") label(pen, "Reloading", { x: at.x, y: at.y + radius + 12 }, busy);
}

function drawCross(pen: Pen, at: Point, inner: number, outer: number, color: string): void {
  for (const [ink, width] of [["#0b101890", 3.4] as const, [color, 1.8] as const]) {
    for (let angle = turn / 8; angle < turn; angle += turn / 4) {
      line(pen, offset(at, angle, inner), offset(at, angle, outer), ink, width);
    }
  }
}
