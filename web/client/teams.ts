import type { Battle } from "../sdk/index.ts";

export const friendly = "#4fa8f5";
const hostile = ["#f2604a", "#f0b43c", "#c47cf0", "#5fd69b", "#f07cb8", "#d8dc6a"];

/** One's own team is always blue, so that friend and foe are told at a glance. */
export function teamColor(battle: Battle, team: number): string {
  if (team === battle.team) return friendly;
  return hostile[(team < battle.team ? team : team - 1) % hostile.length] ?? "#c9ccd1";
}

export function teamName(battle: Battle, team: number): string {
  if (team === battle.team) return "Allies";
  if (team >= battle.scene.teams) return "Attackers";
  return battle.scene.teams === 2 ? "Enemies" : `Team ${team + 1}`;
}

/** The teams that have seats, with one's own first. */
export function teamsOf(battle: Battle): number[] {
  return Array.from({ length: battle.scene.teams }, (_, i) => (battle.team + i) % battle.scene.teams);
}

export const seatColor = (battle: Battle, seat: number) => teamColor(battle, battle.teamOf(seat));
export const seatName = (battle: Battle, seat: number) => battle.roster.get(seat)?.name ?? `Bot ${seat + 1}`;
