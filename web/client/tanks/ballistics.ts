// Predicts where a shot will land, with the formulas in games/tanks/README.md. The server never sends this,
// because it would reveal what is in the fog.

import type { Point3, Terrain } from "../../sdk/index.ts";
import { altitudeOf, boundingRadius, containsPoint, heightOf, type MapObject, topOf } from "../battle/bodies.ts";
import { bearing, clamp, distance, offset, origin, type Point, radians } from "../math.ts";
import { type Mount, pivotOf } from "./mounts.ts";

/** An object that may block a shot. For a visible enemy aircraft, `course` is its velocity in px/s. */
export interface Obstacle extends MapObject {
  course?: Point;
}

export interface ShotPrediction<T> {
  /** The shot's path, from the weapon to where it ends. */
  path: Point3[];
  end: Point3;
  /** The point that the weapon is aimed at. `scatter` is how far the shot may stray from it. */
  aimPoint: Point;
  scatter: number;
  struck: T | undefined;
}

/** The step of the simulation, in px. It is less than the thinnest body. */
const stepLength = 3;
const minRange = 16;
const aircraftAimTolerance = 24;

export function predictShot<T extends Obstacle>(
  terrain: Terrain,
  shooter: MapObject,
  { mount, bearing }: { mount: Mount; bearing: number },
  aim: Point,
  objects: readonly T[],
): ShotPrediction<T> {
  const { weapon, ammunition } = mount;
  const from = { ...pivotOf(shooter, mount), z: topOf(shooter, terrain) };
  const range = clamp(distance(from, aim), minRange, weapon.range);
  const aimPoint = offset(from, bearing, range);
  const aircraft = weapon.high_arc
    ? undefined
    : objects.find((object) => isAimedAtAircraft(aimPoint, object, range, mount));
  const height = aircraft
    ? topOf(aircraft, terrain) - heightOf(aircraft.traits.body) / 2
    : terrain.heightAt(aimPoint.x, aimPoint.y) + weapon.aim_above;

  const { speed = 1, gravity = 0 } = ammunition.projectile ?? {};
  const wanted = elevationFor(speed, gravity, range, height - from.z, weapon.high_arc);
  const elevation = clamp(wanted, -radians(weapon.depression), radians(weapon.elevation));
  const heightAt = (travelled: number, { x, y }: Point) =>
    ammunition.missile
      ? terrain.heightAt(x, y) + ammunition.missile.altitude
      : from.z + travelled * Math.tan(elevation) - (gravity * (travelled / (speed * Math.cos(elevation))) ** 2) / 2;
  const straightRange = weapon.range * (ammunition.missile ? 1 : Math.cos(elevation));
  const furthest = ammunition.projectile ? weapon.range * 3 : straightRange;

  const candidates = objects.filter(
    (object) =>
      Math.abs(offset(origin, -bearing, object.x - from.x, object.y - from.y).y) < boundingRadius(object.traits.body),
  );
  const path = [from];
  let end: Point3 = from;
  let struck: T | undefined;
  for (let travelled = stepLength; travelled <= furthest && !struck; travelled += stepLength) {
    const at = offset(from, bearing, travelled);
    const point = { ...at, z: heightAt(travelled, at) };
    const ground = terrain.heightAt(at.x, at.y);
    end = { ...at, z: Math.max(point.z, ground) };
    path.push(end);
    struck = candidates.find((object) => blocksShot(object, point, terrain));
    if (point.z <= ground) {
      break;
    }
  }
  return { path, end, aimPoint, scatter: (weapon.scatter * range) / weapon.range, struck };
}

/** Returns the elevation at which a shot with speed `v` under gravity `g` passes a point `d` away and `h` higher. */
function elevationFor(v: number, g: number, d: number, h: number, high: boolean): number {
  if (g === 0) {
    return Math.atan2(h, d);
  }
  const root = Math.sqrt(Math.max(0, v ** 4 - g * (g * d * d + 2 * h * v * v)));
  return Math.atan2(v * v + (high ? root : -root), g * d);
}

/** Reports whether a point is on an aircraft, or on the path that it will fly while the shot is in the air. */
function isAimedAtAircraft(point: Point, object: Obstacle, range: number, { ammunition }: Mount): boolean {
  if (!object.course) {
    return false;
  }
  const seconds = range / (ammunition.projectile?.speed ?? ammunition.missile?.speed ?? Number.POSITIVE_INFINITY);
  const relative = offset(origin, -bearing(origin, object.course), point.x - object.x, point.y - object.y);
  const beyond = relative.x - clamp(relative.x, 0, distance(origin, object.course) * seconds);
  return Math.hypot(beyond, relative.y) - boundingRadius(object.traits.body) < aircraftAimTolerance;
}

function blocksShot(object: MapObject, point: Point3, terrain: Terrain): boolean {
  if (!containsPoint(object, point)) {
    return false;
  }
  const depth = topOf(object, terrain) - point.z;
  return depth >= 0 && (altitudeOf(object.traits) === 0 || depth <= heightOf(object.traits.body));
}
