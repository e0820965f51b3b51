import type { Battle, Viewer } from "../../sdk/index.ts";
import { camera } from "../backdrop.ts";
import { Input } from "../input.ts";
import { longestStep, runPictures } from "../loop.ts";
import { skinOf } from "../skins.ts";
import { sound } from "../speaker.ts";
import { byId } from "../ui/dom.ts";
import { Hud } from "../ui/hud.ts";
import type { Bar } from "./bar.ts";
import type { Director } from "./director.ts";

/** Has the game's skin draw a battle that nobody plays, until `signal` aborts. */
export function project(viewer: Viewer, battle: Battle, director: Director, bar: Bar, signal: AbortSignal): void {
  const view = viewer.playback(battle);
  const panels = byId("panels");
  panels.replaceChildren();
  // It never hears a key: those are the director's and the bar's.
  const input = new Input({ battle }, camera, byId("minimap"), AbortSignal.abort());
  const skin = skinOf(battle.scene.game);
  const zoom = () => {
    camera.zoom = (skin.zoom ?? 1) * director.zoom;
  };
  zoom();
  const show = skin.open({ battle, view, camera, sound, input, panels });
  const hud = new Hud(battle, view, sound);
  director.attach(battle, view);

  runPictures(view, signal, (dt) => {
    // In a pause the smoke still clears, and what a seek has brought still fades in.
    const pace = viewer.showing?.paused ? 1 : (viewer.showing?.speed ?? 100) / 100;

    zoom();
    camera.fit();
    sound.listener = camera;
    view.advance();
    director.update();
    show.frame(Math.min(dt * pace, Math.max(dt, longestStep)));
    hud.update(undefined, bar.wantsScoreboard);
    bar.update(view.frame.tick);
  });
}
