import assert from "node:assert/strict";
import { test } from "node:test";
import { descentOf, Kind, placeOf, Terrain, type Traits, View } from "../sdk/index.ts";
import { frame, newView, object, scene } from "./fixtures.ts";

const flat = (height: number) => new Terrain(256, 256, 16, new Uint8Array(256).fill(height));

test("a stone comes down where its parabola meets the ground", () => {
  const view = newView();
  // From 60 px up, level, at 10 px in 10 ticks, under a gravity of 100 px/s².
  view.apply(frame(5, { objects: [object(1, view.kinds.length - 1, [5, 20, 40, 120, 10, 0, 0])] }));
  const [stone] = view.entities.values();
  assert.ok(stone);
  assert.deepEqual(placeOf(view, stone, flat(10)), { x: 10, y: 20, z: 60 });
  const descent = descentOf(view, stone, flat(10));
  assert.ok(descent && Math.abs(descent.seconds - 1) < 0.01 && Math.abs(descent.x - 41.25) < 0.5 && descent.z === 10);
  assert.equal(descentOf(view, stone, flat(10), 0.5), undefined);
});

test("a place has the height of a floating body, and of a component that shows its own", () => {
  const heightOf = (component: string, axes: string[], traits: Traits) => {
    const fields = axes.map((axis) => ({ name: `${component}.${axis}`, unit: "px" }));
    const view = new View(scene, [new Kind({ name: "", fields, private: null, traits }, scene.tick_ms)]);
    view.apply(frame(1, { objects: [object(1, 0, [20, 30, 55])] }));
    return view.having(`${component}.x`).map((entity) => placeOf(view, entity, flat(10))?.z);
  };
  assert.deepEqual(heightOf("body", ["x", "y"], { body: { altitude: 30 } }), [40]);
  assert.deepEqual(heightOf("bolt", ["x", "y", "z"], {}), [55]);
});

test("a kind is placed by its body, or else by any component that shows a place", () => {
  const placedBy = (...names: string[]) => {
    const fields = names.map((name) => ({ name, unit: "px" }));
    return new Kind({ name: "", fields, private: [{ name: "goal.x", unit: "px" }], traits: null }, scene.tick_ms)
      .placedBy;
  };
  assert.equal(placedBy("tether.x", "body.x"), "body");
  assert.equal(placedBy("portal.x", "portal.y"), "portal");
  assert.equal(placedBy("zone.radius"), undefined);
});

test("a ridge blocks a line that does not pass over it", () => {
  const terrain = flat(0);
  for (let row = 0; row < 16; row++) {
    terrain.heights.fill(50, row * 16 + 7, row * 16 + 9);
  }
  const clears = (z: number, x: number) => terrain.clears({ x: 10, y: 100, z }, { x, y: 120, z });
  assert.deepEqual([clears(20, 240), clears(60, 240), clears(20, 90)], [false, true, true]);
});
