import { closeCodes } from "./constants.ts";
import { Emitter } from "./emitter.ts";
import { GatewayList } from "./gateway-list.ts";
import type { ClientMessage, Login, Refusal, ServerMessage, Tokens } from "./messages.ts";
import { protocolVersion } from "./protocol-constants.ts";

export interface ClientOptions {
  /** Such as `ws://127.0.0.1:8080/ws`. */
  url: string;
  /** The player's name, if the account is new. */
  name?: string;
  /** It takes precedence over the tokens. With neither, the client is a new guest. */
  login?: Login;
  /** From the last `tokens` notification, to return as the same player. */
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

/** Why a connection ended. */
export interface Closed {
  /** A websocket close code, such as one of `closeCodes`. */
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

/** After these, reconnecting would displace a newer connection, defy an operator, or only repeat an error. */
const finalCodes: number[] = [...Object.values(closeCodes), 1002, 1007, 1008, 1009];
const sessionEndingErrors = ["banned", "bad_token"];
const silence: Closed = { code: 1006, reason: "the server does not answer" };

/** Silence is counted in checks, not by the clock, so that a page that was itself frozen does not blame the gateway. */
const checkIntervalMs = 500;
/** How many silent checks lead to a ping, and how many more end the connection. */
const inBattle = { beforePing: 2, afterPing: 3 };
const whenIdle = { beforePing: 4, afterPing: 10 };
/** Regular pings measure the round trip, and keep a proxy from closing an idle socket. */
const checksPerPing = 4;
/** A connection that ends sooner counts as a failure, so a gateway that accepts and hangs up is backed off from. */
const stableAfterChecks = 2;
/** A first hello cannot be repeated elsewhere, so it gets more time. */
const firstHelloTimeoutMs = 10_000;
/** How long a first connection looks for a gateway with room. It is long enough for a proxy's health checks. */
const firstConnectionMs = 6000;

type Timer = ReturnType<typeof setTimeout> | undefined;

/** A signed-in socket that replaces itself when it fails. */
export class Connection extends Emitter<Notifications> {
  /** Set once the player's friends have been asked for, so that a new socket is sent them too. */
  followsFriends: true | undefined;
  /** The last round trip in ms, once one is known. */
  ping: number | undefined;
  /** Whether the present socket has been welcomed. */
  online = false;
  /** The battle to ask for on the next socket. */
  battle: string | undefined;

  readonly #gateways: GatewayList;
  readonly #reconnectMs: number;
  #login: Login | undefined;
  /** Tells the server which connections are this client's own. */
  #instance = Math.random().toString(36).slice(2);
  #token: string | undefined;
  #refreshToken: string | undefined;
  #socket: WebSocket | undefined;
  #url = "";
  #mayReconnect: boolean;
  #outOfTime = false;
  /** A page may run on for a moment after the player has left it, and must not reconnect in that time. */
  #isPageLeft = false;
  /** Whether no socket has been welcomed yet, and the player is not returning to a battle. */
  #isFirstConnection: boolean;
  /** Whether the present socket's hello may have had an effect: a login may register a name, or work only once. */
  #helloMayBeUsed = false;
  /** The last error from a gateway in this outage. It tells the user more than a timeout would. */
  #lastRejection: Closed | undefined;
  /** Times the current step: the pause before an attempt, the wait for a welcome, or the next liveness check. */
  #stepTimer: Timer;
  #giveUpTimer: Timer;
  #checks = 0;
  #silentChecks = 0;
  #checksSincePing = 0;

