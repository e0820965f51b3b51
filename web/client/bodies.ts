import type { Body, Circle, Entity, Scenery, Terrain, Traits } from "../sdk/index.ts";
import { clamp, distance, offset, type Point, radians } from "./math.ts";

/** Something that stands on the map, be it scenery or an entity. Its heading is in radians. */
export interface Thing extends Point {
  heading: number;
  traits: Traits;
}

/** A thing that the view holds. */
export interface Piece extends Thing {
  readonly entity: Entity;
  /** The colour of its team, if it has one. */
  team: string | undefined;
}

export function thingOf(entity: Entity): Thing {
  const heading = radians(entity.get("body.heading"));
  return { x: entity.get("body.x"), y: entity.get("body.y"), heading, traits: entity.kind.traits };
}

export function sceneryThing({ x, y, heading, kind }: Scenery): Thing {
  return { x, y, heading: radians(heading), traits: kind.traits };
}

/** The radius of a circle round the whole body. */
export function reachOf(body: Body | undefined): number {
  const circles = body?.circles?.map(({ x = 0, y = 0, radius }) => Math.hypot(x, y) + radius) ?? [];
  return Math.max(4, Math.hypot(body?.length ?? 0, body?.width ?? 0) / 2, ...circles) * scaleOf(body);
}

export const scaleOf = (body: Body | undefined) => body?.scale ?? 1;
export const heightOf = (body: Body | undefined) => (body?.height ?? 0) * scaleOf(body);
export const isBox = (body: Body | undefined) => Boolean(body?.length && body.width);

/** How far its underside is above the ground. */
export const altitudeOf = (traits: Traits) => traits.flight?.altitude ?? 0;

export function topOf(thing: Thing, terrain: Terrain): number {
  return terrain.heightAt(thing.x, thing.y) + altitudeOf(thing.traits) + heightOf(thing.traits.body);
}

/** The body as a box. One made of circles gets the square that roughly fills it. */
export function boxOf(body: Body | undefined): { length: number; width: number } {
  const [side, scale] = [reachOf(body) * 1.6, scaleOf(body)];
  return { length: (body?.length ?? 0) * scale || side, width: (body?.width ?? 0) * scale || side };
}

/** The body as circles. A box gets the one that roughly fills it. */
export function circlesOf(body: Body | undefined): Required<Circle>[] {
  const scale = scaleOf(body);
  if (!body?.circles?.length) return [{ x: 0, y: 0, radius: reachOf(body) * 0.8 }];
  return body.circles.map(({ x = 0, y = 0, radius }) => ({ x: x * scale, y: y * scale, radius: radius * scale }));
}

/** Whether a point is in the body. A box that is thinner than `least` counts as that thick. */
export function covers(thing: Thing, point: Point, least = 0): boolean {
  const { body } = thing.traits;
  const { x, y } = offset({ x: 0, y: 0 }, -thing.heading, point.x - thing.x, point.y - thing.y);
  if (!isBox(body)) return circlesOf(body).some((circle) => Math.hypot(x - circle.x, y - circle.y) <= circle.radius);
  const { length, width } = boxOf(body);
  return Math.abs(x) <= Math.max(length, least) / 2 && Math.abs(y) <= Math.max(width, least) / 2;
}

/** Tries the points of a lattice, so it may miss an overlap of a px or two. */
export function overlaps(a: Thing, b: Thing): boolean {
  const reach = reachOf(a.traits.body);
  if (distance(a, b) > reach + reachOf(b.traits.body)) return false;
  for (let y = a.y - reach; y <= a.y + reach; y += 2) {
    for (let x = a.x - reach; x <= a.x + reach; x += 2) if (covers(b, { x, y }) && covers(a, { x, y })) return true;
  }
  return false;
}

/** From 0 to 1. A thing that cannot be hurt is whole. */
export function healthOf(entity: Entity): number {
  const full = entity.kind.traits.health?.points;
  return full ? clamp(entity.get("health.points", full) / full) : 1;
}
