import { Battle } from "./battle.ts";
import { type ClientOptions, type Closed, Connection } from "./connection.ts";
import type { ArgsOf, Choices, Op, ResultOf } from "./derived-types.ts";
import { Emitter } from "./emitter.ts";
import type {
  Chat,
  ClientMessage,
  Ended,
  Friends,
  Occupant,
  Pause,
  Profile,
  Refusal,
  Reward,
  Seating,
  ServerMessage,
  Standing,
  Tokens,
  Welcome,
} from "./messages.ts";
import { Requests } from "./requests.ts";
import { Decoder, isBatch } from "./wire/decoder.ts";

interface Notifications {
  /** The first sign-in. Later ones give `reconnected`. */
  welcome: [Welcome];
  /** Keep them on the device, in place of any before. */
  tokens: [Tokens];
  /** These two come on signing in, and with every change. */
  profile: [Profile];
  standing: [Standing];
  /** A game's rules have changed. `welcome.games` is up to date, and a catalog should be asked for again. */
  games: [];
  /** Another player has changed the list. */
  friends: [Friends];
  chat: [Chat];
  /** It normally comes just before `ended`, and may come twice. */
  reward: [Reward];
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
  tokens: Tokens | undefined;
  profile: Profile | undefined;
  standing: Standing | undefined;
  battle: Battle | undefined;
  /** Why the battle stands still, if the server has said that it does. */
  pause: Pause | undefined;

  readonly #connection: Connection;
  readonly #requests = new Requests((message) => this.#connection.send(message));
  #decoder: Decoder | undefined;
  #useless = 0;
  /** False until the server has said, on the present socket, whether the player has a seat. */
  #settled = false;
  #lost = false;
  /** Requests that have had no answer, to be made again on the next socket. */
  #play: ClientMessage | undefined;
  #leaving: "leave" | "surrender" | undefined;
  /** Whether the seat may be granted unasked, which makes a refusal of `#play` no news. */
  #playMayCross = false;

  constructor(options: ClientOptions) {
    super();
    const connection = new Connection(options, () => this.battle !== undefined || this.#play !== undefined);
    connection.on("message", (message) => this.#receive(message));
    connection.on("binary", (batch) => this.#receiveBatch(batch));
    connection.on("tokens", (tokens) => {
      this.tokens = tokens;
      this.emit("tokens", tokens);
    });
    connection.on("lost", (cause) => {
      this.#requests.lose();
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
    this.#go("leave");
  }

  /** As `leave`, except that `ended` has the result if giving up ends the battle. */
  surrender(): void {
    this.#go("surrender");
  }

  /**
   * Asks for something outside battle, as soon as there is a connection. It fails with a `RequestError`.
   * After the code `unavailable` it may have been carried out, and is safe to repeat.
   */
  async request<Name extends Op>(op: Name, ...[args]: ArgsOf<Name>): Promise<ResultOf<Name>> {
    const result = await this.#requests.make(op, args);
    if (op === "change_password" || op === "sign_out_everywhere") this.#connection.adopt(result as Tokens);
    return result as ResultOf<Name>;
  }

  close(): void {
    this.#settled = this.#lost = false;
    this.#unseat();
    this.#connection.close();
    this.#requests.close();
  }

  #go(type: "leave" | "surrender"): void {
    this.#play = undefined;
    this.#leaving = this.#connection.battle === undefined ? undefined : type;
    this.#send({ type });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.#greet(message);
        break;
      case "reply":
        this.#requests.answer(message);
        break;
      case "profile":
        this.profile = message;
        this.emit("profile", message);
        break;
      case "standing":
        this.standing = message;
        this.emit("standing", message);
        break;
      case "games":
        if (this.welcome) this.welcome.games = message.games;
        this.emit("games");
        break;
      case "friends":
        this.emit("friends", message);
        break;
      case "chat":
        this.emit("chat", message);
        break;
      case "reward":
        this.emit("reward", message);
        break;
      case "battle":
        this.#seat(message);
        break;
      case "roster":
        this.#setRoster(message.seats ?? []);
        break;
      case "roster_change": {
        const freed = new Set(message.freed);
        const kept = [...(this.battle?.roster.values() ?? [])].filter(({ seat }) => !freed.has(seat));
        this.#setRoster([...kept, ...(message.seats ?? [])]);
        break;
      }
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
    this.#requests.flush();
    if (isFirst) this.emit("welcome", welcome);
  }

  #seat(seating: Seating): void {
    const before = this.battle;
    const returning = this.#connection.battle === seating.id;
    if (!returning) {
      this.#play = undefined;
      this.#leaving = undefined;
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

  /** Of two occupants of one seat, the later stands. */
  #setRoster(occupants: Occupant[]): void {
    if (!this.battle) return;
    occupants.sort((a, b) => a.seat - b.seat);
    this.battle.roster = new Map(occupants.map((occupant) => [occupant.seat, occupant]));
    this.emit("roster", this.battle);
  }

  #setPause(pause: Pause): void {
    this.pause = pause.paused ? pause : undefined;
    this.emit("paused", pause);
  }

  /** Makes the requests that waited for a connection, or that the last one left unanswered. */
  #settle(): void {
    if (this.#settled) return;
    this.#settled = true;
    if (this.#leaving) this.#send({ type: this.#leaving });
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
    this.#leaving = undefined;
  }

  #send(message: ClientMessage | Uint8Array<ArrayBuffer>): boolean {
    if (this.#settled) this.#connection.send(message);
    return this.#settled;
  }
}
