import { Battle } from "./battle.ts";
import { Emitter } from "./emitter.ts";
import {
  type ClientMessage,
  type Ended,
  protocolVersion,
  type Refusal,
  type ServerMessage,
  type Welcome,
} from "./messages.ts";
import { Decoder, isBatch } from "./wire/decoder.ts";

export interface ClientOptions {
  /** Such as `ws://127.0.0.1:8080/ws`. */
  url: string;
  name?: string;
  /** From an earlier welcome. Without it the client is a new guest. */
  token?: string;
  /** For a runtime with no global `WebSocket`, such as Node 20. */
  WebSocket?: new (
    url: string,
  ) => WebSocket;
}

export interface Closed {
  code: number;
  reason: string;
}

interface Notifications {
  welcome: [Welcome];
  /** The player is seated, which also happens unasked on returning to a held seat. */
  battle: [Battle];
  roster: [Battle];
  ended: [Ended];
  refused: [Refusal];
  /** The connection was lost or never made. It does not follow `close()`. */
  closed: [Closed];
}

const pingMs = 2000;
/** So many unanswered pings, with nothing else heard, mean a connection that died without closing. */
const maxSilentPings = 5;
/** The server limits keyframes, so a request may go unanswered. It is repeated after so many useless batches. */
const resyncEvery = 32;

/** A connection to a Fogline gateway. */
export class Client extends Emitter<Notifications> {
  welcome: Welcome | undefined;
  battle: Battle | undefined;
  /** The last round trip in ms, once one is known. */
  ping: number | undefined;

  readonly #socket: WebSocket;
  #pinger = setTimeout(() => this.#sendPing(), pingMs);
  #decoder: Decoder | undefined;
  #useless = 0;
  #silentPings = 0;

  constructor({ url, name, token, WebSocket: Socket = WebSocket }: ClientOptions) {
    super();
    this.#socket = new Socket(url);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#send({ type: "hello", protocol: protocolVersion, name, token });
    // A close follows every error, but Node's sockets throw an error that nobody listens for.
    this.#socket.onerror = () => {};
    this.#socket.onclose = ({ code, reason }) => this.#lose({ code, reason });
    this.#socket.onmessage = ({ data }) => {
      this.#silentPings = 0;
      if (typeof data === "string") this.#receive(JSON.parse(data));
      else this.#receiveBatch(new Uint8Array(data));
    };
  }

  /** Asks for a seat, once welcomed. The defaults are the server's first game and mode. */
  play(game?: string, mode?: string): void {
    this.#send({ type: "play", game, mode });
  }

  leave(): void {
    this.#send({ type: "leave" });
  }

  close(): void {
    clearTimeout(this.#pinger);
    this.#unseat();
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close(1000);
  }

  #lose(closed: Closed): void {
    this.close();
    this.emit("closed", closed);
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.welcome = message;
        this.#sendPing();
        this.emit("welcome", message);
        break;
      case "battle":
        this.#unseat();
        this.#decoder = new Decoder(message.scene.schema);
        this.battle = new Battle(message, (input) => this.#write(input));
        this.emit("battle", this.battle);
        break;
      case "roster":
        if (!this.battle) break;
        this.battle.roster = new Map(message.seats?.map(({ seat, name }) => [seat, name]));
        this.emit("roster", this.battle);
        break;
      case "ended":
        this.#unseat();
        this.emit("ended", message);
        break;
      case "pong":
        this.ping = (milliseconds() - message.id) >>> 0;
        break;
      case "error":
        this.emit("refused", message);
        break;
    }
  }

  #receiveBatch(batch: Uint8Array): void {
    if (!this.#decoder || !isBatch(batch)) return;
    const outcome = this.#decoder.apply(batch);
    if (typeof outcome === "object") {
      this.#useless = 0;
      this.battle?.view.apply(outcome);
    } else if (outcome !== "stale" && this.#useless++ % resyncEvery === 0) {
      this.#send({ type: "resync" });
    }
  }

  #unseat(): void {
    this.battle?.controls.stop();
    this.battle = this.#decoder = undefined;
    this.#useless = 0;
  }

  #sendPing(): void {
    clearTimeout(this.#pinger);
    this.#pinger = setTimeout(() => this.#sendPing(), pingMs);
    if (this.#silentPings++ >= maxSilentPings) this.#lose({ code: 1006, reason: "the server does not answer" });
    else if (this.welcome) this.#send({ type: "ping", id: milliseconds() });
  }

  #send(message: ClientMessage): void {
    this.#write(JSON.stringify(message));
  }

  #write(data: string | Uint8Array<ArrayBuffer>): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(data);
  }
}

/** A ping's id is the time it left, so there is nothing to remember. */
const milliseconds = () => performance.now() >>> 0;
