import { RenderClock, staleMs } from "./clock.ts";
import type { Entity } from "./entity.ts";
import { View } from "./view.ts";
import { emptyFrame, type Frame } from "./wire/decoder.ts";

/**
 * A view for drawing. It follows another a little behind, so that places and angles glide
 * between ticks, and notifies of things when they are to be shown. It never extrapolates.
 * What it is over a second late for, as in a hidden or frozen tab, it cuts out, events and all.
 */
export class Playback extends View {
  readonly #queue: Frame[] = [];
  #clock: RenderClock;
  #epoch = -1;
  /** Set once frames are stale, until the picture has cut to the present. */
  #lapsed = false;

  constructor(
    live: View,
    private readonly now = () => performance.now(),
  ) {
    super(live.scene, live.kinds);
    this.#clock = new RenderClock(live.scene.tick_ms);
    live.on("tick", (frame) => this.#enqueue(frame));
    if (live.frame !== emptyFrame) this.#enqueue(live.frame);
  }

  /** Moves on to the present. Call it before drawing each picture. */
  advance(now = this.now()): void {
    const { fellBehind, catchingUp } = this.#clock;
    this.#lapsed ||= fellBehind;
    // A page that wakes reads its backlog over several pictures, and none of those shows the present.
    const backlogged = this.#lapsed && (fellBehind || catchingUp || this.#clock.overdueAt(now));
    if (backlogged) this.#clock.forget();
    if (this.#lapsed) this.#clock.leap();
    const tick = this.#clock.tickAt(now);
    if (backlogged) return;
    if (this.#lapsed) this.#cutTo(tick);
    while (this.#queue[0] && this.#isDue(this.#queue[0], tick)) this.#show(this.#queue.shift());

    const next = this.#queue[0];
    if (next?.tick !== this.frame.tick + 1) return;
    this.fraction = Math.max(this.fraction, tick - this.frame.tick);
    for (const { id, kind, values } of next.objects) {
      const entity = this.entities.get(id);
      if (entity && entity.kind === this.kinds[kind] && !leaps(entity, values)) entity.upcoming = values;
    }
  }

  #isDue(frame: Frame, tick: number): boolean {
    return this.#isPast(frame, tick) || frame.epoch !== this.frame.epoch;
  }

  #isPast(frame: Frame, tick: number): boolean {
    return frame.tick <= tick || frame.epoch !== this.#epoch;
  }

  #enqueue(frame: Frame): void {
    if (frame.epoch !== this.#epoch) this.#clock = new RenderClock(this.scene.tick_ms);
    this.#epoch = frame.epoch;
    this.#clock.arrived(frame.tick, this.now());
    if (this.#queue.push(frame) * this.scene.tick_ms <= staleMs) return;
    this.#queue.shift();
    this.#lapsed = true;
  }

  #cutTo(tick: number): void {
    while (this.#queue[1] && this.#isPast(this.#queue[1], tick)) this.#queue.shift();
    this.#lapsed = false;
    const frame = this.#queue.shift();
    this.#show(frame && { ...frame, events: [], privateEvents: [] });
  }

  #show(frame: Frame | undefined): void {
    this.fraction = 0;
    if (frame) this.apply(frame);
  }
}

/** Nothing travels so many px in a tick. */
const leap = 96;

/** Whether an entity is about to be put somewhere else, and so must not glide there. */
function leaps({ kind, shared }: Entity, next: readonly number[]): boolean {
  return ["x", "y"].some((axis) => {
    const slot = kind.slots.get(`${kind.placedBy}.${axis}`);
    return slot !== undefined && Math.abs((next[slot.index] ?? 0) - (shared[slot.index] ?? 0)) > leap * slot.steps;
  });
}
