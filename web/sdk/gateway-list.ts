// A round tries each gateway once. From round to round the pause doubles, and so does the time
// allowed to sign in, so that a slow network gets through in the end.
const firstPauseMs = 250;
const longestPauseMs = 2000;
const firstTimeoutMs = 1500;
const longestTimeoutMs = 6000;

/** One attempt to connect: wait `pauseMs`, then allow `timeoutMs` to sign in. */
export interface Attempt {
  url: string;
  pauseMs: number;
  timeoutMs: number;
}

/** Says where to connect next, and when. */
export class GatewayList {
  /** The gateways' http or https URLs, least loaded first. */
  gateways: readonly string[] = [];
  #round = -1;
  #untried: string[] = [];
  /** The URLs of the sockets that were lost during this outage, the latest last. */
  #lost: string[] = [];

  /** `original` is the socket URL that the user gave, which may be a proxy's. */
  constructor(private readonly original: string) {}

  /** Ends the outage, so that the next one's first round starts at once. */
  reset(): void {
    this.#round = -1;
    this.#lost = [];
  }

  /** Puts the gateways that a full one redirected to at the head of the next round. */
  prefer(gateways: readonly string[]): void {
    this.gateways = [...new Set([...gateways, ...this.gateways])];
  }

  markLost(url: string): void {
    this.#lost = [...this.#lost.filter((other) => other !== url), url];
    this.#untried = [];
  }

  next(): Attempt {
    let pauseMs = 0;
    if (this.#untried.length === 0) {
      const known = new Set([...this.gateways.flatMap((gateway) => this.#socketOf(gateway)), this.original]);
      this.#untried = [...[...known].filter((url) => !this.#lost.includes(url)), ...this.#lost];
      const longest = Math.min(firstPauseMs * 2 ** this.#round, longestPauseMs);
      this.#round++;
      if (this.#round > 0) {
        pauseMs = (longest * (1 + Math.random())) / 2;
      }
    }
    const timeoutMs = Math.min(firstTimeoutMs * 2 ** this.#round, longestTimeoutMs);
    return { url: this.#untried.shift() ?? this.original, pauseMs, timeoutMs };
  }

  #socketOf(gateway: string): string[] {
    // The token must not leave an encrypted connection for a plain one.
    const scheme = /^(wss|https):/.test(this.original) ? /^https:\/\// : /^https?:\/\//;
    return scheme.test(gateway) ? [`${gateway.replace(/^http/, "ws").replace(/\/$/, "")}/ws`] : [];
  }
}
