// The Shop page, which lists the unlocks, counted items and bundles for sale.

import type { Bundle, CountedItem, Item } from "../../../sdk/index.ts";
import { button, element } from "../../ui/dom.ts";
import { goodsCard } from "../goods-card.ts";
import { itemCard } from "../item-card.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { countedTrade, purchaseButton, sellUnlockButton } from "../purchase.ts";
import { heading } from "../widgets.ts";

const isForSale = ({ price }: { price: number }) => price > 0;

export const shop: Page = {
  name: "shop",
  title: "Shop",
  appliesTo: ({ items, counted_items, bundles }) =>
    [items, counted_items, bundles].some((list) => list?.some(isForSale)),
  open: (context) => [context.reactive("stack", () => render(context))],
};

function render(context: PageContext): Content {
  const { counted_items = [], bundles = [] } = context.economy;
  const unlocks = context.items.filter(({ starter }) => !starter).map((item) => shopCard(context, item));
  const supplies = counted_items.filter(isForSale).map((item) => supplyCard(context, item));
  const offers = bundles.filter(isForSale).map((bundle) => bundleCard(context, bundle));
  return [
    ...shelf("Shop", "What you buy is yours to equip and upgrade at headquarters.", unlocks),
    ...shelf("Supplies", "These go into your inventory.", supplies),
    ...shelf("Bundles", "", offers),
  ];
}

const shelf = (title: string, hint: string, cards: HTMLElement[]) =>
  cards.length > 0 ? [heading(title, hint), element("div", "wares", ...cards)] : [];

function supplyCard(context: PageContext, item: CountedItem): HTMLElement {
  const room = item.stack - context.countOf(item);
  const buy = countedTrade(context, "buy", item, { ...item, most: room });
  return goodsCard(context, item, context.stockOf(item), [element("span", ""), buy]);
}

const bundleCard = (context: PageContext, bundle: Bundle) =>
  goodsCard(context, bundle, "", [element("span", ""), purchaseButton(context, "buy", bundle, bundle)]);

function shopCard(context: PageContext, item: Item): HTMLElement {
  const awardingQuest = context.economy.quests?.find((quest) => quest.item === item.name);
  const about = element("p", "faint", item.description);
  if (context.levelOf(item) > 0) {
    const equip = button("small", () => context.host.openPage("headquarters"), "Equip");
    const sell = item.sell ? sellUnlockButton(context, item, { price: item.sell, currency: item.currency }) : "";
    return itemCard(context, item, { about, controls: [element("span", "gain", "Owned"), sell, equip] });
  }
  const availability = item.price ? "" : "Not for sale";
  const hint = element("span", "faint", awardingQuest ? `Prize of “${awardingQuest.title}”` : availability);
  return itemCard(context, item, {
    about,
    controls: [hint, item.price ? purchaseButton(context, "buy", item, item) : ""],
  });
}
