import type { Reward } from "../../sdk/index.ts";
import { coins, element, readable } from "./dom.ts";
import { signed } from "./words.ts";

const figure = (caption: string, value: Node | string, detail: Node | string) =>
  element("div", "", element("span", "caption", caption), element("b", "", value), element("span", "faint", detail));

export const changeOf = (amount: number) => element("span", amount < 0 ? "loss" : "gain", signed(amount));

/** What a battle came to, for the end screen. */
export function rewardOf(reward: Reward): HTMLElement[] {
  const { amount, earnings = [], balance, quest, item } = reward;
  const reasons = earnings.map((earning) => `${readable(earning.for)} ${earning.amount}`).join(" · ");
  const figures = [figure("Earned", coins(amount), reasons), figure("Balance", coins(balance), "")];
  if (reward.rated) figures.push(figure("New rating", String(reward.rating), changeOf(reward.rating_change ?? 0)));
  if (quest) figures.push(figure("Quest", reward.completed ? "Completed" : "Not completed", readable(quest)));
  if (item) figures.push(figure("Prize", readable(item), ""));
  return figures;
}
