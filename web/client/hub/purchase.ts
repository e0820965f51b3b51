import { type Item, newKey } from "../../sdk/index.ts";
import { coins } from "../ui/dom.ts";
import { action } from "../ui/forms.ts";
import { disabledIf } from "./parts.ts";
import type { Visit } from "./visit.ts";

/** Buys an item, or its next level. The button keeps one key, so a second press after a lost answer pays nothing. */
export function purchaseButton(visit: Visit, op: "buy" | "upgrade", item: Item, price: number): HTMLElement {
  const purchase = { game: visit.game.name, item: item.name, key: newKey() };
  const label = op === "buy" ? "Buy " : "Upgrade ";
  const made = action(`small bright ${op}`, () => visit.client.request(op, purchase), label, coins(price));
  const short = price - visit.profile.balance;
  return disabledIf(short > 0, made, `You need ${short} more`);
}
