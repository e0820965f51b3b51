// The page's one source of sound, and its switch.

import { savedForAnyone } from "./saved.ts";
import { Sound } from "./sound.ts";
import { byId, setText } from "./ui/dom.ts";
import { repeatable } from "./ui/double-click.ts";

export const sound = new Sound();
const muted = savedForAnyone<boolean>("muted");

function setMuted(value: boolean): void {
  sound.muted = muted.value = value;
  setText(byId("mute"), value ? "Sound off" : "Sound on");
}

setMuted(muted.value ?? false);
repeatable(byId("mute")).onclick = () => setMuted(!sound.muted);
addEventListener("keydown", (event) => {
  if (!byId("hud").hidden && event.key.toLowerCase() === "m" && !event.repeat) setMuted(!sound.muted);
});
// A page that returns to its battle by itself has had no click yet.
for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => sound.unlock());
