// Computes a vehicle's stats, and describes its movement and weapons.

import type { Catalog, Traits } from "../../../sdk/index.ts";
import { humanize } from "../../ui/format.ts";
import { statsPanel } from "../../ui/stats-panel.ts";
import { isBeam, type Mount, mountsOf } from "../mounts.ts";

const chassisDescriptions = {
  tracks: "Turns on the spot.",
  wheels: "Fast, but steers only while it rolls.",
  hover: "Slides sideways.",
  flight: "Flies over everything.",
  walker: "Walks in eight directions.",
} as const;

const chassisOf = (traits: Traits) =>
  (Object.keys(chassisDescriptions) as (keyof typeof chassisDescriptions)[]).find((name) => traits[name]);

function describeWeapon({ weapon, ammunition }: Mount): string {
  if (weapon.charge) {
    return "hold to charge, release to fire";
  }
  if (weapon.high_arc) {
    return "lobs shells over cover";
  }
  if (ammunition.missile) {
    return "follows the ground and homes";
  }
  if (weapon.burst > 1) {
    return `${weapon.burst} shots at a time`;
  }
  if (isBeam(ammunition)) {
    return "strikes at once";
  }
  return ammunition.explodes ? "explosive shells" : "rapid fire";
}

/** Returns the damage per second over a whole magazine and its reload, if every shot hits. */
function firepowerOf({ weapon, ammunition: { shot, explodes } }: Mount): number {
  const minDamage = shot?.damage ?? 0;
  const maxDamage = shot?.up_to || (shot?.damage ?? 0);
  const damage = (weapon.charge ? maxDamage : (minDamage + maxDamage) / 2) + (explodes?.damage ?? 0);
  const bursts = Math.ceil(weapon.magazine / weapon.burst);
  return (damage * weapon.magazine) / (bursts * weapon.charge + (bursts - 1) * weapon.cooldown + weapon.reload || 1);
}

export function statsOf(vehicle: string, catalog: Catalog): Record<string, number> {
  const traits = catalog[vehicle] ?? {};
  const mounts = mountsOf(traits, catalog);
  return {
    Armour: traits.health?.points ?? 0,
    Speed: traits[chassisOf(traits) ?? "tracks"]?.speed ?? 0,
    Range: mounts[0]?.weapon.range ?? 0,
    Firepower: mounts.reduce((sum, mount) => sum + firepowerOf(mount), 0),
  };
}

export function statsPanelOf(vehicle: string, others: readonly string[], catalog: Catalog): HTMLElement {
  const traits = catalog[vehicle] ?? {};
  const otherStats = others.map((other) => statsOf(other, catalog));
  const chassis = chassisOf(traits);
  const weaponLines = mountsOf(traits, catalog).map((mount) => ` ${humanize(mount.name)}: ${describeWeapon(mount)}.`);
  return statsPanel(statsOf(vehicle, catalog), otherStats, chassis ? chassisDescriptions[chassis] : "", ...weaponLines);
}
