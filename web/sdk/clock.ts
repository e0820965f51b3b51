/** How many recent arrivals the clock remembers. */
const sampleCount = 128;
/** The share of those arrivals that the delay must cover. */
const onTimeShare = 0.98;
/** Arrivals that differ by more than this show a stall or a pause, which no acceptable delay could hide. */
const maxJitterMs = 300;
/** A clock that is this far behind its target runs at double speed, and one that is as far ahead stands still. */
const easeMs = 500;
/** Ticks that are later than this are skipped, instead of being played fast. */
export const staleMs = 1000;
/** If stale ticks stop catching up for this long, they are not a backlog: the battle itself had paused. */
const backlogTimeoutMs = 500;

/** A stall that made ticks stale. */
interface Stall {
  /** The origin of the last tick before the stall. */
  originBefore: number;
  /** The earliest origin since. It falls as a backlog is read. */
  earliestOrigin: number;
  /** When `earliestOrigin` last fell. */
  improvedAt: number;
}

/**
 * Chooses the tick to draw. It runs steadily, just far enough behind the network that the next tick has arrived.
 *
 * It measures lateness by *origins*. A tick's origin is its arrival time less its number times the length of a tick.
 * On a perfect network all origins are equal, and a tick that is 20 ms late has an origin that is 20 ms greater.
 */
export class RenderClock {
  #origins: number[] = [];
  #originsAtLastDraw: number[] = [];
  #newest = { tick: 0, at: Number.NEGATIVE_INFINITY, origin: 0 };
  #drawn: { tick: number; at: number; origin?: number; drift: number } = {
    tick: Number.NEGATIVE_INFINITY,
    at: 0,
    drift: 0,
  };
  #stall: Stall | undefined;

  constructor(private readonly tickMs: number) {}

  /** Whether ticks have turned stale since the last draw, as they do at the start of a backlog. */
  get fellBehind(): boolean {
    return this.#drift > staleMs && this.#drawn.drift <= staleMs;
  }

  /** Whether ticks have arrived faster than real time since the last draw, as they do during a backlog. */
  get catchingUp(): boolean {
    return this.#drift < -this.tickMs;
  }

  /** Whether ticks are still stale but were catching up a moment ago, as when a backlog is read in bursts. */
  isBetweenBursts(now: number): boolean {
    if (!this.#stall) {
      return false;
    }
    const isStale = this.#newest.origin - this.#stall.originBefore > staleMs;
    return isStale && now - this.#stall.improvedAt < backlogTimeoutMs;
  }

  /** How much later ticks are arriving than they were at the last draw. */
  get #drift(): number {
    return this.#newest.origin - (this.#drawn.origin ?? this.#newest.origin);
  }

  noteArrival(tick: number, now: number): void {
    const origin = now - tick * this.tickMs;
    // Ticks that arrive together were held up together, so they count as one sample.
    if (now - this.#newest.at > this.tickMs / 4) {
      this.#origins = [...this.#origins.slice(1 - sampleCount), origin];
    }
    if (Number.isFinite(this.#newest.at)) {
      this.#trackStall(origin, now);
    }
    this.#newest = { tick, at: now, origin };
  }

  /** Returns the tick to draw, with a fraction. It never goes backwards, nor past the newest tick. */
  tickAt(now: number): number {
    const { tickMs } = this;
    const elapsed = Math.max(0, now - this.#drawn.at);
    const coasted = this.#drawn.tick + elapsed / tickMs;
    // It is one tick less, because drawing a moment between two ticks needs the later one too.
    const target = (now - this.#lateOrigin()) / tickMs - 1;
    const behind = target - coasted;
    const eased = Math.abs(behind) * tickMs > staleMs ? target : coasted + behind * Math.min(1, elapsed / easeMs);
    const tick = Math.min(Math.max(eased, this.#drawn.tick), this.#newest.tick);
    this.#drawn = { tick, at: now, origin: this.#newest.origin, drift: this.#drift };
    this.#originsAtLastDraw = this.#origins;
    return tick;
  }

  /** Makes the next `tickAt` jump to the target, instead of easing towards it. */
  jumpToTarget(): void {
    this.#drawn.tick = Number.NEGATIVE_INFINITY;
  }

  /** Discards the samples since the last draw. Those of a backlog say nothing about the network. */
  discardNewSamples(): void {
    this.#origins = this.#originsAtLastDraw;
  }

  #trackStall(origin: number, now: number): void {
    const originBefore = this.#newest.origin;
    if (origin - originBefore > staleMs) {
      this.#stall = { originBefore, earliestOrigin: origin, improvedAt: Number.NEGATIVE_INFINITY };
    } else if (this.#stall && origin < this.#stall.earliestOrigin - this.tickMs) {
      this.#stall = { ...this.#stall, earliestOrigin: origin, improvedAt: now };
    }
  }

  /** Returns an origin that nearly all recent ticks arrived by. */
  #lateOrigin(): number {
    const { origin } = this.#newest;
    const similar = this.#origins.filter((other) => Math.abs(other - origin) <= maxJitterMs).sort((a, b) => a - b);
    return similar[Math.floor(similar.length * onTimeShare)] ?? origin;
  }
}
