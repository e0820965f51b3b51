import type { Catalog } from "../../sdk/index.ts";
import type { Skin } from "../skin.ts";
import { factsPanel } from "../ui/facts.ts";
import { faceOf } from "./art/face.ts";
import { drawBackdrop } from "./backdrop.ts";
import { openDuel } from "./duel.ts";
import type { CardTraits } from "./traits.ts";

const traitsIn = (catalog: Catalog, kind: string) => (catalog[kind] ?? {}) as CardTraits;

/** Those of one fighter, where a card brings several. What a card does not have is left out. */
function measuresOf(kind: string, catalog: Catalog): Record<string, number> {
  const { health, strikes, spell, fighter, marches, mends, decays } = traitsIn(catalog, kind);
  const measures = {
    Health: health?.points,
    Damage: strikes?.damage ?? spell?.damage,
    Heals: mends?.points,
    Range: strikes && fighter?.range,
    Radius: spell?.radius,
    Speed: marches?.speed,
    Seconds: decays?.lasts ?? spell?.freeze,
  };
  return Object.fromEntries(Object.entries(measures).flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

export const cards: Skin = {
  drawBackdrop,
  measuresOf,
  open: openDuel,
  impersonal: true,
  tieBreak: "health decides",
  blurbs: {
    duel: "Your deck against another, to the bunker's fall.",
    doubles: "Two decks a side, and slower energy.",
    ranked: "One against one on the bridges, for rating.",
  },
  sumUpDeck(kinds, catalog) {
    const energy = kinds.reduce((sum, kind) => sum + (traitsIn(catalog, kind).card?.cost ?? 0), 0);
    return `A card costs ${(energy / Math.max(1, kinds.length)).toFixed(1)} energy on average.`;
  },
  portraitOf: (kind, catalog) => faceOf(traitsIn(catalog, kind)),
  factsOf: (kind, others, catalog) =>
    factsPanel(
      measuresOf(kind, catalog),
      others.map((other) => measuresOf(other, catalog)),
    ),
};
