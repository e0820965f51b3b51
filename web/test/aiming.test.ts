import assert from "node:assert/strict";
import { test } from "node:test";
import { offset, origin, radians } from "../client/math.ts";
import { Aiming } from "../client/tanks/aiming.ts";
import { newView } from "./fixtures.ts";

const traverse = 120;
const dt = 1 / 60;
const goal = 170;

/** Moves the aim to `goal`, and returns the turret's drawn bearing in each frame, in degrees. */
function swing(lagSeconds: number, seconds: number): number[] {
  const aiming = new Aiming(undefined, newView(), []);
  const gun = { bearing: 0, mount: { ...origin, facing: 0, arc: radians(360), weapon: { traverse } } };
  return Array.from({ length: seconds / dt }, (_, i) => {
    gun.bearing = radians(Math.min(goal, Math.max(0, i * dt - lagSeconds) * traverse));
    aiming.turnTurrets({ ...origin, heading: 0, guns: [gun] }, offset(origin, radians(goal), 100), dt);
    return Math.round(gun.bearing / radians(1));
  });
}

test("the turret turns from the first frame and without stopping, although the server's is 0.6 s behind", () => {
  const drawn = swing(0.6, 3);
  assert.deepEqual(
    drawn,
    drawn.map((_, i) => Math.min(goal, Math.round((i + 1) * dt * traverse))),
  );
});

test("the turret leads the server by at most one second of rotation", () => {
  assert.equal(swing(Number.POSITIVE_INFINITY, 3).at(-1), traverse);
});
