import type { Tip } from "../../ui/help.ts";
import type { Stage } from "../stage.ts";

/** A control, what it does, and when it is worth telling of. */
type Entry = [keys: string, does: string, applies?: (stage: Stage) => unknown];

const charges = ({ units }: Stage) => units.own?.guns[0]?.mount.weapon.charge;
const hasSquad = ({ orders }: Stage) => orders.own.length > 1;
const placing = ({ builder }: Stage) => builder.offer !== undefined;

const tips: Entry[] = [
  ["W A S D", "drive"],
  ["Q E", "slide sideways", ({ units }) => units.own?.traits.hover?.strafe],
  ["Space", "brake"],
  ["Click", "fire", (stage) => !charges(stage) && !placing(stage)],
  ["Hold click", "charge, release to fire", (stage) => charges(stage) && !placing(stage)],
  ["F", "second weapon", ({ units }) => units.own?.guns.some(({ mount }) => mount.trigger === "alt_fire")],
  ["R", "reload"],
  ["Right click", "order: move or attack", (stage) => !placing(stage)],
  ["X", "order: stop", hasSquad],
  ["Z", "order: as you were", hasSquad],
  ["Shift drag", "select units", hasSquad],
  ["C", "drive another unit", hasSquad],
  ["Digits", "build", (stage) => stage.builder.offers.length > 0 && !placing(stage)],
  ["Click", "place", placing],
  ["Wheel", "turn it", placing],
  ["Esc", "put it back", placing],
  ["V", "change vehicle"],
  ["G", "beacon"],
];

/** The controls that apply to the vehicle and the mode. */
export const tipsFor = (stage: Stage): Tip[] =>
  tips.filter(([, , applies]) => !applies || applies(stage)).map(([keys, does]) => [keys, does]);
