import { cards } from "./cards/skin.ts";
import { goblins } from "./goblins/skin.ts";
import type { Skin } from "./skin.ts";
import { tanks } from "./tanks/skin.ts";

const skins = new Map<string, Skin>([
  ["tanks", tanks],
  ["goblins", goblins],
  ["cards", cards],
]);

/** A game with no skin of its own gets that of tanks, which draws any kind by its traits. */
export const skinOf = (game = "") => skins.get(game) ?? tanks;
