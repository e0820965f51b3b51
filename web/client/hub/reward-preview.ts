// Describes what a win will pay, before the player starts a battle.

import type { Mode, Payment } from "../../sdk/index.ts";
import { coins } from "../ui/dom.ts";
import { formatExactDuration } from "../ui/format.ts";
import { type GoodsTitles, moreGoods } from "../ui/goods.ts";
import type { Content } from "./page.ts";
import { parseSeconds } from "./parameter-field.ts";

/** Returns what a win pays with the chosen parameters, and on what conditions. */
export function rewardPreview(
  payment: Payment | undefined,
  titles: GoodsTitles,
  mode: Mode,
  chosen: Record<string, string> = {},
): Content {
  if (!payment) {
    return [];
  }
  const settingOf = (name: string) => chosen[name] ?? mode.parameters?.find((other) => other.name === name)?.default;
  const minDuration = formatExactDuration(payment.least_seconds);
  const timeLimit = parseSeconds(settingOf("time_limit") ?? "");
  if (timeLimit > 0 && timeLimit < payment.least_seconds) {
    return [`With a time limit under ${minDuration}, it pays nothing.`];
  }

  const conditions = [
    ...(payment.least_seconds > 0 ? [`you play for at least ${minDuration}`] : []),
    ...(settingOf("bots") === "off" && !mode.unseated_teams ? ["another person plays against you"] : []),
  ];
  const bonuses = payment.bonuses?.length ? " and bonuses" : "";
  return [
    "A win pays ",
    coins(payment.win),
    ...moreGoods(", ", payment.win_gives, titles),
    bonuses,
    conditions.length > 0 ? `, if ${conditions.join(" and ")}.` : ".",
  ];
}
