import type { Game } from "../sdk/index.ts";
import { chosenName } from "./hub/games.ts";
import { skinOf } from "./skins.ts";
import { Camera } from "./stage/camera.ts";
import { byId } from "./ui/dom.ts";

/** The one canvas shows a battle, or else a still scene behind the screens. */
export const camera = new Camera(byId("field"));

let shown: Game | undefined;

export function drawBackdrop(game = shown): void {
  shown = game;
  if (byId("title").hidden && byId("hub").hidden) return;
  const skin = skinOf(game?.name ?? chosenName());
  camera.zoom = skin.zoom ?? 1;
  skin.drawBackdrop(camera, game?.kinds ?? {});
}

addEventListener("resize", () => drawBackdrop());
