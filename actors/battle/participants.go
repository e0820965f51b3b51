package battle

import (
	"slices"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// participants works out from a roster and its world who took part in a battle.
type participants struct {
	*roster
	world *sim.World
}

// A recordIndex finds the world's record of what one player did in one seat.
type recordIndex map[recordKey]sim.Record

type recordKey struct {
	holder uint64
	seat   int
}

// list fills in who took part in the battle, and what each of them did.
func (p participants) list(s *battles.Settlement) {
	all := p.world.Records()
	byKey := recordIndex{}
	for _, record := range all {
		byKey[recordKey{record.Holder, record.Seat}] = record
		s.Played = s.Played || record.Acted
	}
	if len(p.terms.Entrants) > 0 && !p.terms.Private {
		s.Players = append(p.entrantPlayers(byKey), p.substitutes(byKey)...)
		return
	}
	s.Players = p.seatedPlayers(byKey)
	s.Leavers = p.departedPlayers(all, s.Players)
}

func (p participants) participant(player string, record sim.Record, seat int) economy.Participant {
	return economy.Participant{
		Player: player, Seat: seat, Team: protocol.TeamOf(seat, p.world.Setup().Teams),
		Played: record.Played, Idle: !record.Acted, Statistics: record.Statistics, StandIn: record.StandIn,
		Stranded: p.hasSeat(seat) && p.seats[seat].stranded,
	}
}

// entrantPlayers lists the players for whom the battle was made, whether or not they are still in it.
func (p participants) entrantPlayers(byKey recordIndex) []economy.Participant {
	var all []economy.Participant
	for _, entrant := range p.terms.Entrants {
		if !p.hasSeat(entrant.Seat) {
			continue
		}
		holder := battles.HolderID(entrant.Player)
		s := &p.seats[entrant.Seat]
		one := p.participant(entrant.Player, byKey[recordKey{holder, entrant.Seat}], entrant.Seat)
		one.Rating = entrant.Rating
		one.Forfeited = p.world.Forfeited(entrant.Seat) || p.wasReplaced(entrant)
		one.Left = !s.canForfeit && !one.Forfeited && (p.world.Holder(entrant.Seat) != holder || s.generation == 0)
		all = append(all, one)
	}
	return all
}

// seatedPlayers lists the players who hold a seat at the end.
func (p participants) seatedPlayers(byKey recordIndex) []economy.Participant {
	var all []economy.Participant
	for number, s := range p.seats {
		if s.player == "" || p.isStale(number) {
			continue
		}
		all = append(all, p.participant(s.player, byKey[recordKey{battles.HolderID(s.player), number}], number))
	}
	return all
}

// isStale reports whether the roster has a player in a seat that they have left. That happens after a
// failover, when the roster is as old as the last checkpoint but the world has every command since.
func (p participants) isStale(number int) bool {
	s := &p.seats[number]
	if s.session != "" {
		return false
	}
	isElsewhere := func(other seat) bool { return other.player == s.player && other.session != "" }
	return p.world.Holder(number) != battles.HolderID(s.player) || slices.ContainsFunc(p.seats, isElsewhere)
}

// departedPlayers lists the players who have played in a seat that is not theirs at the end.
func (p participants) departedPlayers(all []sim.Record, seated []economy.Participant) []economy.Participant {
	ids := map[uint64]string{}
	for _, player := range p.leavers {
		ids[battles.HolderID(player)] = player
	}
	for _, s := range p.seats {
		if s.player != "" {
			ids[battles.HolderID(s.player)] = s.player
		}
	}
	var leavers []economy.Participant
	for _, record := range all {
		player := ids[record.Holder]
		isBack := func(one economy.Participant) bool { return one.Player == player && one.Seat == record.Seat }
		if player == "" || record.Played == 0 || slices.ContainsFunc(seated, isBack) {
			continue
		}
		one := p.participant(player, record, record.Seat)
		one.Left = true
		leavers = append(leavers, one)
	}
	return leavers
}

// withoutNoShows removes the entrants who never joined a matched battle. One who has won meanwhile is
// kept, or a player could escape a loss by surrendering before the opponent has joined.
func (p participants) withoutNoShows(players []economy.Participant, result *protocol.Result) []economy.Participant {
	return slices.DeleteFunc(players, func(one economy.Participant) bool {
		won := result != nil && result.Winner == one.Team && !one.Forfeited
		return p.terms.Matched && !p.hasArrived(one.Seat) && !won
	})
}

// withoutSettled removes the players who have had their result.
func (p participants) withoutSettled(players []economy.Participant) []economy.Participant {
	return slices.DeleteFunc(players, func(one economy.Participant) bool { return p.escrow.hasSettled(one.Player) })
}

// withItems adds what each player has brought, and what they take home now that the battle is over.
func (p participants) withItems(players []economy.Participant) []economy.Participant {
	for _, transfer := range slices.Concat(p.escrow.Due, p.escrow.openStakes()) {
		i := slices.IndexFunc(players, func(one economy.Participant) bool { return one.Player == transfer.Player })
		if i >= 0 && transfer.Kind == battles.Homecoming {
			players[i].Brought = transfer.Brought
			players[i].Kept = transfer.Items
		}
	}
	return players
}
