// The page's one synthesiser, and its mute button and key.

import { sharedValue } from "../storage.ts";
import { byId, setText } from "../ui/dom.ts";
import { repeatable } from "../ui/double-click.ts";
import { Synth } from "./synth.ts";

export const sound = new Synth();
const muted = sharedValue<boolean>("muted");

function setMuted(value: boolean): void {
  muted.value = value;
  sound.muted = value;
  setText(byId("mute"), value ? "Sound off" : "Sound on");
}

setMuted(muted.value ?? false);
repeatable(byId("mute")).onclick = () => setMuted(!sound.muted);
addEventListener("keydown", (event) => {
  if (!byId("hud").hidden && event.key.toLowerCase() === "m" && !event.repeat) {
    setMuted(!sound.muted);
  }
});
// A page that rejoins its battle after a reload has had no click yet, so unlock on any gesture.
for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(gesture, () => sound.unlock());
}
