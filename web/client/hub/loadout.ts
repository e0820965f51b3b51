// Pure helpers for editing a loadout, which is a list of vehicles in one game and a deck of cards in another.

import type { Economy } from "../../sdk/index.ts";

type LoadoutRules = Economy["loadout"];

/** Returns a game's word for its loadout. */
export const loadoutNoun = (skin: { summarizeDeck?: unknown }) => (skin.summarizeDeck ? "deck" : "loadout");

export const countCopies = (loadout: readonly string[], item: string) => loadout.filter((name) => name === item).length;

/** Returns why an item cannot be added, or undefined if it can. */
export function whyCannotAdd(
  loadout: readonly string[],
  item: string,
  { max, copies }: LoadoutRules,
  noun = "loadout",
): string | undefined {
  if (countCopies(loadout, item) >= copies) {
    return copies === 1 ? `It is in your ${noun}` : `At most ${copies} of a kind`;
  }
  return loadout.length >= max ? `Your ${noun} is full` : undefined;
}

export const removeAt = (loadout: readonly string[], index: number) => loadout.filter((_, i) => i !== index);

export const moveToFront = (loadout: readonly string[], index: number) => [
  ...loadout.slice(index, index + 1),
  ...removeAt(loadout, index),
];
