import type { Entity, Kind, View } from "../../sdk/index.ts";
import { clamp } from "../math.ts";
import { readable } from "../ui/dom.ts";
import { stock } from "./stock.ts";

/** A field of a game's own component, in words. */
export interface Reading {
  component: string;
  title: string;
  text: string;
  /** How full its bar is, if its component has a setting to measure it by. */
  share?: number;
  /** Whether it is 0, or a time that has passed. */
  idle: boolean;
}

/** The first of these settings that a component has as a number. */
export function settingOf(component: unknown, ...names: string[]): number | undefined {
  return names
    .map((name) => (component as Record<string, unknown> | undefined)?.[name])
    .find((v) => typeof v === "number");
}

const novelFields = new WeakMap<Kind, { name: string; component: string; field: string }[]>();

function novelFieldsOf(kind: Kind) {
  const known = novelFields.get(kind);
  if (known) return known;
  const fields = [...kind.slots.keys()]
    .map((name) => ({ name, component: name.replace(/\..*/, ""), field: name.replace(/^[^.]*\./, "") }))
    .filter(({ component, field }) => !stock.components.has(component) && !/^(v?[xyz]|heading)$/.test(field));
  novelFields.set(kind, fields);
  return fields;
}

export const hasReadings = (kind: Kind) => novelFieldsOf(kind).length > 0;

export function readingsOf(view: View, entity: Entity): Reading[] {
  const fields = novelFieldsOf(entity.kind).filter(({ name }) => entity.has(name));
  return fields.map(({ name, component, field }) => {
    const [value, settings] = [entity.get(name), entity.kind.traits[component]];
    const alone = fields.every((other) => other.component !== component || other.name === name);
    const title = readable(alone ? component : `${component} ${field.replaceAll(".", " ").replace(/_at$/, "")}`);
    if (entity.kind.slots.get(name)?.field.unit !== "tick") {
      const most = settingOf(settings, field, "max", "most", "points", "capacity");
      const text = value.toLocaleString("en", { maximumFractionDigits: 1 });
      return { component, title, text, share: most ? clamp(value / most) : undefined, idle: value === 0 };
    }
    const left = Math.max(0, view.secondsUntil(value));
    const cooldown = field.startsWith("ready") ? settingOf(settings, "cooldown") : undefined;
    const text = left > 0 ? `${left.toFixed(left < 10 ? 1 : 0)} s` : field.startsWith("ready") ? "Ready" : "–";
    return { component, title, text, share: cooldown ? clamp(1 - left / cooldown) : undefined, idle: left === 0 };
  });
}
