import { closeCodes } from "./constants.ts";
import { Emitter } from "./emitter.ts";
import type { ClientMessage, Login, Refusal, ServerMessage, Tokens } from "./messages.ts";
import { protocolVersion } from "./protocol-constants.ts";
import { Route } from "./route.ts";

export interface ClientOptions {
  /** Such as `ws://127.0.0.1:8080/ws`. */
  url: string;
  /** For an account that is made now. */
  name?: string;
  /** It goes before the tokens. With neither, the client is a new guest. */
  login?: Login;
  /** From the last notification `tokens`. */
  token?: string;
  /** Given with `token`, and good after that has expired. */
  refreshToken?: string;
  /**
   * The id of the battle that the token's player was in, as after reloading a page. The client then starts
   * as if it had lost a connection, and gets `battle` or `ended`.
   */
  battle?: string;
  /** How long to try to reconnect before giving up. The default is two minutes, and 0 is not at all. */
  reconnectMs?: number;
  /** For a runtime with no global `WebSocket`, such as Node 20. It must act as a browser's does, like that of `ws`. */
  WebSocket?: new (
    url: string,
  ) => Pick<WebSocket, "close">;
}

export interface Closed {
  code: number;
  reason: string;
  /** Why the player was not let in or was sent away, if the server said. */
  refusal?: Refusal;
}

interface Notifications {
  message: [ServerMessage];
  binary: [Uint8Array];
  tokens: [Tokens];
  lost: [Closed];
  closed: [Closed];
}

/** After these, connecting again would fight another connection or an operator, or only repeat a fault. */
const finalCodes: number[] = [...Object.values(closeCodes), 1002, 1007, 1008, 1009];
const dismissals = ["banned", "bad_token"];
const silence: Closed = { code: 1006, reason: "the server does not answer" };

/** Silence is counted in beats, not by the clock, so that a page that was itself frozen does not blame the gateway. */
const beatMs = 500;
/** The beats of silence before a ping, and those after it before giving up. */
const inBattle = { ping: 2, answer: 3 };
const whenIdle = { ping: 4, answer: 10 };
/** Pings also measure the round trip, and keep a proxy from closing an idle socket. */
const pingBeats = 4;
/** A connection that ends sooner has not ended the outage, so one that welcomes and hangs up is backed off from too. */
const provenBeats = 2;
/** A first hello cannot be repeated elsewhere, so it gets more time. */
const firstPatienceMs = 10_000;
/** How long a first connection looks for a gateway with room. It outlasts a proxy's health checks. */
const arriveMs = 6000;

type Timer = ReturnType<typeof setTimeout> | undefined;

/** A signed-in socket that replaces itself when it fails. */
export class Connection extends Emitter<Notifications> {
  /** The last round trip in ms, once one is known. */
  ping: number | undefined;
  /** Whether the present socket has been welcomed. */
  online = false;
  /** The battle to ask for on the next socket. */
  battle: string | undefined;

  readonly #route: Route;
  readonly #reconnectMs: number;
  #login: Login | undefined;
  #token: string | undefined;
  #refreshToken: string | undefined;
  #socket: WebSocket | undefined;
  #url = "";
  #mayReconnect: boolean;
  #overdue = false;
  /** Whether no socket has been welcomed yet, and the player is not returning to a battle. */
  #arriving: boolean;
  /** Whether the present socket's hello may have had an effect: a login may register a name, or work only once. */
  #helloSpent = false;
  /** Why a gateway last turned the player away in this outage, which says more than that time ran out. */
  #turnedAway: Closed | undefined;
  /** Runs the present step: the pause, the wait for a welcome, or the next beat. */
  #step: Timer;
  #giveUp: Timer;
  #beats = 0;
  #quiet = 0;
  #unanswered = 0;

