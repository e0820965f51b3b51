import { element, setFill } from "./dom.ts";

type Measures = Record<string, number>;

/** A bar for each of a kind's measures, against the best of its rivals, and some words under them. */
export function factsPanel(measures: Measures, rivals: readonly Measures[], ...words: string[]): HTMLElement {
  const bars = Object.entries(measures)
    .filter(([name]) => rivals.some((rival) => rival[name]))
    .map(([name, value]) => {
      const bar = element("div", "bar");
      setFill(bar, value / Math.max(1, ...rivals.map((rival) => rival[name] ?? 0)));
      return element("div", "", element("span", "caption", name), bar);
    });
  return element("div", "facts", ...bars, element("p", "", ...words));
}
