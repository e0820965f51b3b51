import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback, projectileAt, Terrain, type View } from "../sdk/index.ts";
import { frame, newView, object, scene, walker } from "./fixtures.ts";

function record(view: View): string[] {
  const log: string[] = [];
  for (const name of ["create", "update", "remove"] as const) {
    view.on(name, (e) => log.push(`${name} ${e.id}`));
  }
  for (const name of ["markCreate", "markRemove"] as const) {
    view.on(name, (m) => log.push(`${name} ${m.x},${m.y}`));
  }
  view.on("event", ({ name, values }) => log.push(`${name} ${JSON.stringify(values)}`));
  return log;
}

function assertNear(actual: number | undefined, expected: number) {
  assert.ok(Math.abs(Number(actual) - expected) < 1e-6, `${actual} is not ${expected}`);
}

test("a view notifies of exactly what differs", () => {
  const view = newView();
  const log = record(view);
  view.apply(frame(1, { objects: [walker(1, 0), walker(2, 0), walker(3, 0)], marks: new Set([0]) }));
  assert.deepEqual(log.splice(0), ["create 1", "create 2", "create 3", "markCreate 32,32"]);

  const events = [{ kind: 0, signal: scene.schema.events[0], values: [5, 6] }];
  const second = frame(2, { objects: [walker(1, 0), walker(2, 1)], marks: new Set([5]), events });
  view.apply(second);
  assert.deepEqual(log.splice(0), [
    "remove 3",
    "update 2",
    "markRemove 32,32",
    "markCreate 96,96",
    'impact {"x":5,"bearing":6}',
  ]);

  view.apply(structuredClone(second));
  assert.deepEqual(log, [], "a keyframe of the same tick changes nothing");

  view.apply(frame(1, { epoch: 2, objects: [walker(1, 0), object(2, 2, [])], marks: second.marks }));
  assert.deepEqual(log, ["remove 2", "create 2"], "an id of another kind is another object");
});

test("values are read by name in natural units", () => {
  const view = newView();
  view.apply(frame(1, { objects: [walker(1, 10.25, 128), walker(2, 0)], privateObjects: [object(1, 0, [7, 0])] }));
  const [own, other] = view.having("x");
  assert.deepEqual([own.get("x"), own.get("heading"), own.get("ammo"), own.seat], [10.25, 90, 7, -1]);
  assert.deepEqual([other.has("ammo"), other.get("ammo", -1)], [false, -1]);
});

test("a playback blends places and angles, the short way round, but not counts", () => {
  const live = newView();
  let now = 0;
  const playback = new Playback(live, () => now);
  live.apply(frame(10, { objects: [walker(1, 100, 508, 9)] }));
  playback.advance();
  now = 32;
  live.apply(frame(11, { objects: [walker(1, 108, 4, 1)] }));
  playback.advance(40);
  const entity = playback.entities.get(1);
  assertNear(entity?.get("x"), 102);
  assertNear(entity?.get("heading"), (510 / 512) * 360);
  assert.equal(entity?.get("health"), 9);

  playback.advance(300);
  assertNear(entity?.get("x"), 108);
});

test("a playback moves steadily although batches arrive up to 60 ms late", () => {
  const live = newView();
  let now = 0;
  const playback = new Playback(live, () => now);
  const arrival = (tick: number) => tick * 32 + [0, 60, 30, 5, 45, 15][tick % 6];
  let last = 0;
  for (let tick = 0; now < 8000; now += 4) {
    for (; arrival(tick) <= now; tick++) {
      live.apply(frame(tick, { objects: [walker(1, tick * 32)] }));
    }
    playback.advance();
    const x = playback.entities.get(1)?.get("x") ?? 0;
    if (now > 2000) {
      assert.ok(Math.abs(x - last - 4) <= 0.41 && now - x < 100, `at ${now} ms: ${last}, then ${x}`);
    }
    last = x;
  }
});

test("a playback follows a rewind at once", () => {
  const live = newView();
  const playback = new Playback(live, () => 0);
  for (let tick = 510; tick < 520; tick++) {
    live.apply(frame(tick));
  }
  live.apply(frame(500, { epoch: 2 }));
  playback.advance();
  assert.deepEqual([playback.tick, playback.cut], [500, true]);
});

test("a playback glides again as soon as a pause is over", () => {
  const live = newView();
  let now = 0;
  const playback = new Playback(live, () => now);
  for (let tick = 0; tick < 102; tick++) {
    now = tick * 32 + (tick < 100 ? 0 : 5000);
    live.apply(frame(tick));
    playback.advance();
  }
  playback.advance(now + 16);
  assertNear(playback.tick, 100.5);
});

test("a projectile flies its parabola", () => {
  const view = newView();
  view.apply(frame(35, { objects: [object(1, 3, [10, 200, 400, 20, 50, -20, 30])] }));
  const { x, y, z } = projectileAt(view, view.having("projectile.x")[0]);
  // 25 ticks are 0.8 s, in which it falls 100 × 0.8² / 2 px.
  assertNear(x, 100 + 5 * 25);
  assertNear(y, 200 - 2 * 25);
  assertNear(z, 10 + 3 * 25 - 32);
});

test("terrain is bilinear between centres and level beyond them", () => {
  const terrain = Terrain.of({ ...scene.map, width: 32, height: 32, heights: btoa("\x00\x10\x20\xf0") });
  const heights = [terrain.heightAt(8, 8), terrain.heightAt(12, 8), terrain.heightAt(16, 16), terrain.heightAt(99, 99)];
  assert.deepEqual(heights, [0, 4, 72, 240]);
});
