import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { connect } from "./fake-socket.ts";
import { scene, vectors } from "./fixtures.ts";

function seated(t: TestContext) {
  const { client, advance, last } = connect(t);
  const socket = last();
  socket.welcome();
  socket.seat();
  assert.deepEqual(socket.sent(), ["hello"]);
  const say = socket.say.bind(socket);
  const batch = socket.batch.bind(socket);
  const sent = socket.sent.bind(socket);
  return { client, controls: client.battle.controls, say, batch, advance, sent };
}

test("keys are sent at once, the aim once a tick, and both again within 250 ms", (t) => {
  const { controls, advance, sent } = seated(t);
  controls.hold("up", "jump", "not a key");
  controls.hold("jump", "up");
  controls.aim(1, 1);
  controls.aim(2.2, -1);
  assert.deepEqual(sent(), ["1001050000"]);
  advance(32);
  assert.deepEqual(sent(), ["1002050401"]);
  advance(250);
  assert.deepEqual(sent(), ["1003050401"]);
});

test("commands go by name, in natural units", (t) => {
  const { controls, sent } = seated(t);
  assert.deepEqual([controls.command("face", { to: 90 }), controls.command("dance")], [true, false]);
  assert.deepEqual(sent(), ["11010104"]);
});

test("input ends with the battle and counts from 1 in the next", (t) => {
  const { client, controls, say, advance, sent } = seated(t);
  controls.command("wave");
  say({ type: "ended", battle: "b", reason: "left" });
  controls.hold("up");
  advance(1000);
  say({ type: "battle", id: "c", epoch: 1, seat: 0, team: 0, scene });
  client.battle.controls.command("wave");
  assert.deepEqual(sent(), ["110100", "110100"]);
});

test("a gate replaces the battle, keeps the keys held, and counts input from 1", (t) => {
  const { client, say, sent } = seated(t);
  const zones = ["town", "road"].map((name) => ({ name, title: name, column: 0, row: 0, capacity: 2, gates: [] }));
  const enter = (zone: string) =>
    say({ type: "battle", id: zone, epoch: 1, seat: 0, team: 0, scene: { ...scene, world: { zone, zones } } });
  const refusals: string[] = [];
  client.on("gateRefused", ({ reason }) => refusals.push(reason));
  enter("town");
  client.battle.controls.hold("up", "jump");
  client.battle.controls.aim(5, 5);
  say({ type: "gate_refused", zone: "road", reason: "full", message: "road is full" });
  enter("road");
  assert.deepEqual(sent(), ["1001050000", "1001050000"]);
  assert.deepEqual([client.battle.zone?.name, refusals], ["road", ["full"]]);
});

test("a gap asks for a keyframe, and again if none comes", (t) => {
  const { client, batch, sent } = seated(t);
  const [, keyframe, , afterGap] = vectors.batches;
  batch(keyframe.hex);
  for (let i = 0; i < 10; i++) {
    batch(afterGap.hex);
  }
  assert.deepEqual(sent(), ["resync"]);
  assert.equal(client.battle.view.tick, keyframe.view.tick);
  for (let i = 0; i < 30; i++) {
    batch(afterGap.hex);
  }
  assert.deepEqual(sent(), ["resync"]);
});

test("messages of a later release are ignored", (t) => {
  const { client, say, batch, sent } = seated(t);
  const [, keyframe, next] = vectors.batches;
  batch(keyframe.hex);
  say({ type: "weather" });
  batch("7f0102");
  batch(next.hex);
  assert.deepEqual([sent(), client.battle.view.tick], [[], next.view.tick]);
});
