import type { Economy } from "../../sdk/index.ts";

type Rules = Economy["loadout"];

// Edits of a loadout, which is a few vehicles in one game and a deck of cards in another.

/** What a game calls its loadout. */
export const nounIn = (skin: { sumUpDeck?: unknown }) => (skin.sumUpDeck ? "deck" : "loadout");

export const copiesIn = (loadout: readonly string[], item: string) => loadout.filter((name) => name === item).length;

/** Why an item cannot be added, or nothing if it can. */
export function obstacleTo(
  loadout: readonly string[],
  item: string,
  { max, copies }: Rules,
  noun = "loadout",
): string | undefined {
  if (copiesIn(loadout, item) >= copies) return copies === 1 ? `It is in your ${noun}` : `At most ${copies} of a kind`;
  return loadout.length >= max ? `Your ${noun} is full` : undefined;
}

export const without = (loadout: readonly string[], place: number) => loadout.filter((_, i) => i !== place);

export const ledBy = (loadout: readonly string[], place: number) => [
  ...loadout.slice(place, place + 1),
  ...without(loadout, place),
];
