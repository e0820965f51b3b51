// Runs the battle screen for a spectator: opens the game's skin and draws it on every frame.

import type { Battle, Viewer } from "../../sdk/index.ts";
import { sound } from "../audio/speaker.ts";
import { camera } from "../backdrop.ts";
import { Input } from "../battle/input.ts";
import { maxStepSeconds, runRenderLoop } from "../battle/render-loop.ts";
import { skinOf } from "../skins.ts";
import { byId } from "../ui/dom.ts";
import { Hud } from "../ui/hud.ts";
import type { ControlBar } from "./control-bar.ts";
import type { SpectatorCamera } from "./spectator-camera.ts";

/** Shows a battle, until `signal` aborts. */
export function showSpectatedBattle(
  viewer: Viewer,
  battle: Battle,
  spectatorCamera: SpectatorCamera,
  bar: ControlBar,
  signal: AbortSignal,
): void {
  const view = viewer.playback(battle);
  const panels = byId("panels");
  panels.replaceChildren();
  // The skin needs an `Input`, but this one never listens: the keys belong to the camera and the control bar.
  const input = new Input({ battle }, camera, byId("minimap"), AbortSignal.abort());
  const skin = skinOf(battle.scene.game);
  const applyZoom = () => {
    camera.zoom = (skin.zoom ?? 1) * spectatorCamera.zoom;
  };
  applyZoom();
  const renderer = skin.open({ battle, view, camera, sound, input, panels });
  const hud = new Hud(battle, view, sound);
  spectatorCamera.attach(battle, view);

  runRenderLoop(view, signal, (dt) => {
    // Effects keep running during a pause, so that smoke clears and what a seek revealed fades in.
    const speed = viewer.showing?.paused ? 1 : (viewer.showing?.speed ?? 100) / 100;

    applyZoom();
    camera.fit();
    sound.listener = camera;
    view.advance();
    spectatorCamera.update();
    renderer.frame(Math.min(dt * speed, Math.max(dt, maxStepSeconds)));
    hud.update(undefined, bar.wantsScoreboard);
    bar.update(view.frame.tick);
  });
}
