// Renders the score tables, for the scoreboard and the end screen.

import type { Client, Result, View } from "../../sdk/index.ts";
import { isFreeForAll, type Lineup, seatColor, seatName, teamColor, teamName, teamsOf } from "../battle/teams.ts";
import { element, setTeamColor } from "./dom.ts";
import { humanize } from "./format.ts";
import { playerButton } from "./player-menu.ts";

export type Scores = Pick<Result, "scores" | "seats" | "titles">;

const mainColumns = ["kills", "deaths", "damage"];
const recordPrefix = "record.";

/** Returns the current scores and statistics, in the same form as a result. */
export function currentScores(view: View): Scores {
  const scores: number[] = [];
  const seats: Record<string, number>[] = [];
  for (const entity of view.entities.values()) {
    if (entity.has("score.points")) {
      scores[entity.team] = entity.get("score.points");
    }
    const fields = [...entity.kind.slots.keys()].filter((name) => name.startsWith(recordPrefix));
    if (fields.length === 0) {
      continue;
    }
    seats[entity.seat] = Object.fromEntries(fields.map((name) => [name.slice(recordPrefix.length), entity.get(name)]));
  }
  return { scores, seats };
}

/** Returns a team's rank, counting from 1. Teams with equal points share a rank. */
export const rankOf = (scores: Scores["scores"], team: number) =>
  1 + (scores ?? []).filter((points) => points > (scores?.[team] ?? 0)).length;

const row = (tag: string, className: string, cells: (Node | string)[]) =>
  element("tr", className, ...cells.map((cell) => element(tag, "", cell)));

/**
 * Returns one table per team, or a single table in a free-for-all, with a column for each of the game's statistics.
 * With a `client`, the other players' names open their menus.
 */
export function scoreTables(battle: Lineup, { scores, seats, titles = [] }: Scores, client?: Client): HTMLElement[] {
  const columns = columnsOf(seats);
  const stat = (seat: number, name = "") => seats?.[seat]?.[name] ?? 0;
  const hasBots = battle.scene.parameters?.bots !== "off" && !battle.scene.absence?.lapse_days;
  const listed = Array.from({ length: battle.scene.seats }, (_, seat) => seat)
    .filter((seat) => hasBots || battle.roster.has(seat) || stat(seat, "deaths") > 0)
    .sort((a, b) => stat(b, columns[0]) - stat(a, columns[0]));

  const nameOf = (seat: number) => {
    const occupant = battle.roster.get(seat);
    const name =
      client && occupant?.player && occupant.name && seat !== battle.seat
        ? playerButton(client, { id: occupant.player, name: occupant.name, clan_tag: occupant.clan_tag })
        : seatName(battle, seat);
    if (occupant?.forfeited || stat(seat, "forfeited")) {
      return element("span", "", name, " (gave up)");
    }
    return occupant?.away ? element("span", "", name, " (away)") : name;
  };
  const headings = [...columns.map(humanize), ...(titles.length > 0 ? ["Titles"] : [])];
  const rowOf = (seat: number, ...first: (Node | string)[]) => {
    const earned = titles
      .filter((title) => title.seat === seat)
      .map(({ title, description }) => Object.assign(element("span", "tag", title), { title: description ?? "" }));
    const cells = columns.map((name) => String(stat(seat, name)));
    const otherClass = battle.roster.has(seat) ? "" : "bot";
    const className = seat === battle.seat ? "own" : otherClass;
    return row("td", className, [
      ...first,
      ...cells,
      ...(titles.length > 0 ? [element("div", "titles", ...earned)] : []),
    ]);
  };

  if (isFreeForAll(battle.scene)) {
    const points = (seat: number) => scores?.[seat] ?? 0;
    const rows = listed
      .sort((a, b) => points(b) - points(a))
      .map((seat) => {
        const rankBadge = setTeamColor(element("b", "place", String(rankOf(scores, seat))), seatColor(battle, seat));
        return rowOf(seat, element("span", "", rankBadge, nameOf(seat)), element("b", "", String(points(seat))));
      });
    return [element("table", "everyone", row("th", "", ["Player", "Score", ...headings]), ...rows)];
  }
  return teamsOf(battle).map((team) => {
    const rows = listed.filter((seat) => battle.teamOf(seat) === team).map((seat) => rowOf(seat, nameOf(seat)));
    const caption = element("caption", "", teamName(battle, team), element("b", "", String(scores?.[team] ?? 0)));
    const table = element("table", "", caption, row("th", "", ["Player", ...headings]), ...rows);
    return setTeamColor(table, teamColor(battle, team));
  });
}

function columnsOf(seats: Scores["seats"]): string[] {
  const names = new Set(seats?.flatMap((seat) => Object.keys(seat ?? {})));
  names.delete("forfeited");
  const rank = (name: string) => (mainColumns.includes(name) ? mainColumns.indexOf(name) : mainColumns.length);
  // Omit a column that is zero for everyone, unless it is one of the main ones.
  return [...names]
    .filter((name) => mainColumns.includes(name) || seats?.some((seat) => seat?.[name]))
    .sort((a, b) => rank(a) - rank(b));
}

/** Returns the titles that the viewer's seat has earned, with their descriptions. */
export function ownTitles(battle: Lineup, { titles = [] }: Scores): HTMLElement[] {
  return titles
    .filter(({ seat }) => seat === battle.seat)
    .map(({ title, description = "" }) => element("div", "panel", element("b", "", title), description));
}
