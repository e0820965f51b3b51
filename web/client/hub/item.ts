import type { Item } from "../../sdk/index.ts";
import { element, setFill } from "../ui/dom.ts";
import type { Content, Visit } from "./visit.ts";

const rounded = (value: number) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

/** An item with its picture and its measures. With `next`, a kind, it shows what an upgrade to that would change. */
export function itemCard(
  visit: Visit,
  item: Item,
  { about, next, controls }: { about: Node | string; next?: string; controls: Content },
): HTMLElement {
  const measuresOf = (kind: string) => visit.skin.measuresOf(kind, visit.kinds);
  const best = visit.items.map(({ levels }) => measuresOf(levels.at(-1)?.kind ?? ""));
  const after = next ? measuresOf(next) : {};
  const rows = Object.entries(measuresOf(visit.kindOf(item))).flatMap(([name, value]) => {
    const bar = element("div", "bar");
    setFill(bar, value / Math.max(1, value, ...best.map((measures) => measures[name] ?? 0)));
    const [now, then] = [rounded(value), rounded(after[name] ?? value)];
    return [
      element("span", "caption", name),
      bar,
      element("span", "", now, element("span", "gain", now === then ? "" : ` → ${then}`)),
    ];
  });
  const top = element("header", "", visit.portraitOf(item), element("div", "", element("b", "", item.title), about));
  const made = element(
    "article",
    "panel ware",
    top,
    element("div", "measures", ...rows),
    element("footer", "", ...controls),
  );
  made.dataset.item = item.name;
  return made;
}
