// A complete client built on the SDK. It signs in as a guest, joins quick play and draws the battle isometrically.
// Serve it with `fogline serve --web examples/isometric`. The URL can choose a battle: /?mode=assault&map=crater.

import { Client, Playback, placeOf, projectileAt } from "/fogline/sdk.js";

/** @import { Battle, Entity, Point3, Terrain, Traits } from "/fogline/sdk.js" */
/** @typedef {{ at: Point3, draw(): void }} Sprite */
/** @typedef {readonly [hue: number, saturation: number, lightness: number]} Color */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const status = /** @type {HTMLElement} */ (document.querySelector("p"));
const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

const zoom = 0.9;
/** @type {Record<string, string>} */
const bindings = { KeyW: "forward", KeyS: "back", KeyA: "left", KeyD: "right", Space: "brake", Mouse0: "fire" };
/** @type {Record<string, Color>} */
const groundColors = {
  dirt: [33, 32, 42],
  mud: [28, 30, 30],
  sand: [44, 48, 64],
  rock: [40, 6, 50],
  road: [35, 10, 44],
};

let camera = { x: 0, y: 0, z: 0 };
let cursor = { x: 0, y: 0 };

/**
 * Converts a point on the map to screen coordinates.
 * @param {Point3} point
 * @returns {[number, number]}
 */
function project(point) {
  const x = point.x - camera.x;
  const y = point.y - camera.y;
  const z = point.z - camera.z;
  return [canvas.width / 2 + (x - y) * zoom, canvas.height / 2 + ((x + y) / 2 - z) * zoom];
}

/**
 * Finds the ground under the cursor, by stepping down the line of sight until it meets the terrain.
 * @param {Terrain} terrain
 */
function groundUnderCursor(terrain) {
  const across = (cursor.x - canvas.width / 2) / zoom;
  const down = (cursor.y - canvas.height / 2) / zoom;
  for (let z = 255; ; z--) {
    const depth = down + z - camera.z;
    const x = camera.x + depth + across / 2;
    const y = camera.y + depth - across / 2;
    if (z <= terrain.heightAt(x, y)) {
      return { x, y, z };
    }
  }
}

/** @param {Color} color */
const toCss = ([hue, saturation, lightness], light = 1) =>
  `hsl(${hue} ${saturation}% ${Math.round(lightness * light)}%)`;

/**
 * Fills a polygon. It is also stroked, which closes the seams between neighbouring faces.
 * @param {Point3[]} corners
 * @param {string} color
 */
function fillFace(corners, color, width = 1) {
  ctx.beginPath();
  for (const corner of corners) {
    ctx.lineTo(...project(corner));
  }
  ctx.closePath();
  Object.assign(ctx, { fillStyle: color, strokeStyle: color, lineWidth: width, lineJoin: "bevel" });
  ctx.fill();
  ctx.stroke();
}

/**
 * Returns a point that is `ahead` along a heading, `right` of it and `up` from it.
 * @param {Point3} at
 * @param {number} degrees
 * @param {number} ahead
 * @returns {Point3}
 */
function offset({ x, y, z }, degrees, ahead, right = 0, up = 0) {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return { x: x + ahead * cos - right * sin, y: y + ahead * sin + right * cos, z: z + up };
}

/**
 * Draws a body as a prism that narrows towards its top.
 * @param {Point3} at
 * @param {number} heading
 * @param {Traits} traits
 * @param {Color} color
 */
