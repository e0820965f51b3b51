// A panel of bars that compares one kind's stats with those of others.

import { element, setFill } from "./dom.ts";

type Stats = Record<string, number>;

/** Each bar is scaled to the best value among `others`. `description` goes under the bars. */
export function statsPanel(stats: Stats, others: readonly Stats[], ...description: string[]): HTMLElement {
  const bars = Object.entries(stats)
    .filter(([name]) => others.some((other) => other[name]))
    .map(([name, value]) => {
      const bar = element("div", "bar");
      setFill(bar, value / Math.max(1, ...others.map((other) => other[name] ?? 0)));
      return element("div", "", element("span", "caption", name), bar);
    });
  return element("div", "facts", ...bars, element("p", "", ...description));
}
