import { RenderClock } from "./clock.ts";
import type { Entity } from "./entity.ts";
import { View } from "./view.ts";
import { emptyFrame, type Frame } from "./wire/decoder.ts";

/** Frames beyond this many are applied unseen, so that a hidden window costs bounded memory. */
const maxQueue = 64;

/**
 * A view for drawing. It follows another a little behind, so that places and angles glide
 * between ticks, and notifies of things when they are to be shown. It never extrapolates.
 */
export class Playback extends View {
  readonly #queue: Frame[] = [];
  #clock: RenderClock;
  #epoch = -1;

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
    const tick = this.#clock.tickAt(now);
    while (this.#queue[0] && this.#isDue(this.#queue[0], tick)) this.#step();

    const next = this.#queue[0];
    if (next?.tick !== this.frame.tick + 1) return;
    this.fraction = Math.max(this.fraction, tick - this.frame.tick);
    for (const { id, kind, values } of next.objects) {
      const entity = this.entities.get(id);
      if (entity && entity.kind === this.kinds[kind] && !leaps(entity, values)) entity.upcoming = values;
    }
  }

  #isDue(frame: Frame, tick: number): boolean {
    return frame.tick <= tick || frame.epoch !== this.frame.epoch || frame.epoch !== this.#epoch;
  }

  #enqueue(frame: Frame): void {
    if (frame.epoch !== this.#epoch) this.#clock = new RenderClock(this.scene.tick_ms);
    this.#epoch = frame.epoch;
    this.#clock.arrived(frame.tick, this.now());
    if (this.#queue.push(frame) > maxQueue) this.#step();
  }

  #step(): void {
    const frame = this.#queue.shift();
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
