package battle

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
)

const (
	// rosterUpdateInterval is the least time between two updates, so that a crowd joining costs few.
	rosterUpdateInterval = 100 * time.Millisecond
	// rejoinTimeout is how long a new owner delays the roster while players rejoin, so that none of
	// them is briefly shown as away.
	rejoinTimeout = 2 * time.Second
)

// A rosterFeed keeps the players up to date with the roster. Its times are on the clock of game.now.
type rosterFeed struct {
	roster *roster

	unsent bool           // the players may lack the current roster
	sent   digestedRoster // the last that the players were sent

	nextUpdateAt   time.Duration // no change or Rejoin is sent before this
	rejoinDeadline time.Duration // until then, the roster waits for the expected players
	namesDeadline  time.Duration // until then, the roster waits for names that are being looked up
}

// A digestedRoster is a roster with a hash of its content. Rosters are identified by hash and not by
// number, so that after a takeover a client that has the same roster is sent nothing.
type digestedRoster struct {
	protocol.Roster
	digest string
}

// forClients returns the roster as clients see it.
func (r *roster) forClients() protocol.Roster {
	list := protocol.Roster{Seats: []protocol.Occupant{}}
	for number, s := range r.seats {
		if s.player != "" {
			list.Seats = append(list.Seats, protocol.Occupant{
				Seat: number, Player: s.player, Name: s.name, ClanTag: s.clanTag,
				Away: s.session == "", AtStake: s.canForfeit, Forfeited: s.forfeited, Settled: s.settled,
			})
		}
	}
	return list
}

// collectChanges runs after each tick. Unless it has done either a moment ago, it asks the connections
// that must rejoin to do so, and reports whether the roster has changed.
func (f *rosterFeed) collectChanges(w *work) (changed bool) {
	r := f.roster
	now := r.game.now()
	if now < f.nextUpdateAt {
		return false
	}
	var rejoining []int
	for number := range r.seats {
		if s := &r.seats[number]; s.mustRejoin {
			s.mustRejoin = false
			rejoining = append(rejoining, number)
		}
	}
	if len(rejoining) > 0 {
		f.nextUpdateAt = now + rosterUpdateInterval
		w.publish(wire.NewsSubject(r.id), &wire.Rejoin{Battle: r.id, Epoch: r.epoch, Seats: rejoining})
	}
	if !r.changed {
		return false
	}
	r.changed = false
	f.unsent = true
	f.nextUpdateAt = now + rosterUpdateInterval
	return true
}

func (f *rosterFeed) stopWaitingForRejoins() { f.rejoinDeadline = 0 }

// sendIfDue sends an unsent roster, unless it still waits for names or for players to rejoin.
func (f *rosterFeed) sendIfDue(w *work) {
	now := f.roster.game.now()
	doneRejoining := f.roster.hasAllExpected() || now >= f.rejoinDeadline
	if f.unsent && now >= f.namesDeadline && doneRejoining {
		f.unsent = false
		f.stopWaitingForRejoins()
		f.send(w)
	}
}

// send publishes both the full roster and the change since the last. Most clients are sent only
// the change, because sending everybody the full roster at each arrival would cost the square of the
// number of players.
func (f *rosterFeed) send(w *work) {
	r := f.roster
	current := r.forClients()
	full, fullErr := protocol.MarshalMessage(current)
	change, changeErr := protocol.MarshalMessage(diffRosters(f.sent.Roster, current))
	if err := errors.Join(fullErr, changeErr); err != nil {
		w.add(fail{err})
		return
	}
	digest := fmt.Sprintf("%.16x", sha256.Sum256(full))
	w.publish(wire.NewsSubject(r.id), &wire.Roster{
		Battle:         r.id,
		Epoch:          r.epoch,
		PreviousDigest: f.sent.digest,
		Digest:         digest,
		Change:         change,
		Full:           full,
	})
	f.sent = digestedRoster{current, digest}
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

// queryReply lists each team's members. It asks the world as well as the roster, because only the
// world knows the absent residents of a persistent battle.
func (r *roster) queryReply() *wire.RosterReply {
	members := make([][]uint64, len(r.audience.teams))
	seated := make([][]string, len(members))
	add := func(seat int, holder uint64) {
		team := r.audience.teamOf(seat)
		members[team] = append(members[team], holder)
	}
	for number, s := range r.seats {
		if s.player != "" {
			add(number, battles.HolderID(s.player))
			team := r.audience.teamOf(number)
			seated[team] = append(seated[team], s.player)
		}
		if r.game.world.Held(number) {
			add(number, r.game.world.Holder(number))
		}
	}
	for _, entrant := range r.terms.Entrants {
		add(entrant.Seat, battles.HolderID(entrant.Player))
	}
	for team := range members {
		slices.Sort(members[team])
		members[team] = slices.Compact(members[team])
	}
	return &wire.RosterReply{
		Members: members, Seated: seated, Roster: r.forClients(), World: r.game.outerTo, Leavers: r.leavers,
	}
}
