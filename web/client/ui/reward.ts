import type { Ended, Reward } from "../../sdk/index.ts";
import { coins, element, readable } from "./dom.ts";
import { exactDuration, signed } from "./words.ts";

const figure = (caption: string, value: Node | string, detail: Node | string) =>
  element("div", "", element("span", "caption", caption), element("b", "", value), element("span", "faint", detail));

export const changeOf = (amount: number) => element("span", amount < 0 ? "loss" : "gain", signed(amount));

/** What players call a reward's quest and item. */
export interface Titles {
  quest?: string;
  item?: string;
}

/** What a battle came to, for the end screen. */
export function rewardOf(reward: Reward, titles: Titles = {}): HTMLElement[] {
  if (reward.unpaid === "private") return [note(whyPrivatePaysNothing)];
  const { amount, earnings = [], balance, quest, item } = reward;
  const reasons = earnings.map((earning) => `${readable(earning.for)} ${earning.amount}`).join(" · ");
  const figures = [figure("Earned", coins(amount), reasons), figure("Balance", coins(balance), "")];
  if (reward.rated) figures.push(figure("New rating", String(reward.rating), changeOf(reward.rating_change ?? 0)));
  if (quest) figures.push(figure("Quest", reward.completed ? "Completed" : "Not completed", titles.quest ?? ""));
  if (item) figures.push(figure("Prize", titles.item ?? readable(item), ""));
  if (reward.unpaid) figures.push(note(whyUnpaid(reward)));
  if (reward.spared) figures.push(note("A server fault kept your side from playing, so this costs you no rating."));
  return figures;
}

const whyGivingUpPaysNothing = "Giving up earns nothing.";
const whyPrivatePaysNothing = "A private battle pays nothing and changes no rating.";

const note = (text: string) => element("p", "unpaid", text);

function whyUnpaid({ unpaid, seconds, least_seconds = 0 }: Reward): string {
  const least = exactDuration(least_seconds);
  // Rounding may have brought a time that fell short up to the least.
  const played = exactDuration(Math.min(seconds, least_seconds - 1));
  const reasons: Record<string, string> = {
    forfeit: whyGivingUpPaysNothing,
    left: "You left before the end, which earns nothing and costs nothing.",
    no_opponent: "With bots off, a battle pays only if another person plays against you.",
    short_battle: `This battle was too short to pay. It must last at least ${least}.`,
    short_stay: `You played for ${played}, and it takes at least ${least} to be paid.`,
    idle: "You pressed no key and gave no order, so this battle pays nothing.",
    no_reward: "This mode pays nothing for this outcome.",
    wallet_full: "Your wallet is full, so it could not take all that you earned.",
  };
  return reasons[unpaid ?? ""] ?? "This battle pays nothing.";
}

/** Says why no reward is coming, unless one is. */
export function withoutReward({ reason, result }: Ended, isPrivate = false): HTMLElement[] {
  if (isPrivate) return [note(whyPrivatePaysNothing)];
  if (reason === "forfeited") return [note(whyGivingUpPaysNothing)];
  return result ? [] : [note("A battle that is stopped pays nothing and changes no rating.")];
}
