// The skin of the tanks game, which is also the default for a game with no skin of its own.

import type { Skin } from "../skin.ts";
import { portraitOf } from "./art/portrait.ts";
import { drawBackdrop } from "./backdrop.ts";
import { bindingsOf } from "./commands.ts";
import { Sounds } from "./sounds.ts";
import { Stage } from "./stage.ts";
import { Panels } from "./ui/panels.ts";
import { statsOf, statsPanelOf } from "./ui/stats.ts";

export const tanks: Skin = {
  drawBackdrop,
  portraitOf,
  statsPanelOf,
  statsOf,
  modeDescriptions: {
    deathmatch: "The first team to the kill limit wins.",
    assault: "Lead a squad past the turrets to the enemy bunker.",
    defence: "Build turrets together, and outlast every wave.",
    duel: "One against one, with only what you own.",
    skirmish: "Two balanced teams, with only what you own.",
    raid: "Bring supplies, find more, and reach a landing zone alive.",
    frontier: "Four zones with no end. Haul salvage home. It keeps your place.",
  },
  open(context) {
    const sounds = new Sounds(context.sound);
    const stage = new Stage(context, sounds);
    const panels = new Panels(context, stage, sounds);
    return {
      bindings: bindingsOf(context, stage, panels),
      frame(dt) {
        stage.update(dt);
        stage.draw(dt);
        panels.update();
      },
    };
  },
};
