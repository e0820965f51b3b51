import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { Client, type Closed } from "../sdk/index.ts";
import { bytes, scene, vectors } from "./fixtures.ts";

/** A seated client on a fake socket and fake timers. `sent()` gives its input in hex and its messages' types. */
function seated(t: TestContext) {
  t.mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  const log: string[] = [];
  const socket = {
    OPEN: 1,
    readyState: 1,
    send: (data) => log.push(typeof data === "string" ? JSON.parse(data).type : Buffer.from(data).toString("hex")),
    close() {},
  } as WebSocket;
  const client = new Client({
    url: "ws://127.0.0.1/ws",
    WebSocket: new Proxy(WebSocketStub, { construct: () => socket }),
  });
  const say = (message: object) => socket.onmessage({ data: JSON.stringify(message) });
  socket.onopen();
  say({ type: "welcome" });
  say({ type: "battle", id: "b", epoch: 2, seat: 1, team: 1, scene });
  assert.deepEqual(log.splice(0), ["hello", "ping"]);
  const pass = (ms: number) => {
    for (let i = 0; i < ms; i++) t.mock.timers.tick(1);
  };
  const batch = (hex: string) => socket.onmessage({ data: bytes(hex).buffer });
  return { client, controls: client.battle.controls, say, batch, pass, sent: () => log.splice(0) };
}

class WebSocketStub {}

test("keys leave at once, the aim once a tick, and both again within 250 ms", (t) => {
  const { controls, pass, sent } = seated(t);
  controls.hold("up", "jump", "not a key");
  controls.hold("jump", "up");
  controls.aim(1, 1);
  controls.aim(2.2, -1);
  assert.deepEqual(sent(), ["1001050000"]);
  pass(32);
  assert.deepEqual(sent(), ["1002050401"]);
  pass(250);
  assert.deepEqual(sent(), ["1003050401"]);
});

test("commands go by name, in natural units", (t) => {
  const { controls, sent } = seated(t);
  assert.deepEqual([controls.command("face", { to: 90 }), controls.command("dance")], [true, false]);
  assert.deepEqual(sent(), ["11010104"]);
});

test("input ends with the battle and counts from 1 in the next", (t) => {
  const { client, controls, say, pass, sent } = seated(t);
  controls.command("wave");
  say({ type: "ended", battle: "b", reason: "left" });
  controls.hold("up");
  pass(1000);
  say({ type: "battle", id: "c", epoch: 1, seat: 0, team: 0, scene });
  client.battle.controls.command("wave");
  assert.deepEqual(sent(), ["110100", "110100"]);
});

test("a gap asks for a keyframe, and again if none comes", (t) => {
  const { client, batch, sent } = seated(t);
  const [, keyframe, , afterGap] = vectors.batches;
  batch(keyframe.hex);
  for (let i = 0; i < 10; i++) batch(afterGap.hex);
  assert.deepEqual(sent(), ["resync"]);
  assert.equal(client.battle.view.tick, keyframe.view.tick);
  for (let i = 0; i < 30; i++) batch(afterGap.hex);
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

test("a server that falls silent is given up", (t) => {
  const { client, pass } = seated(t);
  const closes: Closed[] = [];
  client.on("closed", (closed) => closes.push(closed));
  pass(9000);
  assert.equal(closes.length, 0);
  pass(20000);
  assert.deepEqual([closes.length, client.battle], [1, undefined]);
});
