import assert from "node:assert/strict";
import { test } from "node:test";
import { Builder } from "../client/stage/builder.ts";
import { Battle } from "../sdk/battle.ts";
import { frame, object, scene } from "./fixtures.ts";

/** What a seat with the funds, and with as many structures as it may have, is told of a clear site. */
function refusalAtTheLimit(replace: boolean): string {
  const builder = { offers: [{ kind: "shed", cost: 10 }], limit: 2, replace, reach: 0, shared_reach: false };
  const fields = [{ name: "builder.funds" }, { name: "builder.standing" }];
  const schema = { ...scene.schema, kinds: [{ name: "mason", fields, private: null, traits: { builder } }] };
  const battle = new Battle({ id: "", epoch: 1, seat: 0, team: 0, scene: { ...scene, schema } });
  battle.view.apply(frame(1, { objects: [object(1, 0, [100, 2])] }));
  const placer = new Builder(battle, battle.view, [], () => []);
  placer.toggle(0);
  return placer.refusalOf({ x: 64, y: 64, heading: 0, traits: {} });
}

test("the limit on structures bars a site only if the oldest does not make way", () => {
  assert.deepEqual([refusalAtTheLimit(false), refusalAtTheLimit(true)], ["No more may stand", ""]);
});
