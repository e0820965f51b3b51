import type { Field } from "../messages.ts";

/** A batch that does not follow the protocol or its schema. */
export class Malformed extends Error {}

export function malformed(cause: string): never {
  throw new Malformed(cause);
}

const fit32 = (v: number) => (v <= 0xffffffff ? v : malformed("a number is over 32 bits"));

const unzigzag = (v: number) => (v >>> 1) ^ -(v & 1);

/** Whether a value is always sent relative to the batch's tick. */
export const isRecent = (field: Field) => Boolean(field.recent) && !field.wrap;

// JavaScript takes a shift count modulo 32, so shifting by -wrap shifts by 32 - wrap, or by 0 if nothing wraps.

/** Brings a value into its field's range. */
export const wrapped = (field: Field, v: number) => ((v << -(field.wrap ?? 0)) >>> -(field.wrap ?? 0)) | 0;

/** Gives a change as the shorter way round a wrapping field. */
export const shortest = (field: Field, change: number) => (change << -(field.wrap ?? 0)) >> -(field.wrap ?? 0);

/** Reads a batch's header and sections. It throws `Malformed` at the end of the bytes. */
export class ByteReader {
  #at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.#at === this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.#at++] ?? malformed("the batch ends early");
  }

  uvarint(): number {
    for (let v = 0, weight = 1; ; weight *= 128) {
      const byte = this.byte();
      v = fit32(v + (byte & 127) * weight);
      if (byte < 128) {
        return v;
      }
    }
  }

  take(length: number): Uint8Array {
    if (length > this.bytes.length - this.#at) {
      malformed("a section is longer than the batch");
    }
    this.#at += length;
    return this.bytes.subarray(this.#at - length, this.#at);
  }
}

/** Reads Exp-Golomb codes, most significant bit first. Past the end there are zeros, which end every list. */
export class BitReader {
  #at = 0;

  constructor(private readonly bytes: Uint8Array = new Uint8Array()) {}

  bit(): number {
    const byte = this.bytes[this.#at >> 3] ?? 0;
    return (byte >> (7 - (this.#at++ & 7))) & 1;
  }

  unsigned(order = 0): number {
    let width = order;
    while (!this.bit()) {
      width++;
      if (width > 32) {
        malformed("a number is over 32 bits");
      }
    }
    // A code has up to 33 bits, which is too many for a shift.
    let code = 1;
    for (let i = 0; i < width; i++) {
      code = code * 2 + this.bit();
    }
    return fit32(code - 2 ** order);
  }

  signed(order = 0): number {
    return unzigzag(this.unsigned(order));
  }

  /** Reads a change, which is never zero. */
  step(): number {
    return -unzigzag(this.unsigned() + 1) | 0;
  }

  /** Reads a whole value, as opposed to a change. */
  whole(field: Field, tick: number): number {
    const v = this.signed(field.order);
    return wrapped(field, isRecent(field) ? v + tick : v);
  }
}
