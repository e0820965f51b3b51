// Tells a player what they will take into a battle, and whether they can lose it.

import type { Bring, Mode } from "../../sdk/index.ts";
import { element } from "../ui/dom.ts";
import { titleOf } from "../ui/goods.ts";
import type { Content, PageContext } from "./page.ts";

export function stakeSummary(context: PageContext, mode: Mode, isPrivate: boolean): Content {
  const { bring } = mode;
  if (!bring) {
    return [];
  }
  const limits = Object.entries(bring.items ?? {});
  const terms = () => element("p", "faint", termsOf(mode, bring, isPrivate));
  if (limits.length === 0) {
    return [terms()];
  }
  const summary = context.reactive("stack tight", () => {
    const brought = limits.flatMap(([name, most]) => {
      const count = Math.min(most, context.career.inventory?.[name] ?? 0);
      return count > 0 ? [`${titleOf(context.titles, name)} × ${count}`] : [];
    });
    return [
      element("span", "caption", bring.at_stake && !isPrivate ? "You bring, at stake" : "You bring"),
      element("b", "", brought.join(" · ") || "Nothing: you own none of the items that this mode takes"),
      terms(),
    ];
  });
  summary.id = "stake";
  return [summary];
}

function termsOf(mode: Mode, { at_stake, lost_at_end }: Bring, isPrivate: boolean): string {
  if (isPrivate) {
    return "In a private battle you get back just what you brought.";
  }
  if (!at_stake) {
    return "What you do not use up stays yours, however the battle goes.";
  }
  const ways = [
    "you are destroyed",
    ...(mode.absence?.lapse_days ? [] : ["you leave"]),
    ...(lost_at_end ? ["the battle ends before you get out"] : []),
  ];
  return `You lose all that you carry if ${new Intl.ListFormat("en", { type: "disjunction" }).format(ways)}.`;
}
