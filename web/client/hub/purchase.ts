// The button that buys or upgrades an item.

import { type Item, newKey } from "../../sdk/index.ts";
import { coins } from "../ui/dom.ts";
import { asyncButton } from "../ui/forms.ts";
import type { PageContext } from "./page.ts";
import { disabledIf } from "./widgets.ts";

/** The button reuses one idempotency key, so that pressing it again after a lost reply does not charge twice. */
export function purchaseButton(context: PageContext, op: "buy" | "upgrade", item: Item, price: number): HTMLElement {
  const purchase = { game: context.game.name, item: item.name, key: newKey() };
  const label = op === "buy" ? "Buy " : "Upgrade ";
  const control = asyncButton(`small bright ${op}`, () => context.client.request(op, purchase), label, coins(price));
  const shortfall = price - context.profile.balance;
  return disabledIf(shortfall > 0, control, `You need ${shortfall} more`);
}
