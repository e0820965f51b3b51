import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { connect } from "./fake-socket.ts";
import { scene, vectors } from "./fixtures.ts";

function seated(t: TestContext, options = {}) {
  const connected = connect(t, options);
  connected.last().welcome();
  connected.last().seat();
  connected.notified.length = 0;
  return connected;
}

test("the battle and its held keys carry on through another gateway", (t) => {
  const { client, sockets, notified, advance, last } = seated(t);
  const { battle } = client;
  const [, keyframe] = vectors.batches;
  battle.controls.command("wave");
  last().say({
    type: "gateways",
    urls: ["http://proxy", "http://dead", "http://[", "http://frozen", "http://good/x/"],
  });
  last().hangUp(1001);
  battle.controls.hold("jump");
  assert.equal(battle.controls.command("wave"), false);
  advance(1);
  last().hangUp();
  advance(1510);
  const tried = sockets.slice(1).map(({ url }) => url);
  assert.deepEqual(tried, ["ws://dead/ws", "ws://frozen/ws", "ws://good/x/ws"]);

  last().welcome();
  const { instance, ...hello } = last().received[0];
  assert.ok(instance);
  assert.deepEqual(hello, { type: "hello", protocol: 1, token: "t", battle: "b", responsive: true });
  advance(300);
  assert.deepEqual([last().sent(), client.reconnecting], [["hello"], true]);
  last().seat();
  last().batch(keyframe.hex);
  assert.deepEqual([last().sent(), notified], [["1001040000"], ["reconnecting", "reconnected"]]);
  assert.ok(client.battle === battle && battle.view.tick === keyframe.view.tick);
});

test("a page that the player has left reconnects only once they are back", (t) => {
  const listeners = new Map();
  globalThis.addEventListener = (name, listener) => listeners.set(name, listener);
  t.after(() => Reflect.deleteProperty(globalThis, "addEventListener"));
  const { sockets, notified, advance, last } = seated(t);
  listeners.get("pagehide")({ persisted: true });
  assert.equal(last().readyState, 3);
  last().hangUp(1000);
  advance(5000);
  assert.equal(sockets.length, 1);

  listeners.get("pageshow")({ persisted: true });
  for (let waited = 0; sockets.length === 1 && waited < 5000; waited++) {
    advance(1);
  }
  last().welcome();
  last().seat();
  assert.deepEqual([sockets.length, notified], [2, ["reconnecting", "reconnected"]]);
});

test("a new scene replaces the battle, and keys follow it by name", (t) => {
  const { client, notified, last } = seated(t);
  client.battle.controls.hold("jump", "down");
  last().sent();
  last().seat({ scene: { ...scene, schema: { ...scene.schema, keys: ["jump"] } } });
  assert.deepEqual([last().sent(), notified], [["1001010000"], ["battle"]]);
});

test("an unanswered play is repeated, and the error for the second copy is hidden", (t) => {
  const { client, notified, advance, last } = connect(t);
  client.play();
  last().welcome();
  assert.deepEqual(last().sent(), ["hello", "play"]);
  last().hangUp();
  advance(1);
  last().welcome();
  assert.deepEqual(last().sent(), ["hello", "play"]);
  last().seat();
  last().say({ type: "error", code: "in_battle" });
  assert.deepEqual(notified, ["reconnecting", "reconnected", "battle"]);
});

test("a leave waits until the seat is known", (t) => {
  const { client, advance, last } = seated(t);
  last().hangUp();
  client.leave();
  advance(1);
  last().welcome();
  assert.deepEqual(last().sent(), ["hello"]);
  last().seat();
  assert.equal(last().sent()[0], "leave");
});

test("a battle that ended meanwhile is over", (t) => {
  const { client, notified, advance, last } = connect(t, { token: "t", battle: "b" });
  last().hangUp();
  advance(1);
  last().welcome();
  assert.equal(last().received[0].battle, "b");
  last().say({ type: "ended", battle: "b", reason: "finished" });
  assert.deepEqual([notified, client.battle], [["ended"], undefined]);
});

test("a pause lasts until the server says otherwise or seats the player again", (t) => {
  const { client, last } = seated(t);
  for (const end of [() => last().say({ type: "paused", paused: false }), () => last().seat()]) {
    last().say({ type: "paused", paused: true, reason: "storage" });
    assert.equal(client.pause.reason, "storage");
    end();
    assert.equal(client.pause, undefined);
  }
});

test("a change amends the roster, and a whole one replaces it", (t) => {
  const { client, last } = seated(t);
  const names = () => [...client.battle.roster.values()].map(({ seat, name }) => `${seat}${name}`).join();
  last().say({ type: "roster", seats: [..."abc"].map((name, i) => ({ seat: 2 * i, name })) });
  last().say({ type: "roster_change", seats: [1, 4].map((seat) => ({ seat, name: "d" })), freed: [0] });
  assert.equal(names(), "1d,2b,4d");
  last().say({ type: "roster", seats: [{ seat: 3, name: "e" }] });
  assert.equal(names(), "3e");
});

