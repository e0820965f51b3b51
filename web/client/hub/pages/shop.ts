import type { Item } from "../../../sdk/index.ts";
import { button, element } from "../../ui/dom.ts";
import { itemCard } from "../item.ts";
import { heading } from "../parts.ts";
import { purchaseButton } from "../purchase.ts";
import type { Page, Visit } from "../visit.ts";

export const shop: Page = {
  name: "shop",
  title: "Shop",
  suits: ({ items }) => items?.some(({ price }) => price > 0) ?? false,
  open: (visit) => [
    heading("Shop", "What you buy is yours to equip and upgrade at headquarters."),
    visit.live("wares", () => visit.items.filter(({ starter }) => !starter).map((item) => offer(visit, item))),
  ],
};

function offer(visit: Visit, item: Item): HTMLElement {
  const prizeOf = visit.economy.quests?.find((quest) => quest.item === item.name);
  const about = element("p", "faint", item.description);
  if (visit.levelOf(item) > 0) {
    const equip = button("small", () => visit.host.go("headquarters"), "Equip");
    return itemCard(visit, item, { about, controls: [element("span", "gain", "Owned"), equip] });
  }
  const hint = element("span", "faint", prizeOf ? `Prize of “${prizeOf.title}”` : item.price ? "" : "Not for sale");
  return itemCard(visit, item, {
    about,
    controls: [hint, item.price ? purchaseButton(visit, "buy", item, item.price) : ""],
  });
}
