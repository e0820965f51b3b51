import { RenderClock, staleMs } from "./clock.ts";
import type { Entity } from "./entity.ts";
import { View } from "./view.ts";
import { emptyFrame, type Frame } from "./wire/decoder.ts";

/**
 * A view for drawing. It runs a little behind a live view, so that positions and angles can be interpolated between
 * ticks, and it delays each notification until the moment is drawn. It never extrapolates. If it falls more than a
 * second behind, as in a hidden or frozen tab, it skips to the present and drops the events in between.
 */
export class Playback extends View {
  readonly #queue: Frame[] = [];
  #clock: RenderClock;
  #epoch = -1;
  /** Set once frames are stale, until the view has skipped to the present. */
  #mustCut = false;

  constructor(
    live: View,
    private readonly now = () => performance.now(),
  ) {
    super(live.scene, live.kinds);
    this.#clock = new RenderClock(live.scene.tick_ms);
    live.on("tick", (frame) => this.#enqueue(frame));
    if (live.frame !== emptyFrame) {
      this.#enqueue(live.frame);
    }
  }

  /** Moves on to the present. Call it before drawing each picture. */
  advance(now = this.now()): void {
    const { fellBehind, catchingUp } = this.#clock;
    this.#mustCut ||= fellBehind;
    // A page that wakes up reads its backlog over several draws. The view stands still until that is done.
    const backlogged = this.#mustCut && (fellBehind || catchingUp || this.#clock.isBetweenBursts(now));
    if (backlogged) {
      this.#clock.discardNewSamples();
    }
    if (this.#mustCut) {
      this.#clock.jumpToTarget();
    }
    const tick = this.#clock.tickAt(now);
    if (backlogged) {
      return;
    }
    if (this.#mustCut) {
      this.#cutTo(tick);
    }
    while (this.#queue[0] && this.#isDue(this.#queue[0], tick)) {
      this.#show(this.#queue.shift());
    }

    const next = this.#queue[0];
    if (next?.tick !== this.frame.tick + 1) {
      return;
    }
    this.fraction = Math.max(this.fraction, tick - this.frame.tick);
    for (const { id, kind, values } of next.objects) {
      const entity = this.entities.get(id);
      if (entity && entity.kind === this.kinds[kind] && !teleports(entity, values)) {
        entity.upcoming = values;
      }
    }
  }

  #isDue(frame: Frame, tick: number): boolean {
    return this.#isPast(frame, tick) || frame.epoch !== this.frame.epoch;
  }

  #isPast(frame: Frame, tick: number): boolean {
    return frame.tick <= tick || frame.epoch !== this.#epoch;
  }

  #enqueue(frame: Frame): void {
    if (frame.epoch !== this.#epoch) {
      this.#clock = new RenderClock(this.scene.tick_ms);
    }
    this.#epoch = frame.epoch;
    this.#clock.noteArrival(frame.tick, this.now());
    this.#queue.push(frame);
    if (this.#queue.length * this.scene.tick_ms <= staleMs) {
      return;
    }
    this.#queue.shift();
    this.#mustCut = true;
  }

  #cutTo(tick: number): void {
    while (this.#queue[1] && this.#isPast(this.#queue[1], tick)) {
      this.#queue.shift();
    }
    this.#mustCut = false;
    const frame = this.#queue.shift();
    this.#show(frame && { ...frame, events: [], privateEvents: [] });
  }

  #show(frame: Frame | undefined): void {
    this.fraction = 0;
    if (frame) {
      this.apply(frame);
    }
  }
}

/** No ordinary movement covers this many px in a tick. */
const teleportPx = 96;

/** Whether an entity is about to jump, and so must not be interpolated. */
function teleports({ kind, shared }: Entity, next: readonly number[]): boolean {
  return ["x", "y"].some((axis) => {
    const slot = kind.slots.get(`${kind.placedBy}.${axis}`);
    return (
      slot !== undefined && Math.abs((next[slot.index] ?? 0) - (shared[slot.index] ?? 0)) > teleportPx * slot.steps
    );
  });
}
