import type { Goal, Progress, Quest } from "../../../sdk/index.ts";
import { coins, element, readable, setFill } from "../../ui/dom.ts";
import { action } from "../../ui/forms.ts";
import { count } from "../../ui/words.ts";
import { launch } from "../../wish.ts";
import { heading } from "../parts.ts";
import type { Content, Page, Visit } from "../visit.ts";

export const arena: Page = {
  name: "arena",
  title: "Arena",
  suits: ({ quests }) => Boolean(quests?.length),
  open: (visit) => [visit.live("stack", () => render(visit))],
};

const isDone = ({ career }: Visit, quest: string) => (career.quests?.[quest]?.completed ?? 0) > 0;

function render(visit: Visit): Content {
  const quests = visit.economy.quests ?? [];
  const done = quests.filter(({ name }) => isDone(visit, name)).length;
  const bar = element("div", "bar progress");
  setFill(bar, done / quests.length);
  return [
    heading("Arena", `Set battles against bots. You have completed ${done} of ${quests.length}.`),
    bar,
    element("div", "wares", ...quests.map((quest) => card(visit, quest))),
  ];
}

function card(visit: Visit, quest: Quest): HTMLElement {
  const progress = visit.career.quests?.[quest.name];
  const missing = (quest.needs ?? [])
    .filter((name) => !isDone(visit, name))
    .map((name) => `“${visit.questTitle(name)}”`);
  const done = isDone(visit, quest.name);
  const goals = [
    ...(quest.win ? [element("li", "", "Win the battle")] : []),
    ...(quest.goals ?? []).map((goal) => goalOf(goal, progress)),
  ];
  const attempt = () => launch(visit.client, { way: "attempt", game: visit.game.name, quest: quest.name });
  const status = done
    ? element("span", "tag gain", "Completed")
    : progress
      ? element("span", "tag", count(progress.attempts, "attempt"))
      : "";
  const made = element(
    "article",
    `panel ware quest${missing.length > 0 ? " locked" : ""}`,
    element(
      "header",
      "",
      element("div", "", element("b", "", quest.title), element("p", "caption", visit.modeTitle(quest.mode))),
      status,
    ),
    element("div", "stack tight", element("p", "faint", quest.story), element("ul", "", ...goals)),
    element(
      "footer",
      "",
      element("span", "", ...(done ? [coins(quest.repeat)] : firstRewardOf(visit, quest))),
      missing.length > 0
        ? element("span", "faint", `After ${missing.join(" and ")}`)
        : action("small bright", attempt, done ? "Again" : "Start"),
    ),
  );
  made.dataset.quest = quest.name;
  return made;
}

/** A prize that the player owns is paid at its price, unless everybody starts with it. */
function firstRewardOf(visit: Visit, quest: Quest): Content {
  const item = visit.item(quest.item);
  if (item && visit.levelOf(item) === 0) return [coins(quest.reward), ` and ${item.title}`];
  if (!item?.price || item.starter) return [coins(quest.reward)];
  const note = element("span", "faint", ` with the price of ${item.title}, which you own`);
  return [coins(quest.reward + item.price), note];
}

function goalOf({ statistic, at_least, at_most }: Goal, progress: Progress | undefined): HTMLElement {
  const bounds = [at_least ? `at least ${at_least}` : "", at_most === undefined ? "" : `at most ${at_most}`];
  const last = progress?.last?.[statistic];
  const met = last !== undefined && last >= (at_least ?? 0) && last <= (at_most ?? last);
  const lastTime = last === undefined ? "" : element("span", met ? "gain" : "loss", ` · last time ${last}`);
  return element("li", "", `${readable(statistic)}: ${bounds.filter(Boolean).join(", ")}`, lastTime);
}
