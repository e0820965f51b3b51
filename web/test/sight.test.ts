import assert from "node:assert/strict";
import { test } from "node:test";
import type { MapObject } from "../client/battle/bodies.ts";
import { SightGrid } from "../client/stage/sight.ts";
import type { Terrain } from "../sdk/index.ts";

const flat = (side: number) => ({ width: side, height: side, heightAt: () => 0 }) as unknown as Terrain;

function box(x: number, y: number, heading: number, length: number, width: number): MapObject {
  return { x, y, heading, traits: { body: { length, width, height: 40 }, opaque: {} } };
}

/** Returns a function that gives a point's visibility to an observer at (300, 100). */
function lookPast(terrain: Terrain, obstacle: MapObject): (x: number, y: number) => number {
  const sight = new SightGrid(terrain, [obstacle]);
  const traits = { body: { length: 10, width: 10, height: 10 }, sight: { range: 900, mast: 8 } };
  sight.update([{ x: 300, y: 100, heading: 0, traits }], []);
  return (x, y) => sight.seen[Math.floor(y / sight.cell) * sight.columns + Math.floor(x / sight.cell)] ?? 0;
}

test("the fog lies behind a thin wall at any place and angle", () => {
  for (const side of [1024, 4096]) {
    for (const heading of [0, 0.3, Math.PI / 4]) {
      for (let y = 300; y < 316; y++) {
        const seenAt = lookPast(flat(side), box(300, y, heading, 256, 4));
        assert.equal(seenAt(300, 200), 1);
        for (let x = 260; x <= 340; x += 8) {
          assert.equal(seenAt(x, 500), 0, `${side}, ${heading}, ${y}, ${x}`);
        }
      }
    }
  }
});

test("a wall tile does not hide the ground beside it", () => {
  const seenAt = lookPast(flat(1024), box(336, 304, 0, 32, 32));
  assert.equal(seenAt(316, 330), 1);
});
