import assert from "node:assert/strict";
import { test } from "node:test";
import { ledBy, obstacleTo, without } from "../client/hub/loadout.ts";

test("a deck takes copies up to its limits, and loses one copy at a time", () => {
  const rules = { min: 4, max: 4, copies: 2 };
  const deck = ["imp", "ogre", "imp"];
  assert.equal(obstacleTo(deck, "ogre", rules), undefined);
  assert.match(obstacleTo(deck, "imp", rules), /At most 2/);
  assert.match(obstacleTo([...deck, "elf"], "ogre", rules), /full/);
  assert.deepEqual(without(deck, 2), ["imp", "ogre"]);
  assert.deepEqual(ledBy(deck, 1), ["ogre", "imp", "imp"]);
});
