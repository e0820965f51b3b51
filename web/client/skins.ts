// Lists the skin of each game. Add a new skin here.

import { cards } from "./cards/skin.ts";
import { goblins } from "./goblins/skin.ts";
import type { Skin } from "./skin.ts";
import { tanks } from "./tanks/skin.ts";

const skins = new Map<string, Skin>([
  ["tanks", tanks],
  ["goblins", goblins],
  ["cards", cards],
]);

/**
 * A game that is not listed gets the tanks skin, which draws any kind from its traits and includes the
 * generic skin.
 */
export const skinOf = (game = "") => skins.get(game) ?? tanks;
