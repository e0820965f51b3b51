import type { Field, KindSchema } from "./messages.ts";
import type { Traits } from "./traits.ts";

/** How many wire steps make one natural unit: a px, a px/s, a degree or a tick. */
export function stepsPerUnit(field: Field, tickMs: number): number {
  const per = field.per || 1;
  if (field.unit === "px/tick") {
    return (per * tickMs) / 1000;
  }
  return field.unit === "turn" ? per / 360 : per;
}

/** Where an object keeps one field. */
export interface Slot {
  readonly field: Field;
  readonly index: number;
  readonly isPrivate: boolean;
  readonly steps: number;
  /** Whether it makes sense to blend the value between two ticks. */
  readonly continuous: boolean;
}

/** One kind of object, as the battle described it. */
export class Kind {
  readonly name: string;
  readonly traits: Traits;
  /** The component whose shared `x` and `y` give the object's position, if it has one. */
  readonly placedBy: string | undefined;
  readonly slots = new Map<string, Slot>();

  constructor(schema: KindSchema, tickMs: number) {
    this.name = schema.name;
    this.traits = schema.traits ?? {};
    const xFields = schema.fields?.filter(({ name, unit }) => unit === "px" && /^\w+\.x$/.test(name)) ?? [];
    this.placedBy = (xFields.find(({ name }) => name === "body.x") ?? xFields[0])?.name.slice(0, -2);
    for (const isPrivate of [false, true]) {
      for (const [index, field] of ((isPrivate ? schema.private : schema.fields) ?? []).entries()) {
        const continuous = field.smooth || field.unit === "px" || field.unit === "turn";
        this.slots.set(field.name, { field, index, isPrivate, continuous, steps: stepsPerUnit(field, tickMs) });
      }
    }
  }
}
