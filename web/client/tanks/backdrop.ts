import { type Catalog, Terrain, type Traits, type Weapon } from "../../sdk/index.ts";
import { penFor } from "../art/pen.ts";
import { drawShadow } from "../art/shadow.ts";
import type { Thing } from "../bodies.ts";
import { distance, noise, offset, ramp, randomAt, turn } from "../math.ts";
import type { Camera } from "../stage/camera.ts";
import { Effects } from "../stage/effects.ts";
import { Fog } from "../stage/fog.ts";
import { Ground } from "../stage/ground.ts";
import { friendly } from "../teams.ts";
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

/** Stands in until the player has signed in, and the game's kinds are known. It needs only what the art reads. */
const standIn: Catalog = {
  gun: { weapon: { ammunition: "shell", barrel: 28, barrels: 1, spacing: 0, cooldown: 0.7 } as Weapon },
  shell: {},
};

const patrol: Thing[] = [
  { x: 1370, y: 1030, heading: -2.5, traits: tank },
  { x: 1350, y: 1140, heading: -2.3, traits: tank },
  { x: 1465, y: 1010, heading: -2.6, traits: tank },
];

function hills(): Terrain {
  const columns = size / cell;
  const heights = Uint8Array.from({ length: columns * columns }, (_, i) => {
    const [x, y] = [i % columns, Math.floor(i / columns)];
    return ramp(0.25, 1, noise((x + y) / 24, (y - x) / 24 + 3) * 0.75 + noise(x / 8, y / 8) * 0.25) * 170;
  });
  return new Terrain(size, size, cell, heights);
}

function woods(): Thing[] {
  const random = randomAt(3, 5);
  return Array.from({ length: 900 }, (_, i) => {
    const body = { circles: [{ radius: 10 + random() * 9 }], height: 34 };
    const traits = { look: { shape: i % 6 ? "tree" : "rock" }, body, opaque: {} };
    return { x: random() * size, y: random() * size, heading: random() * turn, traits };
  }).filter((thing) => noise(thing.x / 170, thing.y / 170) > 0.45 && patrol.every((at) => distance(at, thing) > 80));
}

/** Paints a still scene for the title screen, with the art of a battle and the game's own vehicles, if they are known. */
export function drawBackdrop(camera: Camera, kinds: Catalog): void {
  const catalog = { ...standIn, ...kinds };
  const pen = penFor(camera.canvas, { alpha: false });
  const [terrain, scenery] = [hills(), woods()];
  const [ground, fog] = [new Ground(landscape, terrain, scenery), new Fog(terrain, scenery)];
  camera.fit();
  camera.x = camera.y = size / 2;
  const effects = new Effects(ground, camera);
  const driven = Object.values(kinds).filter((traits) => traits.controls);
  const tracked = driven.filter((traits) => traits.tracks);
  const shown = tracked.length > 0 ? tracked : driven;
  for (const vehicle of shown === tracked || shown.length === 0 ? patrol : []) {
    for (let far = 0; far < 260; far += 4.5) {
      effects.trackMarks({ ...vehicle, ...offset(vehicle, vehicle.heading, -far, (far / 50) ** 2) });
    }
  }
  ground.draw(pen, camera, 0);
  fog.update(patrol, [], 1);
  fog.draw(pen);
  const sprites = new Sprites(camera.scale, catalog);
  for (const [i, place] of patrol.entries()) {
    const vehicle = { ...place, traits: shown[i % shown.length] ?? tank };
    const guns = mountsOf(vehicle.traits, catalog).map((mount) => ({ mount, bearing: place.heading + (i - 1) * 0.5 }));
    drawShadow(pen, vehicle);
    sprites.draw(pen, vehicle, { team: friendly, guns });
  }
}
