package battle

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A toldRoster is the last that the players were sent. It is named by a digest, and
// not a number, so that a new owner sends nothing to those who have the same.
type toldRoster struct {
	protocol.Roster
	digest string
}

func (b *battle) occupants() protocol.Roster {
	list := protocol.Roster{Seats: []protocol.Occupant{}}
	for number, s := range b.seats {
		if s.player != "" {
			list.Seats = append(list.Seats, protocol.Occupant{Seat: number, Name: s.name, Away: s.session == "", AtStake: s.atStake, Forfeited: s.forfeited})
		}
	}
	return list
}

// announce offers the change beside the whole, since the whole for everybody
// at each arrival would grow with the square of a crowd.
func (b *battle) announce(ctx *actors.Context) {
	now := b.occupants()
	whole, wholeErr := protocol.MarshalMessage(now)
	change, changeErr := protocol.MarshalMessage(changeBetween(b.told.Roster, now))
	if err := errors.Join(wholeErr, changeErr); err != nil {
		ctx.Fail(err)
		return
	}
	digest := fmt.Sprintf("%.16x", sha256.Sum256(whole))
	ctx.Publish(wire.NewsSubject(b.id), &wire.Roster{Battle: b.id, Epoch: b.epoch, PreviousDigest: b.told.digest, Digest: digest, Change: change, Full: whole})
	b.told = toldRoster{now, digest}
}

func changeBetween(before, now protocol.Roster) (change protocol.RosterChange) {
	unmatched := map[int]protocol.Occupant{}
	for _, o := range before.Seats {
		unmatched[o.Seat] = o
	}
	for _, o := range now.Seats {
		if was, held := unmatched[o.Seat]; !held || was != o {
			change.Seats = append(change.Seats, o)
		}
		delete(unmatched, o.Seat)
	}
	change.Freed = slices.Sorted(maps.Keys(unmatched))
	return change
}
