// The buttons that buy, upgrade, sell and consume.

import { newKey, type Receipt } from "../../sdk/index.ts";
import { closeDialog, showConfirmDialog, showDialog } from "../ui/dialog.ts";
import { button, element } from "../ui/dom.ts";
import { humanize } from "../ui/format.ts";
import { asyncButton, input } from "../ui/forms.ts";
import { balanceName, goodsList, quantity, titleOf } from "../ui/goods.ts";
import { showError } from "../ui/notices.ts";
import type { PageContext } from "./page.ts";
import { disabledIf } from "./widgets.ts";

interface Ware {
  name: string;
  title: string;
}

interface Price {
  price: number;
  currency?: string;
}

/**
 * Returns a function that sends a request about a ware. It keeps its idempotency key until it has an answer, so
 * that pressing a button again after a lost reply does not charge twice.
 */
function trader(context: PageContext, op: "buy" | "upgrade" | "sell" | "consume", ware: Ware) {
  let key = newKey();
  return async (count = 1): Promise<Receipt> => {
    const args = { game: context.game.name, item: ware.name, key: `${key}/${count}` };
    const receipt = await context.client.request(op, count === 1 ? args : { ...args, count });
    key = newKey();
    return receipt;
  };
}

/** Without the "for", "Buy 20 Gems" would seem to buy gems. A price in coins needs none. */
const labelOf = (op: string, currency: string | undefined) => `${humanize(op)} ${currency ? "for " : ""}`;

/** Returns why the player cannot pay a price, or "" if they can. */
function whyUnaffordable(context: PageContext, { price, currency = balanceName }: Price): string {
  const shortfall = price - context.moneyIn(currency);
  const unit = currency === balanceName ? "" : ` ${titleOf(context.titles, currency)}`;
  return shortfall > 0 ? `You need ${shortfall} more${unit}` : "";
}

/** The button that buys an unlock or a bundle, or upgrades an unlock. */
export function purchaseButton(context: PageContext, op: "buy" | "upgrade", ware: Ware, cost: Price): HTMLElement {
  const send = trader(context, op, ware);
  const isBundle = context.economy.bundles?.some(({ name }) => name === ware.name);
  const purchase = async () => {
    const receipt = await send();
    if (isBundle) {
      showGains(context, ware, receipt);
    }
  };
  const label = labelOf(op, cost.currency);
  const price = quantity(cost.price, cost.currency, context.titles);
  const reason = whyUnaffordable(context, cost);
  return disabledIf(Boolean(reason), asyncButton(`small bright ${op}`, purchase, label, price), reason);
}

/** A field for a count from 1 to `most`, and a button that shows the total, and buys or sells that many. */
export function countedTrade(
  context: PageContext,
  op: "buy" | "sell",
  ware: Ware,
  { price, currency, most }: Price & { most: number },
): HTMLElement {
  const send = trader(context, op, ware);
  const field = input({ type: "number", min: "1", max: String(Math.max(most, 1)), value: "1", required: true });
  field.ariaLabel = `How many to ${op}: ${ware.title}`;
  field.hidden = most < 2;
  const total = element("span", "");
  const look = op === "buy" ? "small bright buy" : "small sell";
  const control = asyncButton(look, () => send(field.valueAsNumber), labelOf(op, currency), total);
  const whyNot = (cost: number) => {
    if (most < 1) {
      return "You have no room for more";
    }
    if (!field.validity.valid) {
      return `Enter a number from 1 to ${most}`;
    }
    return op === "buy" ? whyUnaffordable(context, { price: cost, currency }) : "";
  };
  const update = () => {
    const cost = price * (field.validity.valid ? field.valueAsNumber : 1);
    total.replaceChildren(quantity(cost, currency, context.titles));
    const reason = whyNot(cost);
    disabledIf(Boolean(reason), control, reason);
  };
  field.addEventListener("input", update);
  update();
  return element("span", "counted-trade", field, control);
}

/** The button that sells an unlock. It asks first, because the upgrades go too. */
export function sellUnlockButton(context: PageContext, ware: Ware, { price, currency }: Price): HTMLElement {
  const send = trader(context, "sell", ware);
  const sell = () => send().catch(showError);
  const ask = () => showConfirmDialog(`Sell ${ware.title}?`, "Its upgrades go with it.", "Sell", sell);
  return button("small sell", ask, labelOf("sell", currency), quantity(price, currency, context.titles));
}

/** The button that uses up one item. If the item holds anything, it then shows what that was. */
export function consumeButton(context: PageContext, ware: Ware, holdsGoods: boolean): HTMLElement {
  const send = trader(context, "consume", ware);
  const consume = async () => {
    const receipt = await send();
    if (holdsGoods) {
      showGains(context, ware, receipt);
    }
  };
  return asyncButton("small bright consume", consume, holdsGoods ? "Open" : "Use");
}

function showGains(context: PageContext, ware: Ware, { amount, currencies, items }: Receipt): void {
  const changes = Object.entries({ [balanceName]: amount, ...currencies, ...items });
  const gains = goodsList(Object.fromEntries(changes.filter(([, change]) => change > 0)), context.titles);
  const text = gains.length > 0 ? element("p", "gains", "You got ", ...gains, ".") : element("p", "", "It was empty.");
  showDialog(ware.title, text, element("div", "actions", button("secondary", closeDialog, "OK")));
}
