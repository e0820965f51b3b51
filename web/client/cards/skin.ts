// The skin of the card game.

import type { Catalog } from "../../sdk/index.ts";
import type { Skin } from "../skin.ts";
import { statsPanel } from "../ui/stats-panel.ts";
import { createCardFace } from "./art/card-face.ts";
import { drawBackdrop } from "./backdrop.ts";
import { openDuel } from "./duel.ts";
import type { CardTraits } from "./traits.ts";

const traitsIn = (catalog: Catalog, kind: string) => (catalog[kind] ?? {}) as CardTraits;

/** Returns a card's stats, for one fighter if it deploys several. Stats that the card lacks are omitted. */
function statsOf(kind: string, catalog: Catalog): Record<string, number> {
  const { health, strikes, spell, fighter, marches, mends, decays } = traitsIn(catalog, kind);
  const stats = {
    Health: health?.points,
    Damage: strikes?.damage ?? spell?.damage,
    Heals: mends?.points,
    Range: strikes && fighter?.range,
    Radius: spell?.radius,
    Speed: marches?.speed,
    Seconds: decays?.lasts ?? spell?.freeze,
  };
  return Object.fromEntries(Object.entries(stats).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

export const cards: Skin = {
  drawBackdrop,
  statsOf,
  open: openDuel,
  hasExpendableUnits: true,
  tieBreak: "health decides",
  modeDescriptions: {
    duel: "Your deck against another, to the bunker's fall.",
    doubles: "Two decks a side, and slower energy.",
    ranked: "One against one on the bridges, for rating.",
  },
  summarizeDeck(kinds, catalog) {
    const energy = kinds.reduce((sum, kind) => sum + (traitsIn(catalog, kind).card?.cost ?? 0), 0);
    return `A card costs ${(energy / Math.max(1, kinds.length)).toFixed(1)} energy on average.`;
  },
  portraitOf: (kind, catalog) => createCardFace(traitsIn(catalog, kind)),
  statsPanelOf: (kind, others, catalog) =>
    statsPanel(
      statsOf(kind, catalog),
      others.map((other) => statsOf(other, catalog)),
    ),
};
