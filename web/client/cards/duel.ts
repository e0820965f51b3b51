import type { Point } from "../math.ts";
import type { Seat, Show } from "../skin.ts";
import { isSeated } from "../teams.ts";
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

/** Joins the field, the hand and the player's input. */
export function openDuel(seat: Seat): Show {
  const { battle, view, camera, input, panels } = seat;
  let stage: Stage | undefined;
  const hand = new Hand(battle, view);
  const playAt = (at: Point) => stage && hand.play(stage.board.toMap(at));
  const tray = new Tray(seat, hand, (at) => playAt(camera.toMap(at)));
  const help = new Help(() => tips);
  panels.append(tray.element, isSeated(battle) ? help.element : "");

  const actions = new Map<string, () => void>([
    ["Mouse0", () => playAt(input.pointer)],
    ["Mouse2", () => hand.pick(undefined)],
    ["Escape", () => hand.pick(undefined)],
    ["KeyH", () => help.toggle()],
  ]);
  for (let place = 0; place < handSize; place++) {
    for (const keys of ["Digit", "Numpad"]) actions.set(keys + (place + 1), () => hand.pick(place));
  }
  const pointer = () =>
    tray.dragged ? camera.toMap(tray.dragged) : camera.canvas.matches(":hover") ? input.pointer : undefined;

  return {
    bindings: { held: { Tab: "scoreboard" }, actionFor: (code) => (isSeated(battle) ? actions.get(code) : undefined) },
    frame(dt) {
      stage ??= Stage.of(seat, hand);
      stage?.frame(dt, pointer);
      tray.update();
      help.update();
    },
  };
}
