import type { TestContext } from "node:test";
import { Client, type ClientOptions } from "../sdk/index.ts";
import { bytes, scene } from "./fixtures.ts";

/** A websocket whose server is the test. */
export class FakeSocket {
  readonly OPEN = 1;
  readyState = 1;
  received: (Record<string, unknown> | string)[] = [];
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
    this.received.push(message);
    if (message.type === "ping" && this.answersPings) {
      this.say({ ...message, type: "pong" });
    }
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
    const all = this.received.splice(0).map((message) => (typeof message === "string" ? message : message.type));
    return all.filter((type) => type !== "ping");
  }
}

/** A client on fake sockets and fake timers. `notified` lists the notifications about its connection and its battle. */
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
  const notified: string[] = [];
  for (const name of ["battle", "ended", "refused", "reconnecting", "reconnected", "closed"] as const) {
    client.on(name, () => notified.push(name));
  }
  const advance = (ms: number) => {
    for (let i = 0; i < ms; i++) {
      now++;
      t.mock.timers.tick(1);
    }
  };
  return { client, sockets, notified, advance, last: () => sockets.at(-1) };
}
