// The Shop page, which lists the items for sale.

import type { Item } from "../../../sdk/index.ts";
import { button, element } from "../../ui/dom.ts";
import { itemCard } from "../item-card.ts";
import type { Page, PageContext } from "../page.ts";
import { purchaseButton } from "../purchase.ts";
import { heading } from "../widgets.ts";

export const shop: Page = {
  name: "shop",
  title: "Shop",
  appliesTo: ({ items }) => items?.some(({ price }) => price > 0) ?? false,
  open: (context) => [
    heading("Shop", "What you buy is yours to equip and upgrade at headquarters."),
    context.reactive("wares", () =>
      context.items.filter(({ starter }) => !starter).map((item) => shopCard(context, item)),
    ),
  ],
};

function shopCard(context: PageContext, item: Item): HTMLElement {
  const awardingQuest = context.economy.quests?.find((quest) => quest.item === item.name);
  const about = element("p", "faint", item.description);
  if (context.levelOf(item) > 0) {
    const equip = button("small", () => context.host.openPage("headquarters"), "Equip");
    return itemCard(context, item, { about, controls: [element("span", "gain", "Owned"), equip] });
  }
  const availability = item.price ? "" : "Not for sale";
  const hint = element("span", "faint", awardingQuest ? `Prize of “${awardingQuest.title}”` : availability);
  return itemCard(context, item, {
    about,
    controls: [hint, item.price ? purchaseButton(context, "buy", item, item.price) : ""],
  });
}
