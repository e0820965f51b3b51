// Package visibility is the fog of war, and the only place that enforces it.
//
// In each tick, a battle writes its whole visible state into a [Frame]. [Fog.Update] adds what each
// team knows, and [Frame.View] extracts that, and nothing else, for one team.
//
// This package is public API: programs that use it keep compiling with later releases.
package visibility

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// A Frame is one tick of a battle, before the fog is applied. The zero Frame is ready to be filled,
// and filling it again reuses its memory. Any number of goroutines may call View at once.
type Frame struct {
	Tick  space.Tick
	Kinds []Kind
	// Objects is indexed by slot. An empty slot has the ID 0.
	Objects []Object
	Events  []Event
	// Values holds the values of Objects and Events.
	Values []int32
	// Acks holds the Seq of each seat's last applied input.
	Acks  []uint32
	Teams []Knowledge
	// Unseated is how many teams at the end of Teams have no seats, and so no view.
	Unseated int
}

// Exposure says how teams learn of the objects of a kind.
type Exposure uint8

const (
	// InSight objects are known to their own team, and to others while in sight. Radar finds them.
	InSight Exposure = iota
	// Remembered objects stay known as they were last seen, until they or their position are seen
	// again.
	Remembered
	// Flown objects are projectiles. They are known while in sight, with the values that they had
	// on entering it. That also applies to their own team, or a shell's end would reveal what it
	// hit.
	Flown
	// Public objects are known to all.
	Public
)

// A Kind says who may see the values of one kind of object. An object has Shared values, followed
// by Private values that only its seat receives.
//
// The fog fills in the first value of two exposures. For Remembered, it is 1 if the object is out
// of sight. For Flown, it is the tick at which the other values were taken.
type Kind struct {
	Exposure        Exposure
	Shared, Private int
	// TeamOnly lists the indexes of the shared values that other teams receive as 0.
	TeamOnly []int
}

// Nobody is the team or the seat of an object that has none.
const Nobody = -1

// Teams is a set of teams, a bit for each.
type Teams uint64

// MaxTeams is how many teams a set can hold.
const MaxTeams = 64

// Everyone holds all teams.
const Everyone = ^Teams(0)

// Only returns the set of one team, or the empty set for Nobody.
func Only(team int) Teams { return 1 << uint(team) }

// Has reports whether the set holds team.
func (t Teams) Has(team int) bool { return t&Only(team) != 0 }

// A Place is the target of a line-of-sight test: where an object or an event is.
type Place struct {
	// At is the centre of the object's top.
	At space.Vec3
	// Bulk is the radius of a circle around At that the object fills. Seeing the near side of that
	// circle counts as seeing the object.
	Bulk space.Dist
	// Heading is the direction that the object faces, which locates its sides.
	Heading space.Angle
}

// matches reports whether two places have the same position and heading. It ignores Bulk, which may
// change with the rules.
func (p Place) matches(other Place) bool { return p.At == other.At && p.Heading == other.Heading }

// An Object is one object's entry in a Frame, whether or not anybody sees it.
type Object struct {
	ID               uint32
	Kind, Team, Seat int16
	// Placed objects can be seen by other teams, at their Place.
	Placed bool
	Place  Place
	// Values is where the object's values start in Frame.Values.
	Values int32
	// Born is lower for an older object. It breaks ties when a team first sees several objects of
	// one kind at one position.
	Born uint32
}

// An Audience says who receives an event.
type Audience struct {
	// Teams receive it wherever it happens.
	Teams Teams
	// Placed events also reach the teams that see their Place.
	Placed bool
	Place  Place
	// Private events reach Seat alone.
	Private bool
	Seat    int
}

// Event is something that happened during the tick.
type Event struct {
	Kind int
	// Values and Len locate the event's values in Frame.Values.
	Values, Len int32
	Audience
}

// Knowledge is what one team knows. It is part of a battle's state.
type Knowledge struct {
	// LastAlias is the highest alias given out so far. An alias is the id by which this team knows
	// an object.
	LastAlias uint32
	// Contacts is sorted by alias.
	Contacts []Contact
	// Held holds the last seen values of the contacts of Remembered and Flown kinds, in the order
	// of Contacts.
	Held []int32
	// Marks lists the squares in which the team's radar found something.
	Marks []protocol.Mark
}

// Find returns the contact that has an alias, or nil.
func (k *Knowledge) Find(alias uint32) *Contact {
	i, found := slices.BinarySearchFunc(k.Contacts, alias, func(c Contact, alias uint32) int {
		return cmp.Compare(c.Alias, alias)
	})
	if !found {
		return nil
	}
	return &k.Contacts[i]
}

// Contact is an object that a team knows of.
type Contact struct {
	Alias uint32
	// Object is the ID of the object at Slot, or 0 once that is gone.
	Object     uint32
	Slot       uint16
	Kind, Team int16
	InSight    bool
	// Place is where it was last seen.
	Place Place
}

// Holds returns how many of Knowledge.Held belong to a contact of this kind.
func (k *Kind) Holds() int {
	if k.Exposure == Remembered || k.Exposure == Flown {
		return k.Shared
	}
	return 0
}
