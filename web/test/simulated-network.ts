import { Playback } from "../sdk/index.ts";
import { frame, newView, scene, walker } from "./fixtures.ts";

export const pictureMs = 1000 / 60;
const { tick_ms: tickMs } = scene;
const events = [{ kind: 0, signal: scene.schema.events[0], values: [0, 0] }];

/** Returns a source of random delays of up to `mostMs`, which is the same on every run. */
export function jitter(mostMs: number): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return (state / 0x7fffffff) * mostMs;
  };
}

/** What one draw showed. */
export interface Picture {
  /** The walker's speed, as a share of its true speed. */
  speed: number;
  /** How long ago the server had what is shown. */
  ageMs: number;
  events: number;
}

/** A playback on a fake clock. A walker goes 1 px a ms, every tick has an event, and batches keep their order. */
export class Session {
  now = 0;
  delayOf: (sentAt: number) => number = () => 0;
  readonly live = newView();
  readonly playback = new Playback(this.live, () => this.now);
  #tick = 0;
  #arrival = 0;
  #events = 0;
  #drawn = { at: 0, x: 0 };

  constructor() {
    this.playback.on("event", () => this.#events++);
  }

  /** Reads up to `most` batches that have arrived, and returns whether more wait. */
  read(most = Number.POSITIVE_INFINITY): boolean {
    for (let left = most; this.#arrival <= this.now && left > 0; left--) {
      this.live.apply(frame(this.#tick, { objects: [walker(1, this.#tick * tickMs)], events }));
      this.#tick++;
      const sentAt = this.#tick * tickMs;
      this.#arrival = Math.max(this.#arrival, sentAt + this.delayOf(sentAt));
    }
    return this.#arrival <= this.now;
  }

  /** Lets time pass with nothing drawn, as in a hidden tab. */
  listen(ms: number): void {
    const end = this.now + ms;
    this.read();
    while (this.#arrival <= end) {
      this.now = this.#arrival;
      this.read();
    }
    this.now = end;
  }

  draw(): Picture {
    this.playback.advance();
    const x = this.playback.entities.get(1)?.get("x") ?? 0;
    const speed = (x - this.#drawn.x) / (this.now - this.#drawn.at);
    const picture = { speed, ageMs: this.now - x, events: this.#events };
    this.#drawn = { at: this.now, x };
    this.#events = 0;
    return picture;
  }

  watch(ms: number, everyMs = pictureMs): Picture[] {
    return Array.from({ length: Math.round(ms / everyMs) }, () => {
      this.listen(everyMs);
      return this.draw();
    });
  }
}
