// The Arena page, which lists the quests and the player's progress in each.

import type { Goal, Progress, Quest } from "../../../sdk/index.ts";
import { requestBattle } from "../../battle/join.ts";
import { coins, element, setFill } from "../../ui/dom.ts";
import { humanize, pluralize } from "../../ui/format.ts";
import { asyncButton } from "../../ui/forms.ts";
import { moreGoods, quantity } from "../../ui/goods.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { heading } from "../widgets.ts";

export const arena: Page = {
  name: "arena",
  title: "Arena",
  appliesTo: ({ quests }) => Boolean(quests?.length),
  open: (context) => [context.reactive("stack", () => render(context))],
};

const isDone = ({ career }: PageContext, quest: string) => (career.quests?.[quest]?.completed ?? 0) > 0;

function render(context: PageContext): Content {
  const quests = context.economy.quests ?? [];
  const done = quests.filter(({ name }) => isDone(context, name)).length;
  const bar = element("div", "bar progress");
  setFill(bar, done / quests.length);
  return [
    heading("Arena", `Set battles against bots. You have completed ${done} of ${quests.length}.`),
    bar,
    element("div", "wares", ...quests.map((quest) => questCard(context, quest))),
  ];
}

function questCard(context: PageContext, quest: Quest): HTMLElement {
  const progress = context.career.quests?.[quest.name];
  const missing = (quest.needs ?? [])
    .filter((name) => !isDone(context, name))
    .map((name) => `“${context.questTitle(name)}”`);
  const done = isDone(context, quest.name);
  const goals = [
    ...(quest.win ? [element("li", "", "Win the battle")] : []),
    ...(quest.goals ?? []).map((goal) => goalRow(goal, progress)),
  ];
  const attempt = () => requestBattle(context.client, { way: "attempt", game: context.game.name, quest: quest.name });
  let status: Node | string = "";
  if (done) {
    status = element("span", "tag gain", "Completed");
  } else if (progress) {
    status = element("span", "tag", pluralize(progress.attempts, "attempt"));
  }
  const article = element(
    "article",
    `panel ware quest${missing.length > 0 ? " locked" : ""}`,
    element(
      "header",
      "",
      element("div", "", element("b", "", quest.title), element("p", "caption", context.modeTitle(quest.mode))),
      status,
    ),
    element("div", "stack tight", element("p", "faint", quest.story), element("ul", "", ...goals)),
    element(
      "footer",
      "",
      element(
        "span",
        "",
        ...(done ? [coins(quest.repeat)] : firstRewardOf(context, quest)),
        ...moreGoods(" and ", done ? quest.repeat_gives : quest.gives, context.titles),
      ),
      missing.length > 0
        ? element("span", "faint", `After ${missing.join(" and ")}`)
        : asyncButton("small bright", attempt, done ? "Again" : "Start"),
    ),
  );
  article.dataset.quest = quest.name;
  return article;
}

/**
 * Describes the reward for a first completion. If the player already owns the prize item, they get its price
 * instead, unless it is a starter item.
 */
function firstRewardOf(context: PageContext, quest: Quest): Content {
  const item = context.item(quest.item);
  if (item && context.levelOf(item) === 0) {
    return [coins(quest.reward), ` and ${item.title}`];
  }
  if (!item?.price || item.starter) {
    return [coins(quest.reward)];
  }
  const note = element("span", "faint", ` with the price of ${item.title}, which you own`);
  if (item.currency) {
    return [coins(quest.reward), " and ", quantity(item.price, item.currency, context.titles), note];
  }
  return [coins(quest.reward + item.price), note];
}

function goalRow({ statistic, at_least, at_most }: Goal, progress: Progress | undefined): HTMLElement {
  const bounds = [at_least ? `at least ${at_least}` : "", at_most === undefined ? "" : `at most ${at_most}`];
  const last = progress?.last?.[statistic];
  const met = last !== undefined && last >= (at_least ?? 0) && last <= (at_most ?? last);
  const lastTime = last === undefined ? "" : element("span", met ? "gain" : "loss", ` · last time ${last}`);
  return element("li", "", `${humanize(statistic)}: ${bounds.filter(Boolean).join(", ")}`, lastTime);
}
