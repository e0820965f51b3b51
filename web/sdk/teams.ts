/** Returns the team of a seat, in a battle in which that many teams have seats. `Battle.teamOf` is shorter. */
export function teamOf(seat: number, teams: number): number {
  return seat % teams;
}
