import type { Catalog, Entity, Traits, View, Weapon } from "../../sdk/index.ts";
import { scaleOf, type Thing } from "../bodies.ts";
import { clamp, offset, type Point, radians } from "../math.ts";

/** A slot of a kind, joined to its weapon and that weapon's ammunition. Lengths are scaled, and angles in radians. */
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
    if (!weapon || !ammunition) return [];
    const place = { x: slot.x * scale, y: slot.y * scale, facing: radians(slot.facing), arc: radians(slot.arc) };
    const looks = { name: slot.weapon, shape: look?.shape ?? "cannon", color: shotColor(ammunition) };
    return [{ index, trigger: slot.trigger, weapon, ammunition, ...place, ...looks }];
  });
}

export const pivotOf = (carrier: Thing, { x, y }: Mount) => offset(carrier, carrier.heading, x, y);

/** In px. Slower weapons have wider bores. */
export const boreOf = ({ weapon, shape }: Mount) =>
  clamp(1.6 + weapon.cooldown * 2 + (weapon.high_arc ? 2 : 0), 1.6, 5.5) * (shape === "shotgun" ? 1.15 : 1);

/** What the seat is told of one of its own weapons. */
export interface Loading {
  ammo: number;
  state: "ready" | "cooling" | "reloading" | "charging";
  /** From 0 to 1, how far it is through that state. */
  progress: number;
}

export function loadingOf(view: View, carrier: Entity, { index, weapon }: Mount): Loading {
  const get = (field: string) => carrier.get(`weapons.${index}.${field}`);
  const left = view.secondsUntil(get("ready_at"));
  const state = get("charging") ? "charging" : get("reloading") ? "reloading" : left > 0 ? "cooling" : "ready";
  const whole = { charging: weapon.charge, reloading: weapon.reload, cooling: weapon.cooldown, ready: 0 }[state];
  return { ammo: get("ammo"), state, progress: whole ? clamp(1 - left / whole) : 1 };
}
