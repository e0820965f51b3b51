import assert from "node:assert/strict";
import { test } from "node:test";
import { type Obstacle, predictShot } from "../client/tanks/ballistics.ts";
import { mountsOf } from "../client/tanks/mounts.ts";
import { Terrain, type Traits, type Weapon } from "../sdk/index.ts";

const level = new Terrain(1024, 1024, 16, new Uint8Array(64 * 64));
const shell = { projectile: { speed: 800, gravity: 500 } };
const wall = (x: number, height: number) => ({
  x,
  y: 500,
  heading: 0,
  traits: { body: { length: 10, width: 80, height } },
});

/** Fires along the x axis from (100, 500), from the top of a body that is 20 px high. */
function fire(ammunition: Traits, settings: Partial<Weapon>, aimX: number, objects: Obstacle[] = [], terrain = level) {
  const weapon = {
    ammunition: "shot",
    range: 600,
    scatter: 30,
    aim_above: 0,
    elevation: 90,
    depression: 90,
    ...settings,
  };
  const slots = [{ weapon: "gun", x: 0, y: 0, facing: 0, arc: 360, trigger: "fire" }];
  const traits = { body: { length: 30, width: 20, height: 10, scale: 2 }, weapons: { slots } };
  const [mount] = mountsOf(traits, { gun: { weapon: weapon as Weapon }, shot: ammunition });
  assert.ok(mount);
  return predictShot(
    terrain,
    { x: 100, y: 500, heading: 0, traits },
    { mount, bearing: 0 },
    { x: aimX, y: 500 },
    objects,
  );
}

function near(got: number, want: number): void {
  assert.ok(Math.abs(got - want) <= 3.01, `${got} is not within one step of ${want}`);
}

test("a shell comes down on the aim, but no further off than its range", () => {
  near(fire(shell, {}, 400).end.x, 400);
  assert.equal(fire(shell, {}, 400).scatter, 15);
  near(fire(shell, {}, 900).end.x, 700);
});

test("a wall stops a flat shell, and a lob clears it", () => {
  const cover = wall(300, 40);
  assert.equal(fire(shell, {}, 400, [cover]).struck, cover);
  near(fire(shell, {}, 400, [cover]).end.x, 295);
  near(fire(shell, { high_arc: true }, 400, [cover]).end.x, 400);
});

test("a gun that cannot point down overshoots", () => {
  // Fired level from 20 px up, the shell falls for √(2·20/500) s.
  near(fire(shell, { depression: 0 }, 150).end.x, 100 + 800 * Math.sqrt(0.08));
});

test("a ridge stops a beam, and a missile follows it over", () => {
  const ridge = new Terrain(
    1024,
    1024,
    16,
    level.heights.map((_, i) => (i % 64 === 20 ? 80 : 0)),
  );
  assert.ok(fire({}, {}, 600, [], ridge).end.x < 328);
  near(fire({ missile: { speed: 400, altitude: 7 } }, {}, 500, [], ridge).end.x, 700);
});

test("a gun points up at a hostile aircraft, and fires under any other", () => {
  const aircraft = { ...wall(400, 14), traits: { ...wall(400, 14).traits, flight: { speed: 0, altitude: 60 } } };
  assert.equal(fire(shell, {}, 400, [aircraft]).struck, undefined);
  assert.ok(fire(shell, {}, 400, [{ ...aircraft, course: { x: 0, y: 0 } }]).struck);
});
