package sim

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/visibility"
)

// An Event sends one type of event, such as an explosion, to clients. World.Event returns one.
type Event struct {
	world *World
	kind  int
}

// Event returns an event that some component declares. Call it in Install.
func (w *World) Event(name string) Event {
	kind := slices.IndexFunc(w.rules.wire.schema.Events, func(s protocol.Signal) bool { return s.Name == name })
	if kind < 0 {
		w.failInstall(fmt.Errorf("no component declares the event %s", name))
	}
	return Event{w, kind}
}

// Emit sends the event to an audience. It panics unless there is one value for each declared field.
// A team receives a tick's events sorted by kind and value, not in the order of the calls.
func (e Event) Emit(to visibility.Audience, values ...int32) {
	f := e.world.frame
	signal := &e.world.rules.wire.schema.Events[e.kind]
	if len(values) != len(signal.Fields) {
		panic(fmt.Sprintf("sim: event %s takes %d values, not %d", signal.Name, len(signal.Fields), len(values)))
	}
	f.Events = append(f.Events,
		visibility.Event{Kind: e.kind, Values: int32(len(f.Values)), Len: int32(len(values)), Audience: to})
	for i, v := range values {
		f.Values = append(f.Values, int32(uint32(v)&wrapMask(signal.Fields[i])))
	}
}

// ToEveryone is the audience of all teams.
func ToEveryone() visibility.Audience { return visibility.Audience{Teams: visibility.Everyone} }

// ToTeam is the audience of one team. It is empty if the team is Nobody.
func ToTeam(team int16) visibility.Audience {
	return visibility.Audience{Teams: visibility.Only(int(team))}
}

// ToSeat is the audience of one seat's player. It is empty if the seat is Nobody.
func ToSeat(seat int16) visibility.Audience {
	return visibility.Audience{Private: true, Seat: int(seat)}
}

// ToWitnesses is the audience of the teams that see a place at the end of the tick.
func ToWitnesses(place visibility.Place) visibility.Audience {
	return visibility.Audience{Placed: true, Place: place}
}
