import type { Field } from "../messages.ts";

/** A batch that does not follow the protocol or its schema. */
export class Malformed extends Error {}

export function malformed(cause: string): never {
  throw new Malformed(cause);
}

const fit32 = (v: number) => (v <= 0xffffffff ? v : malformed("a number is over 32 bits"));

/** Brings a value into its field's range. */
export const wrapped = (field: Field, v: number) => ((v << -(field.wrap ?? 0)) >>> -(field.wrap ?? 0)) | 0;

/** Gives a change as the shorter way round a wrapping field. */
export const shortest = (field: Field, change: number) => (change << -(field.wrap ?? 0)) >> -(field.wrap ?? 0);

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
      if (byte < 128) return v;
    }
  }

  take(length: number): Uint8Array {
    if (length > this.bytes.length - this.#at) malformed("a section is longer than the batch");
    this.#at += length;
    return this.bytes.subarray(this.#at - length, this.#at);
  }
}

/** Reads Exp-Golomb codes, most significant bit first. */
export class BitReader {
  #at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  bit(): number {
    const byte = this.bytes[this.#at >> 3] ?? malformed("a section ends early");
    return (byte >> (7 - (this.#at++ & 7))) & 1;
  }

  unsigned(order = 0): number {
    let width = order;
    while (!this.bit()) width++;
    // A code has up to 33 bits, which is too many for a shift.
    let code = 1;
    while (width-- > 0) code = code * 2 + this.bit();
    return fit32(code - 2 ** order);
  }

  signed(order = 0): number {
    const v = this.unsigned(order);
    return (v >>> 1) ^ -(v & 1);
  }

  /** Reads a whole value, as opposed to a change. */
  whole(field: Field, tick: number): number {
    const v = this.signed(field.order);
    return wrapped(field, field.recent && !field.wrap ? v + tick : v);
  }
}
