// Opens a card battle: connects the stage, the hand and the player's input.

import { isSeated } from "../battle/teams.ts";
import type { Point } from "../math.ts";
import type { BattleRenderer, SkinContext } from "../skin.ts";
import { Help, type Tip } from "../ui/help.ts";
import { Hand, handSize } from "./hand.ts";
import { Stage } from "./stage.ts";
import { Tray } from "./tray.ts";

const tips: Tip[] = [
  ["1 … 4", "pick a card"],
  ["Click", "play it there"],
  ["Drag", "do both"],
  ["Right click", "put it back"],
];

export function openDuel(context: SkinContext): BattleRenderer {
  const { battle, view, camera, input, panels } = context;
  let stage: Stage | undefined;
  const hand = new Hand(battle, view);
  const playAt = (at: Point) => stage && hand.play(stage.board.toMap(at));
  const tray = new Tray(context, hand, (at) => playAt(camera.toMap(at)));
  const help = new Help(() => tips);
  panels.append(tray.element, isSeated(battle) ? help.element : "");

  const actions = new Map<string, () => void>([
    ["Mouse0", () => playAt(input.pointer)],
    ["Mouse2", () => hand.pick(undefined)],
    ["Escape", () => hand.pick(undefined)],
    ["KeyH", () => help.toggle()],
  ]);
  for (let slot = 0; slot < handSize; slot++) {
    for (const prefix of ["Digit", "Numpad"]) {
      actions.set(prefix + (slot + 1), () => hand.pick(slot));
    }
  }
  const pointer = () => {
    if (tray.dragged) {
      return camera.toMap(tray.dragged);
    }
    return camera.canvas.matches(":hover") ? input.pointer : undefined;
  };

  return {
    bindings: { held: { Tab: "scoreboard" }, actionFor: (code) => (isSeated(battle) ? actions.get(code) : undefined) },
    frame(dt) {
      stage ??= Stage.create(context, hand);
      stage?.frame(dt, pointer);
      tray.update();
      help.update();
    },
  };
}
