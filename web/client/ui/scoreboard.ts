import type { Result, View } from "../../sdk/index.ts";
import { isFreeForAll, type Lineup, seatColor, seatName, teamColor, teamName, teamsOf } from "../teams.ts";
import { element, readable, tinted } from "./dom.ts";

export type Standing = Pick<Result, "scores" | "seats" | "titles">;

const leading = ["kills", "deaths", "damage"];
const recordPrefix = "record.";

/** The scores and statistics so far, in the shape of a result. */
export function standingOf(view: View): Standing {
  const scores: number[] = [];
  const seats: Record<string, number>[] = [];
  for (const entity of view.entities.values()) {
    if (entity.has("score.points")) scores[entity.team] = entity.get("score.points");
    const fields = [...entity.kind.slots.keys()].filter((name) => name.startsWith(recordPrefix));
    if (fields.length === 0) continue;
    seats[entity.seat] = Object.fromEntries(fields.map((name) => [name.slice(recordPrefix.length), entity.get(name)]));
  }
  return { scores, seats };
}

/** From 1. Teams with equal points share a place. */
export const placeIn = (scores: Standing["scores"], team: number) =>
  1 + (scores ?? []).filter((points) => points > (scores?.[team] ?? 0)).length;

const row = (tag: string, className: string, cells: (Node | string)[]) =>
  element("tr", className, ...cells.map((cell) => element(tag, "", cell)));

/** One table for each team, or one for all in a free-for-all, with a column for each statistic that the game keeps. */
export function scoreTables(battle: Lineup, { scores, seats, titles = [] }: Standing): HTMLElement[] {
  const columns = columnsOf(seats);
  const stat = (seat: number, name = "") => seats?.[seat]?.[name] ?? 0;
  const hasBots = battle.scene.parameters?.bots !== "off" && !battle.scene.absence?.lapse_days;
  const listed = Array.from({ length: battle.scene.seats }, (_, seat) => seat)
    .filter((seat) => hasBots || battle.roster.has(seat) || stat(seat, "deaths") > 0)
    .sort((a, b) => stat(b, columns[0]) - stat(a, columns[0]));

  const nameOf = (seat: number) => {
    const occupant = battle.roster.get(seat);
    const note = occupant?.forfeited || stat(seat, "forfeited") ? " (gave up)" : occupant?.away ? " (away)" : "";
    return seatName(battle, seat) + note;
  };
  const headings = [...columns.map(readable), ...(titles.length > 0 ? ["Titles"] : [])];
  const rowOf = (seat: number, ...first: (Node | string)[]) => {
    const earned = titles
      .filter((title) => title.seat === seat)
      .map(({ title, description }) => Object.assign(element("span", "tag", title), { title: description ?? "" }));
    const figures = columns.map((name) => String(stat(seat, name)));
    const className = seat === battle.seat ? "own" : battle.roster.has(seat) ? "" : "bot";
    return row("td", className, [
      ...first,
      ...figures,
      ...(titles.length > 0 ? [element("div", "titles", ...earned)] : []),
    ]);
  };

  if (isFreeForAll(battle.scene)) {
    const points = (seat: number) => scores?.[seat] ?? 0;
    const rows = listed
      .sort((a, b) => points(b) - points(a))
      .map((seat) => {
        const place = tinted(element("b", "place", String(placeIn(scores, seat))), seatColor(battle, seat));
        return rowOf(seat, element("span", "", place, nameOf(seat)), element("b", "", String(points(seat))));
      });
    return [element("table", "everyone", row("th", "", ["Player", "Score", ...headings]), ...rows)];
  }
  return teamsOf(battle).map((team) => {
    const rows = listed.filter((seat) => battle.teamOf(seat) === team).map((seat) => rowOf(seat, nameOf(seat)));
    const caption = element("caption", "", teamName(battle, team), element("b", "", String(scores?.[team] ?? 0)));
    const table = element("table", "", caption, row("th", "", ["Player", ...headings]), ...rows);
    return tinted(table, teamColor(battle, team));
  });
}

function columnsOf(seats: Standing["seats"]): string[] {
  const names = new Set(seats?.flatMap((seat) => Object.keys(seat ?? {})));
  names.delete("forfeited");
  const rank = (name: string) => (leading.includes(name) ? leading.indexOf(name) : leading.length);
  // What the mode gives nobody a chance at would be a column of zeros.
  return [...names]
    .filter((name) => leading.includes(name) || seats?.some((seat) => seat?.[name]))
    .sort((a, b) => rank(a) - rank(b));
}

/** The titles that the viewer's own seat has earned, with what each is for. */
export function ownTitles(battle: Lineup, { titles = [] }: Standing): HTMLElement[] {
  return titles
    .filter(({ seat }) => seat === battle.seat)
    .map(({ title, description = "" }) => element("div", "panel", element("b", "", title), description));
}
