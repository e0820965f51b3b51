// The Leaderboards page: a tab for the ratings, and one for each leaderboard that the game's rules declare.

import type { Game } from "../../../sdk/index.ts";
import { StoredValue } from "../../storage.ts";
import { element, playerName } from "../../ui/dom.ts";
import { pluralize } from "../../ui/format.ts";
import { tabs } from "../../ui/forms.ts";
import type { Content, Page, PageContext } from "../page.ts";
import { scoreBoard } from "../score-board.ts";
import { asyncContent, heading, Table } from "../widgets.ts";

const lastBoard = new StoredValue<string>("board");

const isRated = ({ modes }: Game) => modes?.some(({ ranked }) => ranked) ?? false;

export const leaderboard: Page = {
  name: "leaderboard",
  title: "Leaderboards",
  appliesTo: ({ leaderboards }, game) => isRated(game) || Boolean(leaderboards?.length),
  open: (context) => {
    const choices = (context.economy.leaderboards ?? []).map((board) => ({
      name: `board:${board.name}`,
      title: board.title,
      render: () => scoreBoard(context, board),
    }));
    if (isRated(context.game)) {
      choices.unshift({ name: "ratings", title: "Ratings", render: () => [asyncContent(() => ratings(context))] });
    }
    const shown = element("div", "stack");
    const boardTabs = tabs(choices, lastBoard.value, ({ name, render }) => {
      lastBoard.value = name;
      shown.replaceChildren(...render());
    });
    boardTabs.classList.add("boards");
    return choices.length > 1 ? [boardTabs, shown] : [shown];
  },
};

async function ratings({ client, game, profile }: PageContext): Promise<Content> {
  const board = await client.request("leaderboard", { game: game.name, limit: 100 });
  const leaders = board.leaders ?? [];
  if (board.own && leaders.every(({ id }) => id !== profile.id)) {
    leaders.push(board.own);
  }
  const table = new Table(["#Place", "Player", "#Rating", "#Won", "#Drawn", "#Lost"]);
  for (const leader of leaders) {
    const numbers = [leader.rating, leader.wins, leader.draws, leader.losses].map(String);
    table.add([String(leader.place), playerName(leader), ...numbers], leader.id === profile.id ? "own" : "");
  }
  const own = board.own
    ? `You are number ${board.own.place} of ${pluralize(board.count, "rated player")}.`
    : "Fight a ranked battle against a person to get a place.";
  return [heading("Ratings", own), leaders.length > 0 ? table.element : element("p", "faint", "Nobody has one yet.")];
}
