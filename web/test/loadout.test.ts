import assert from "node:assert/strict";
import { test } from "node:test";
import { moveToFront, removeAt, whyCannotAdd } from "../client/hub/loadout.ts";

test("a deck takes copies up to its limits, and loses one copy at a time", () => {
  const rules = { min: 4, max: 4, copies: 2 };
  const deck = ["imp", "ogre", "imp"];
  assert.equal(whyCannotAdd(deck, "ogre", rules), undefined);
  assert.match(whyCannotAdd(deck, "imp", rules), /At most 2/);
  assert.match(whyCannotAdd([...deck, "elf"], "ogre", rules), /full/);
  assert.deepEqual(removeAt(deck, 2), ["imp", "ogre"]);
  assert.deepEqual(moveToFront(deck, 1), ["ogre", "imp", "imp"]);
});
