package battle

import (
	"slices"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/sim"
)

// A recordIndex finds the world's record of what one player did in one seat.
type recordIndex map[recordKey]sim.Record

type recordKey struct {
	holder uint64
	seat   int
}

// noteLeaver remembers the id of a player who is giving up a seat, for as long as the world may keep
// their record.
func (b *battle) noteLeaver(player string) {
	if player == "" || b.world.Persistent() || slices.Contains(b.leavers, player) {
		return
	}
	b.leavers = append(b.leavers, player)
	b.leavers = b.leavers[max(0, len(b.leavers)-b.world.MaxRecords()):]
}

// listPlayers fills in who took part in the battle, and what each of them did.
func (b *battle) listPlayers(s *battles.Settlement) {
	all := b.world.Records()
	byKey := recordIndex{}
	for _, record := range all {
		byKey[recordKey{record.Holder, record.Seat}] = record
		s.Played = s.Played || record.Acted
	}
	if len(b.terms.Entrants) > 0 && !b.terms.Private {
		s.Players = b.entrantPlayers(byKey)
		return
	}
	s.Players = b.seatedPlayers(byKey)
	s.Leavers = b.departedPlayers(all, s.Players)
}

func (b *battle) participant(player string, record sim.Record, seat int) economy.Participant {
	return economy.Participant{
		Player: player, Seat: seat, Team: seat % b.world.Setup().Teams,
		Played: record.Played, Idle: !record.Acted, Statistics: record.Statistics, StandIn: record.StandIn,
		Stranded: b.hasSeat(seat) && b.seats[seat].stranded,
	}
}

// entrantPlayers lists the players for whom the battle was made, whether or not they are still in it.
func (b *battle) entrantPlayers(byKey recordIndex) []economy.Participant {
	var all []economy.Participant
	for _, entrant := range b.terms.Entrants {
		if !b.hasSeat(entrant.Seat) {
			continue
		}
		holder := battles.HolderID(entrant.Player)
		s := &b.seats[entrant.Seat]
		p := b.participant(entrant.Player, byKey[recordKey{holder, entrant.Seat}], entrant.Seat)
		p.Rating = entrant.Rating
		p.Forfeited = b.world.Forfeited(entrant.Seat)
		p.Left = !s.canForfeit && (b.world.Holder(entrant.Seat) != holder || s.generation == 0)
		all = append(all, p)
	}
	return all
}

// seatedPlayers lists the players who hold a seat at the end.
func (b *battle) seatedPlayers(byKey recordIndex) []economy.Participant {
	var all []economy.Participant
	for number, s := range b.seats {
		if s.player == "" || b.isStale(number) {
			continue
		}
		all = append(all, b.participant(s.player, byKey[recordKey{battles.HolderID(s.player), number}], number))
	}
	return all
}

// isStale reports whether the roster has a player in a seat that they have left. That happens after a
// failover, when the roster is as old as the last checkpoint but the world has every command since.
func (b *battle) isStale(number int) bool {
	s := &b.seats[number]
	if s.session != "" {
		return false
	}
	isElsewhere := func(other seat) bool { return other.player == s.player && other.session != "" }
	return b.world.Holder(number) != battles.HolderID(s.player) || slices.ContainsFunc(b.seats, isElsewhere)
}

// departedPlayers lists the players who have played in a seat that is not theirs at the end.
func (b *battle) departedPlayers(all []sim.Record, seated []economy.Participant) []economy.Participant {
	ids := map[uint64]string{}
	for _, player := range b.leavers {
		ids[battles.HolderID(player)] = player
	}
	for _, s := range b.seats {
		if s.player != "" {
			ids[battles.HolderID(s.player)] = s.player
		}
	}
	var leavers []economy.Participant
	for _, record := range all {
		player := ids[record.Holder]
		isBack := func(p economy.Participant) bool { return p.Player == player && p.Seat == record.Seat }
		if player == "" || record.Played == 0 || slices.ContainsFunc(seated, isBack) {
			continue
		}
		p := b.participant(player, record, record.Seat)
		p.Left = true
		leavers = append(leavers, p)
	}
	return leavers
}
