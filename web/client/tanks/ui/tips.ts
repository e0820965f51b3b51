// The entries of the help panel in a tank battle.

import type { Battle } from "../../../sdk/index.ts";
import type { Tip } from "../../ui/help.ts";
import type { Stage } from "../stage.ts";

/** A control, what it does, and a test of whether it applies at the moment. */
type ConditionalTip = [keys: string, does: string, applies?: (stage: Stage, battle: Battle) => unknown];

const hasChargedWeapon = ({ units }: Stage) => units.own?.guns[0]?.mount.weapon.charge;
/** Returns a test of whether any drivable kind has a component. */
const anyDrivableHas =
  (component: string) =>
  (_: Stage, { kinds }: Battle) =>
    kinds.some(({ traits }) => traits.controls && traits[component]);
const walks = anyDrivableHas("walker");
const hasGuns = anyDrivableHas("weapons");
const hasArsenal = anyDrivableHas("arsenal");
const takesOrders = anyDrivableHas("orders");
const hasSquad = ({ orders }: Stage) => orders.own.length > 1;
const isPlacing = ({ builder }: Stage) => builder.offer !== undefined;

const tips: ConditionalTip[] = [
  ["W A S D", "drive", (...args) => !walks(...args)],
  ["W A S D", "walk", walks],
  ["Q E", "slide sideways", ({ units }) => units.own?.traits.hover?.strafe],
  ["Space", "brake", (...args) => !walks(...args)],
  [
    "Click",
    "fire",
    (stage, battle) =>
      (hasGuns(stage, battle) || hasArsenal(stage, battle)) && !hasChargedWeapon(stage) && !isPlacing(stage),
  ],
  ["Digits, wheel", "choose a weapon", hasArsenal],
  ["Hold click", "charge, release to fire", (stage) => hasChargedWeapon(stage) && !isPlacing(stage)],
  ["F", "second weapon", ({ units }) => units.own?.guns.some(({ mount }) => mount.trigger === "alt_fire")],
  ["R", "reload", hasGuns],
  ["Right click", "order: move or attack", (stage, battle) => takesOrders(stage, battle) && !isPlacing(stage)],
  ["X", "order: stop", hasSquad],
  ["Z", "order: as you were", hasSquad],
  ["Shift drag", "select units", hasSquad],
  ["C", "drive another unit", hasSquad],
  ["Digits", "build", (stage) => stage.builder.offers.length > 0 && !isPlacing(stage)],
  ["Click", "place", isPlacing],
  ["Wheel", "turn it", isPlacing],
  ["Esc", "put it back", isPlacing],
  ["V", "change vehicle", (_, { kinds }) => kinds.some(({ traits }) => (traits.spawner?.units.length ?? 0) > 1)],
  ["M", "world map", (_, { zone }) => zone],
  ["G", "beacon", (_, { kinds }) => kinds.some(({ traits }) => traits.beacon)],
];

/** Returns the controls that apply to the current vehicle and mode. */
export function tipsFor(battle: Battle, stage: Stage): Tip[] {
  const { abilities } = stage;
  const applicable = tips.filter(
    ([keys, , applies]) => !abilities.has(`Key${keys}`) && (!applies || applies(stage, battle)),
  );
  return [...applicable.map(([keys, description]): Tip => [keys, description]), ...abilities.tips];
}
