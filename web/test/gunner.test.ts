import assert from "node:assert/strict";
import { test } from "node:test";
import { offset, origin, radians } from "../client/math.ts";
import { Gunner } from "../client/tanks/gunner.ts";
import { newView } from "./fixtures.ts";

const [traverse, dt, goal] = [120, 1 / 60, 170];

/** Swings the mouse round, and returns where the turret is drawn in each picture, in degrees. */
function swing(lagSeconds: number, seconds: number): number[] {
  const gunner = new Gunner(undefined, newView(), []);
  const gun = { bearing: 0, mount: { ...origin, facing: 0, arc: radians(360), weapon: { traverse } } };
  return Array.from({ length: seconds / dt }, (_, i) => {
    gun.bearing = radians(Math.min(goal, Math.max(0, i * dt - lagSeconds) * traverse));
    gunner.traverse({ ...origin, heading: 0, guns: [gun] }, offset(origin, radians(goal), 100), dt);
    return Math.round(gun.bearing / radians(1));
  });
}

test("the turret turns from the first picture and without a halt, although the server's is 0.6 s behind", () => {
  const drawn = swing(0.6, 3);
  assert.deepEqual(
    drawn,
    drawn.map((_, i) => Math.min(goal, Math.round((i + 1) * dt * traverse))),
  );
});

test("it does not run away from a server that never turns", () => {
  assert.equal(swing(Number.POSITIVE_INFINITY, 3).at(-1), traverse);
});
