// The skin of the goblins game, with its key bindings.

import type { Catalog } from "../../sdk/index.ts";
import { movementKeys } from "../battle/input.ts";
import { setBotNames } from "../battle/teams.ts";
import type { Skin } from "../skin.ts";
import { statsPanel } from "../ui/stats-panel.ts";
import { portraitOf } from "./art/portrait.ts";
import { drawBackdrop } from "./backdrop.ts";
import { Panels } from "./panels.ts";
import { Stage } from "./stage.ts";

const held = {
  ...movementKeys,
  Mouse0: "fire",
  Mouse2: "alt_fire",
  Space: "alt_fire",
  KeyF: "alt_fire",
  Tab: "scoreboard",
};
const weaponCycleKeys: Record<string, number> = { KeyQ: -1, KeyE: 1 };

const botNames = [
  ...["Snaggle", "Grub", "Mudwart", "Nettle", "Bogrot", "Skiv", "Toadspit", "Gristle"],
  ...["Wormtooth", "Fleabit", "Crag", "Mildew", "Ratchet", "Gnash", "Scab", "Puddock"],
];

function statsOf(kind: string, catalog: Catalog): Record<string, number> {
  const { health, walker, body } = catalog[kind] ?? {};
  return { Health: health?.points ?? 0, Speed: walker?.speed ?? 0, Weight: body?.mass ?? 0 };
}

export const goblins: Skin = {
  drawBackdrop,
  statsOf,
  killVerb: "fragged",
  zoom: 1.3,
  modeDescriptions: {
    brawl: "Every goblin for itself, to the frag limit.",
    duel: "Two goblins in a pit.",
    rumble: "Six goblins in the crypt, for rating.",
  },
  portraitOf,
  statsPanelOf: (kind, others, catalog) =>
    statsPanel(
      statsOf(kind, catalog),
      others.map((other) => statsOf(other, catalog)),
    ),
  open(context) {
    const { scene, controls } = context.battle;
    setBotNames(scene.game, botNames);
    const stage = new Stage(context);
    const panels = new Panels(context, stage.tracker);
    const actionFor = (code: string) => {
      const step = weaponCycleKeys[code];
      if (step) {
        return () => controls.command("cycle", { step });
      }
      if (code === "KeyB") {
        return () => panels.breedPicker.cycle();
      }
      return code === "KeyH" ? () => panels.help.toggle() : panels.arsenal.actionFor(code);
    };
    return {
      bindings: { held, actionFor },
      frame(dt) {
        stage.update(dt);
        stage.draw(dt);
        panels.update();
      },
    };
  },
};
