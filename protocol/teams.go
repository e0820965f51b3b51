package protocol

// TeamOf returns the team of a seat, in a battle in which that many teams have seats. Seats are dealt to the
// teams in turn, so a seat's number alone decides its team.
func TeamOf(seat, teams int) int { return seat % teams }

// IndexInTeam returns how many seats of the same team come before a seat.
func IndexInTeam(seat, teams int) int { return seat / teams }

// SeatInTeam is the inverse of [TeamOf] and [IndexInTeam]. The result may be past the battle's last seat.
func SeatInTeam(team, index, teams int) int { return index*teams + team }

// TeamSize counts the seats of a team. No team has more than team 0.
func TeamSize(team, seats, teams int) int { return (seats - team + teams - 1) / teams }
