import { BitReader, ByteReader, malformed } from "./bits.ts";
import { type Layout, readEntry, readObjects, type WireObject } from "./objects.ts";

/** A part of a view that has a baseline of its own: the team's, a seat's or a region's. It is never modified. */
export interface Piece {
  readonly objects: readonly WireObject[];
  readonly events: readonly WireObject[];
  readonly marks: ReadonlySet<number>;
}

/** What a reader needs to know besides the bits: the fields of each kind, and the batch's tick. */
export interface PieceContext {
  readonly objects: Layout;
  readonly events: Layout;
  readonly tick: number;
}

/** A block of regions: its first column and row, and those after its last. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const emptyPiece: Piece = { objects: [], events: [], marks: new Set() };

/** The orders of the Exp-Golomb codes. */
const order = { mark: 5, regionId: 8 };
const maxColumns = 128;

export function readPiece(r: BitReader, held: Piece, context: PieceContext, idOrder = 0): Piece {
  const objects = readObjects(r, held.objects, context.objects, idOrder, context.tick);
  const events = [...held.events];
  while (r.bit()) {
    events.push(readEntry(r, 0, events, context.events, context.tick));
  }
  return { objects, events: events.slice(held.events.length), marks: readMarks(r, held.marks) };
}

function readMarks(r: BitReader, held: ReadonlySet<number>): Set<number> {
  const marks = new Set(held);
  for (let mark = 0; r.bit(); ) {
    mark = (mark + r.unsigned(order.mark)) >>> 0;
    if (!marks.delete(mark)) {
      malformed("a mark was removed while not held");
    }
  }
  for (let mark = 0; r.bit(); ) {
    mark = (mark + r.unsigned(order.mark)) >>> 0;
    if (marks.has(mark)) {
      malformed("a mark was created while held");
    }
    marks.add(mark);
  }
  return marks;
}

export function readWindow(body: Uint8Array): Window {
  const [left = 0, top = 0, right = 0, bottom = 0] = body;
  const isValid = body.length === 4 && left <= right && top <= bottom && Math.max(right, bottom) <= maxColumns;
  return isValid ? { left, top, right, bottom } : malformed("a window is not a block of regions");
}

/** Gives the window's regions by column and row. One that was not held starts empty. */
export function readRegions(body: Uint8Array, window: Window, held: ReadonlyMap<number, Piece>, context: PieceContext) {
  const bytes = new ByteReader(body);
  const regions = new Map<number, Piece>();
  for (let row = window.top; row < window.bottom; row++) {
    for (let key = row * maxColumns + window.left; key < row * maxColumns + window.right; key++) {
      const bits = new BitReader(bytes.take(bytes.uvarint()));
      regions.set(key, readPiece(bits, held.get(key) ?? emptyPiece, context, order.regionId));
    }
  }
  return bytes.done ? regions : malformed("there are more regions than the window has");
}
