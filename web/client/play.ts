import { type Battle, type Client, Playback } from "../sdk/index.ts";
import type { Input } from "./input.ts";
import { longestStep, runPictures } from "./loop.ts";
import { lerp } from "./math.ts";
import { skinOf } from "./skins.ts";
import type { Sound } from "./sound.ts";
import type { Camera } from "./stage/camera.ts";
import { byId } from "./ui/dom.ts";
import { Hud } from "./ui/hud.ts";

/** When frames take longer than this on average, a dense screen is drawn with half the pixels. */
const slowFrameSeconds = 0.026;

/** Shows a battle, until `signal` aborts. */
export function play(
  client: Client,
  battle: Battle,
  input: Input,
  camera: Camera,
  sound: Sound,
  signal: AbortSignal,
): void {
  const view = new Playback(battle.view);
  const panels = byId("panels");
  panels.replaceChildren();
  const skin = skinOf(battle.scene.game);
  camera.zoom = skin.zoom ?? 1;
  const show = skin.open({ battle, view, camera, sound, input, panels });
  const hud = new Hud(battle, view, sound);
  input.bindings = show.bindings;
  let pace = 0;

  runPictures(view, signal, (dt, now) => {
    pace = lerp(pace, Math.min(dt, longestStep), 0.02);
    if (pace > slowFrameSeconds) {
      camera.pixelBudget = (camera.canvas.width * camera.canvas.height) / 2;
      pace = 0;
    }

    camera.fit();
    view.advance(now);
    show.frame(dt);
    const { left, right, top, bottom } = camera.bounds;
    battle.controls.look(camera.x, camera.y, right - left, bottom - top);
    input.aim();
    hud.update(client.ping, input.held.includes("scoreboard"));
  });
}
