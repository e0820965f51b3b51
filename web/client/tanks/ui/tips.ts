import type { Battle } from "../../../sdk/index.ts";
import type { Tip } from "../../ui/help.ts";
import type { Stage } from "../stage.ts";

/** A control, what it does, and when it is worth telling of. */
type Entry = [keys: string, does: string, applies?: (stage: Stage, battle: Battle) => unknown];

const charges = ({ units }: Stage) => units.own?.guns[0]?.mount.weapon.charge;
/** Whether any kind that a player might drive has a component. */
const drivenWith =
  (component: string) =>
  (_: Stage, { kinds }: Battle) =>
    kinds.some(({ traits }) => traits.controls && traits[component]);
const [walks, hasGuns, hasArsenal, obeys] = [
  drivenWith("walker"),
  drivenWith("weapons"),
  drivenWith("arsenal"),
  drivenWith("orders"),
];
const hasSquad = ({ orders }: Stage) => orders.own.length > 1;
const placing = ({ builder }: Stage) => builder.offer !== undefined;

const tips: Entry[] = [
  ["W A S D", "drive", (...now) => !walks(...now)],
  ["W A S D", "walk", walks],
  ["Q E", "slide sideways", ({ units }) => units.own?.traits.hover?.strafe],
  ["Space", "brake", (...now) => !walks(...now)],
  [
    "Click",
    "fire",
    (stage, battle) => (hasGuns(stage, battle) || hasArsenal(stage, battle)) && !charges(stage) && !placing(stage),
  ],
  ["Digits, wheel", "choose a weapon", hasArsenal],
  ["Hold click", "charge, release to fire", (stage) => charges(stage) && !placing(stage)],
  ["F", "second weapon", ({ units }) => units.own?.guns.some(({ mount }) => mount.trigger === "alt_fire")],
  ["R", "reload", hasGuns],
  ["Right click", "order: move or attack", (stage, battle) => obeys(stage, battle) && !placing(stage)],
  ["X", "order: stop", hasSquad],
  ["Z", "order: as you were", hasSquad],
  ["Shift drag", "select units", hasSquad],
  ["C", "drive another unit", hasSquad],
  ["Digits", "build", (stage) => stage.builder.offers.length > 0 && !placing(stage)],
  ["Click", "place", placing],
  ["Wheel", "turn it", placing],
  ["Esc", "put it back", placing],
  ["V", "change vehicle", (_, { kinds }) => kinds.some(({ traits }) => (traits.spawner?.units.length ?? 0) > 1)],
  ["G", "beacon", (_, { kinds }) => kinds.some(({ traits }) => traits.beacon)],
];

/** The controls that apply to the vehicle and the mode. */
export function tipsFor(battle: Battle, stage: Stage): Tip[] {
  const { abilities } = stage;
  const due = tips.filter(([keys, , applies]) => !abilities.has(`Key${keys}`) && (!applies || applies(stage, battle)));
  return [...due.map(([keys, does]): Tip => [keys, does]), ...abilities.tips];
}
