import { Battle } from "./battle.ts";
import { type ClientOptions, type Closed, Connection } from "./connection.ts";
import { Emitter } from "./emitter.ts";
import type { Choices, ClientMessage, Ended, Pause, Refusal, Seating, ServerMessage, Welcome } from "./messages.ts";
import { Decoder, isBatch } from "./wire/decoder.ts";

interface Notifications {
  /** The first sign-in. Later ones give `reconnected`. */
  welcome: [Welcome];
  /**
   * The player is seated, which also happens unasked on returning to a held seat. After a reconnection the
   * `Battle` just carries on, unless its scene has changed: then it is replaced by one of the same id.
   */
  battle: [Battle];
  roster: [Battle];
  /** The battle has stopped ticking, or ticks again. */
  paused: [Pause];
  /** An operator's text. */
  announcement: [string];
  ended: [Ended];
  refused: [Refusal];
  /** The connection is lost, and the client looks for a gateway. */
  reconnecting: [Closed];
  /** The player is signed in again and, if it was in a battle, is back in it or has had `ended`. */
  reconnected: [Welcome];
  /** The client has given up, was sent away, or never connected. It does not follow `close()`. */
  closed: [Closed];
}

/** The server limits keyframes, so a request may go unanswered. It is repeated after so many useless batches. */
const resyncEvery = 32;

/** One player's connection to Fogline, through whichever gateway answers. */
export class Client extends Emitter<Notifications> {
  /** From the last sign-in. */
  welcome: Welcome | undefined;
  battle: Battle | undefined;
  /** Why the battle stands still, if the server has said that it does. */
  pause: Pause | undefined;

  readonly #connection: Connection;
  #decoder: Decoder | undefined;
  #useless = 0;
  /** False until the server has said, on the present socket, whether the player has a seat. */
  #settled = false;
  #lost = false;
  /** Requests that have had no answer, to be made again on the next socket. */
  #play: ClientMessage | undefined;
  #leaving = false;
  /** Whether the seat may be granted unasked, which makes a refusal of `#play` no news. */
  #playMayCross = false;

  constructor(options: ClientOptions) {
    super();
    const connection = new Connection(options, () => this.battle !== undefined || this.#play !== undefined);
    connection.on("message", (message) => this.#receive(message));
    connection.on("binary", (batch) => this.#receiveBatch(batch));
    connection.on("lost", (cause) => {
      this.#settled = false;
      this.#lost = true;
      this.emit("reconnecting", cause);
    });
    connection.on("closed", (cause) => {
      this.close();
      this.emit("closed", cause);
    });
    this.#connection = connection;
  }

  /** The last round trip in ms, once one is known. */
  get ping(): number | undefined {
    return this.#connection.ping;
  }

  /** True from the notification `reconnecting` to `reconnected` or `closed`. */
  get reconnecting(): boolean {
    return this.#lost;
  }

  /** Asks for a seat, as soon as there is a connection. The defaults are the server's first game and mode. */
  play(game?: string, mode?: string, { parameters, vehicle }: Choices = {}): void {
    this.#play = { type: "play", game, mode, parameters, vehicle };
    this.#playMayCross = false;
    this.#send(this.#play);
  }

  leave(): void {
    this.#play = undefined;
    this.#leaving = this.#connection.battle !== undefined;
    this.#send({ type: "leave" });
  }

  close(): void {
    this.#settled = this.#lost = false;
    this.#unseat();
    this.#connection.close();
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.#greet(message);
        break;
      case "battle":
        this.#seat(message);
        break;
      case "roster":
        if (!this.battle) break;
        this.battle.roster = new Map(message.seats?.map(({ seat, name }) => [seat, name]));
        this.emit("roster", this.battle);
        break;
      case "paused":
        this.#setPause(message);
        break;
      case "announcement":
        this.emit("announcement", message.message);
        break;
      case "ended":
        this.#unseat();
        this.#settle();
        this.emit("ended", message);
        break;
      case "error": {
        const needless = this.#playMayCross && message.code === "in_battle";
        this.#playMayCross = false;
        if (needless) break;
        this.#play = undefined;
        this.emit("refused", message);
        break;
      }
    }
    if (this.#lost && this.#settled && this.welcome) {
      this.#lost = false;
      this.emit("reconnected", this.welcome);
    }
  }

  #greet(welcome: Welcome): void {
    const isFirst = !this.welcome;
    this.welcome = welcome;
    if (this.#connection.battle === undefined) {
      this.#playMayCross = this.#play !== undefined;
      this.#settle();
    }
    if (isFirst) this.emit("welcome", welcome);
  }

  #seat(seating: Seating): void {
    const before = this.battle;
    const returning = this.#connection.battle === seating.id;
    if (!returning) {
      this.#play = undefined;
      this.#leaving = false;
    }
    this.#connection.battle = seating.id;
    this.#decoder = new Decoder(seating.scene.schema);
    this.#useless = 0;
    const battle = before?.continuesIn(seating) ? before : new Battle(seating, (input) => this.#send(input));
    this.battle = battle;
    if (battle !== before) before?.controls.stop();
    this.#settle();
    if (before && returning) {
      battle.roster = before.roster;
      battle.controls.resume(before.controls);
    }
    // The server says so again if it still holds.
    if (this.pause) this.#setPause({ paused: false });
    if (battle !== before) this.emit("battle", battle);
  }

  #setPause(pause: Pause): void {
    this.pause = pause.paused ? pause : undefined;
    this.emit("paused", pause);
  }

  /** Makes the requests that waited for a connection, or that the last one left unanswered. */
  #settle(): void {
    if (this.#settled) return;
    this.#settled = true;
    if (this.#leaving) this.#send({ type: "leave" });
    if (this.#play) this.#send(this.#play);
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
    this.battle = this.#decoder = this.pause = this.#connection.battle = undefined;
    this.#leaving = false;
  }

  #send(message: ClientMessage | Uint8Array<ArrayBuffer>): boolean {
    if (this.#settled) this.#connection.send(message);
    return this.#settled;
  }
}
