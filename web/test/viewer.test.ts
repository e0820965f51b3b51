import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { allSeeing, type Battle, type Closed, noSeat, Viewer, type ViewerOptions } from "../sdk/index.ts";
import { FakeSocket } from "./fake-socket.ts";
import { scene } from "./fixtures.ts";

function open(t: TestContext) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const sockets: FakeSocket[] = [];
  class Socket extends FakeSocket {
    constructor(url: string) {
      super(url, 0);
      sockets.push(this);
    }
  }
  const WebSocket = Socket as unknown as ViewerOptions["WebSocket"];
  const viewer = new Viewer({ url: "ws://gateway/watch", ticket: "t", cue: { speed: 200 }, WebSocket });
  const [socket] = sockets;
  assert.ok(socket);
  const pictures: Battle[] = [];
  const closes: Closed[] = [];
  viewer.on("battle", (battle) => pictures.push(battle));
  viewer.on("closed", (closed) => closes.push(closed));
  socket.onopen?.();
  const show = (rest: object) =>
    socket.say({ type: "showing", battle: "b", epoch: 1, tick: 1, team: allSeeing, seat: noSeat, speed: 200, ...rest });
  return { viewer, socket, pictures, closes, show };
}

test("a cut makes a new picture with the same scene and roster, whose controls send nothing", (t) => {
  const { viewer, socket, pictures, show } = open(t);
  assert.deepEqual(socket.received.splice(0), [{ type: "watch", protocol: 1, ticket: "t", speed: 200 }]);
  show({ scene, cut: true });
  socket.say({ type: "roster", seats: [{ seat: 1, name: "Zoë" }] });
  show({ epoch: 2, paused: true });
  assert.equal(pictures.length, 1);
  viewer.cue({ team: 1 });
  show({ epoch: 3, team: 1, cut: true });

  assert.deepEqual(
    pictures.map(({ watched, team, roster }) => [watched, team, roster.get(1)?.name]),
    [
      [true, allSeeing, "Zoë"],
      [true, 1, "Zoë"],
    ],
  );
  viewer.battle?.controls.hold(...(scene.schema.keys ?? []));
  socket.batch("010309");
  assert.deepEqual(socket.sent(), ["cue", "resync"]);
});

test("a refusal explains the close that follows it, and no later one", (t) => {
  const { socket, closes } = open(t);
  socket.say({ type: "error", code: "forbidden", message: "no" });
  socket.hangUp(4002);
  assert.equal(closes[0]?.refusal?.code, "forbidden");
  t.mock.timers.reset();

  const next = open(t);
  next.show({ scene });
  next.socket.say({ type: "error", code: "forbidden", message: "no" });
  next.show({ epoch: 2 });
  next.socket.hangUp();
  assert.deepEqual(next.closes, [{ code: 1006, reason: "because" }]);
});

test("a paused replay lives on pings, and a silent socket is given up", (t) => {
  const { socket, closes, show } = open(t);
  const wait = (seconds: number) => {
    for (let i = 0; i < seconds; i++) {
      t.mock.timers.tick(1000);
    }
  };
  show({ scene, paused: true });
  socket.answersPings = true;
  wait(60);
  assert.equal(closes.length, 0);
  socket.answersPings = false;
  wait(30);
  assert.deepEqual(closes, [{ code: 1006, reason: "the server does not answer" }]);
});
