import type { Mode, Payment } from "../../sdk/index.ts";
import { coins } from "../ui/dom.ts";
import { exactDuration } from "../ui/words.ts";
import { secondsIn } from "./parameter.ts";
import type { Content } from "./visit.ts";

/** What a win pays with the chosen parameters, and on what conditions. */
export function promiseOf(pay: Payment | undefined, mode: Mode, chosen: Record<string, string> = {}): Content {
  if (!pay) return [];
  const settingOf = (name: string) => chosen[name] ?? mode.parameters?.find((other) => other.name === name)?.default;
  const least = exactDuration(pay.least_seconds);
  const timeLimit = secondsIn(settingOf("time_limit") ?? "");
  if (timeLimit > 0 && timeLimit < pay.least_seconds) return [`With a time limit under ${least}, it pays nothing.`];

  const conditions = [
    ...(pay.least_seconds > 0 ? [`you play for at least ${least}`] : []),
    ...(settingOf("bots") === "off" && !mode.unseated_teams ? ["another person plays against you"] : []),
  ];
  const bonuses = pay.bonuses?.length ? " and bonuses" : "";
  return ["A win pays ", coins(pay.win), bonuses, conditions.length > 0 ? `, if ${conditions.join(" and ")}.` : "."];
}
