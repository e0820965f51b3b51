// Formats the fields of a game's custom components for display.

import type { Entity, Kind, View } from "../../sdk/index.ts";
import { clamp } from "../math.ts";
import { humanize } from "../ui/format.ts";
import { stock } from "./stock.ts";

/** One custom field's current value, formatted for display. */
interface Reading {
  component: string;
  title: string;
  text: string;
  /** How full its bar is, from 0 to 1. It has a bar only if its component has a setting that gives a maximum. */
  fraction?: number;
  /** True if the value is 0, or a time that has passed. */
  idle: boolean;
}

/** Returns the first of the named settings that the component has as a number. */
export function numericSetting(component: unknown, ...names: string[]): number | undefined {
  return names
    .map((name) => (component as Record<string, unknown> | undefined)?.[name])
    .find((value) => typeof value === "number");
}

const customFieldCache = new WeakMap<Kind, { name: string; component: string; field: string }[]>();

function customFieldsOf(kind: Kind) {
  const cached = customFieldCache.get(kind);
  if (cached) {
    return cached;
  }
  const fields = [...kind.slots.keys()]
    .map((name) => ({ name, component: name.replace(/\..*/, ""), field: name.replace(/^[^.]*\./, "") }))
    .filter(({ component, field }) => !stock.components.has(component) && !/^(v?[xyz]|heading)$/.test(field));
  customFieldCache.set(kind, fields);
  return fields;
}

export const hasReadings = (kind: Kind) => customFieldsOf(kind).length > 0;

export function readingsOf(view: View, entity: Entity): Reading[] {
  const fields = customFieldsOf(entity.kind).filter(({ name }) => entity.has(name));
  return fields.map(({ name, component, field }) => {
    const value = entity.get(name);
    const settings = entity.kind.traits[component];
    const isOnlyField = fields.every((other) => other.component !== component || other.name === name);
    const title = humanize(isOnlyField ? component : `${component} ${field.replaceAll(".", " ").replace(/_at$/, "")}`);
    if (entity.kind.slots.get(name)?.field.unit !== "tick") {
      const max = numericSetting(settings, field, "max", "most", "points", "capacity");
      const text = value.toLocaleString("en", { maximumFractionDigits: 1 });
      return { component, title, text, fraction: max ? clamp(value / max) : undefined, idle: value === 0 };
    }
    const secondsLeft = Math.max(0, view.secondsUntil(value));
    const cooldown = field.startsWith("ready") ? numericSetting(settings, "cooldown") : undefined;
    const decimals = secondsLeft < 10 ? 1 : 0;
    const elapsedText = field.startsWith("ready") ? "Ready" : "–";
    const text = secondsLeft > 0 ? `${secondsLeft.toFixed(decimals)} s` : elapsedText;
    return {
      component,
      title,
      text,
      fraction: cooldown ? clamp(1 - secondsLeft / cooldown) : undefined,
      idle: secondsLeft === 0,
    };
  });
}
