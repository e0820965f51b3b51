// The names and colours of teams and seats, as seen from the viewer's side.

import type { Battle, Scene } from "../../sdk/index.ts";
import { taggedName } from "../ui/format.ts";

/** Who is in a battle. It is the part of a `Battle` that is small enough to save for the end screen. */
export interface Lineup extends Pick<Battle, "id" | "seat" | "team" | "roster" | "teamOf"> {
  readonly scene: Pick<Scene, "game" | "mode" | "teams" | "seats" | "parameters" | "absence">;
}

export const friendlyColor = "#4fa8f5";
/** Fifteen colours, so that sixteen teams all differ. The most distinct come first. */
const enemyColors = [
  ...["#f2604a", "#f0b43c", "#c47cf0", "#5fd69b", "#f07cb8", "#d8dc6a", "#f4f1e8", "#3fd8e0"],
  ...["#ff8a2a", "#8a7bff", "#c9976a", "#e03fd0", "#8fe03a", "#9aa7b5", "#d63a68"],
];

/** Reports whether the viewer has a seat. A spectator has none. */
export const isSeated = (battle: Lineup) => battle.seat >= 0;

/** Reports whether the viewer is on no team, and so sees everything. */
export const seesAll = (battle: Lineup) => battle.team < 0;

/** Reports whether there are more than two teams of one seat each. Such a team is named after its player. */
export const isFreeForAll = ({ teams, seats }: Lineup["scene"]) => teams === seats && teams > 2;

/** Returns the team that is drawn blue and listed first: the viewer's, or team 0 for a viewer with none. */
export const homeTeam = (battle: Lineup) => Math.max(0, battle.team);

/** The viewer's team is always blue, so that friends and enemies can be told apart at a glance. */
export function teamColor(battle: Lineup, team: number): string {
  if (team === homeTeam(battle)) {
    return friendlyColor;
  }
  return enemyColors[(team < battle.team ? team : team - 1) % enemyColors.length] ?? "#c9ccd1";
}

export function teamName(battle: Lineup, team: number): string {
  if (team >= battle.scene.teams) {
    return "Attackers";
  }
  if (isFreeForAll(battle.scene)) {
    return seatName(battle, team);
  }
  if (team === battle.team) {
    return "Allies";
  }
  return battle.scene.teams === 2 && !seesAll(battle) ? "Enemies" : `Team ${team + 1}`;
}

/** Returns the teams that have seats, with the viewer's first. */
export function teamsOf(battle: Lineup): number[] {
  return Array.from({ length: battle.scene.teams }, (_, i) => (homeTeam(battle) + i) % battle.scene.teams);
}

const botNames = new Map<string, readonly string[]>();

/** Sets the names of a game's bots, by seat. Without them, bots are numbered. */
export const setBotNames = (game: string, names: readonly string[]) => botNames.set(game, names);

export const seatColor = (battle: Lineup, seat: number) => teamColor(battle, battle.teamOf(seat));

export function seatName(battle: Lineup, seat: number): string {
  const occupant = battle.roster.get(seat);
  return occupant ? taggedName(occupant) : (botNames.get(battle.scene.game)?.[seat] ?? `Bot ${seat + 1}`);
}