function drawBody(at, heading, { body = {}, look }, color, light = 1) {
  const { scale = 1, height = 10, circles } = body;
  const radius = (circles?.[0]?.radius ?? 6) * scale;
  const halfLength = ((body.length ?? 0) * scale) / 2;
  const halfWidth = ((body.width ?? 0) * scale) / 2;
  const roundTaper = look?.shape === "tree" ? 0.1 : 0.7;
  const taper = halfLength ? 0.9 : roundTaper;
  const outline = (size = 1, up = 0) =>
    halfLength
      ? [0, 1, 2, 3].map((i) =>
          offset(at, heading, (i % 3 ? -halfLength : halfLength) * size, (i < 2 ? halfWidth : -halfWidth) * size, up),
        )
      : [0, 1, 2, 3, 4, 5].map((i) => offset(at, heading + i * 60, radius * size, 0, up));
  const foot = outline();
  const top = outline(taper, height * scale);
  for (const [i, a] of foot.entries()) {
    const next = (i + 1) % foot.length;
    const b = foot[next] ?? a;
    const east = b.y - a.y;
    const south = a.x - b.x;
    const shade = 0.7 + (0.15 * (south - east)) / Math.hypot(east, south);
    if (east + south > 0) {
      fillFace([a, b, top[next] ?? b, top[i] ?? a], toCss(color, light * shade));
    }
  }
  fillFace(top, toCss(color, light));
}

/** @param {Battle} battle @param {number} team @returns {Color} */
function teamColor(battle, team) {
  if (team < 0) {
    return [38, 50, 58];
  }
  return team === battle.team ? [208, 85, 62] : [8, 85, 60];
}

/** @param {Battle} battle @param {Playback} view @param {Entity} entity @param {Point3} at */
function drawEntity(battle, view, entity, at) {
  const { traits, placedBy } = entity.kind;
  if (traits.shot) {
    const ground = { ...at, z: battle.terrain.heightAt(at.x, at.y) };
    fillFace([ground, offset(ground, 0, 3)], "#00000070", 4);
    fillFace([placedBy === "projectile" ? projectileAt(view, entity, 0.04) : offset(at, 0, 4), at], "#ffe08a", 3);
    return;
  }
  const color = teamColor(battle, entity.team);
  // A remembered entity is out of sight, and is drawn faintly as it was last seen.
  ctx.globalAlpha = entity.remembered ? 0.4 : 1;
  drawBody(at, entity.get("body.heading"), traits, color);
  const top = offset(at, 0, 0, 0, (traits.body?.height ?? 0) * (traits.body?.scale ?? 1));
  if (entity.has("weapons.0.bearing")) {
    const bearing = entity.get("weapons.0.bearing");
    drawBody(top, bearing, { body: { length: 14, width: 12, height: 6 } }, color, 1.15);
    fillFace([offset(top, bearing, 6, 0, 4), offset(top, bearing, 28, 0, 4)], toCss(color, 0.4), 4);
  }
  if (traits.health && entity.team >= 0) {
    const [x, y] = project(top);
    ctx.fillStyle = toCss(color);
    ctx.fillRect(x - 20, y - 32, (40 * entity.get("health.points")) / traits.health.points, 4);
  }
  ctx.globalAlpha = 1;
}

/**
 * Draws from back to front, a diagonal of cells at a time, so that hills hide what is behind them.
 * @param {Terrain} terrain
 * @param {Sprite[]} sprites
 * @param {(at: Point3) => number} lightAt
 */
function drawWorld(terrain, sprites, lightAt) {
  const { cell, columns, rows } = terrain;
  const corner = (column = 0, row = 0) => {
    const x = column * cell;
    const y = row * cell;
    return { x, y, z: terrain.heightAt(x, y) };
  };
  sprites.sort((a, b) => b.at.x + b.at.y - a.at.x - a.at.y);
  for (let diagonal = 0; diagonal < columns + rows + 4; diagonal++) {
    for (let column = Math.max(0, diagonal - rows + 1); column <= Math.min(diagonal, columns - 1); column++) {
      const row = diagonal - column;
      const back = corner(column, row);
      if (!isOnScreen(back)) {
        continue;
      }
      const right = corner(column + 1, row);
      const front = corner(column + 1, row + 1);
      const left = corner(column, row + 1);
      const sun = 1 + Math.tanh((right.z - left.z + (front.z - back.z) / 2) / cell) * 0.4 + ((column + row) % 2) * 0.03;
      const groundColor = groundColors[terrain.textureAt(back.x, back.y) ?? ""] ?? [96, 34, 38];
      fillFace([back, right, front, left], toCss(groundColor, sun * lightAt(back)));
    }
    // Sprites lag two diagonals behind the ground, because a body covers cells in front of its centre.
    for (let next = sprites.at(-1); next && next.at.x + next.at.y < (diagonal - 2) * cell; next = sprites.at(-1)) {
      if (isOnScreen(next.at)) {
        next.draw();
      }
      sprites.pop();
    }
  }
}

