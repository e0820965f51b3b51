import type { Field, Schema, Signal } from "../messages.ts";
import { BitReader, ByteReader, Malformed, malformed } from "./bits.ts";
import { readObjects, type WireObject } from "./objects.ts";

/** All that one seat knows at one tick, in wire units. It is never modified. */
export interface Frame {
  readonly epoch: number;
  readonly tick: number;
  readonly objects: readonly WireObject[];
  readonly privateObjects: readonly WireObject[];
  readonly marks: ReadonlySet<number>;
  readonly events: readonly WireEvent[];
  readonly privateEvents: readonly WireEvent[];
  /** The sequence number of the last input that the battle took. */
  readonly ack: number;
}

export interface WireEvent {
  readonly kind: number;
  readonly signal: Signal;
  readonly values: readonly number[];
}

/** Why a batch gave no frame. After `gap` or `malformed`, only a keyframe helps. */
export type Refused = "stale" | "gap" | "malformed";

const delta = 1;
const keyframe = 2;
const section = { objects: 1, marks: 2, events: 3, private: 4, privateEvents: 5 };
const markOrder = 5;
/** Stands in for an absent section: it reads as empty lists. */
const unchanged = Uint8Array.of(0);

export const emptyFrame: Frame = {
  epoch: 0,
  tick: 0,
  objects: [],
  privateObjects: [],
  marks: new Set(),
  events: [],
  privateEvents: [],
  ack: 0,
};

/** Tells a batch from a binary message of a later release, which a client ignores. */
export const isBatch = (message: Uint8Array) => message[0] === delta || message[0] === keyframe;

/** Turns one battle's batches into frames. */
export class Decoder {
  readonly #shared: Field[][];
  readonly #private: Field[][];
  readonly #signals: Signal[];
  #last = emptyFrame;
  #synced = false;

  constructor(schema: Schema) {
    this.#shared = schema.kinds?.map((kind) => kind.fields ?? []) ?? [];
    this.#private = schema.kinds?.map((kind) => kind.private ?? []) ?? [];
    this.#signals = schema.events ?? [];
  }

  apply(batch: Uint8Array): Frame | Refused {
    let outcome: Frame | Refused;
    try {
      outcome = this.#read(new ByteReader(batch));
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      outcome = "malformed";
    }
    if (outcome !== "stale") this.#synced = typeof outcome === "object";
    if (typeof outcome === "object") this.#last = outcome;
    return outcome;
  }

  #read(batch: ByteReader): Frame | Refused {
    const [type, epoch, tick] = [batch.byte(), batch.uvarint(), batch.uvarint()];
    if (type !== delta && type !== keyframe) return "malformed";
    if (epoch < this.#last.epoch) return "stale";
    if (type === delta) {
      if (!this.#synced || epoch > this.#last.epoch || tick > this.#last.tick + 1) return "gap";
      if (tick <= this.#last.tick) return "stale";
    }

    const base = type === keyframe ? emptyFrame : this.#last;
    const bodies = splitSections(batch);
    const bits = (type: number) => new BitReader(bodies.get(type) ?? unchanged);
    const own = bits(section.private);
    return {
      epoch,
      tick,
      objects: readObjects(bits(section.objects), base.objects, this.#shared, tick),
      marks: readMarks(bits(section.marks), base.marks),
      events: readEvents(bits(section.events), this.#signals, tick),
      privateObjects: readObjects(own, base.privateObjects, this.#private, tick),
      ack: bodies.has(section.private) ? (base.ack + own.signed()) >>> 0 : base.ack,
      privateEvents: readEvents(bits(section.privateEvents), this.#signals, tick),
    };
  }
}

function splitSections(batch: ByteReader): Map<number, Uint8Array> {
  const bodies = new Map<number, Uint8Array>();
  while (!batch.done) {
    const type = batch.byte();
    if (bodies.has(type) && Object.values(section).includes(type)) malformed("a section appears twice");
    bodies.set(type, batch.take(batch.uvarint()));
  }
  return bodies;
}

function readMarks(r: BitReader, held: ReadonlySet<number>): Set<number> {
  const marks = new Set(held);
  for (let mark = 0; r.bit(); ) {
    mark = (mark + r.unsigned(markOrder)) >>> 0;
    if (!marks.delete(mark)) malformed("a mark was removed while not held");
  }
  for (let mark = 0; r.bit(); ) {
    mark = (mark + r.unsigned(markOrder)) >>> 0;
    if (marks.has(mark)) malformed("a mark was created while held");
    marks.add(mark);
  }
  return marks;
}

function readEvents(r: BitReader, signals: Signal[], tick: number): WireEvent[] {
  const events: WireEvent[] = [];
  while (r.bit()) {
    const kind = r.unsigned();
    const signal = signals[kind] ?? malformed("an event is not in the schema");
    events.push({ kind, signal, values: signal.fields?.map((field) => r.whole(field, tick)) ?? [] });
  }
  return events;
}
