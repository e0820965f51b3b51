/** How many arrivals the clock remembers, and the share of them that must be in time. */
const memory = 128;
const punctual = 0.98;
/** Arrivals that differ by more are not jitter, but a stall or a pause, which no bearable delay would hide. */
const maxJitterMs = 300;
/** A clock that is this far behind its target runs at double speed, and one that is as far ahead stands still. */
const easeMs = 500;
/** What is further behind than this is passed over, not hurried through. */
export const staleMs = 1000;
/** Ticks that are stale and gain nothing for this long are no backlog: the battle itself had stood still. */
const backlogRestMs = 500;

/** Says which tick to show: steadily, and just far enough behind the network that the next one has arrived. */
export class RenderClock {
  /** An arrival's origin is the local time at which tick 0 would have arrived, had it been as late. */
  #origins: number[] = [];
  #originsBefore: number[] = [];
  #newest = { tick: 0, at: Number.NEGATIVE_INFINITY, origin: 0 };
  #shown: { tick: number; at: number; origin?: number; drift: number } = {
    tick: Number.NEGATIVE_INFINITY,
    at: 0,
    drift: 0,
  };

  /** From when ticks last turned stale: their origin before that, and the earliest since, with its time. */
  #lapse: { before: number; least: number; at: number } | undefined;

  constructor(private readonly tickMs: number) {}

  /** Whether ticks have turned stale since the last picture, as the first of a backlog are. */
  get fellBehind(): boolean {
    return this.#drift > staleMs && this.#shown.drift <= staleMs;
  }

  /** Whether they have come faster than they were made, as the rest of a backlog do. */
  get catchingUp(): boolean {
    return this.#drift < -this.tickMs;
  }

  /** Whether they are still stale but gained a moment ago, as those of a backlog that is read in fits. */
  overdueAt(now: number): boolean {
    const lapse = this.#lapse;
    return lapse !== undefined && this.#newest.origin - lapse.before > staleMs && now - lapse.at < backlogRestMs;
  }

  get #drift(): number {
    return this.#newest.origin - (this.#shown.origin ?? this.#newest.origin);
  }

  arrived(tick: number, now: number): void {
    const origin = now - tick * this.tickMs;
    // Those that come together were held up together, and count once.
    if (now - this.#newest.at > this.tickMs / 4) this.#origins = [...this.#origins.slice(1 - memory), origin];
    if (Number.isFinite(this.#newest.at)) this.#noteLapse(origin, now);
    this.#newest = { tick, at: now, origin };
  }

  /** It never goes back, nor past the newest tick: after a stall it goes on from where it stood. */
  tickAt(now: number): number {
    const { tickMs } = this;
    const elapsed = Math.max(0, now - this.#shown.at);
    const coasted = this.#shown.tick + elapsed / tickMs;
    // One tick less, because showing a moment takes the frame after it too.
    const target = (now - this.#lateOrigin()) / tickMs - 1;
    const behind = target - coasted;
    const eased = Math.abs(behind) * tickMs > staleMs ? target : coasted + behind * Math.min(1, elapsed / easeMs);
    const tick = Math.min(Math.max(eased, this.#shown.tick), this.#newest.tick);
    this.#shown = { tick, at: now, origin: this.#newest.origin, drift: this.#drift };
    this.#originsBefore = this.#origins;
    return tick;
  }

  /** Gives up the present place, so that the next picture is of the target. */
  leap(): void {
    this.#shown.tick = Number.NEGATIVE_INFINITY;
  }

  /** Takes back the arrivals since the last picture. Those of a backlog say nothing of the network. */
  forget(): void {
    this.#origins = this.#originsBefore;
  }

  #noteLapse(origin: number, now: number): void {
    const [lapse, before] = [this.#lapse, this.#newest.origin];
    if (origin - before > staleMs) this.#lapse = { before, least: origin, at: Number.NEGATIVE_INFINITY };
    else if (lapse && origin < lapse.least - this.tickMs) this.#lapse = { ...lapse, least: origin, at: now };
  }

  #lateOrigin(): number {
    const { origin } = this.#newest;
    const alike = this.#origins.filter((other) => Math.abs(other - origin) <= maxJitterMs).sort((a, b) => a - b);
    return alike[Math.floor(alike.length * punctual)] ?? origin;
  }
}