  /** `isUrgent` says whether the player is in a battle or waiting for a seat, when silence must be noticed soon. */
  constructor(
    private readonly options: ClientOptions,
    private readonly isUrgent: () => boolean,
  ) {
    super();
    this.#gateways = new GatewayList(options.url);
    this.#reconnectMs = options.reconnectMs ?? 120_000;
    if (!(this.#reconnectMs >= 0)) {
      throw new RangeError(`reconnectMs must be 0 or more, not ${options.reconnectMs}`);
    }
    this.#login = options.login;
    this.#token = options.token;
    this.#refreshToken = options.refreshToken;
    this.battle = options.battle;
    this.#mayReconnect = options.battle !== undefined && this.#reconnectMs > 0;
    this.#isFirstConnection = !this.#mayReconnect;
    this.#open(options.url, firstHelloTimeoutMs);
    globalThis.addEventListener?.("pagehide", this.#onPageHide);
    globalThis.addEventListener?.("pageshow", this.#onPageShow);
  }

  /**
   * A browser may keep a page that the player has left, and go on answering its socket's pings. The player
   * would then seem to be online. If they come back, the page learns of the close and reconnects.
   */
  readonly #onPageHide = ({ persisted }: PageTransitionEvent): void => {
    if (persisted) {
      this.#isPageLeft = true;
      this.#socket?.close(1000);
    }
  };

  readonly #onPageShow = (): void => {
    const hasStoppedTrying = this.#isPageLeft && !this.#socket;
    this.#isPageLeft = false;
    if (hasStoppedTrying) {
      clearTimeout(this.#stepTimer);
      this.#tryNext();
    }
  };

  /** Returns false, and drops the message, if there is no signed-in socket. */
  send(message: ClientMessage | Uint8Array<ArrayBuffer>): boolean {
    if (!this.online || this.#socket?.readyState !== this.#socket?.OPEN) {
      return false;
    }
    this.#socket?.send(message instanceof Uint8Array ? message : JSON.stringify(message));
    return true;
  }

  /** Keeps tokens for the next socket, in place of the login, which may register a name or work only once. */
  storeTokens({ token, refresh_token }: Tokens): void {
    this.#login = undefined;
    this.#token = token;
    this.#refreshToken = refresh_token;
    this.emit("tokens", { token, refresh_token });
  }

  close(): void {
    globalThis.removeEventListener?.("pagehide", this.#onPageHide);
    globalThis.removeEventListener?.("pageshow", this.#onPageShow);
    clearTimeout(this.#giveUpTimer);
    this.#dropSocket();
  }

  #open(url: string, timeoutMs: number): void {
    const { WebSocket: Socket = WebSocket } = this.options;
    const socket = new Socket(url) as WebSocket;
    this.#socket = socket;
    this.#url = url;
    this.#stepTimer = setTimeout(() => this.#fail(silence), timeoutMs);
    this.#helloMayBeUsed = false;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#sendHello(socket);
    // A close follows every error, but Node's sockets throw an error that nobody listens for.
    socket.onerror = () => {};
    let refusal: Refusal | undefined;
    socket.onclose = ({ code, reason }) => this.#fail({ code, reason, ...(refusal && { refusal }) });
    socket.onmessage = ({ data }) => {
      this.#silentChecks = 0;
      this.#checksSincePing = 0;
      if (typeof data !== "string") {
        return this.emit("binary", new Uint8Array(data));
      }
      const message: ServerMessage = JSON.parse(data);
      // An error that ends the session is reported with the close that follows, whose code says whether to retry.
      if (message.type === "error" && (!this.online || sessionEndingErrors.includes(message.code))) {
        refusal = message;
      } else {
        this.#receive(message);
      }
    };
  }

  #sendHello(socket: WebSocket): void {
    this.#helloMayBeUsed = true;
    if (this.#isFirstConnection) {
      clearTimeout(this.#stepTimer);
      this.#stepTimer = setTimeout(() => this.#fail(silence), firstHelloTimeoutMs);
    }
    const hello: ClientMessage = {
      type: "hello",
      protocol: protocolVersion,
      name: this.options.name,
      login: this.#login,
      token: this.#token,
      refresh_token: this.#refreshToken,
      battle: this.battle,
      responsive: true,
      instance: this.#instance,
      follow_friends: this.followsFriends,
    };
    socket.send(JSON.stringify(hello));
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.online = true;
        if (this.#isFirstConnection) {
          this.#endOutage();
        }
        this.#isFirstConnection = false;
        this.#gateways.gateways = message.gateways ?? [];
        this.#mayReconnect = this.#reconnectMs > 0;
        this.#checks = 0;
        this.#checkLiveness();
        break;
      case "gateways":
        if (this.online) {
          this.#gateways.gateways = message.urls ?? [];
        } else {
          // Before a welcome it says that this gateway will not use the hello, and which have room.
          this.#gateways.prefer(message.urls ?? []);
          this.#helloMayBeUsed = false;
        }
        break;
      case "pong":
        this.ping = (milliseconds() - message.id) >>> 0;
        break;
    }
    this.emit("message", message);
    // The tokens are announced after the welcome, so that a listener knows which player they belong to.
    if (message.type === "welcome" || message.type === "tokens") {
      this.storeTokens(message);
    }
  }

  #checkLiveness(): void {
    clearTimeout(this.#stepTimer);
    this.#stepTimer = setTimeout(() => {
      this.#checks++;
      this.#silentChecks++;
      this.#checkLiveness();
    }, checkIntervalMs);
    if (this.#checks === stableAfterChecks) {
      this.#endOutage();
    }
    // A client that will not reconnect gains nothing by giving up on a connection early.
    const limit = this.#mayReconnect && this.isUrgent() ? inBattle : whenIdle;
    const isSilent = this.#silentChecks >= limit.beforePing;
    if (isSilent) {
      this.#checksSincePing++;
    }
    if (isSilent && this.#checksSincePing > limit.afterPing) {
      this.#fail(silence);
    } else if (this.#checksSincePing === 1 || this.#checks % checksPerPing === 0) {
      this.send({ type: "ping", id: milliseconds() });
    }
  }

  #endOutage(): void {
    clearTimeout(this.#giveUpTimer);
    this.#giveUpTimer = undefined;
    this.#outOfTime = false;
    this.#lastRejection = undefined;
    this.#gateways.reset();
  }

  #fail(cause: Closed): void {
    const wasOnline = this.online;
    this.#dropSocket();
    if (this.#isFirstConnection) {
      this.#retryFirstConnection(cause);
      return;
    }
    if (!this.#mayReconnect || this.#outOfTime || finalCodes.includes(cause.code)) {
      this.#end(cause);
      return;
    }
    if (cause.refusal) {
      this.#lastRejection = cause;
    }
    // A longer timer would overflow and fire at once.
    this.#giveUpTimer ??= setTimeout(() => this.#expire(cause), Math.min(this.#reconnectMs, 2 ** 31 - 1));
    if (wasOnline) {
      this.#gateways.markLost(this.#url);
    }
    this.#tryNext();
    if (wasOnline) {
      this.emit("lost", cause);
    }
  }

