import assert from "node:assert/strict";
import { test } from "node:test";
import { Builder } from "../client/stage/builder.ts";
import { Battle } from "../sdk/battle.ts";
import { frame, object, scene } from "./fixtures.ts";

/** Returns the error for a clear site, for a seat that has the funds and is at its limit of structures. */
function errorAtTheLimit(replace: boolean): string {
  const builder = { offers: [{ kind: "shed", cost: 10 }], limit: 2, replace, reach: 0, shared_reach: false };
  const fields = [{ name: "builder.funds" }, { name: "builder.standing" }];
  const schema = { ...scene.schema, kinds: [{ name: "mason", fields, private: null, traits: { builder } }] };
  const battle = new Battle({ id: "", epoch: 1, seat: 0, team: 0, scene: { ...scene, schema } });
  battle.view.apply(frame(1, { objects: [object(1, 0, [100, 2])] }));
  const placer = new Builder(battle, battle.view, [], () => []);
  placer.toggle(0);
  return placer.placementError({ x: 64, y: 64, heading: 0, traits: {} });
}

test("the limit on structures rejects a site only if a new structure does not replace the oldest", () => {
  assert.deepEqual([errorAtTheLimit(false), errorAtTheLimit(true)], ["No more may stand", ""]);
});