for (const [where, start, limit] of [
  ["in a battle", () => {}, 2500],
  ["when idle", (socket) => socket.say({ type: "ended" }), 7000],
] as const) {
  test(`${where}, answered pings keep a quiet socket, and silence ends it`, (t) => {
    const { client, advance, last } = seated(t);
    start(last());
    last().answersPings = true;
    advance(70_000);
    last().answersPings = false;
    last().say({ type: "roster" });
    advance(limit - 1);
    assert.equal(client.reconnecting, false);
    advance(1);
    assert.equal(client.reconnecting, true);
  });
}

test("it backs off with jitter, and gives up in the time allowed", (t) => {
  const { client, sockets, notified, advance, last } = seated(t, { reconnectMs: 30_000 });
  for (let ms = 0; ms < 29_999; ms++) {
    last().hangUp();
    advance(1);
  }
  assert.deepEqual(notified, ["reconnecting"]);
  advance(1);
  assert.deepEqual([notified, client.battle], [["reconnecting", "closed"], undefined]);

  const [first, ...pauses] = sockets.slice(1).map((socket, i) => socket.openedAt - sockets[i].openedAt);
  assert.ok(first <= 1 && new Set(pauses).size > 10, `${pauses}`);
  for (const [i, pause] of pauses.entries()) {
    const longest = Math.min(250 * 2 ** i, 2000);
    assert.ok(pause >= longest / 2 && pause <= longest + 1, `pause ${i} took ${pause} ms`);
  }
  advance(60_000);
  assert.equal(sockets.length, pauses.length + 2);
});

test("a gateway that welcomes and hangs up is backed off from, until one lasts", (t) => {
  const { sockets, advance, last } = seated(t, { reconnectMs: 10_000 });
  for (let ms = 0; ms < 4000; ms++) {
    last().welcome();
    last().hangUp(1013);
    advance(1);
  }
  assert.ok(sockets.length < 10, `${sockets.length} sockets`);
  while (last().readyState !== 1) {
    advance(1);
  }
  last().answersPings = true;
  last().welcome();
  advance(20_000);
  last().hangUp();
  advance(1);
  assert.equal(last().readyState, 1);
});

for (const code of [4000, 4001, 4002, 4004, 1002, 1007, 1008, 1009]) {
  test(`close code ${code} is final`, (t) => {
    const { sockets, notified, advance, last } = seated(t);
    last().hangUp(code);
    advance(5000);
    assert.deepEqual([notified, sockets.length], [["closed"], 1]);
  });
}

test("a first hello that may have had an effect is not sent again", (t) => {
  const { sockets, notified, advance, last } = connect(t);
  last().onopen();
  last().hangUp();
  advance(10_000);
  assert.deepEqual(notified, ["closed"]);
  assert.equal(sockets.length, 1);
});

test("a first socket that does not open is tried again, for a few seconds", (t) => {
  const { sockets, notified, advance, last } = connect(t);
  for (let ms = 0; ms < 6000; ms++) {
    assert.deepEqual(notified, []);
    last().hangUp();
    advance(1);
  }
  assert.deepEqual(notified, ["closed"]);
  assert.ok(sockets.length >= 6 && sockets.length <= 11, `${sockets.length} tries`);
});

test("a first connection takes its login to the gateway that it is redirected to", (t) => {
  const login = { method: "oidc", code: "once" };
  const { client, notified, advance, last } = connect(t, { login });
  last().onopen();
  last().say({ type: "gateways", urls: ["http://roomy"] });
  last().say({ type: "error", code: "unavailable", message: "full" });
  last().hangUp(1013);
  advance(1);
  assert.equal(last().url, "ws://roomy/ws");
  last().onopen();
  assert.deepEqual(last().received[0].login, login);
  advance(7000); // A slow sign-in outlasts the search.
  last().say({ type: "welcome", token: "t" });
  assert.ok(client.welcome);
  last().hangUp();
  assert.deepEqual(notified, ["reconnecting"]);
});

test("tokens outlive a cluster that refuses them", (t) => {
  const { client, advance, last } = seated(t);
  const { tokens } = client;
  client.on("tokens", () => assert.fail("the tokens were replaced"));
  last().hangUp();
  advance(1);
  last().say({ type: "error", code: "bad_token", message: "unknown" });
  last().hangUp(4002);
  assert.deepEqual([client.tokens, tokens.token], [tokens, "t"]);
});

test("closing ends the search", (t) => {
  const { client, sockets, advance, last } = seated(t);
  client.on("reconnecting", () => client.close());
  last().hangUp();
  advance(5000);
  assert.equal(sockets.length, 1);
});

test("an encrypted client skips plain gateways", (t) => {
  const { advance, last } = connect(t, { url: "wss://proxy/ws" });
  last().welcome({ gateways: ["http://plain", "https://safe"] });
  last().hangUp();
  advance(1);
  assert.equal(last().url, "wss://safe/ws");
});

test("a client that gives up on a full server says that it was full", async (t) => {
  const { client, advance, last } = seated(t, { reconnectMs: 5000 });
  const closed = client.next("closed");
  last().hangUp();
  advance(1);
  last().say({ type: "error", code: "unavailable", message: "the server is full" });
  last().hangUp(1013);
  advance(5000);
  assert.equal((await closed).refusal.message, "the server is full");
});
