import type { Battle, Result, View } from "../../sdk/index.ts";
import { seatName, teamColor, teamName, teamsOf } from "../teams.ts";
import { element, readable, tinted } from "./dom.ts";

type Standing = Pick<Result, "scores" | "seats">;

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

/** One table for each team, with a column for each statistic that the game keeps. */
export function scoreTables(battle: Battle, { scores, seats }: Standing): HTMLElement[] {
  const names = new Set(seats?.flatMap((seat) => Object.keys(seat ?? {})));
  names.delete("forfeited");
  const rank = (name: string) => (leading.includes(name) ? leading.indexOf(name) : leading.length);
  // What the mode gives nobody a chance at would be a column of zeros.
  const columns = [...names]
    .filter((name) => leading.includes(name) || seats?.some((seat) => seat?.[name]))
    .sort((a, b) => rank(a) - rank(b));
  const stat = (seat: number, name = "") => seats?.[seat]?.[name] ?? 0;
  const row = (tag: string, className: string, cells: string[]) =>
    element("tr", className, ...cells.map((cell) => element(tag, "", cell)));

  const hasBots = battle.scene.parameters?.bots !== "off" && !battle.scene.absence?.lapse_days;

  return teamsOf(battle).map((team) => {
    const rows = Array.from({ length: battle.scene.seats }, (_, seat) => seat)
      .filter(
        (seat) => battle.teamOf(seat) === team && (hasBots || battle.roster.has(seat) || stat(seat, "deaths") > 0),
      )
      .sort((a, b) => stat(b, columns[0]) - stat(a, columns[0]))
      .map((seat) => {
        const occupant = battle.roster.get(seat);
        const note = occupant?.forfeited || stat(seat, "forfeited") ? " (gave up)" : occupant?.away ? " (away)" : "";
        const className = seat === battle.seat ? "own" : occupant ? "" : "bot";
        return row("td", className, [
          seatName(battle, seat) + note,
          ...columns.map((name) => String(stat(seat, name))),
        ]);
      });
    const caption = element("caption", "", teamName(battle, team), element("b", "", String(scores?.[team] ?? 0)));
    const table = element("table", "", caption, row("th", "", ["Player", ...columns.map(readable)]), ...rows);
    return tinted(table, teamColor(battle, team));
  });
}
