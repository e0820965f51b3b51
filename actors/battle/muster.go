package battle

import (
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
)

// muster goes by the world too, since only that knows the absent residents of a persistent battle.
func (b *battle) muster() *wire.RosterReply {
	members := make([][]uint64, len(b.teams))
	enlist := func(seat int, holder uint64) { members[seat%len(members)] = append(members[seat%len(members)], holder) }
	for number, s := range b.seats {
		if s.player != "" {
			enlist(number, battles.HolderID(s.player))
		}
		if b.world.Held(number) {
			enlist(number, b.world.Holder(number))
		}
	}
	for _, entrant := range b.terms.Entrants {
		enlist(entrant.Seat, battles.HolderID(entrant.Player))
	}
	for team := range members {
		slices.Sort(members[team])
		members[team] = slices.Compact(members[team])
	}
	return &wire.RosterReply{Members: members, Roster: b.occupants()}
}
