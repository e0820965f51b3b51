package protocol

import "testing"

func TestEverySeatIsInOneTeam(t *testing.T) {
	for teams := 1; teams <= 5; teams++ {
		for seats := 1; seats <= 12; seats++ {
			counted := make([]int, teams)
			for seat := range seats {
				team := TeamOf(seat, teams)
				index := IndexInTeam(seat, teams)
				if index != counted[team] || SeatInTeam(team, index, teams) != seat {
					t.Fatalf("with %d teams, seat %d is number %d of team %d", teams, seat, index, team)
				}
				counted[team]++
			}
			for team, want := range counted {
				if got := TeamSize(team, seats, teams); got != want {
					t.Fatalf("team %d of %d has %d of %d seats, want %d", team, teams, got, seats, want)
				}
			}
		}
	}
}
