import assert from "node:assert/strict";
import { test } from "node:test";
import type { Notice } from "../sdk/index.ts";
import { connect } from "./fake-socket.ts";

test("only a save may be longer than other messages", async (t) => {
  const { client, last } = connect(t);
  last().welcome();
  await assert.rejects(client.request("save", { name: "a", value: "x".repeat(40_000) }), { code: "too_large" });
  const saving = client.request("save", { name: "a", value: "x".repeat(16_000) });
  assert.deepEqual(last().sent(), ["hello", "request"]);
  last().say({ type: "reply", id: 2, result: { version: 1 } });
  assert.equal((await saving).version, 1);
});

test("a notice is passed on", (t) => {
  const { client, last } = connect(t);
  const notices: Notice[] = [];
  client.on("notice", (notice) => notices.push(notice));
  last().welcome();
  last().say({ type: "notice", id: 1, time: 0, read: false, title: "Hello" });
  assert.equal(notices[0]?.title, "Hello");
});
