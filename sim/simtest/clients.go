package simtest

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

// checkDecoding connects a new client at every tick, each in the next seat, and checks that every
// client decodes exactly its view.
func (s *script) checkDecoding(newDecoder func(*protocol.Schema, int) *codec.Decoder) error {
	type client struct {
		*codec.Decoder
		seat   int
		joined uint32
	}
	var clients []client
	teams := s.scene.Teams
	// These encoders use no regions, so that each client receives the whole view for comparison.
	encoders := make([]*codec.Encoder, teams)
	views := make([]protocol.View, teams)
	for team := range encoders {
		encoders[team] = codec.NewEncoder(&s.scene.Schema)
	}
	return s.play(func(_ *sim.World, frame *visibility.Frame) error {
		for team, encoder := range encoders {
			frame.View(team, &views[team])
			encoder.Encode(&views[team])
		}
		now := uint32(frame.Tick)
		// The extra step spreads the long-running clients over the teams too.
		seat := int(now+now/longRunPeriod) % s.scene.Seats
		clients = append(clients, client{Decoder: newDecoder(&s.scene.Schema, seat), seat: seat, joined: now})

		for _, c := range clients {
			encoder := encoders[protocol.TeamOf(c.seat, teams)]
			batch := codec.Header{Keyframe: c.joined == now, Epoch: 1, Tick: now}.Append(nil)
			if c.joined == now {
				batch = encoder.AppendKeyframe(batch, c.seat)
			} else {
				batch = encoder.AppendDelta(batch, c.seat)
			}
			if _, err := c.Apply(batch); err != nil {
				return fmt.Errorf("seat %d joined at tick %d and cannot decode tick %d: %w", c.seat, c.joined, now, err)
			}
			want := views[protocol.TeamOf(c.seat, teams)]
			want.Seats = want.Seats[protocol.IndexInTeam(c.seat, teams):][:1]
			if !sameView(c.View(), &want) {
				return fmt.Errorf("seat %d joined at tick %d, and at tick %d decodes what is not its view",
					c.seat, c.joined, now)
			}
		}
		clients = slices.DeleteFunc(clients, func(c client) bool { return !stillChecked(c.joined, now) })
		return nil
	})
}

func sameView(a, b *protocol.View) bool {
	return a.Tick == b.Tick &&
		slices.Equal(a.Marks, b.Marks) &&
		sameObjects(a.Objects, b.Objects) &&
		sameEvents(a.Events, b.Events) &&
		slices.EqualFunc(a.Seats, b.Seats, samePrivate)
}

func samePrivate(a, b protocol.Private) bool {
	return a.Seat == b.Seat && a.Ack == b.Ack && sameObjects(a.Objects, b.Objects) && sameEvents(a.Events, b.Events)
}

func sameObjects(a, b []protocol.Object) bool {
	return slices.EqualFunc(a, b, func(a, b protocol.Object) bool {
		return a.ID == b.ID && a.Kind == b.Kind && slices.Equal(a.Values, b.Values)
	})
}

func sameEvents(a, b []protocol.Event) bool {
	return slices.EqualFunc(a, b, func(a, b protocol.Event) bool {
		return a.Kind == b.Kind && slices.Equal(a.Values, b.Values)
	})
}
