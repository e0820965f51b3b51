package client

import (
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

// A View is what the player knows at one tick. The client reuses it and all
// its slices, so it is valid until the next call of [Client.Next].
type View struct {
	// Battle is the message that seated the player, with the seat, team and scene.
	Battle protocol.Battle
	// Epoch rises when the battle gets a new owner, whose ticks may start earlier.
	Epoch, Tick uint32
	// Keyframe is set if the batch held the whole view. Size is the batch's length in bytes.
	Keyframe bool
	Size     int
	// Ack is the number of the last input that the battle took from the player.
	Ack uint32
	// Objects ascend by ID.
	Objects []Object
	// Marks are the squares of the map that hold a radar contact.
	Marks []protocol.Mark
	// Events happened during the tick: the team's, then the player's own.
	Events []Event
	// In a big battle, objects with a position are known only within Window, unless the player owns
	// them. Overview counts what the team knows of across the whole map. See [Client.Look].
	Window   protocol.Window
	Overview []protocol.Crowd
}

// An Object is something that the player's team sees or remembers.
type Object struct {
	// ID is the number by which this team knows the object. It is never reused.
	ID   uint32
	Kind *protocol.Kind
	// Values follow Kind.Fields. Private follows Kind.Private, and is empty
	// unless the player owns the object.
	Values, Private []int32
}

// Lookup returns a field such as "body.x" in its unit, and whether the
// object has one that the player may know.
func (o Object) Lookup(field string) (float64, bool) {
	if value, found := lookup(o.Kind.Fields, o.Values, field); found {
		return value, true
	}
	return lookup(o.Kind.Private, o.Private, field)
}

// Get is Lookup with 0 for a missing field.
func (o Object) Get(field string) float64 {
	value, _ := o.Lookup(field)
	return value
}

// Team returns the object's team, or -1.
func (o Object) Team() int { return o.index("object.team") }

// Seat returns the seat that owns the object, or -1.
func (o Object) Seat() int { return o.index("object.seat") }

func (o Object) index(field string) int {
	if value, found := o.Lookup(field); found {
		return int(value)
	}
	return -1
}

// An Event is something that happened during one tick.
type Event struct {
	Kind *protocol.Signal
	// Values follow Kind.Fields.
	Values []int32
}

// Lookup returns a field in its unit, and whether the event has it.
func (e Event) Lookup(field string) (float64, bool) { return lookup(e.Kind.Fields, e.Values, field) }

// Get is Lookup with 0 for a missing field.
func (e Event) Get(field string) float64 {
	value, _ := e.Lookup(field)
	return value
}

func lookup(fields protocol.Fields, values []int32, name string) (float64, bool) {
	for i, value := range values {
		if fields[i].Name == name {
			return float64(value) / float64(max(fields[i].Per, 1)), true
		}
	}
	return 0, false
}

// fill combines what the whole team knows with what only this seat knows.
func (v *View) fill(header codec.Header, decoded *protocol.View, size int) {
	schema := &v.Battle.Scene.Schema
	own := &decoded.Seats[0]
	v.Epoch = header.Epoch
	v.Tick = header.Tick
	v.Keyframe = header.Keyframe
	v.Size = size
	v.Ack = own.Ack
	v.Marks = decoded.Marks
	v.Window = decoded.Window
	v.Overview = decoded.Overview

	v.Objects = v.Objects[:0]
	private := own.Objects
	for _, shared := range decoded.Objects {
		object := Object{ID: shared.ID, Kind: &schema.Kinds[shared.Kind], Values: shared.Values}
		for ; len(private) > 0 && private[0].ID <= shared.ID; private = private[1:] {
			if private[0].ID == shared.ID && private[0].Kind == shared.Kind {
				object.Private = private[0].Values
			}
		}
		v.Objects = append(v.Objects, object)
	}

	v.Events = v.Events[:0]
	for _, events := range [...][]protocol.Event{decoded.Events, own.Events} {
		for _, event := range events {
			v.Events = append(v.Events, Event{Kind: &schema.Events[event.Kind], Values: event.Values})
		}
	}
}
