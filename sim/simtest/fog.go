package simtest

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// checkHiddenState encodes each team's ticks twice: as they are, and with everything that is hidden
// from the team scrambled. The bytes must be equal.
func (s *script) checkHiddenState(viewOf func(*visibility.Frame, int, *protocol.View)) error {
	var view protocol.View
	sent := func(frame *visibility.Frame, team int, e *codec.Encoder) []byte {
		viewOf(frame, team, &view)
		e.Encode(&view)
		all := slices.Concat(e.Shared(), e.Regions())
		for _, seat := range view.Seats {
			all = append(all, e.Private(seat.Seat)...)
		}
		return e.AppendKeyframe(all, team)
	}
	plain := s.encoders()
	scrambled := s.encoders()
	rand := space.Rand(s.setup.Seed)
	return s.play(func(_ *sim.World, frame *visibility.Frame) error {
		for team := range s.scene.Teams {
			want := sent(frame, team, plain[team])
			got := sent(scrambleHidden(frame, team, &rand), team, scrambled[team])
			if !bytes.Equal(got, want) {
				return fmt.Errorf("at tick %d, team %d's bytes depend on what it cannot see", frame.Tick, team)
			}
		}
		return nil
	})
}

func (s *script) encoders() (encoders []*codec.Encoder) {
	for team := range s.scene.Teams {
		encoders = append(encoders, codec.NewTeamEncoder(s.scene, team))
	}
	return encoders
}

// scrambleHidden returns a frame of random values, into which only what the team may know has been
// copied.
func scrambleHidden(truth *visibility.Frame, team int, rand *space.Rand) *visibility.Frame {
	teams := len(truth.Teams) - truth.Unseated
	f := &visibility.Frame{
		Tick:     truth.Tick,
		Kinds:    truth.Kinds,
		Teams:    make([]visibility.Knowledge, len(truth.Teams)),
		Unseated: truth.Unseated,
	}
	f.Teams[team] = truth.Teams[team]
	for range truth.Values {
		f.Values = append(f.Values, int32(rand.Uint32()))
	}
	for seat, ack := range truth.Acks {
		if protocol.TeamOf(seat, teams) != team {
			ack = rand.Uint32()
		}
		f.Acks = append(f.Acks, ack)
	}
	for range len(truth.Objects) + rand.Below(3) {
		f.Objects = append(f.Objects, visibility.Object{
			ID:   rand.Uint32(),
			Kind: int16(rand.Below(len(f.Kinds))),
			Team: int16(team),
			Seat: int16(team),
		})
	}

	for _, contact := range truth.Teams[team].Contacts {
		if !contact.InSight {
			continue
		}
		object := truth.Objects[contact.Slot]
		kind := truth.Kinds[contact.Kind]
		f.Objects[contact.Slot] = object
		own := int(object.Team) == team
		for i := range kind.Shared + kind.Private {
			if own || i < kind.Shared && !slices.Contains(kind.TeamOnly, i) {
				f.Values[int(object.Values)+i] = truth.Values[int(object.Values)+i]
			}
		}
	}
	for _, event := range truth.Events {
		if event.Private && protocol.TeamOf(event.Seat, teams) == team || !event.Private && event.Teams.Has(team) {
			copy(f.Values[event.Values:], truth.Values[event.Values:][:event.Len])
			f.Events = append(f.Events, event)
		} else {
			f.Events = append(f.Events, slices.Repeat([]visibility.Event{event}, rand.Below(3))...)
		}
	}
	return f
}
