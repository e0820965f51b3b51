// Runs the battle screen for a player: opens the game's skin and draws it on every frame.

import { type Battle, type Client, Playback } from "../../sdk/index.ts";
import type { Synth } from "../audio/synth.ts";
import { lerp } from "../math.ts";
import { skinOf } from "../skins.ts";
import type { Camera } from "../stage/camera.ts";
import { showCarried } from "../ui/carried.ts";
import { byId } from "../ui/dom.ts";
import { Hud } from "../ui/hud.ts";
import type { Input } from "./input.ts";
import { maxStepSeconds, runRenderLoop } from "./render-loop.ts";

/** When frames take longer than this on average, a high-density screen is drawn with half the pixels. */
const slowFrameSeconds = 0.026;

/** Shows a battle, until `signal` aborts. */
export function showBattle(
  client: Client,
  battle: Battle,
  input: Input,
  camera: Camera,
  sound: Synth,
  signal: AbortSignal,
): void {
  const view = new Playback(battle.view);
  const panels = byId("panels");
  panels.replaceChildren();
  const skin = skinOf(battle.scene.game);
  camera.zoom = skin.zoom ?? 1;
  const renderer = skin.open({ battle, view, camera, sound, input, panels });
  const hud = new Hud(battle, view, sound, client);
  const updateCarried = showCarried(client, battle, signal);
  input.bindings = renderer.bindings;
  let averageFrameSeconds = 0;

  runRenderLoop(view, signal, (dt, now) => {
    averageFrameSeconds = lerp(averageFrameSeconds, Math.min(dt, maxStepSeconds), 0.02);
    if (averageFrameSeconds > slowFrameSeconds) {
      camera.pixelBudget = (camera.canvas.width * camera.canvas.height) / 2;
      averageFrameSeconds = 0;
    }

    view.advance(now);
    if (battle.zone && view.entities.size === 0) {
      return; // The last zone's picture stays until this one has something to show.
    }
    camera.fit();
    renderer.frame(dt);
    const { left, right, top, bottom } = camera.bounds;
    battle.controls.look(camera.x, camera.y, right - left, bottom - top);
    input.aim();
    updateCarried();
    hud.update(client.ping, input.held.includes("scoreboard"));
  });
}
