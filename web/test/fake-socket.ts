import type { TestContext } from "node:test";
import { Client, type ClientOptions } from "../sdk/index.ts";
import { bytes, scene } from "./fixtures.ts";

/** A socket that the test speaks for. */
export class FakeSocket {
  readonly OPEN = 1;
  readyState = 1;
  heard: (Record<string, unknown> | string)[] = [];
  answersPings = false;
  onopen?: () => void;
  onmessage?: (event: { data: unknown }) => void;
  onclose?: (event: { code: number; reason: string }) => void;

  constructor(
    readonly url: string,
    readonly openedAt: number,
  ) {}

  send(data: string | Uint8Array) {
    const message = typeof data === "string" ? JSON.parse(data) : Buffer.from(data).toString("hex");
    this.heard.push(message);
    if (message.type === "ping" && this.answersPings) this.say({ ...message, type: "pong" });
  }

  close() {
    this.readyState = 3;
  }

  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  batch(hex: string) {
    this.onmessage?.({ data: bytes(hex).buffer });
  }

  welcome(rest: object = {}) {
    this.onopen?.();
    this.say({ type: "welcome", token: "t", ...rest });
  }

  seat(rest: object = {}) {
    this.say({ type: "battle", id: "b", epoch: 2, seat: 1, team: 1, scene, ...rest });
  }

  hangUp(code = 1006) {
    this.onclose?.({ code, reason: "because" });
  }

  /** The input in hex and the messages' types since the last call, without pings. */
  sent() {
    const all = this.heard.splice(0).map((message) => (typeof message === "string" ? message : message.type));
    return all.filter((type) => type !== "ping");
  }
}

/** A client on fake sockets and fake timers. `told` lists what it has said of its connection. */
export function connect(t: TestContext, options: Partial<ClientOptions> = {}) {
  t.mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  let now = 0;
  const sockets: FakeSocket[] = [];
  class Socket extends FakeSocket {
    constructor(url: string) {
      super(new URL(url).href, now);
      sockets.push(this);
    }
  }
  const client = new Client({ url: "ws://proxy/ws", WebSocket: Socket, ...options });
  const told: string[] = [];
  for (const name of ["battle", "ended", "refused", "reconnecting", "reconnected", "closed"] as const) {
    client.on(name, () => told.push(name));
  }
  const pass = (ms: number) => {
    for (const end = now + ms; now < end; t.mock.timers.tick(1)) now++;
  };
  return { client, sockets, told, pass, last: () => sockets.at(-1) };
}
