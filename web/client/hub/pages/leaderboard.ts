import { element, nameOf } from "../../ui/dom.ts";
import { count } from "../../ui/words.ts";
import { heading, loaded, Table } from "../parts.ts";
import type { Page } from "../visit.ts";

export const leaderboard: Page = {
  name: "leaderboard",
  title: "Leaderboard",
  suits: (_, { modes }) => modes?.some(({ ranked }) => ranked) ?? false,
  open: ({ client, game, profile }) => [
    loaded(async () => {
      const board = await client.request("leaderboard", { game: game.name, limit: 100 });
      const leaders = board.leaders ?? [];
      if (board.own && leaders.every(({ id }) => id !== profile.id)) leaders.push(board.own);
      const table = new Table(["#Place", "Player", "#Rating", "#Won", "#Drawn", "#Lost"]);
      for (const leader of leaders) {
        const figures = [leader.rating, leader.wins, leader.draws, leader.losses].map(String);
        table.add([String(leader.place), nameOf(leader), ...figures], leader.id === profile.id ? "own" : "");
      }
      const own = board.own
        ? `You are number ${board.own.place} of ${count(board.count, "rated player")}.`
        : "Fight a ranked battle against a person to get a place.";
      return [
        heading("Leaderboard", own),
        leaders.length > 0 ? table.element : element("p", "faint", "Nobody has one yet."),
      ];
    }),
  ],
};
