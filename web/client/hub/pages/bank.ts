// The Bank page: the daily grant and the ledger.

import type { Transaction } from "../../../sdk/index.ts";
import { coins, element, setText } from "../../ui/dom.ts";
import { formatDateTime, formatDuration, humanize } from "../../ui/format.ts";
import { asyncButton } from "../../ui/forms.ts";
import { changesList, titleOf } from "../../ui/goods.ts";
import { signedAmount } from "../../ui/reward.ts";
import type { Page, PageContext } from "../page.ts";
import { heading, pagedTable } from "../widgets.ts";

export const bank: Page = {
  name: "bank",
  title: "Bank",
  appliesTo: ({ daily_grant, rewards, items, quests, counted_items, bundles, currencies = [] }) =>
    daily_grant > 0 ||
    currencies.length > 1 ||
    [rewards, items, quests, counted_items, bundles].some((list) => list?.length),
  open: (context) => [
    ...(context.economy.daily_grant > 0 ? [heading("Bank"), dailyGrantPanel(context)] : []),
    heading("Ledger", "Everything that has changed your money or your items."),
    context.reactive("", () => [ledgerTable(context)]),
  ],
};

function dailyGrantPanel(context: PageContext): HTMLElement {
  const { client, game, economy, signal } = context;
  const claim = Object.assign(
    asyncButton("primary", () => client.request("bank", { game: game.name }), "Claim"),
    { id: "claim" },
  );
  const status = element("span", "faint");
  const update = () => {
    const wait = context.career.next_grant - Date.now() / 1000;
    claim.hidden = wait > 0;
    setText(status, wait > 0 ? `Claimed. The next is due in ${formatDuration(wait)}.` : "Yours to take, once a day.");
  };
  update();
  client.on("profile", update, signal);
  const timer = setInterval(update, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  const summary = element(
    "div",
    "",
    element("span", "caption", "Daily grant"),
    element("b", "", coins(economy.daily_grant)),
    status,
  );
  return element("div", "panel figures grant", summary, claim);
}

function ledgerTable(context: PageContext): HTMLElement {
  return pagedTable(["When", "What", "#Amount", "#Balance"], "Nothing yet.", async (before) => {
    const { lines, next } = await context.client.request("ledger", { before });
    const rows = (lines ?? []).map((line) => [
      formatDateTime(line.time),
      lineCell(context, line),
      line.amount ? signedAmount(line.amount) : "",
      coins(line.balance),
    ]);
    return { rows, next };
  });
}

/** Shows what caused a line, and below that what it changed besides the balance. */
function lineCell(context: PageContext, line: Transaction): HTMLElement {
  const itemTitles = line.game === context.game.name ? context.titles : undefined;
  const currencies = changesList(line.currencies ?? {}, context.titles);
  const items = changesList(line.items ?? {}, itemTitles);
  const separator = currencies.length > 0 && items.length > 0 ? ", " : "";
  const changes = element("div", "", ...currencies, separator, ...items);
  return element("div", "ledger-line", element("bdi", "", describeTransaction(context, line)), changes);
}

/** The ledger covers every game, but quest titles are known only for the game that the hub shows. */
function describeBattle(context: PageContext, { game, mode, quest }: Transaction): string {
  const isCurrentGame = game === context.game.name;
  if (quest) {
    return `Quest: ${isCurrentGame ? context.questTitle(quest) : humanize(quest)}`;
  }
  if (!mode) {
    return "Battle";
  }
  const modes = context.client.welcome?.games?.find(({ name }) => name === game)?.modes;
  return `Battle: ${modes?.find(({ name }) => name === mode)?.title ?? humanize(mode)}`;
}

const tradeVerbs = new Map([
  ["buy", "Bought"],
  ["upgrade", "Upgraded"],
  ["sell", "Sold"],
  ["consume", "Used"],
]);

const stakeLabels = new Map([
  ["brought", "Taken into battle"],
  ["kept", "Brought home"],
  ["earned", "Earned in battle"],
]);

function describeTransaction(context: PageContext, line: Transaction): string {
  const { kind, detail = "", reason } = line;
  if (kind === "bank") {
    return "Daily grant";
  }
  if (kind === "battle") {
    return describeBattle(context, line);
  }
  const verb = tradeVerbs.get(kind);
  if (verb) {
    const [game, item = ""] = detail.split("/");
    return `${verb}: ${titleOf(game === context.game.name ? context.titles : undefined, item)}`;
  }
  // The detail of a stake is its battle's id, which means nothing to a player.
  const label = stakeLabels.get(kind);
  return [label ?? humanize(kind), reason || (label ? "" : detail)].filter(Boolean).join(": ");
}
