// One leaderboard of the rules: its seasons, its prizes, and the top, the player's neighbours or their friends.

import type { Board, GetScores, ScoreEntry, Scores } from "../../sdk/index.ts";
import { element, playerName } from "../ui/dom.ts";
import { formatClock, formatDateTime, formatDuration, formatOrdinal, pluralize } from "../ui/format.ts";
import { asyncButton, tabs } from "../ui/forms.ts";
import { goodsList } from "../ui/goods.ts";
import type { Content, PageContext } from "./page.ts";
import { asyncContent, heading, Table } from "./widgets.ts";

const pageSize = 25;

const views = [
  { name: "top", title: "Top", query: { limit: pageSize } },
  { name: "around", title: "Around me", query: { limit: 11, around_me: true } },
  { name: "friends", title: "Friends", query: { limit: 100, friends: true } },
];

export function scoreBoard(context: PageContext, board: Board): Content {
  const shown = element("div", "stack");
  const seasons = seasonPicker(board);
  let viewQuery: Partial<GetScores> = {};
  const show = () => {
    const query = { ...viewQuery, game: context.game.name, board: board.name, ago: Number(seasons.value) };
    shown.replaceChildren(asyncContent(() => standings(context, board, query)));
  };
  seasons.onchange = show;
  const viewTabs = tabs(views, undefined, ({ query }) => {
    viewQuery = query;
    show();
  });
  return [element("div", "board-controls", viewTabs, board.keep ? seasons : ""), shown];
}

const periodsByDays: Record<number, string> = { 1: "day", 7: "week" };

function seasonPicker({ days = 0, keep = 0 }: Board): HTMLSelectElement {
  const period = periodsByDays[days] ?? "season";
  const latest = days === 1 ? ["Today", "Yesterday"] : [`This ${period}`, `Last ${period}`];
  const select = Object.assign(document.createElement("select"), { id: "season", ariaLabel: "Season" });
  for (let ago = 0; ago <= keep; ago++) {
    select.append(new Option(latest[ago] ?? `${pluralize(ago, period)} ago`, String(ago)));
  }
  return select;
}

async function standings(context: PageContext, board: Board, query: GetScores): Promise<Content> {
  const scores = await context.client.request("scores", query);
  const table = new Table(["#Place", board.clans ? "Clan" : "Player", "#Score"]);
  const listed = new Set<string>();
  let next = 1;
  const add = (entries: ScoreEntry[], count: number) => {
    // The ranking may have moved since the last page.
    for (const entry of entries.filter(({ id }) => !listed.has(id))) {
      listed.add(entry.id);
      const cells = [String(entry.place), playerName(entry), formatScore(entry.score, board.unit)];
      table.add(cells, entry.id === scores.own?.id ? "own" : "");
    }
    next = (entries.at(-1)?.place ?? count) + 1;
    more.hidden = Boolean(query.friends) || next > count;
  };
  const loadMore = async () => {
    const page = await context.client.request("scores", { ...query, around_me: false, from: next, limit: pageSize });
    add(page.entries ?? [], page.count);
  };
  const more = asyncButton("small", loadMore, "Show more");
  add(scores.entries ?? [], scores.count);

  const nobody = query.friends ? "Neither you nor your friends have a score." : "Nobody has a score.";
  return [
    heading(board.title, `${ownPlace(board, scores)} ${seasonEnd(scores, query)}`),
    query.ago ? "" : prizes(context, board),
    ...(listed.size > 0 ? [table.element, more] : [element("p", "faint", nobody)]),
  ];
}

function ownPlace({ clans, unit }: Board, { own, count }: Scores): string {
  const subject = clans ? "Your clan is" : "You are";
  return own
    ? `${subject} number ${own.place} of ${count.toLocaleString("en")}, with ${formatScore(own.score, unit)}.`
    : `${subject} not on this list.`;
}

function seasonEnd({ ends }: Scores, { ago }: GetScores): string {
  if (!ends) {
    return "";
  }
  return ago ? `It ended on ${formatDateTime(ends)}.` : `It ends in ${formatDuration(ends - Date.now() / 1000)}.`;
}

function prizes({ titles }: PageContext, board: Board): HTMLElement | string {
  const lines = (board.prizes ?? []).map(({ from, to, gives }) => {
    const places = from === to ? formatOrdinal(from) : `${formatOrdinal(from)} to ${formatOrdinal(to)}`;
    return element("span", "", `${places}: `, ...goodsList(gives ?? {}, titles));
  });
  const lead = element("span", "faint", board.clans ? "Prizes for each member" : "Prizes");
  return lines.length > 0 ? element("p", "board-prizes", lead, ...lines) : "";
}

function formatScore(score: number, unit: string | undefined): string {
  if (unit === "seconds" && score >= 0) {
    return formatClock(score);
  }
  if (unit === "milliseconds" && score >= 0) {
    return `${formatClock(Math.floor(score / 1000))}.${String(score % 1000).padStart(3, "0")}`;
  }
  return `${score.toLocaleString("en")} ${unit ?? ""}`.trim();
}