  /** A browser cannot tell a proxy's 503 from a server that is down, so both are retried. */
  #retryFirstConnection(cause: Closed): void {
    const firstWasSilent = cause === silence && this.#giveUpTimer === undefined;
    if (this.#helloMayBeUsed || firstWasSilent || finalCodes.includes(cause.code)) {
      this.#end(cause);
      return;
    }
    if (cause.refusal) {
      this.#lastRejection = cause;
    }
    if (this.#outOfTime) {
      this.#end(this.#lastRejection ?? cause);
      return;
    }
    this.#giveUpTimer ??= setTimeout(() => {
      this.#outOfTime = true;
      if (!this.#helloMayBeUsed) {
        this.#end(this.#lastRejection ?? cause);
      }
    }, firstConnectionMs);
    this.#tryNext();
  }

  #tryNext(): void {
    const { url, pauseMs, timeoutMs } = this.#gateways.next();
    this.#stepTimer = setTimeout(() => {
      if (this.#isPageLeft) {
        return;
      }
      try {
        this.#open(url, timeoutMs);
      } catch {
        // A socket throws at a URL that is malformed or that the page may not use.
        this.#tryNext();
      }
    }, pauseMs);
  }

  #expire({ code }: Closed): void {
    this.#outOfTime = true;
    const unanswered = { code, reason: `no gateway answered for ${this.#reconnectMs / 1000} s` };
    if (!this.online) {
      this.#end(this.#lastRejection ?? unanswered);
    }
  }

  #end(cause: Closed): void {
    this.close();
    this.emit("closed", cause);
  }

  #dropSocket(): void {
    clearTimeout(this.#stepTimer);
    const socket = this.#socket;
    this.online = false;
    this.#socket = undefined;
    this.ping = undefined;
    if (!socket) {
      return;
    }
    socket.onopen = null;
    socket.onmessage = null;
    socket.onclose = null;
    socket.close(1000);
  }
}

/** The time, as 32 bits. It serves as a ping's id, so that the pong says when the ping left. */
const milliseconds = () => performance.now() >>> 0;
