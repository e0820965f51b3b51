// Reads a kind's weapon mounts from the catalog, and their reload state from the view.

import type { Catalog, Entity, Traits, View, Weapon } from "../../sdk/index.ts";
import { type MapObject, scaleOf } from "../battle/bodies.ts";
import { clamp, offset, type Point, radians } from "../math.ts";

/**
 * A weapon slot of a kind, with its weapon and ammunition. Lengths include the body's scale, and angles are
 * in radians.
 */
export interface Mount extends Point {
  index: number;
  facing: number;
  arc: number;
  trigger: string;
  name: string;
  shape: string;
  weapon: Weapon;
  ammunition: Traits;
  /** The colour of its shots. */
  color: string;
}

export const shotColor = (ammunition: Traits) => ammunition.look?.color || "#ffc060";
export const isBeam = ({ shot, projectile, missile }: Traits) => Boolean(shot && !projectile && !missile);

export function mountsOf(carrier: Traits, catalog: Catalog): Mount[] {
  const scale = scaleOf(carrier.body);
  return (carrier.weapons?.slots ?? []).flatMap((slot, index) => {
    const { weapon, look } = catalog[slot.weapon] ?? {};
    const ammunition = weapon && catalog[weapon.ammunition];
    if (!weapon || !ammunition) {
      return [];
    }
    const geometry = { x: slot.x * scale, y: slot.y * scale, facing: radians(slot.facing), arc: radians(slot.arc) };
    const appearance = { name: slot.weapon, shape: look?.shape ?? "cannon", color: shotColor(ammunition) };
    return [{ index, trigger: slot.trigger, weapon, ammunition, ...geometry, ...appearance }];
  });
}

export const pivotOf = (carrier: MapObject, { x, y }: Mount) => offset(carrier, carrier.heading, x, y);

/** Returns a barrel's width in px. Slower weapons are drawn with wider barrels. */
export const boreOf = ({ weapon, shape }: Mount) =>
  clamp(1.6 + weapon.cooldown * 2 + (weapon.high_arc ? 2 : 0), 1.6, 5.5) * (shape === "shotgun" ? 1.15 : 1);

/** The state of one of the player's own weapons. */
export interface WeaponStatus {
  ammo: number;
  state: "ready" | "cooling" | "reloading" | "charging";
  /** The progress through that state, from 0 to 1. */
  progress: number;
}

export function weaponStatusOf(view: View, carrier: Entity, { index, weapon }: Mount): WeaponStatus {
  const get = (field: string) => carrier.get(`weapons.${index}.${field}`);
  const secondsLeft = view.secondsUntil(get("ready_at"));
  let state: WeaponStatus["state"] = "ready";
  if (get("charging")) {
    state = "charging";
  } else if (get("reloading")) {
    state = "reloading";
  } else if (secondsLeft > 0) {
    state = "cooling";
  }
  const totalSeconds = { charging: weapon.charge, reloading: weapon.reload, cooling: weapon.cooldown, ready: 0 }[state];
  return { ammo: get("ammo"), state, progress: totalSeconds ? clamp(1 - secondsLeft / totalSeconds) : 1 };
}
