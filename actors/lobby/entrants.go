package lobby

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// placeEntrants finds seats for the players of a battle that is made to order. Those who ask for a team get its first
// seats, and the others get the seats that are left, in order.
func placeEntrants(m *wire.CreateBattle, b matchmaking.Battle) ([]matchmaking.Entrant, error) {
	wanted := m.Entrants
	if len(wanted) == 0 {
		for _, player := range m.Players {
			wanted = append(wanted, wire.NewEntrant{Player: player})
		}
	}
	if err := checkEntrants(wanted, b); err != nil {
		return nil, err
	}
	entrants := make([]matchmaking.Entrant, len(wanted))
	taken := make([]bool, b.Seats)
	place := func(i, seat int) {
		entrants[i] = matchmaking.Entrant{Player: wanted[i].Player, Seat: seat, Data: wanted[i].Data}
		taken[seat] = true
	}
	members := make([]int, b.Teams)
	for i, entrant := range wanted {
		if entrant.Team == nil {
			continue
		}
		team := *entrant.Team
		if size := protocol.TeamSize(team, b.Seats, b.Teams); members[team] == size {
			return nil, badRequest("team %d has %d seats, which is too few for its players", team, size)
		}
		place(i, protocol.SeatInTeam(team, members[team], b.Teams))
		members[team]++
	}
	for i, entrant := range wanted {
		if entrant.Team == nil {
			place(i, slices.Index(taken, false))
		}
	}
	return entrants, nil
}

func checkEntrants(wanted []wire.NewEntrant, b matchmaking.Battle) error {
	if len(wanted) > b.Seats {
		return badRequest("%d players do not fit in %d seats", len(wanted), b.Seats)
	}
	listed := map[string]bool{}
	for _, entrant := range wanted {
		switch team := entrant.Team; {
		case !wire.IsID(entrant.Player):
			return fmt.Errorf("%.40q is not a player id", entrant.Player)
		case listed[entrant.Player]:
			return badRequest("the player %s is listed twice", entrant.Player)
		case team != nil && (*team < 0 || *team >= b.Teams):
			return badRequest("there is no team %d; they are 0 to %d", *team, b.Teams-1)
		}
		listed[entrant.Player] = true
	}
	return nil
}
