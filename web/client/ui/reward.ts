// Renders a battle's reward, or the reason why there is none.

import type { Ended, Reward } from "../../sdk/index.ts";
import { coins, element } from "./dom.ts";
import { formatExactDuration, formatSigned, humanize } from "./format.ts";
import { type GoodsTitles, titleOf } from "./goods.ts";

const statBox = (caption: string, value: Node | string, detail: Node | string) =>
  element("div", "", element("span", "caption", caption), element("b", "", value), element("span", "faint", detail));

export const signedAmount = (amount: number) => element("span", amount < 0 ? "loss" : "gain", formatSigned(amount));

/** The display titles of a reward's quest and goods. */
export interface RewardTitles {
  quest?: string;
  goods?: GoodsTitles;
}

/** Returns the reward's elements for the end screen. */
export function renderReward(reward: Reward, titles: RewardTitles = {}): HTMLElement[] {
  if (reward.unpaid === "private") {
    return [note(whyPrivatePaysNothing)];
  }
  const { amount, earnings = [], balance, quest, item } = reward;
  const reasons = earnings.map((earning) => `${humanize(earning.for)} ${earning.amount}`).join(" · ");
  const boxes = [statBox("Earned", coins(amount), reasons), statBox("Balance", coins(balance), "")];
  for (const [name, gain] of Object.entries({ ...reward.currencies, ...reward.items })) {
    boxes.push(statBox(titleOf(titles.goods, name), signedAmount(gain), ""));
  }
  if (reward.brought || reward.kept) {
    const list = (items: Reward["kept"]) => listItems(items, titles.goods);
    boxes.push(statBox("Brought home", list(reward.kept), `You took in: ${list(reward.brought).toLowerCase()}`));
  }
  if (reward.rated) {
    boxes.push(statBox("New rating", String(reward.rating), signedAmount(reward.rating_change ?? 0)));
  }
  if (quest) {
    boxes.push(statBox("Quest", reward.completed ? "Completed" : "Not completed", titles.quest ?? ""));
  }
  if (item) {
    boxes.push(statBox("Prize", titleOf(titles.goods, item), ""));
  }
  if (reward.unpaid) {
    boxes.push(note(whyUnpaid(reward)));
  }
  if (reward.spared) {
    boxes.push(note("A server fault kept your side from playing, so this costs you no rating."));
  }
  return boxes;
}

function listItems(items: Reward["kept"], titles: GoodsTitles | undefined): string {
  const stacks = Object.entries(items ?? {}).map(([name, count]) => `${titleOf(titles, name)} × ${count}`);
  return stacks.join(" · ") || "Nothing";
}

const whyGivingUpPaysNothing = "Giving up earns nothing.";
const whyPrivatePaysNothing = "A private battle pays nothing and changes no rating.";

const note = (text: string) => element("p", "unpaid", text);

function whyUnpaid({ unpaid, seconds, least_seconds = 0 }: Reward): string {
  const required = formatExactDuration(least_seconds);
  // The server rounds the time played, which could make a stay that was too short look long enough.
  const played = formatExactDuration(Math.min(seconds, least_seconds - 1));
  const reasons: Record<string, string> = {
    forfeit: whyGivingUpPaysNothing,
    left: "You left before the end, which earns nothing and costs nothing.",
    no_opponent: "With bots off, a battle pays only if another person plays against you.",
    short_battle: `This battle was too short to pay. It must last at least ${required}.`,
    short_stay: `You played for ${played}, and it takes at least ${required} to be paid.`,
    idle: "You pressed no key and gave no order, so this battle pays nothing.",
    no_reward: "This mode pays nothing for this outcome.",
    inventory_full: "You had no room for some of the items that you earned.",
    wallet_full: "Your wallet is full, so it could not take all that you earned.",
  };
  return reasons[unpaid ?? ""] ?? "This battle pays nothing.";
}

/** Explains why there will be no reward. It returns nothing if one is still to come. */
export function renderNoReward({ reason, result }: Ended, isPrivate = false): HTMLElement[] {
  if (isPrivate) {
    return [note(whyPrivatePaysNothing)];
  }
  if (reason === "forfeited") {
    return [note(whyGivingUpPaysNothing)];
  }
  return result || reason === "settled" ? [] : [note("A battle that is stopped pays nothing and changes no rating.")];
}
