import type { Body, Circle, Entity, Scenery, Traits } from "../sdk/index.ts";
import { offset, type Point, radians } from "./math.ts";

/** Something that stands on the map, be it scenery or an entity. Its heading is in radians. */
export interface Thing extends Point {
  heading: number;
  traits: Traits;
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
  return Math.max(4, Math.hypot(body?.length ?? 0, body?.width ?? 0) / 2, ...circles);
}

/** The body as a box. One made of circles gets the square that roughly fills it. */
export function boxOf(body: Body | undefined): { length: number; width: number } {
  const side = reachOf(body) * 1.6;
  return { length: body?.length || side, width: body?.width || side };
}

/** The body as circles. A box gets the one that roughly fills it. */
export function circlesOf(body: Body | undefined): Required<Circle>[] {
  const circles = body?.circles?.length ? body.circles : [{ radius: reachOf(body) * 0.8 }];
  return circles.map(({ x = 0, y = 0, radius }) => ({ x, y, radius }));
}

export function covers(thing: Thing, point: Point): boolean {
  const { body } = thing.traits;
  const { x, y } = offset({ x: 0, y: 0 }, -thing.heading, point.x - thing.x, point.y - thing.y);
  if (body?.length && body.width) return Math.abs(x) <= body.length / 2 && Math.abs(y) <= body.width / 2;
  return circlesOf(body).some((circle) => Math.hypot(x - circle.x, y - circle.y) <= circle.radius);
}
