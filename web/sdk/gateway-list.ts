// A round tries each gateway once. From round to round the pause doubles, and so does the time
// allowed to sign in, lest a slow network never get through.
const firstPauseMs = 250;
const longestPauseMs = 2000;
const firstPatienceMs = 1500;
const longestPatienceMs = 6000;

/** One try at a gateway. */
export interface Attempt {
  url: string;
  pauseMs: number;
  patienceMs: number;
}

/** Says where to connect next, and when. */
export class Route {
  /** The gateways' http or https URLs, least loaded first. */
  gateways: readonly string[] = [];
  #round = -1;
  #untried: string[] = [];
  /** Sockets that failed in use during this outage, the latest last. */
  #lost: string[] = [];

  /** `first` is the socket that the user gave, which may be a proxy's. */
  constructor(private readonly first: string) {}

  /** Ends the outage, so that the next one's first round starts at once. */
  reset(): void {
    this.#round = -1;
    this.#lost = [];
  }

  /** Puts the gateways that a refusal pointed to at the head of the next round. */
  prefer(gateways: readonly string[]): void {
    this.gateways = [...new Set([...gateways, ...this.gateways])];
  }

  lose(url: string): void {
    this.#lost = [...this.#lost.filter((other) => other !== url), url];
    this.#untried = [];
  }

  next(): Attempt {
    let pauseMs = 0;
    if (this.#untried.length === 0) {
      const known = new Set([...this.gateways.flatMap((gateway) => this.#socketOf(gateway)), this.first]);
      this.#untried = [...[...known].filter((url) => !this.#lost.includes(url)), ...this.#lost];
      const longest = Math.min(firstPauseMs * 2 ** this.#round, longestPauseMs);
      if (++this.#round > 0) pauseMs = (longest * (1 + Math.random())) / 2;
    }
    const patienceMs = Math.min(firstPatienceMs * 2 ** this.#round, longestPatienceMs);
    return { url: this.#untried.shift() ?? this.first, pauseMs, patienceMs };
  }

  #socketOf(gateway: string): string[] {
    // The token must not leave an encrypted connection for a plain one.
    const scheme = /^(wss|https):/.test(this.first) ? /^https:\/\// : /^https?:\/\//;
    return scheme.test(gateway) ? [`${gateway.replace(/^http/, "ws").replace(/\/$/, "")}/ws`] : [];
  }
}
