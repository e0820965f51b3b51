import type { Entity } from "./entity.ts";
import type { View } from "./view.ts";

export interface Point3 {
  x: number;
  y: number;
  /** The height above the map's zero, not above the ground. */
  z: number;
}

/** Where a projectile is now, or was some seconds ago, though no earlier than it came into sight. */
export function projectileAt(view: View, projectile: Entity, secondsAgo = 0): Point3 {
  const t = Math.max(0, -view.secondsUntil(projectile.get("fog.since")) - secondsAgo);
  const gravity = projectile.kind.traits.projectile?.gravity ?? 0;
  const along = (axis: string) => projectile.get(`projectile.${axis}`) + projectile.get(`projectile.v${axis}`) * t;
  return { x: along("x"), y: along("y"), z: along("z") - (gravity * t * t) / 2 };
}
