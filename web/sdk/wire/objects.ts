import type { Field } from "../messages.ts";
import { type BitReader, isRecent, malformed, shortest, wrapped } from "./bits.ts";

/** An object in wire units. It is never modified: a change makes a new one. */
export interface WireObject {
  readonly id: number;
  readonly kind: number;
  readonly fields: readonly Field[];
  readonly values: readonly number[];
  /** How much each smooth value changed in the last tick. */
  readonly slopes: readonly number[];
}

/** Each kind's fields in one sort of list: of shared objects, private objects or events. */
export type Layout = readonly (readonly Field[])[];

/** The orders of the Exp-Golomb codes. */
const order = { skip: 1, model: 2, kind: 3 };

/** Applies one tick's changes to the held objects: predictions, then updates and removals, then new objects. */
export function readObjects(
  r: BitReader,
  held: readonly WireObject[],
  layout: Layout,
  idOrder: number,
  tick: number,
): WireObject[] {
  const predicted: (WireObject | undefined)[] = held.map((object) => {
    if (!object.slopes.some(Boolean)) {
      return object;
    }
    return r.bit() ? readUpdate(r, predict(object)) : predict(object);
  });
  for (let i = held.length; r.bit(); ) {
    i -= 1 + r.unsigned(order.skip);
    const object = predicted[i] ?? malformed("a change is before the first object");
    predicted[i] = r.bit() ? undefined : readUpdate(r, object);
  }
  const objects = predicted.filter((object) => object !== undefined);

  for (let id = held.at(-1)?.id ?? 0; r.bit(); ) {
    id = (id + r.signed(idOrder) + 1) >>> 0;
    objects.push(readEntry(r, id, objects, layout, tick));
  }
  objects.sort((a, b) => a.id - b.id);
  if (objects.some((object, i) => object.id === objects[i - 1]?.id)) {
    malformed("an id was created while held");
  }
  return objects;
}

function predict(object: WireObject): WireObject {
  const { fields, values, slopes } = object;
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
  for (let next = stepwise.length; r.bit(); ) {
    next -= 1 + r.unsigned();
    const [i, field] = stepwise[next] ?? malformed("a change is before the first field");
    values[i] = wrapped(field, (values[i] ?? 0) + r.step());
  }
  return { ...object, values, slopes };
}

/** Reads a new object or event, which is sent whole or as its difference from an earlier one, its model. */
export function readEntry(r: BitReader, id: number, earlier: readonly WireObject[], layout: Layout, tick: number) {
  const model = r.bit() ? (earlier.at(-1 - r.unsigned(order.model)) ?? malformed("a model is not held")) : undefined;
  const kind = model?.kind ?? r.unsigned(order.kind);
  const fields = layout[kind] ?? malformed("a kind is not in the schema");
  const values: number[] = [];
  const slopes: number[] = [];
  for (const [i, field] of fields.entries()) {
    const isWhole = !model || isRecent(field);
    values.push(isWhole ? r.whole(field, tick) : wrapped(field, (model.values[i] ?? 0) + r.signed(field.near)));
    slopes.push(field.smooth ? shortest(field, (model?.slopes[i] ?? 0) + r.signed()) : 0);
  }
  return { id, kind, fields, values, slopes };
}
