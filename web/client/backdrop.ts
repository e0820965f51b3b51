// Owns the page's one canvas, and draws the still scene behind the sign-in screen and the hub.

import type { Game } from "../sdk/index.ts";
import { chosenGameName } from "./hub/game-selection.ts";
import { skinOf } from "./skins.ts";
import { Camera } from "./stage/camera.ts";
import { byId } from "./ui/dom.ts";

/** The camera on the page's canvas. Battles and the backdrop share it. */
export const camera = new Camera(byId("field"));

let currentGame: Game | undefined;

export function drawBackdrop(game = currentGame): void {
  currentGame = game;
  if (byId("title").hidden && byId("hub").hidden) {
    return;
  }
  const skin = skinOf(game?.name ?? chosenGameName());
  camera.zoom = skin.zoom ?? 1;
  skin.drawBackdrop(camera, game?.kinds ?? {});
}

addEventListener("resize", () => drawBackdrop());
