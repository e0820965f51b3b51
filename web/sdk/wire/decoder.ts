import type { Schema, Signal } from "../messages.ts";
import { BitReader, ByteReader, Malformed, malformed } from "./bits.ts";
import type { Layout, WireObject } from "./objects.ts";
import { emptyPiece, type Piece, readPiece, readRegions, readWindow, type Window } from "./pieces.ts";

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
  /** In a big battle, the regions that the client receives. */
  readonly window: Window;
  /** In a big battle, the counts of the team's objects and of others in each square of half a region, row by row. */
  readonly overview: readonly (readonly [friends: number, others: number])[];
}

export interface WireEvent {
  readonly kind: number;
  readonly signal: Signal;
  readonly values: readonly number[];
}

/** Why a batch gave no frame. After `gap` or `malformed`, only a keyframe helps. */
export type Rejection = "stale" | "gap" | "malformed";

// The first byte of a batch.
const delta = 1;
const keyframe = 2;
/** A whole header in one byte: the next tick's delta, with the tick's low seven bits added. */
const nextDelta = 0x80;

const section = { team: 1, seat: 2, overview: 3, own: 4, window: 5, regions: 6 };
const noPieces = { team: emptyPiece, seat: emptyPiece, own: emptyPiece, regions: new Map<number, Piece>() };

export const emptyFrame: Frame = {
  epoch: 0,
  tick: 0,
  objects: [],
  privateObjects: [],
  marks: new Set(),
  events: [],
  privateEvents: [],
  ack: 0,
  window: { left: 0, top: 0, right: 0, bottom: 0 },
  overview: [],
};

/** Whether a binary message is a batch. A client ignores any other, because it comes from a later release. */
export const isBatch = ([type = 0]: Uint8Array) => type === delta || type === keyframe || type >= nextDelta;

/** Turns one battle's batches into frames. */
export class Decoder {
  readonly #shared: Layout;
  readonly #private: Layout;
  readonly #events: Layout;
  readonly #signals: Signal[];
  #last = emptyFrame;
  #pieces = noPieces;
  #synced = false;

  constructor(schema: Schema) {
    this.#shared = schema.kinds?.map((kind) => kind.fields ?? []) ?? [];
    this.#private = schema.kinds?.map((kind) => kind.private ?? []) ?? [];
    this.#signals = schema.events ?? [];
    this.#events = this.#signals.map(({ fields }) => fields?.map((field) => ({ ...field, smooth: false })) ?? []);
  }

  apply(batch: Uint8Array): Frame | Rejection {
    let outcome: Frame | Rejection;
    try {
      outcome = this.#read(new ByteReader(batch));
    } catch (error) {
      if (!(error instanceof Malformed)) {
        throw error;
      }
      outcome = "malformed";
    }
    if (outcome !== "stale") {
      this.#synced = typeof outcome === "object";
    }
    if (typeof outcome === "object") {
      this.#last = outcome;
    }
    return outcome;
  }

  #read(batch: ByteReader): Frame | Rejection {
    const type = batch.byte();
    if (type >= nextDelta) {
      const tick = this.#last.tick + 1;
      return this.#synced && type === nextDelta + (tick % nextDelta)
        ? this.#readSections(batch, this.#last.epoch, tick)
        : "gap";
    }
    const epoch = batch.uvarint();
    const tick = batch.uvarint();
    if (type !== delta && type !== keyframe) {
      return "malformed";
    }
    if (epoch < this.#last.epoch) {
      return "stale";
    }
    if (type === keyframe) {
      return this.#readSections(batch, epoch, tick, emptyFrame, noPieces);
    }
    if (!this.#synced || epoch > this.#last.epoch || tick > this.#last.tick + 1) {
      return "gap";
    }
    return tick <= this.#last.tick ? "stale" : this.#readSections(batch, epoch, tick);
  }

  #readSections(batch: ByteReader, epoch: number, tick: number, base = this.#last, held = this.#pieces): Frame {
    const bodies = splitSections(batch);
    const bits = (type: number) => new BitReader(bodies.get(type));
    const context = { objects: this.#shared, events: this.#events, tick };
    const seatBits = bits(section.seat);
    const windowBody = bodies.get(section.window);
    const ack = seatBits.bit() ? (base.ack + seatBits.step()) >>> 0 : base.ack;
    const window = windowBody ? readWindow(windowBody) : base.window;
    this.#pieces = {
      team: readPiece(bits(section.team), held.team, context),
      seat: readPiece(seatBits, held.seat, { ...context, objects: this.#private }),
      own: readPiece(bits(section.own), held.own, context),
      regions: readRegions(bodies.get(section.regions) ?? new Uint8Array(), window, held.regions, context),
    };
    const { team, seat, own, regions } = this.#pieces;
    const shared = [team, own, ...regions.values()];
    return {
      epoch,
      tick,
      ack,
      window,
      objects: regions.size ? merge(shared) : team.objects,
      marks: new Set(shared.flatMap(({ marks }) => [...marks])),
      events: shared.flatMap((piece) => this.#eventsOf(piece)),
      privateObjects: seat.objects,
      privateEvents: this.#eventsOf(seat),
      overview: bodies.has(section.overview) ? readOverview(bits(section.overview)) : base.overview,
    };
  }

  #eventsOf({ events }: Piece): WireEvent[] {
    return events.flatMap(({ kind, values }) => {
      const signal = this.#signals[kind];
      return signal ? [{ kind, signal, values }] : [];
    });
  }
}

/** Returns the pieces' objects in order of id, once each. A seat's own object may be in a region too. */
const merge = (pieces: Piece[]) =>
  pieces
    .flatMap(({ objects }) => objects)
    .sort((a, b) => a.id - b.id)
    .filter((object, i, all) => object.id !== all[i - 1]?.id);

function splitSections(batch: ByteReader): Map<number, Uint8Array> {
  const bodies = new Map<number, Uint8Array>();
  while (!batch.done) {
    const type = batch.byte();
    if (bodies.has(type) && Object.values(section).includes(type)) {
      malformed("a section appears twice");
    }
    bodies.set(type, batch.take(batch.uvarint()));
  }
  return bodies;
}

function readOverview(r: BitReader): Frame["overview"] {
  const crowds: [number, number][] = [];
  for (let left = r.unsigned(); left > 0; left--) {
    crowds.push([r.unsigned(), r.unsigned()]);
  }
  return crowds;
}
