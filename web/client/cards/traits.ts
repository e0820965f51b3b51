// The types of the card game's component settings.

import type { Traits } from "../../sdk/index.ts";

/** The engine's traits, and those of the game's own components. */
export interface CardTraits extends Traits {
  card?: { title: string; level: number; cost: number; count: number };
  deck?: { most: number };
  fighter?: { range: number; wakes: number };
  marches?: { speed: number };
  strikes?: { damage: number; every: number; once: boolean };
  spell?: { delay: number; radius: number; damage: number; freeze: number };
  mends?: { points: number };
  decays?: { lasts: number };
  prize?: object;
}

export const traitsOf = (kind: { traits: Traits } | undefined) => (kind?.traits ?? {}) as CardTraits;
export const shapeOf = (traits: Traits) => traits.look?.shape ?? "";
