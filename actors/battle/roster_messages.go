package battle

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
)

// A digestedRoster is a roster with a hash of its content. Rosters are identified by hash and not by
// number, so that after a takeover a client that has the same roster is sent nothing.
type digestedRoster struct {
	protocol.Roster
	digest string
}

// clientRoster returns the roster as clients see it.
func (b *battle) clientRoster() protocol.Roster {
	list := protocol.Roster{Seats: []protocol.Occupant{}}
	for number, s := range b.seats {
		if s.player != "" {
			list.Seats = append(list.Seats, protocol.Occupant{
				Seat: number, Name: s.name, Away: s.session == "", AtStake: s.canForfeit, Forfeited: s.forfeited,
			})
		}
	}
	return list
}

// sendRosterIfDue sends an unsent roster, unless it still waits for names or for players to rejoin.
func (b *battle) sendRosterIfDue(ctx *actors.Context) {
	now := b.now()
	doneRejoining := b.connected >= b.expected || now >= b.rejoinDeadline
	if b.rosterUnsent && now >= b.namesDeadline && doneRejoining {
		b.rosterUnsent = false
		b.rejoinDeadline = 0
		b.sendRoster(ctx)
	}
}

// sendRoster publishes both the full roster and the change since the last. Most clients are sent only
// the change, because sending everybody the full roster at each arrival would cost the square of the
// number of players.
func (b *battle) sendRoster(ctx *actors.Context) {
	current := b.clientRoster()
	full, fullErr := protocol.MarshalMessage(current)
	change, changeErr := protocol.MarshalMessage(diffRosters(b.sentRoster.Roster, current))
	if err := errors.Join(fullErr, changeErr); err != nil {
		ctx.Fail(err)
		return
	}
	digest := fmt.Sprintf("%.16x", sha256.Sum256(full))
	ctx.Publish(wire.NewsSubject(b.id), &wire.Roster{
		Battle:         b.id,
		Epoch:          b.epoch,
		PreviousDigest: b.sentRoster.digest,
		Digest:         digest,
		Change:         change,
		Full:           full,
	})
	b.sentRoster = digestedRoster{current, digest}
}

func diffRosters(before, after protocol.Roster) (change protocol.RosterChange) {
	unmatched := map[int]protocol.Occupant{}
	for _, o := range before.Seats {
		unmatched[o.Seat] = o
	}
	for _, o := range after.Seats {
		if was, held := unmatched[o.Seat]; !held || was != o {
			change.Seats = append(change.Seats, o)
		}
		delete(unmatched, o.Seat)
	}
	change.Freed = slices.Sorted(maps.Keys(unmatched))
	return change
}

// rosterReply lists each team's members. It asks the world as well as the roster, because only the
// world knows the absent residents of a persistent battle.
func (b *battle) rosterReply() *wire.RosterReply {
	members := make([][]uint64, len(b.teams))
	add := func(seat int, holder uint64) {
		team := seat % len(members)
		members[team] = append(members[team], holder)
	}
	for number, s := range b.seats {
		if s.player != "" {
			add(number, battles.HolderID(s.player))
		}
		if b.world.Held(number) {
			add(number, b.world.Holder(number))
		}
	}
	for _, entrant := range b.terms.Entrants {
		add(entrant.Seat, battles.HolderID(entrant.Player))
	}
	for team := range members {
		slices.Sort(members[team])
		members[team] = slices.Compact(members[team])
	}
	return &wire.RosterReply{Members: members, Roster: b.clientRoster()}
}
