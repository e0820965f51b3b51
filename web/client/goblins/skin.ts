import type { Catalog } from "../../sdk/index.ts";
import { compass } from "../input.ts";
import type { Skin } from "../skin.ts";
import { nameBots } from "../teams.ts";
import { factsPanel } from "../ui/facts.ts";
import { portraitOf } from "./art/portrait.ts";
import { drawBackdrop } from "./backdrop.ts";
import { Panels } from "./panels.ts";
import { Stage } from "./stage.ts";

const held = { ...compass, Mouse0: "fire", Mouse2: "alt_fire", Space: "alt_fire", KeyF: "alt_fire", Tab: "scoreboard" };
const steps: Record<string, number> = { KeyQ: -1, KeyE: 1 };

const botNames = [
  ...["Snaggle", "Grub", "Mudwart", "Nettle", "Bogrot", "Skiv", "Toadspit", "Gristle"],
  ...["Wormtooth", "Fleabit", "Crag", "Mildew", "Ratchet", "Gnash", "Scab", "Puddock"],
];

function measuresOf(kind: string, catalog: Catalog): Record<string, number> {
  const { health, walker, body } = catalog[kind] ?? {};
  return { Health: health?.points ?? 0, Speed: walker?.speed ?? 0, Weight: body?.mass ?? 0 };
}

export const goblins: Skin = {
  drawBackdrop,
  measuresOf,
  killed: "fragged",
  zoom: 1.3,
  blurbs: {
    brawl: "Every goblin for itself, to the frag limit.",
    duel: "Two goblins in a pit.",
    rumble: "Six goblins in the crypt, for rating.",
  },
  portraitOf,
  factsOf: (kind, others, catalog) =>
    factsPanel(
      measuresOf(kind, catalog),
      others.map((other) => measuresOf(other, catalog)),
    ),
  open(seat) {
    const { scene, controls } = seat.battle;
    nameBots(scene.game, botNames);
    const stage = new Stage(seat);
    const panels = new Panels(seat, stage.cast);
    const actionFor = (code: string) => {
      const step = steps[code];
      if (step) return () => controls.command("cycle", { step });
      if (code === "KeyB") return () => panels.breeds.cycle();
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
