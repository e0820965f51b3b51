// The Inventory page: the player's money and counted items, which they can use and sell.

import type { CountedItem } from "../../../sdk/index.ts";
import { coins, element } from "../../ui/dom.ts";
import { balanceName, titleOf } from "../../ui/goods.ts";
import { goodsCard } from "../goods-card.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { consumeButton, countedTrade } from "../purchase.ts";
import { heading } from "../widgets.ts";

export const inventory: Page = {
  name: "inventory",
  title: "Inventory",
  appliesTo: ({ counted_items = [], currencies = [] }) => counted_items.length > 0 || currencies.length > 1,
  open: (context) => [context.reactive("stack", () => [heading("Wallet"), wallet(context), ...items(context)])],
};

function wallet(context: PageContext): HTMLElement {
  const figures = (context.economy.currencies ?? []).map(({ name }) => {
    const amount = context.moneyIn(name);
    const value = element("b", "", name === balanceName ? coins(amount) : amount.toLocaleString("en"));
    const figure = element("div", "", element("span", "caption", titleOf(context.titles, name)), value);
    figure.dataset.currency = name;
    return figure;
  });
  return element("div", "panel figures wallet", ...figures);
}

function items(context: PageContext): Content {
  const all = context.economy.counted_items ?? [];
  if (all.length === 0) {
    return [];
  }
  const held = all.filter((item) => context.countOf(item) > 0);
  return [
    heading("Items", held.length > 0 ? "" : "You have none yet."),
    element("div", "wares", ...held.map((item) => heldCard(context, item))),
  ];
}

function heldCard(context: PageContext, item: CountedItem): HTMLElement {
  const count = context.countOf(item);
  const { sell, currency, consumable, gives } = item;
  return goodsCard(context, item, context.stockOf(item), [
    consumable ? consumeButton(context, item, Boolean(gives)) : element("span", ""),
    sell ? countedTrade(context, "sell", item, { price: sell, currency, most: count }) : "",
  ]);
}
