// Draws a still scene of a tank battle behind the sign-in screen and the hub.

import { type Catalog, Terrain, type Traits, type Weapon } from "../../sdk/index.ts";
import { contextOf } from "../art/canvas.ts";
import { drawShadow } from "../art/shadow.ts";
import type { MapObject } from "../battle/bodies.ts";
import { friendlyColor } from "../battle/teams.ts";
import { distance, fullTurn, noise, offset, seededRandom, smoothstep } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import { Effects } from "../stage/effects.ts";
import { Fog } from "../stage/fog.ts";
import { Ground } from "../stage/ground.ts";
import { landscape } from "./art/landscape.ts";
import { Sprites } from "./art/sprites.ts";
import { mountsOf } from "./mounts.ts";

const size = 2048;
const cell = 16;

const tank: Traits = {
  look: { shape: "tank" },
  body: { length: 38, width: 28, height: 14 },
  sight: { range: 380, mast: 8 },
  weapons: { slots: [{ weapon: "gun", x: 0, y: 0, facing: 0, arc: 360, trigger: "fire" }] },
};

/** Used until the player has signed in and the game's kinds are known. It has only the settings that the art reads. */
const placeholderCatalog: Catalog = {
  gun: { weapon: { ammunition: "shell", barrel: 28, barrels: 1, spacing: 0, cooldown: 0.7 } as Weapon },
  shell: {},
};

const patrol: MapObject[] = [
  { x: 1370, y: 1030, heading: -2.5, traits: tank },
  { x: 1350, y: 1140, heading: -2.3, traits: tank },
  { x: 1465, y: 1010, heading: -2.6, traits: tank },
];

function hills(): Terrain {
  const columns = size / cell;
  const heights = Uint8Array.from({ length: columns * columns }, (_, i) => {
    const x = i % columns;
    const y = Math.floor(i / columns);
    return smoothstep(0.25, 1, noise((x + y) / 24, (y - x) / 24 + 3) * 0.75 + noise(x / 8, y / 8) * 0.25) * 170;
  });
  return new Terrain(size, size, cell, heights);
}

function woods(): MapObject[] {
  const random = seededRandom(3, 5);
  return Array.from({ length: 900 }, (_, i) => {
    const body = { circles: [{ radius: 10 + random() * 9 }], height: 34 };
    const traits = { look: { shape: i % 6 ? "tree" : "rock" }, body, opaque: {} };
    return { x: random() * size, y: random() * size, heading: random() * fullTurn, traits };
  }).filter(
    (object) => noise(object.x / 170, object.y / 170) > 0.45 && patrol.every((at) => distance(at, object) > 80),
  );
}

/** Uses the game's own vehicles if they are known. */
export function drawBackdrop(camera: Camera, kinds: Catalog): void {
  const catalog = { ...placeholderCatalog, ...kinds };
  const ctx = contextOf(camera.canvas, { alpha: false });
  const terrain = hills();
  const scenery = woods();
  const ground = new Ground(landscape, terrain, scenery);
  const fog = new Fog(terrain, scenery);
  camera.fit();
  camera.x = size / 2;
  camera.y = size / 2;
  const effects = new Effects(ground, camera);
  const drivable = Object.values(kinds).filter((traits) => traits.controls);
  const tracked = drivable.filter((traits) => traits.tracks);
  const shown = tracked.length > 0 ? tracked : drivable;
  const leavesTracks = shown === tracked || shown.length === 0;
  for (const vehicle of leavesTracks ? patrol : []) {
    for (let behind = 0; behind < 260; behind += 4.5) {
      effects.trackMarks({ ...vehicle, ...offset(vehicle, vehicle.heading, -behind, (behind / 50) ** 2) });
    }
  }
  ground.draw(ctx, camera, 0);
  fog.update(patrol, [], 1);
  fog.draw(ctx);
  const sprites = new Sprites(camera.scale, catalog);
  for (const [i, position] of patrol.entries()) {
    const vehicle = { ...position, traits: shown[i % shown.length] ?? tank };
    const guns = mountsOf(vehicle.traits, catalog).map((mount) => ({
      mount,
      bearing: position.heading + (i - 1) * 0.5,
    }));
    drawShadow(ctx, vehicle);
    sprites.draw(ctx, vehicle, { team: friendlyColor, guns });
  }
}