/** @param {Point3} point */
function isOnScreen(point) {
  const [x, y] = project(point);
  return x > -60 && x < canvas.width + 60 && y > -60 && y < canvas.height + 90;
}

/** @param {Battle} battle @param {Playback} view */
function draw(battle, view) {
  const { terrain } = battle;
  const entitySprites = [...view.entities.values()].flatMap((entity) => {
    const at = placeOf(view, entity, terrain);
    return at ? [{ entity, at, draw: () => drawEntity(battle, view, entity, at) }] : [];
  });
  const own = entitySprites.find(({ entity }) => entity.get("controls.driven"));
  camera = own?.at ?? camera;

  // Darken the ground that the team cannot see. This is only cosmetic: the server decides what is sent.
  const eyes = entitySprites.flatMap(({ entity, at }) => {
    const { sight, body } = entity.kind.traits;
    if (!sight || entity.team !== battle.team) {
      return [];
    }
    return [{ ...at, z: at.z + (body?.height ?? 0) + (sight.mast ?? 0), range: sight.range }];
  });
  /** @param {Point3} at */
  const lightAt = ({ x, y, z }) =>
    eyes.some((eye) => Math.hypot(x - eye.x, y - eye.y) < eye.range && terrain.clears(eye, { x, y, z: z + 10 }))
      ? 1
      : 0.45;
  const scenery = battle.scenery.map(({ x, y, heading, kind: { traits } }) => {
    const at = { x, y, z: terrain.heightAt(x, y) };
    const draw = () =>
      drawBody(at, heading, traits, traits.look?.shape === "tree" ? [130, 40, 36] : [35, 10, 60], lightAt(at));
    return { at, draw };
  });

  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  drawWorld(terrain, [...scenery, ...entitySprites], lightAt);
  // A radar mark says only that an enemy is somewhere in a square.
  for (const { x, y, size } of view.marks.values()) {
    const centre = { x, y, z: terrain.heightAt(x, y) };
    fillFace(
      [45, 135, 225, 315].map((degrees) => offset(centre, degrees, size * Math.SQRT1_2)),
      "#ff5a3c38",
    );
  }
  const aim = groundUnderCursor(terrain);
  battle.controls.aim(aim.x, aim.y);
  const state = own ? `Health ${own.entity.get("health.points")}` : "Waiting for a vehicle";
  status.textContent = `${state} · W A S D to drive · click to fire`;
}

const { game, mode, ...parameters } = Object.fromEntries(new URLSearchParams(location.search));
const client = new Client({ url: `${location.origin.replace("http", "ws")}/ws`, name: "Isometric" });
const join = () => client.play(game, mode, { parameters });
join();
client.on("ended", join);
client.on("refused", ({ message }) => status.replaceChildren(message));
client.on("closed", ({ reason }) => status.replaceChildren(`Disconnected. ${reason}`));
client.on("battle", (battle) => {
  const view = new Playback(battle.view);
  requestAnimationFrame(function frame() {
    if (client.battle !== battle) {
      return;
    }
    view.advance();
    draw(battle, view);
    requestAnimationFrame(frame);
  });
});
// For the browser's console.
Object.assign(window, { fogline: client });

const held = new Set();
/** @param {string} code @param {boolean} down */
function setHeld(code, down) {
  if (down) {
    held.add(bindings[code]);
  } else {
    held.delete(bindings[code]);
  }
  client.battle?.controls.hold(...held);
}
window.onkeydown = ({ code }) => setHeld(code, true);
window.onkeyup = ({ code }) => setHeld(code, false);
window.onmousedown = ({ button }) => setHeld(`Mouse${button}`, true);
window.onmouseup = ({ button }) => setHeld(`Mouse${button}`, false);
window.onblur = () => {
  for (const code of Object.keys(bindings)) {
    setHeld(code, false);
  }
};
window.onmousemove = ({ x, y }) => {
  cursor = { x, y };
};
