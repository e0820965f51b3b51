import type { Field } from "../messages.ts";
import { type BitReader, malformed, shortest, wrapped } from "./bits.ts";

/** An object in wire units. It is never modified: a change makes a new one. */
export interface WireObject {
  readonly id: number;
  readonly kind: number;
  readonly fields: readonly Field[];
  readonly values: readonly number[];
  readonly slopes: readonly number[];
}

/** Applies a section of object changes. `layer` holds each kind's fields: the shared or the private ones. */
export function readObjects(r: BitReader, held: readonly WireObject[], layer: Field[][], tick: number): WireObject[] {
  const predicted: (WireObject | undefined)[] = held.map(predict);
  for (let i = 0; r.bit(); i++) {
    i += r.unsigned();
    const object = predicted[i] ?? malformed("a change is past the last object");
    predicted[i] = r.bit() ? undefined : readUpdate(r, object);
  }
  const objects = predicted.filter((object) => object !== undefined);

  for (let id = held.at(-1)?.id ?? 0; r.bit(); ) {
    id = (id + r.signed() + 1) >>> 0;
    objects.push(readCreate(r, id, layer, tick));
  }
  objects.sort((a, b) => a.id - b.id);
  if (objects.some((object, i) => object.id === objects[i - 1]?.id)) malformed("an id was created while held");
  return objects;
}

function predict(object: WireObject): WireObject {
  const { fields, values, slopes } = object;
  if (!slopes.some(Boolean)) return object;
  return { ...object, values: fields.map((field, i) => wrapped(field, (values[i] ?? 0) + (slopes[i] ?? 0))) };
}

function readUpdate(r: BitReader, object: WireObject): WireObject {
  const values = [...object.values];
  const slopes = [...object.slopes];
  const stepwise: [number, Field][] = [];
  for (const [i, field] of object.fields.entries()) {
    if (field.smooth) {
      const miss = r.signed();
      values[i] = wrapped(field, (values[i] ?? 0) + miss);
      slopes[i] = shortest(field, (slopes[i] ?? 0) + miss);
    } else {
      stepwise.push([i, field]);
    }
  }
  for (let next = 0; r.bit(); next++) {
    next += r.unsigned();
    const [i, field] = stepwise[next] ?? malformed("a change is past the last field");
    values[i] = wrapped(field, (values[i] ?? 0) + r.signed());
  }
  return { ...object, values, slopes };
}

function readCreate(r: BitReader, id: number, layer: Field[][], tick: number): WireObject {
  const kind = r.unsigned();
  const fields = layer[kind] ?? malformed("a kind is not in the schema");
  const values: number[] = [];
  const slopes: number[] = [];
  for (const field of fields) {
    values.push(r.whole(field, tick));
    slopes.push(field.smooth ? shortest(field, r.signed()) : 0);
  }
  return { id, kind, fields, values, slopes };
}
