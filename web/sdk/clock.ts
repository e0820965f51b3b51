/** How many arrivals the clock remembers, and the share of them that must be in time. */
const memory = 64;
const punctual = 0.9;
/** The clock runs at most this much fast or slow to reach its target, unless that is over `leapMs` away. */
const maxSlew = 0.1;
const leapMs = 400;

/** Says which tick to show: steadily, and just far enough behind the network that the next one has arrived. */
export class RenderClock {
  /** For each recent arrival, the local time at which tick 0 would have arrived. */
  #origins: number[] = [];
  #target = 0;
  #origin = Number.NEGATIVE_INFINITY;
  #lastNow = 0;

  constructor(private readonly tickMs: number) {}

  arrived(tick: number, now: number): void {
    const origin = now - tick * this.tickMs;
    // After a pause the ticks go on from where they stood, and earlier arrivals say nothing of the next.
    const isLeap = Math.abs(origin - (this.#origins.at(-1) ?? origin)) > leapMs;
    this.#origins = isLeap ? [origin] : [...this.#origins.slice(1 - memory), origin];
    const sorted = [...this.#origins].sort((a, b) => a - b);
    // One tick more, because showing a moment takes the frame after it too.
    this.#target = (sorted[Math.floor(sorted.length * punctual)] ?? 0) + this.tickMs;
  }

  tickAt(now: number): number {
    const error = this.#target - this.#origin;
    const slew = Math.max(0, now - this.#lastNow) * maxSlew;
    this.#origin = Math.abs(error) > leapMs ? this.#target : this.#origin + Math.max(-slew, Math.min(slew, error));
    this.#lastNow = now;
    return (now - this.#origin) / this.tickMs;
  }
}
