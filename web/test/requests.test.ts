import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, type FakeSocket } from "./fake-socket.ts";

const requestsOn = (socket: FakeSocket) => socket.received.filter(({ type }) => type === "request");

test("each request gets its own reply, or its error", async (t) => {
  const { client, last } = connect(t);
  const early = client.request("buy", { item: "buggy", key: "k" });
  assert.deepEqual(last().received, []);
  last().welcome();
  const late = client.request("online");
  const [first, second] = requestsOn(last());
  assert.deepEqual(first, { type: "request", id: first.id, op: "buy", args: { item: "buggy", key: "k" } });

  last().say({ type: "reply", id: 99, result: {} });
  last().say({ type: "reply", id: second.id, result: { count: 2 } });
  last().say({ type: "reply", id: first.id, error: { code: "rate_limited", message: "slow down", retry_after: 3 } });
  assert.deepEqual(await late, { count: 2 });
  await assert.rejects(early, { name: "RequestError", code: "rate_limited", message: "slow down", retryAfter: 3 });
});

test("a request that a lost socket carried fails, and one made meanwhile waits for the next", async (t) => {
  const { client, last, advance } = connect(t);
  last().welcome();
  const carried = client.request("say", { channel: "lobby", text: "once" });
  last().hangUp();
  const waiting = client.request("friends");
  await assert.rejects(carried, { code: "unavailable" });

  advance(1);
  last().welcome();
  const sent = requestsOn(last());
  assert.deepEqual(
    sent.map(({ op }) => op),
    ["friends"],
  );
  last().say({ type: "reply", id: sent[0].id, result: { friends: [] } });
  assert.deepEqual(await waiting, { friends: [] });
});

test("no request outlives its client, and none is sent that would close the socket", async (t) => {
  const { client, last } = connect(t);
  last().welcome();
  await assert.rejects(client.request("rename", { name: "語".repeat(1400) }), { code: "bad_request" });
  assert.deepEqual(last().sent(), ["hello"]);
  const open = client.request("online");
  last().hangUp(4000);
  await assert.rejects(open, { code: "closed" });
  await assert.rejects(client.request("online"), { code: "closed" });
});

test("a login is sent once, and then the newest tokens", async (t) => {
  const login = { method: "password", name: "Zoë", password: "correct horse", register: true };
  const { client, last, advance } = connect(t, { login });
  const kept: string[] = [];
  client.on("tokens", ({ token }) => kept.push(token));
  last().welcome({ token: "a", refresh_token: "A" });
  assert.deepEqual(last().received[0].login, login);
  last().say({ type: "tokens", token: "b", refresh_token: "B" });
  const changed = client.request("change_password", { old: "correct horse", new: "battery staple" });
  last().say({ type: "reply", id: last().received.at(-1).id, result: { token: "c", refresh_token: "C" } });
  await changed;
  assert.deepEqual(kept, ["a", "b", "c"]);

  last().hangUp();
  advance(1);
  last().welcome();
  assert.deepEqual(last().received[0], {
    type: "hello",
    protocol: 1,
    token: "c",
    refresh_token: "C",
    responsive: true,
    instance: last().received[0].instance,
  });
});

for (const [when, code, closeCode] of [
  ["while signing in", "bad_login", 4002],
  ["after signing in", "banned", 4005],
] as const) {
  test(`an error that rejects the player ${when} is reported with the close`, async (t) => {
    const { client, last, notified } = connect(t);
    if (code === "banned") {
      last().welcome();
    }
    const closed = client.next("closed");
    last().say({ type: "error", code, message: "no", retry_after: 60 });
    last().hangUp(closeCode);
    const { refusal } = await closed;
    assert.deepEqual([refusal.code, refusal.retry_after, notified], [code, 60, ["closed"]]);
  });
}

test("what the server pushes is passed on until a listener's signal aborts", (t) => {
  const { client, last } = connect(t);
  const types = ["profile", "standing", "friends", "chat", "reward"] as const;
  const received = [];
  const stop = new AbortController();
  for (const type of types) {
    client.on(type, (message) => received.push(message), stop.signal);
  }
  last().welcome();
  const messages = types.map((type, n) => ({ type, n }));
  for (const message of messages) {
    last().say(message);
  }
  assert.deepEqual([received, client.profile, client.standing], [messages, messages[0], messages[1]]);
  stop.abort();
  last().say({ type: "chat" });
  assert.equal(received.length, types.length);
});

test("a surrender is repeated until it is answered", (t) => {
  const { client, last, advance } = connect(t);
  last().welcome();
  last().seat();
  client.surrender();
  assert.ok(last().sent().includes("surrender"));
  last().hangUp();
  advance(1);
  last().welcome();
  last().seat();
  assert.ok(last().sent().includes("surrender"));
  last().say({ type: "ended", battle: "b", reason: "forfeited" });
  last().hangUp();
  advance(3000);
  last().welcome();
  assert.deepEqual(last().sent(), ["hello"]);
});

test("presence amends the list of friends, which a new socket is asked to follow", async (t) => {
  const { client, last, advance } = connect(t);
  last().welcome();
  assert.equal((last().received[0] as Record<string, unknown>).follow_friends, undefined);
  const bob = { id: "b", name: "Bob", state: "free" };
  const listed = client.request("friends");
  last().say({ type: "reply", id: 1, result: { friends: [bob], asked: [], asking: [] } });
  await listed;
  const told: string[] = [];
  client.on("presence", ({ id }) => told.push(id));
  last().say({ type: "presence", id: "stranger", name: "Sam", state: "free" });
  last().say({ ...bob, type: "presence", state: "offline" });
  assert.deepEqual([told, client.friends?.friends?.map(({ state }) => state)], [["b"], ["offline"]]);

  last().hangUp();
  advance(1000);
  last().welcome();
  assert.equal((last().received[0] as Record<string, unknown>).follow_friends, true);
});
