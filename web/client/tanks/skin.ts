import type { Skin } from "../skin.ts";
import { portraitOf } from "./art/portrait.ts";
import { drawBackdrop } from "./backdrop.ts";
import { bindingsOf } from "./commands.ts";
import { Sounds } from "./sounds.ts";
import { Stage } from "./stage.ts";
import { factsOf, measuresOf } from "./ui/facts.ts";
import { Panels } from "./ui/panels.ts";

export const tanks: Skin = {
  drawBackdrop,
  portraitOf,
  factsOf,
  measuresOf,
  blurbs: {
    deathmatch: "The first team to the kill limit wins.",
    assault: "Lead a squad past the turrets to the enemy bunker.",
    defence: "Build turrets together, and outlast every wave.",
    duel: "One against one, with only what you own.",
    skirmish: "Two balanced teams, with only what you own.",
    frontier: "One battle with no end. It keeps your place.",
  },
  open(seat) {
    const sounds = new Sounds(seat.sound);
    const stage = new Stage(seat, sounds);
    const panels = new Panels(seat, stage, sounds);
    return {
      bindings: bindingsOf(seat, stage, panels),
      frame(dt) {
        stage.update(dt);
        stage.draw(dt);
        panels.update();
      },
    };
  },
};
