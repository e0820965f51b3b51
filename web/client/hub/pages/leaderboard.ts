// The Leaderboard page: the top 100 players and the player's own rank.

import { element, playerName } from "../../ui/dom.ts";
import { pluralize } from "../../ui/format.ts";
import type { Page } from "../page.ts";
import { asyncContent, heading, Table } from "../widgets.ts";

export const leaderboard: Page = {
  name: "leaderboard",
  title: "Leaderboard",
  appliesTo: (_, { modes }) => modes?.some(({ ranked }) => ranked) ?? false,
  open: ({ client, game, profile }) => [
    asyncContent(async () => {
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
      return [
        heading("Leaderboard", own),
        leaders.length > 0 ? table.element : element("p", "faint", "Nobody has one yet."),
      ];
    }),
  ],
};
