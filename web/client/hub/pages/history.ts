// The History page, which lists the player's past battles with links to their replays.

import type { Reward } from "../../../sdk/index.ts";
import { coins, element, playerName } from "../../ui/dom.ts";
import { formatClock, formatDateTime, humanize } from "../../ui/format.ts";
import { moreGoods } from "../../ui/goods.ts";
import { signedAmount } from "../../ui/reward.ts";
import { watchLink } from "../../watch/links.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { heading, pagedTable } from "../widgets.ts";

const columns = ["When", "Battle", "Against", "Outcome", "#Length", "#Earned", "#Rating", "#Replay"];
const outcomeClasses: Record<string, string> = { win: "gain", loss: "loss", forfeit: "loss" };

export const history: Page = {
  name: "history",
  title: "History",
  open(context) {
    const { wins, draws, losses } = context.career;
    return [
      heading("Match history", `Rated battles: ${wins} won, ${draws} drawn, ${losses} lost.`),
      pagedTable(columns, "You have finished no battle yet.", async (before) => {
        const { battles, next } = await context.client.request("history", { game: context.game.name, before });
        return { rows: (battles ?? []).map((battle) => rowOf(context, battle)), next };
      }),
    ];
  },
};

function rowOf(context: PageContext, battle: Reward): Content {
  const { quest, opponents = [], outcome } = battle;
  const names = opponents.flatMap((opponent, i) => [i > 0 ? ", " : "", playerName(opponent)]);
  const statistics = Object.entries(battle.statistics ?? {}).map(([name, value]) => `${humanize(name)} ${value}`);
  const gains = { ...battle.currencies, ...battle.items };
  return [
    formatDateTime(battle.time),
    quest
      ? context.questTitle(quest)
      : context.modeTitle(battle.mode) + (battle.unpaid === "private" ? " (private)" : ""),
    names.length > 0 ? element("span", "", ...names) : element("span", "faint", "Bots"),
    Object.assign(element("span", outcomeClasses[outcome] ?? "", humanize(outcome)), { title: statistics.join(" · ") }),
    formatClock(battle.seconds),
    element("span", "", coins(battle.amount), ...moreGoods(", ", gains, context.titles)),
    battle.rated ? element("span", "", `${battle.rating} `, signedAmount(battle.rating_change ?? 0)) : "",
    watchLink("replay", battle.battle),
  ];
}
