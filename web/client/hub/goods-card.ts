// The card that shows a counted item or a bundle, in the shop and in the inventory.

import type { LootTable } from "../../sdk/index.ts";
import { element } from "../ui/dom.ts";
import { pluralize } from "../ui/format.ts";
import { type Goods, goodsList, moreGoods, titleOf } from "../ui/goods.ts";
import type { Content, PageContext } from "./page.ts";

interface Described {
  name: string;
  description: string;
  gives?: Goods;
}

/** `status` is shown beside the title. */
export function goodsCard(context: PageContext, ware: Described, status: string, controls: Content): HTMLElement {
  const title = element("div", "", element("b", "", titleOf(context.titles, ware.name)));
  const contents = moreGoods("Holds ", ware.gives, context.titles);
  const about = element(
    "div",
    "stack tight",
    ware.description ? element("p", "faint", ware.description) : "",
    contents.length > 0 ? element("p", "", ...contents) : "",
    ...lootTablesIn(context, ware.gives).map((table) => odds(context, table)),
  );
  const card = element(
    "article",
    "panel ware goods",
    element("header", "", title, status ? element("span", "tag count", status) : ""),
    about,
    element("footer", "", ...controls),
  );
  card.dataset.item = ware.name;
  return card;
}

/** Finds every table that goods lead to, through bundles and other tables, so that no odds are hidden. */
function lootTablesIn({ economy }: PageContext, goods: Goods | undefined): LootTable[] {
  const tables: LootTable[] = [];
  // A set's iterator also visits what is added meanwhile.
  const names = new Set(Object.keys(goods ?? {}));
  for (const name of names) {
    const table = economy.loot?.find((other) => other.name === name);
    const bundle = economy.bundles?.find((other) => other.name === name);
    if (table) {
      tables.push(table);
    }
    const contents = table?.drops ?? (bundle ? [bundle] : []);
    for (const inner of contents.flatMap(({ gives }) => Object.keys(gives ?? {}))) {
      names.add(inner);
    }
  }
  return tables;
}

function odds({ titles }: PageContext, { name, rolls, drops }: LootTable): HTMLElement {
  const total = drops.reduce((sum, { weight }) => sum + weight, 0);
  const rows = drops.map(({ weight, gives }) => {
    const chance = (weight / total).toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });
    const goods = goodsList(gives, titles);
    return element("li", "", `${chance}: `, ...(goods.length > 0 ? goods : ["nothing"]));
  });
  const summary = element("summary", "faint", `Odds of ${titleOf(titles, name)}, ${pluralize(rolls, "draw")}`);
  return element("details", "", summary, element("ul", "", ...rows));
}
