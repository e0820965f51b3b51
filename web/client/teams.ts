import type { Battle, Scene } from "../sdk/index.ts";

/** Who is who in a battle. A `Battle` has it, and it is small enough to be saved for the end screen. */
export interface Lineup extends Pick<Battle, "id" | "seat" | "team" | "roster" | "teamOf"> {
  readonly scene: Pick<Scene, "game" | "mode" | "teams" | "seats" | "parameters" | "absence">;
}

export const friendly = "#4fa8f5";
/** Fifteen, so that sixteen sides all differ. The first are the easiest to tell apart. */
const hostile = [
  ...["#f2604a", "#f0b43c", "#c47cf0", "#5fd69b", "#f07cb8", "#d8dc6a", "#f4f1e8", "#3fd8e0"],
  ...["#ff8a2a", "#8a7bff", "#c9976a", "#e03fd0", "#8fe03a", "#9aa7b5", "#d63a68"],
];

/** Whether the viewer has a seat, unlike one who watches. */
export const isSeated = (battle: Lineup) => battle.seat >= 0;

/** Whether a viewer of no team sees everything. */
export const seesAll = (battle: Lineup) => battle.team < 0;

/** Whether there are many teams of one seat each, so that a team goes by its player's name. */
export const isFreeForAll = ({ teams, seats }: Lineup["scene"]) => teams === seats && teams > 2;

/** The team that is blue and comes first. */
const homeOf = (battle: Lineup) => Math.max(0, battle.team);

/** One's own team is always blue, so that friend and foe are told at a glance. */
export function teamColor(battle: Lineup, team: number): string {
  if (team === homeOf(battle)) return friendly;
  return hostile[(team < battle.team ? team : team - 1) % hostile.length] ?? "#c9ccd1";
}

export function teamName(battle: Lineup, team: number): string {
  if (team >= battle.scene.teams) return "Attackers";
  if (isFreeForAll(battle.scene)) return seatName(battle, team);
  if (team === battle.team) return "Allies";
  return battle.scene.teams === 2 && !seesAll(battle) ? "Enemies" : `Team ${team + 1}`;
}

/** The teams that have seats, with one's own first. */
export function teamsOf(battle: Lineup): number[] {
  return Array.from({ length: battle.scene.teams }, (_, i) => (homeOf(battle) + i) % battle.scene.teams);
}

const botNames = new Map<string, readonly string[]>();

/** Gives a game's bots names, by seat, in place of numbers. */
export const nameBots = (game: string, names: readonly string[]) => botNames.set(game, names);

export const seatColor = (battle: Lineup, seat: number) => teamColor(battle, battle.teamOf(seat));
export const seatName = (battle: Lineup, seat: number) =>
  battle.roster.get(seat)?.name ?? botNames.get(battle.scene.game)?.[seat] ?? `Bot ${seat + 1}`;
