import type { Transaction } from "../../../sdk/index.ts";
import { coins, element, readable, setText } from "../../ui/dom.ts";
import { action } from "../../ui/forms.ts";
import { changeOf } from "../../ui/reward.ts";
import { duration, moment } from "../../ui/words.ts";
import { heading, pagedTable } from "../parts.ts";
import type { Page, Visit } from "../visit.ts";

export const bank: Page = {
  name: "bank",
  title: "Bank",
  suits: ({ daily_grant, rewards, items, quests }) =>
    Boolean(daily_grant || rewards?.length || items?.length || quests?.length),
  open: (visit) => [
    ...(visit.economy.daily_grant > 0 ? [heading("Bank"), grant(visit)] : []),
    heading("Ledger", "Everything that has changed your balance."),
    visit.live("", () => [ledger(visit)]),
  ],
};

function grant(visit: Visit): HTMLElement {
  const { client, game, economy, signal } = visit;
  const claim = Object.assign(
    action("primary", () => client.request("bank", { game: game.name }), "Claim"),
    { id: "claim" },
  );
  const when = element("span", "faint");
  const update = () => {
    const wait = visit.career.next_grant - Date.now() / 1000;
    claim.hidden = wait > 0;
    setText(when, wait > 0 ? `Claimed. The next is due in ${duration(wait)}.` : "Yours to take, once a day.");
  };
  update();
  client.on("profile", update, signal);
  const timer = setInterval(update, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  const figure = element(
    "div",
    "",
    element("span", "caption", "Daily grant"),
    element("b", "", coins(economy.daily_grant)),
    when,
  );
  return element("div", "panel figures grant", figure, claim);
}

function ledger(visit: Visit): HTMLElement {
  return pagedTable(["When", "What", "#Amount", "#Balance"], "Nothing yet.", async (before) => {
    const { lines, next } = await visit.client.request("ledger", { before });
    const rows = (lines ?? []).map((line) => [
      moment(line.time),
      describe(visit, line),
      changeOf(line.amount),
      coins(line.balance),
    ]);
    return { rows, next };
  });
}

/** The ledger covers every game, but the page has the titles only of its own. */
function describeBattle(visit: Visit, { game, mode, quest }: Transaction): string {
  const isHere = game === visit.game.name;
  if (quest) return `Quest: ${isHere ? visit.questTitle(quest) : readable(quest)}`;
  if (!mode) return "Battle";
  const modes = visit.client.welcome?.games?.find(({ name }) => name === game)?.modes;
  return `Battle: ${modes?.find(({ name }) => name === mode)?.title ?? readable(mode)}`;
}

function describe(visit: Visit, line: Transaction): string {
  const { kind, detail = "" } = line;
  if (kind === "bank") return "Daily grant";
  if (kind === "battle") return describeBattle(visit, line);
  if (kind !== "buy" && kind !== "upgrade") return detail ? `${readable(kind)}: ${detail}` : readable(kind);
  const [game, item = ""] = detail.split("/");
  const title = (game === visit.game.name && visit.item(item)?.title) || readable(item);
  return `${kind === "buy" ? "Bought" : "Upgraded"}: ${title}`;
}
