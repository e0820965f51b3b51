import type { Schema } from "./messages.ts";
import { Decoder, type Frame, isBatch } from "./wire/decoder.ts";

/** The server limits keyframes, so a request for one may go unanswered. It is repeated after this many bad batches. */
const resyncEvery = 32;

/** Decodes one battle's batches, and asks for a keyframe when one is missing or malformed. */
export class BatchStream {
  readonly #decoder: Decoder;
  #badBatches = 0;

  constructor(
    schema: Schema,
    private readonly requestKeyframe: () => void,
  ) {
    this.#decoder = new Decoder(schema);
  }

  /** Returns the next frame, or undefined if the message gives none. */
  read(message: Uint8Array): Frame | undefined {
    if (!isBatch(message)) {
      return undefined;
    }
    const outcome = this.#decoder.apply(message);
    if (typeof outcome === "object") {
      this.#badBatches = 0;
      return outcome;
    }
    if (outcome !== "stale") {
      if (this.#badBatches % resyncEvery === 0) {
        this.requestKeyframe();
      }
      this.#badBatches++;
    }
    return undefined;
  }
}
