// Package visibility is the fog of war, and the one place that enforces it.
// A battle fills a Frame with the whole truth of a tick, a Fog notes in it what
// each team knows, and Frame.View gives a team that and nothing else.
//
// This package is public API: programs that use it keep compiling with later releases.
package visibility

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// Frame is one tick of a battle. The zero Frame is ready to be filled, and
// filling it again reuses its memory. Any number of goroutines may view it.
type Frame struct {
	Tick  space.Tick
	Kinds []Kind
	// Objects is indexed by slot. An empty slot has the ID 0.
	Objects []Object
	Events  []Event
	// Values holds the values of Objects and Events.
	Values []int32
	// Acks holds each seat's last input.
	Acks  []uint32
	Teams []Knowledge
	// Unseated counts the last of Teams, which have no seats and so no view.
	Unseated int
}

// Exposure is how a team comes to know of a kind of object.
type Exposure uint8

const (
	// InSight objects are known to their own team, and to others while in sight. Radar finds them.
	InSight Exposure = iota
	// Remembered objects stay as last seen until they or their place are seen again.
	Remembered
	// Flown objects are known while in sight, as they were on entering it.
	// Their own team has no privilege, or a shell's end would reveal what it hit.
	Flown
	// Public objects are known to all.
	Public
)

// Kind says how the values of one kind of object are disclosed. They are the
// Shared ones, then the Private ones. The first value of a Remembered or Flown
// kind is left for the fog: whether it is a memory, or the tick that it is from.
type Kind struct {
	Exposure        Exposure
	Shared, Private int
	// TeamOnly lists the shared values that read 0 for other teams.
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

// Place is what an eye must have a clear line to.
type Place struct {
	// At is the top of the thing.
	At space.Vec3
	// Bulk is the radius of a circle about At that the thing fills. To see its near side is to see the thing.
	Bulk space.Dist
	// Heading is how the thing stands, which tells where its sides are.
	Heading space.Angle
}

// matches reports whether a thing stands as it did. Its bulk may have changed with the rules.
func (p Place) matches(other Place) bool { return p.At == other.At && p.Heading == other.Heading }

// Object is the truth about one object.
type Object struct {
	ID               uint32
	Kind, Team, Seat int16
	// Placed objects can be seen by other teams, at their Place.
	Placed bool
	Place  Place
	// Values is where the object's values start in Frame.Values.
	Values int32
	// Born is lower for an older object. It orders those that are alike to a team that meets them.
	Born uint32
}

// Audience is who learns of an event.
type Audience struct {
	// Teams learn of it wherever it is.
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
	LastAlias uint32
	// Contacts ascend by alias.
	Contacts []Contact
	// Held has the values that the contacts of Remembered and Flown kinds keep, in their order.
	Held  []int32
	Marks []protocol.Mark
}

// Find returns the contact that has an alias, or nil.
func (k *Knowledge) Find(alias uint32) *Contact {
	i, found := slices.BinarySearchFunc(k.Contacts, alias, func(c Contact, alias uint32) int { return cmp.Compare(c.Alias, alias) })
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
