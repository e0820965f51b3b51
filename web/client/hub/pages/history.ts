import type { Reward } from "../../../sdk/index.ts";
import { clock, coins, element, nameOf, readable } from "../../ui/dom.ts";
import { changeOf } from "../../ui/reward.ts";
import { moment } from "../../ui/words.ts";
import { watchLink } from "../../watch/links.ts";
import { heading, pagedTable } from "../parts.ts";
import type { Content, Page, Visit } from "../visit.ts";

const columns = ["When", "Battle", "Against", "Outcome", "#Length", "#Earned", "#Rating", "#Replay"];
const looks: Record<string, string> = { win: "gain", loss: "loss", forfeit: "loss" };

export const history: Page = {
  name: "history",
  title: "History",
  open(visit) {
    const { wins, draws, losses } = visit.career;
    return [
      heading("Match history", `Rated battles: ${wins} won, ${draws} drawn, ${losses} lost.`),
      pagedTable(columns, "You have finished no battle yet.", async (before) => {
        const { battles, next } = await visit.client.request("history", { game: visit.game.name, before });
        return { rows: (battles ?? []).map((battle) => rowOf(visit, battle)), next };
      }),
    ];
  },
};

function rowOf(visit: Visit, battle: Reward): Content {
  const { quest, opponents = [], outcome } = battle;
  const names = opponents.flatMap((opponent, i) => [i > 0 ? ", " : "", nameOf(opponent)]);
  const statistics = Object.entries(battle.statistics ?? {}).map(([name, value]) => `${readable(name)} ${value}`);
  return [
    moment(battle.time),
    quest ? visit.questTitle(quest) : visit.modeTitle(battle.mode) + (battle.unpaid === "private" ? " (private)" : ""),
    names.length > 0 ? element("span", "", ...names) : element("span", "faint", "Bots"),
    Object.assign(element("span", looks[outcome] ?? "", readable(outcome)), { title: statistics.join(" · ") }),
    clock(battle.seconds),
    coins(battle.amount),
    battle.rated ? element("span", "", `${battle.rating} `, changeOf(battle.rating_change ?? 0)) : "",
    watchLink("replay", battle.battle),
  ];
}
