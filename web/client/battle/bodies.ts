// The geometry of objects on the map: their size, their shape and whether they overlap.

import type { Body, Circle, Entity, Scenery, Terrain, Traits } from "../../sdk/index.ts";
import { clamp, distance, offset, type Point, radians } from "../math.ts";

/** Anything with a position on the map, whether scenery or an entity. Its heading is in radians. */
export interface MapObject extends Point {
  heading: number;
  traits: Traits;
}

/** A map object that is an entity in the view. */
export interface MapEntity extends MapObject {
  readonly entity: Entity;
  /** The colour of its team, if it has one. */
  team: string | undefined;
}

export function objectFromEntity(entity: Entity): MapObject {
  const heading = radians(entity.get("body.heading"));
  return { x: entity.get("body.x"), y: entity.get("body.y"), heading, traits: entity.kind.traits };
}

export function objectFromScenery({ x, y, heading, kind }: Scenery): MapObject {
  return { x, y, heading: radians(heading), traits: kind.traits };
}

/** Returns the radius of a circle that encloses the whole body. */
export function boundingRadius(body: Body | undefined): number {
  const circles = body?.circles?.map(({ x = 0, y = 0, radius }) => Math.hypot(x, y) + radius) ?? [];
  return Math.max(4, Math.hypot(body?.length ?? 0, body?.width ?? 0) / 2, ...circles) * scaleOf(body);
}

export const scaleOf = (body: Body | undefined) => body?.scale ?? 1;
export const heightOf = (body: Body | undefined) => (body?.height ?? 0) * scaleOf(body);
export const isBox = (body: Body | undefined) => Boolean(body?.length && body.width);

/** Returns how far a kind's underside is above the ground. */
export const altitudeOf = (traits: Traits) => traits.flight?.altitude ?? 0;

export function topOf(object: MapObject, terrain: Terrain): number {
  return terrain.heightAt(object.x, object.y) + altitudeOf(object.traits) + heightOf(object.traits.body);
}

/** Returns the body as a box. A body made of circles is approximated by a square. */
export function boxOf(body: Body | undefined): { length: number; width: number } {
  const side = boundingRadius(body) * 1.6;
  const scale = scaleOf(body);
  return { length: (body?.length ?? 0) * scale || side, width: (body?.width ?? 0) * scale || side };
}

/** Returns the body as circles. A box is approximated by one circle. */
export function circlesOf(body: Body | undefined): Required<Circle>[] {
  const scale = scaleOf(body);
  if (!body?.circles?.length) {
    return [{ x: 0, y: 0, radius: boundingRadius(body) * 0.8 }];
  }
  return body.circles.map(({ x = 0, y = 0, radius }) => ({ x: x * scale, y: y * scale, radius: radius * scale }));
}

/** Reports whether a point is inside the body. A box thinner than `minThickness` counts as that thick. */
export function containsPoint(object: MapObject, point: Point, minThickness = 0): boolean {
  const { body } = object.traits;
  const { x, y } = offset({ x: 0, y: 0 }, -object.heading, point.x - object.x, point.y - object.y);
  if (!isBox(body)) {
    return circlesOf(body).some((circle) => Math.hypot(x - circle.x, y - circle.y) <= circle.radius);
  }
  const { length, width } = boxOf(body);
  return Math.abs(x) <= Math.max(length, minThickness) / 2 && Math.abs(y) <= Math.max(width, minThickness) / 2;
}

/** Reports whether two bodies overlap. It samples a 2 px grid, so it may miss a smaller overlap. */
export function overlaps(a: MapObject, b: MapObject): boolean {
  const radius = boundingRadius(a.traits.body);
  if (distance(a, b) > radius + boundingRadius(b.traits.body)) {
    return false;
  }
  for (let y = a.y - radius; y <= a.y + radius; y += 2) {
    for (let x = a.x - radius; x <= a.x + radius; x += 2) {
      if (containsPoint(b, { x, y }) && containsPoint(a, { x, y })) {
        return true;
      }
    }
  }
  return false;
}

/** Returns an entity's health from 0 to 1. An entity with no health component has 1. */
export function healthFraction(entity: Entity): number {
  const maxHealth = entity.kind.traits.health?.points;
  return maxHealth ? clamp(entity.get("health.points", maxHealth) / maxHealth) : 1;
}
