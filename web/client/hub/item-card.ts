// The card that shows an item in the shop and at headquarters.

import type { Item } from "../../sdk/index.ts";
import { element, setFill } from "../ui/dom.ts";
import type { Content, PageContext } from "./page.ts";

const rounded = (value: number) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

/**
 * Shows an item's portrait and stats. `next` is the kind after an upgrade; if given, the changed stats are
 * shown too.
 */
export function itemCard(
  context: PageContext,
  item: Item,
  { about, next, controls }: { about: Node | string; next?: string; controls: Content },
): HTMLElement {
  const statsOf = (kind: string) => context.skin.statsOf(kind, context.kinds);
  const topLevelStats = context.items.map(({ levels }) => statsOf(levels.at(-1)?.kind ?? ""));
  const nextStats = next ? statsOf(next) : {};
  const rows = Object.entries(statsOf(context.kindOf(item))).flatMap(([name, value]) => {
    const bar = element("div", "bar");
    setFill(bar, value / Math.max(1, value, ...topLevelStats.map((stats) => stats[name] ?? 0)));
    const current = rounded(value);
    const upgraded = rounded(nextStats[name] ?? value);
    return [
      element("span", "caption", name),
      bar,
      element("span", "", current, element("span", "gain", current === upgraded ? "" : ` → ${upgraded}`)),
    ];
  });
  const header = element(
    "header",
    "",
    context.portraitOf(item),
    element("div", "", element("b", "", item.title), about),
  );
  const card = element(
    "article",
    "panel ware",
    header,
    element("div", "measures", ...rows),
    element("footer", "", ...controls),
  );
  card.dataset.item = item.name;
  return card;
}
