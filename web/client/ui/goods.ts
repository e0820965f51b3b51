// Shows amounts of currencies, items, bundles and loot.

import type { Economy } from "../../sdk/index.ts";
import { coins, element } from "./dom.ts";
import { formatSigned, humanize } from "./format.ts";

/** Amounts by name. */
export type Goods = Record<string, number>;

/** What players call each of a game's goods, by name. */
export type GoodsTitles = Record<string, string>;

/** The name of the first currency, which is shown as coins. */
export const balanceName = "balance";

/** A game may name an item "constructor", so a lookup must not find what every object inherits. */
const ownValue = <T>(record: Record<string, T> | undefined, name: string) =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

export const amountOf = (goods: Goods | undefined, name: string) => ownValue(goods, name) ?? 0;

export const titleOf = (titles: GoodsTitles | undefined, name: string) => {
  const title = ownValue(titles, name);
  return title && title !== name ? title : humanize(name);
};

export function goodsTitles({ currencies, items, counted_items, bundles, loot }: Economy): GoodsTitles {
  const all = [currencies, items, counted_items, bundles, loot].flatMap(
    (list): { name: string; title: string }[] => list ?? [],
  );
  return Object.fromEntries(all.map(({ name, title }) => [name, title]));
}

/** Shows an amount of one currency or item. */
export function quantity(amount: number, name: string | undefined, titles: GoodsTitles | undefined): HTMLElement {
  if (!name || name === balanceName) {
    return coins(amount);
  }
  return element("span", "quantity", `${amount.toLocaleString("en")} ${titleOf(titles, name)}`);
}

const withCommas = (parts: HTMLElement[]) => parts.flatMap((part, i) => (i > 0 ? [", ", part] : [part]));

/** Lists goods, as in "15 Salvage, 2 Repair kit". */
export const goodsList = (goods: Goods | undefined, titles: GoodsTitles | undefined) =>
  withCommas(Object.entries(goods ?? {}).map(([name, amount]) => quantity(amount, name, titles)));

/** Lists gains and losses, as in "−20 Salvage, +1 Repair kit". */
export function changesList(changes: Goods, titles: GoodsTitles | undefined): (Node | string)[] {
  const parts = Object.entries(changes).map(([name, change]) =>
    element("span", change < 0 ? "loss" : "gain", `${formatSigned(change)} ${titleOf(titles, name)}`),
  );
  return withCommas(parts);
}

/** Returns the goods after a lead such as " and ", or nothing if there are none. */
export function moreGoods(lead: string, goods: Goods | undefined, titles: GoodsTitles | undefined): (Node | string)[] {
  const list = goodsList(goods, titles);
  return list.length > 0 ? [lead, ...list] : [];
}
