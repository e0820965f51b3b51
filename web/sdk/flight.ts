import type { Entity } from "./entity.ts";
import type { Point3, Terrain } from "./terrain.ts";
import type { View } from "./view.ts";

/** Where a projectile is now, or was some seconds ago, though no earlier than it came into sight. */
export function projectileAt(view: View, projectile: Entity, secondsAgo = 0): Point3 {
  const t = Math.max(0, -view.secondsUntil(projectile.get("fog.since")) - secondsAgo);
  const gravity = projectile.kind.traits.projectile?.gravity ?? 0;
  const along = (axis: string) => projectile.get(`projectile.${axis}`) + projectile.get(`projectile.v${axis}`) * t;
  return { x: along("x"), y: along("y"), z: along("z") - (gravity * t * t) / 2 };
}

/** Steps this short find the ground to within a few px. */
const stepSeconds = 0.008;

/** Where and how soon a projectile will meet the ground, if that is within `seconds`. It may hit a body first. */
export function descentOf(view: View, projectile: Entity, terrain: Terrain, seconds = 3): Descent | undefined {
  for (let ahead = 0; ahead <= seconds; ahead += stepSeconds) {
    const at = projectileAt(view, projectile, -ahead);
    const ground = terrain.heightAt(at.x, at.y);
    if (at.z <= ground) {
      return { ...at, z: ground, seconds: ahead };
    }
  }
  return undefined;
}

/** Where a projectile meets the ground, and in how many seconds. */
export interface Descent extends Point3 {
  seconds: number;
}

/** The position of an entity's underside, whichever component gives it. It is undefined for a score or a seat. */
export function placeOf(view: View, entity: Entity, terrain: Terrain): Point3 | undefined {
  const { placedBy, traits } = entity.kind;
  if (placedBy === undefined) {
    return undefined;
  }
  if (placedBy === "projectile") {
    return projectileAt(view, entity);
  }
  const x = entity.get(`${placedBy}.x`);
  const y = entity.get(`${placedBy}.y`);
  const altitude = traits.flight?.altitude ?? traits.body?.altitude ?? 0;
  const z = entity.get(`${placedBy}.z`, terrain.heightAt(x, y) + entity.get(`${placedBy}.lift`, altitude));
  return { x, y, z };
}