  /** `expecting` says whether a battle or a seat is awaited, which makes silence soon suspect. */
  constructor(
    private readonly options: ClientOptions,
    private readonly expecting: () => boolean,
  ) {
    super();
    this.#route = new Route(options.url);
    this.#reconnectMs = options.reconnectMs ?? 120_000;
    if (!(this.#reconnectMs >= 0)) throw new RangeError(`reconnectMs must be 0 or more, not ${options.reconnectMs}`);
    this.#login = options.login;
    this.#token = options.token;
    this.#refreshToken = options.refreshToken;
    this.battle = options.battle;
    this.#mayReconnect = options.battle !== undefined && this.#reconnectMs > 0;
    this.#arriving = !this.#mayReconnect;
    this.#open(options.url, firstPatienceMs);
  }

  /** What is sent between two sockets is dropped, and false is returned. */
  send(message: ClientMessage | Uint8Array<ArrayBuffer>): boolean {
    if (!this.online || this.#socket?.readyState !== this.#socket?.OPEN) return false;
    this.#socket?.send(message instanceof Uint8Array ? message : JSON.stringify(message));
    return true;
  }

  /** Takes the tokens for the next socket. A login is not repeated: it may register a name, or work only once. */
  adopt({ token, refresh_token }: Tokens): void {
    this.#login = undefined;
    this.#token = token;
    this.#refreshToken = refresh_token;
    this.emit("tokens", { token, refresh_token });
  }

  close(): void {
    clearTimeout(this.#giveUp);
    this.#drop();
  }

  #open(url: string, patienceMs: number): void {
    const { name, WebSocket: Socket = WebSocket } = this.options;
    const socket = new Socket(url) as WebSocket;
    this.#socket = socket;
    this.#url = url;
    this.#step = setTimeout(() => this.#fail(silence), patienceMs);
    this.#helloSpent = false;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.#helloSpent = true;
      if (this.#arriving) {
        clearTimeout(this.#step);
        this.#step = setTimeout(() => this.#fail(silence), firstPatienceMs);
      }
      const hello: ClientMessage = {
        type: "hello",
        protocol: protocolVersion,
        name,
        login: this.#login,
        token: this.#token,
        refresh_token: this.#refreshToken,
        battle: this.battle,
        responsive: true,
      };
      socket.send(JSON.stringify(hello));
    };
    // A close follows every error, but Node's sockets throw an error that nobody listens for.
    socket.onerror = () => {};
    let refusal: Refusal | undefined;
    socket.onclose = ({ code, reason }) => this.#fail({ code, reason, ...(refusal && { refusal }) });
    socket.onmessage = ({ data }) => {
      this.#quiet = this.#unanswered = 0;
      if (typeof data !== "string") return this.emit("binary", new Uint8Array(data));
      const message: ServerMessage = JSON.parse(data);
      // A refusal of the player is told with the close that follows it, whose code says whether to try again.
      if (message.type === "error" && (!this.online || dismissals.includes(message.code))) refusal = message;
      else this.#receive(message);
    };
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.online = true;
        if (this.#arriving) this.#endOutage();
        this.#arriving = false;
        this.#route.gateways = message.gateways ?? [];
        this.#mayReconnect = this.#reconnectMs > 0;
        this.#beats = 0;
        this.#beat();
        break;
      case "gateways":
        if (this.online) {
          this.#route.gateways = message.urls ?? [];
        } else {
          // Before a welcome it says that this gateway will not use the hello, and which have room.
          this.#route.prefer(message.urls ?? []);
          this.#helloSpent = false;
        }
        break;
      case "pong":
        this.ping = (milliseconds() - message.id) >>> 0;
        break;
    }
    this.emit("message", message);
    // Whoever keeps the tokens has now heard whose they are.
    if (message.type === "welcome" || message.type === "tokens") this.adopt(message);
  }

  #beat(): void {
    clearTimeout(this.#step);
    this.#step = setTimeout(() => {
      this.#beats++;
      this.#quiet++;
      this.#beat();
    }, beatMs);
    if (this.#beats === provenBeats) this.#endOutage();
    // A client that will not turn to another gateway gains nothing by haste.
    const limit = this.#mayReconnect && this.expecting() ? inBattle : whenIdle;
    if (this.#quiet >= limit.ping && this.#unanswered++ >= limit.answer) this.#fail(silence);
    else if (this.#unanswered === 1 || this.#beats % pingBeats === 0) this.send({ type: "ping", id: milliseconds() });
  }

  #endOutage(): void {
    clearTimeout(this.#giveUp);
    this.#giveUp = undefined;
    this.#overdue = false;
    this.#turnedAway = undefined;
    this.#route.reset();
  }

  #fail(cause: Closed): void {
    const wasOnline = this.online;
    this.#drop();
    if (this.#arriving) {
      this.#arriveElsewhere(cause);
      return;
    }
    if (!this.#mayReconnect || this.#overdue || finalCodes.includes(cause.code)) {
      this.#end(cause);
      return;
    }
    if (cause.refusal) this.#turnedAway = cause;
    // A longer timer would overflow and fire at once.
    this.#giveUp ??= setTimeout(() => this.#expire(cause), Math.min(this.#reconnectMs, 2 ** 31 - 1));
    if (wasOnline) this.#route.lose(this.#url);
    this.#tryNext();
    if (wasOnline) this.emit("lost", cause);
  }

  /** A browser does not tell a proxy's 503 from a server that is down, so both are tried again. */
  #arriveElsewhere(cause: Closed): void {
    const firstWasSilent = cause === silence && this.#giveUp === undefined;
    if (this.#helloSpent || firstWasSilent || finalCodes.includes(cause.code)) {
      this.#end(cause);
      return;
    }
    if (cause.refusal) this.#turnedAway = cause;
    if (this.#overdue) {
      this.#end(this.#turnedAway ?? cause);
      return;
    }
    this.#giveUp ??= setTimeout(() => {
      this.#overdue = true;
      if (!this.#helloSpent) this.#end(this.#turnedAway ?? cause);
    }, arriveMs);
    this.#tryNext();
  }

  #tryNext(): void {
    const { url, pauseMs, patienceMs } = this.#route.next();
    this.#step = setTimeout(() => {
      try {
        this.#open(url, patienceMs);
      } catch {
        // A socket throws at a URL that is malformed or that the page may not use.
        this.#tryNext();
      }
    }, pauseMs);
  }

  #expire({ code }: Closed): void {
    this.#overdue = true;
    const unanswered = { code, reason: `no gateway answered for ${this.#reconnectMs / 1000} s` };
    if (!this.online) this.#end(this.#turnedAway ?? unanswered);
  }

  #end(cause: Closed): void {
    this.close();
    this.emit("closed", cause);
  }

  #drop(): void {
    clearTimeout(this.#step);
    const socket = this.#socket;
    this.online = false;
    this.#socket = this.ping = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(1000);
  }
}

/** A ping's id is the time it left, so there is nothing to remember. */
const milliseconds = () => performance.now() >>> 0;
