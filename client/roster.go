package client

import (
	"bytes"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// applyRosterChange returns the seats after a change, in order. It reuses their memory.
func applyRosterChange(seats []protocol.Occupant, change protocol.RosterChange) []protocol.Occupant {
	replaced := map[int]bool{}
	for _, o := range change.Seats {
		replaced[o.Seat] = true
	}
	for _, seat := range change.Freed {
		replaced[seat] = true
	}
	seats = slices.DeleteFunc(seats, func(o protocol.Occupant) bool { return replaced[o.Seat] })
	seats = append(seats, change.Seats...)
	slices.SortFunc(seats, func(a, b protocol.Occupant) int { return a.Seat - b.Seat })
	return seats
}

// isRoster recognises a Roster or a RosterChange without parsing it.
func isRoster(text []byte) bool { return bytes.HasPrefix(text, []byte(`{"type":"roster`)) }
