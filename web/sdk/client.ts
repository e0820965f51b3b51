import { BatchStream } from "./batch-stream.ts";
import { Battle } from "./battle.ts";
import { type ClientOptions, type Closed, Connection } from "./connection.ts";
import type { ArgsOf, Choices, Op, ResultOf } from "./derived-types.ts";
import { Emitter } from "./emitter.ts";
import { friendRequests, withPresence } from "./friends.ts";
import type {
  Blocked,
  Carried,
  Chat,
  ClanChanged,
  ClientMessage,
  Ended,
  Friends,
  GateRefused,
  Notice,
  Occupant,
  Party,
  Pause,
  Player,
  Presence,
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

interface Notifications {
  /** The first sign-in. Later ones give `reconnected`. */
  welcome: [Welcome];
  /** Save these on the device, in place of any earlier ones. */
  tokens: [Tokens];
  /** These three come on signing in, and with every change. */
  profile: [Profile];
  standing: [Standing];
  party: [Party];
  /** A game's rules have changed. `welcome.games` is up to date, and a catalog should be asked for again. */
  games: [];
  /** Another player has changed this player's friends or friend requests, or a `presence` may have been missed. */
  friends: [Friends];
  /** A friend's name or state has changed. It comes once the request `friends` has been made. */
  presence: [Presence];
  /** The answer to `block`, `unblock` or `blocked` has brought the list of blocked players. */
  blocked: [Player[]];
  /** The request `clan_status` would now give another answer. */
  clan_changed: [ClanChanged];
  chat: [Chat];
  /** A notice has reached the inbox. The request `inbox` finds those that came while the player was away. */
  notice: [Notice];
  /** It normally comes just before `ended`, and may come twice. */
  reward: [Reward];
  /**
   * The player is seated, which also happens unasked on returning to a held seat. After a reconnection the
   * `Battle` just carries on, unless its scene has changed: then it is replaced by one of the same id.
   * At a gate it is replaced by the next zone's, with no `ended` in between, and the keys stay held.
   */
  battle: [Battle];
  roster: [Battle];
  /** The items that the player carries in the battle. `battle.carried` keeps the latest. */
  carried: [Carried];
  /** The battle has stopped ticking, or ticks again. */
  paused: [Pause];
  /** The player's unit is in a gate that will not let it through. */
  gateRefused: [GateRefused];
  /** An operator's text. */
  announcement: [string];
  ended: [Ended];
  /** The server rejected a message, such as `play`. A request's error rejects its promise instead. */
  refused: [Refusal];
  /** The connection is lost, and the client looks for a gateway. */
  reconnecting: [Closed];
  /** The player is signed in again and, if it was in a battle, is back in it or has had `ended`. */
  reconnected: [Welcome];
  /** The client has given up, was sent away, or never connected. It does not follow `close()`. */
  closed: [Closed];
}

/** One player's connection to Fogline, through whichever gateway answers. */
export class Client extends Emitter<Notifications> {
  /** From the last sign-in. */
  welcome: Welcome | undefined;
  tokens: Tokens | undefined;
  profile: Profile | undefined;
  standing: Standing | undefined;
  /** It has no `id` while the player is in no party. */
  party: Party | undefined;
  /** Kept up to date, also across reconnections, once the request `friends` has been made. */
  friends: Friends | undefined;
  /** Those whom the player blocks, as of the last `block`, `unblock` or `blocked`. */
  blocked: Player[] | undefined;
  battle: Battle | undefined;
  /** Why the battle stands still, if the server has said that it does. */
  pause: Pause | undefined;

  readonly #connection: Connection;
  readonly #requests = new Requests((message) => this.#connection.send(message));
  #batches: BatchStream | undefined;
  /** False until the server has said, on the present socket, whether the player has a seat. */
  #seatKnown = false;
  #reconnecting = false;
  /** Requests that have had no answer, to be made again on the next socket. */
  #pendingPlay: ClientMessage | undefined;
  #pendingLeave: "leave" | "surrender" | undefined;
  /** Set if the server may already have seated the player, so that an `in_battle` error should be hidden. */
  #playMayBeRedundant = false;

  constructor(options: ClientOptions) {
    super();
    const connection = new Connection(options, () => this.battle !== undefined || this.#pendingPlay !== undefined);
    connection.on("message", (message) => this.#receive(message));
    connection.on("binary", (batch) => this.#receiveBatch(batch));
    connection.on("tokens", (tokens) => {
      this.tokens = tokens;
      this.emit("tokens", tokens);
    });
    connection.on("lost", (cause) => {
      this.#requests.failSent();
      this.#seatKnown = false;
      this.#reconnecting = true;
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
    return this.#reconnecting;
  }

  /** Asks for a seat, as soon as there is a connection. The defaults are the server's first game and mode. */
  play(game?: string, mode?: string, { parameters, vehicle }: Choices = {}): void {
    this.#pendingPlay = { type: "play", game, mode, parameters, vehicle };
    this.#playMayBeRedundant = false;
    this.#send(this.#pendingPlay);
  }

  leave(): void {
    this.#giveUpSeat("leave");
  }

  /** As `leave`, except that `ended` has the result if giving up ends the battle. */
  surrender(): void {
    this.#giveUpSeat("surrender");
  }

  /**
   * Asks for something outside battle, as soon as there is a connection. It fails with a `RequestError`.
   * After the code `unavailable` it may have been carried out, and is safe to repeat. To call a studio's own
   * request, add it to the interface `Ops` in a `declare module` block.
   */
  async request<Name extends Op>(op: Name, ...[args]: ArgsOf<Name>): Promise<ResultOf<Name>> {
    if (op === "friends") {
      this.#connection.followsFriends = true;
    }
    const result = await this.#requests.make(op, args);
    if (friendRequests.includes(op)) {
      this.friends = result as Friends;
    }
    if (op === "block" || op === "unblock" || op === "blocked") {
      this.blocked = (result as Blocked).players;
      this.emit("blocked", this.blocked);
    }
    if (op === "change_password" || op === "sign_out_everywhere" || op === "unlink") {
      this.#connection.storeTokens(result as Tokens);
    }
    return result as ResultOf<Name>;
  }

  /** Reports whether a player is in `blocked`. */
  blocks(id: string): boolean {
    return this.blocked?.some((player) => player.id === id) ?? false;
  }

  close(): void {
    this.#seatKnown = false;
    this.#reconnecting = false;
    this.#unseat();
    this.#connection.close();
    this.#requests.close();
  }

  #giveUpSeat(type: "leave" | "surrender"): void {
    this.#pendingPlay = undefined;
    this.#pendingLeave = this.#connection.battle === undefined ? undefined : type;
    this.#send({ type });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.#onWelcome(message);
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
      case "party":
        this.party = message;
        this.emit("party", message);
        break;
      case "games":
        if (this.welcome) {
          this.welcome.games = message.games;
        }
        this.emit("games");
        break;
      case "friends":
        this.friends = message;
        this.emit("friends", message);
        break;
      case "presence": {
        const friends = withPresence(this.friends, message);
        if (friends) {
          this.friends = friends;
          this.emit("presence", message);
        }
        break;
      }
      case "clan_changed":
        this.emit("clan_changed", message);
        break;
      case "chat":
        this.emit("chat", message);
        break;
      case "notice":
        this.emit("notice", message);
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
      case "carried":
        if (this.battle?.id === message.battle) {
          this.battle.carried = message;
          this.emit("carried", message);
        }
        break;
      case "paused":
        this.#setPause(message);
        break;
      case "gate_refused":
        this.emit("gateRefused", message);
        break;
      case "announcement":
        this.emit("announcement", message.message);
        break;
      case "ended":
        this.#unseat();
        this.#markSeatKnown();
        this.emit("ended", message);
        break;
      case "error": {
        const isRedundant = this.#playMayBeRedundant && message.code === "in_battle";
        this.#playMayBeRedundant = false;
        if (isRedundant) {
          break;
        }
        this.#pendingPlay = undefined;
        this.emit("refused", message);
        break;
      }
    }
    if (this.#reconnecting && this.#seatKnown && this.welcome) {
      this.#reconnecting = false;
      this.emit("reconnected", this.welcome);
    }
  }

  #onWelcome(welcome: Welcome): void {
    const isFirst = !this.welcome;
    this.welcome = welcome;
    if (this.#connection.battle === undefined) {
      this.#playMayBeRedundant = this.#pendingPlay !== undefined;
      this.#markSeatKnown();
    }
    this.#requests.flush();
    if (isFirst) {
      this.emit("welcome", welcome);
    }
  }

  #seat(seating: Seating): void {
    const before = this.battle;
    const returning = this.#connection.battle === seating.id;
    const crossed = !returning && before?.leadsTo(seating) === true;
    if (!returning && !crossed) {
      this.#pendingPlay = undefined;
      this.#pendingLeave = undefined;
    }
    this.#connection.battle = seating.id;
    this.#batches = new BatchStream(seating.scene.schema, () => this.#send({ type: "resync" }));
    const battle = before?.continuesIn(seating) ? before : new Battle(seating, (input) => this.#send(input));
    this.battle = battle;
    if (battle !== before) {
      before?.controls.stop();
    }
    this.#markSeatKnown();
    if (before && returning) {
      battle.roster = before.roster;
      battle.controls.resume(before.controls);
    }
    if (before && crossed) {
      battle.controls.carryOn(before.controls);
    }
    // If the battle is still paused, the server says so again.
    if (this.pause) {
      this.#setPause({ paused: false });
    }
    if (battle !== before) {
      this.emit("battle", battle);
    }
  }

  /** If a seat is listed twice, the later entry wins. */
  #setRoster(occupants: Occupant[]): void {
    if (!this.battle) {
      return;
    }
    occupants.sort((a, b) => a.seat - b.seat);
    this.battle.roster = new Map(occupants.map((occupant) => [occupant.seat, occupant]));
    this.emit("roster", this.battle);
  }

  #setPause(pause: Pause): void {
    this.pause = pause.paused ? pause : undefined;
    this.emit("paused", pause);
  }

  /** Sends the leave or play that waited for a connection, or that the last connection left unanswered. */
  #markSeatKnown(): void {
    if (this.#seatKnown) {
      return;
    }
    this.#seatKnown = true;
    if (this.#pendingLeave) {
      this.#send({ type: this.#pendingLeave });
    }
    if (this.#pendingPlay) {
      this.#send(this.#pendingPlay);
    }
  }

  #receiveBatch(batch: Uint8Array): void {
    const frame = this.#batches?.read(batch);
    if (frame) {
      this.battle?.view.apply(frame);
    }
  }

  #unseat(): void {
    this.battle?.controls.stop();
    this.battle = undefined;
    this.pause = undefined;
    this.#batches = undefined;
    this.#connection.battle = undefined;
    this.#pendingLeave = undefined;
  }

  #send(message: ClientMessage | Uint8Array<ArrayBuffer>): boolean {
    if (this.#seatKnown) {
      this.#connection.send(message);
    }
    return this.#seatKnown;
  }
}
