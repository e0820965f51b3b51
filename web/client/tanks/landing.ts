// Where a shot will land, as games/tanks/README.md works it out. The server never says, since that would search the fog.

import type { Point3, Terrain } from "../../sdk/index.ts";
import { altitudeOf, covers, heightOf, reachOf, type Thing, topOf } from "../bodies.ts";
import { bearing, clamp, distance, offset, origin, type Point, radians } from "../math.ts";
import { type Mount, pivotOf } from "./mounts.ts";

/** A thing that may be in the way. A hostile aircraft in sight has its velocity, in px/s, as `course`. */
export interface Obstacle extends Thing {
  course?: Point;
}

export interface Landing<T> {
  /** From the weapon to where the shot ends. */
  path: Point3[];
  end: Point3;
  /** The point that the weapon is laid on, and how far the shot may stray from it. */
  laidOn: Point;
  scatter: number;
  struck: T | undefined;
}

/** Less than the thinnest body, in px. */
const stride = 3;
const nearest = 16;
const aircraftForgiveness = 24;

export function landingOf<T extends Obstacle>(
  terrain: Terrain,
  shooter: Thing,
  { mount, bearing }: { mount: Mount; bearing: number },
  aim: Point,
  things: readonly T[],
): Landing<T> {
  const { weapon, ammunition } = mount;
  const from = { ...pivotOf(shooter, mount), z: topOf(shooter, terrain) };
  const reach = clamp(distance(from, aim), nearest, weapon.range);
  const laidOn = offset(from, bearing, reach);
  const aircraft = weapon.high_arc ? undefined : things.find((thing) => leads(laidOn, thing, reach, mount));
  const height = aircraft
    ? topOf(aircraft, terrain) - heightOf(aircraft.traits.body) / 2
    : terrain.heightAt(laidOn.x, laidOn.y) + weapon.aim_above;

  const { speed = 1, gravity = 0 } = ammunition.projectile ?? {};
  const wanted = elevationFor(speed, gravity, reach, height - from.z, weapon.high_arc);
  const tilt = clamp(wanted, -radians(weapon.depression), radians(weapon.elevation));
  const heightAt = (far: number, { x, y }: Point) =>
    ammunition.missile
      ? terrain.heightAt(x, y) + ammunition.missile.altitude
      : from.z + far * Math.tan(tilt) - (gravity * (far / (speed * Math.cos(tilt))) ** 2) / 2;
  const furthest = ammunition.projectile ? weapon.range * 3 : weapon.range * (ammunition.missile ? 1 : Math.cos(tilt));

  const beside = things.filter(
    (thing) => Math.abs(offset(origin, -bearing, thing.x - from.x, thing.y - from.y).y) < reachOf(thing.traits.body),
  );
  const path = [from];
  let [end, struck]: [Point3, T | undefined] = [from, undefined];
  for (let far = stride; far <= furthest && !struck; far += stride) {
    const at = offset(from, bearing, far);
    const point = { ...at, z: heightAt(far, at) };
    const ground = terrain.heightAt(at.x, at.y);
    end = { ...at, z: Math.max(point.z, ground) };
    path.push(end);
    struck = beside.find((thing) => stops(thing, point, terrain));
    if (point.z <= ground) break;
  }
  return { path, end, laidOn, scatter: (weapon.scatter * reach) / weapon.range, struck };
}

/** The angle above the level at which a shot passes a point `d` away and `h` higher. */
function elevationFor(v: number, g: number, d: number, h: number, high: boolean): number {
  if (g === 0) return Math.atan2(h, d);
  const root = Math.sqrt(Math.max(0, v ** 4 - g * (g * d * d + 2 * h * v * v)));
  return Math.atan2(v * v + (high ? root : -root), g * d);
}

/** Whether a point is on an aircraft, or on the stretch that it will fly while a shot is in the air. */
function leads(point: Point, thing: Obstacle, reach: number, { ammunition }: Mount): boolean {
  if (!thing.course) return false;
  const seconds = reach / (ammunition.projectile?.speed ?? ammunition.missile?.speed ?? Number.POSITIVE_INFINITY);
  const off = offset(origin, -bearing(origin, thing.course), point.x - thing.x, point.y - thing.y);
  const beyond = off.x - clamp(off.x, 0, distance(origin, thing.course) * seconds);
  return Math.hypot(beyond, off.y) - reachOf(thing.traits.body) < aircraftForgiveness;
}

function stops(thing: Thing, point: Point3, terrain: Terrain): boolean {
  if (!covers(thing, point)) return false;
  const depth = topOf(thing, terrain) - point.z;
  return depth >= 0 && (altitudeOf(thing.traits) === 0 || depth <= heightOf(thing.traits.body));
}
