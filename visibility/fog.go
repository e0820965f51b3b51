package visibility

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// MarkSize is the side of the square that a radar mark stands for.
const MarkSize = space.Px << markPxBits

const markPxBits = 7

// An Eye is a point from which a team sees, or scans with radar.
type Eye struct {
	Team  int
	At    space.Vec3
	Range space.Dist
}

// A Fog tracks what each team of a battle knows.
type Fog struct {
	cover   *Cover
	squares space.Lattice
	teams   []Knowledge

	// The remaining fields are rebuilt in each tick, and are kept to reuse their memory.
	eyes, radars []Eye
	sight, radar probeSet
	slots        []sighting
	// memoryProbes holds, for each team, the probe of each of its Remembered contacts.
	memoryProbes [][]int32
	// live lists the slots that hold an object in the frame. Scenery may fill most of the others.
	live      []uint16
	newlySeen []uint16
}

// A sighting says who sees the object in one slot, in this tick.
type sighting struct {
	object uint32
	// probe is the index of the object's probe in Fog.sight, or noProbe.
	probe int32
	// seen holds the teams that see the object, and hasContact those that already have a contact
	// for it.
	seen, hasContact Teams
	// unchanging is set for a public object with no position, whose contacts never need refreshing.
	unchanging bool
}

const noProbe = -1

// NewFog returns a fog in which nobody knows anything, with room for the given number of slots.
func NewFog(terrain *space.Terrain, teams, slots int) *Fog {
	return &Fog{
		cover:        newCover(terrain, slots),
		squares:      space.NewLattice(terrain.Bounds().Max, markPxBits),
		teams:        make([]Knowledge, teams),
		eyes:         make([]Eye, 0, slots),
		radars:       make([]Eye, 0, slots),
		sight:        newProbeSet(terrain.Bounds(), 7, 2*slots),
		radar:        newProbeSet(terrain.Bounds(), 8, slots/4),
		slots:        make([]sighting, slots),
		memoryProbes: make([][]int32, teams),
		live:         make([]uint16, 0, slots),
		newlySeen:    make([]uint16, 0, slots),
	}
}

// Cover returns what blocks sight. A component that moves an obstacle must update it.
func (f *Fog) Cover() *Cover { return f.cover }

// Watch adds an eye to the next Update.
func (f *Fog) Watch(eye Eye) { f.eyes = append(f.eyes, eye) }

// Sweep adds a radar to the next Update.
func (f *Fog) Sweep(radar Eye) { f.radars = append(f.radars, radar) }

// Sees reports whether the last Update had the object in the team's sight.
func (f *Fog) Sees(team, slot int, object uint32) bool {
	return f.slots[slot].object == object && f.slots[slot].seen.Has(team)
}

// Knowledge returns a team's state, which the caller must not change. It is valid until the next Update.
func (f *Fog) Knowledge(team int) *Knowledge { return &f.teams[team] }

// Squares returns the lattice whose cells radar marks refer to.
func (f *Fog) Squares() space.Lattice { return f.squares }

// MarkCentre returns the middle of a mark's square.
func (f *Fog) MarkCentre(mark protocol.Mark) space.Vec {
	return f.squares.Centre(int(mark)%f.squares.Cols, int(mark)/f.squares.Cols)
}

// Restore replaces a team's knowledge with a saved one.
func (f *Fog) Restore(team int, known Knowledge) {
	f.teams[team] = known
	for _, contact := range known.Contacts {
		if contact.InSight {
			f.slots[contact.Slot].object = contact.Object
			f.slots[contact.Slot].seen |= Only(team)
		}
	}
}

// Update works out which teams see each of a frame's objects and events, and writes each team's
// knowledge into the frame. It then forgets the eyes and radars.
func (f *Fog) Update(frame *Frame) {
	f.computeSight(frame)
	f.computeRadar(frame)
	frame.Teams = slices.Grow(frame.Teams[:0], len(f.teams))[:len(f.teams)]
	for team := range f.teams {
		f.updateContacts(team, frame)
	}
	f.findNewlySeen()
	for team := range f.teams {
		f.addContacts(team, frame)
		f.updateMarks(team, frame)
		known := &f.teams[team]
		copied := &frame.Teams[team]
		copied.reset(frame)
		copied.LastAlias = known.LastAlias
		copied.Contacts = append(copied.Contacts, known.Contacts...)
		copied.Held = append(copied.Held, known.Held...)
		copied.Marks = append(copied.Marks, known.Marks...)
	}
	f.eyes, f.radars = f.eyes[:0], f.radars[:0]
}

// computeSight decides which teams see each event, each object, and each position at which a team
// remembers an object.
func (f *Fog) computeSight(frame *Frame) {
	f.sight.reset()
	for i := range frame.Events {
		event := &frame.Events[i]
		wanted := Teams(0)
		if event.Placed {
			wanted = ^event.Teams
		}
		f.sight.add(event.Place, wanted)
	}
	clear(f.slots)
	f.live = f.live[:0]
	for slot := range frame.Objects {
		if object := &frame.Objects[slot]; object.ID != 0 {
			f.live = append(f.live, uint16(slot))
			f.probeObject(&f.slots[slot], object, frame.Kinds[object.Kind].Exposure)
		}
	}
	if slices.ContainsFunc(frame.Kinds, func(k Kind) bool { return k.Exposure == Remembered }) {
		for team := range f.teams {
			f.probeMemories(team, frame)
		}
	}

	f.sight.evaluate(f.eyes, f.cover)

	for i := range frame.Events {
		frame.Events[i].Teams |= f.sight.found[i]
	}
	for _, slot := range f.live {
		if s := &f.slots[slot]; s.probe != noProbe {
			s.seen |= f.sight.found[s.probe]
		}
	}
}

// probeObject notes which teams know of an object without looking, and adds a probe for the others.
func (f *Fog) probeObject(s *sighting, object *Object, exposure Exposure) {
	s.object = object.ID
	s.probe = noProbe
	switch exposure {
	case Public:
		s.seen = Everyone
		s.unchanging = !object.Placed
		return
	case InSight, Remembered:
		s.seen = Only(int(object.Team))
	case Flown:
	}
	if object.Placed {
		s.probe = f.sight.add(object.Place, ^s.seen)
	}
}

// probeMemories assigns a probe to the last known position of each Remembered contact, in order. It
// reuses the object's own probe if the object has not moved.
func (f *Fog) probeMemories(team int, frame *Frame) {
	probes := slices.Grow(f.memoryProbes[team][:0], len(f.slots))
	for i := range f.teams[team].Contacts {
		contact := &f.teams[team].Contacts[i]
		if frame.Kinds[contact.Kind].Exposure != Remembered {
			continue
		}
		s := &f.slots[contact.Slot]
		stillExists := contact.Object != 0 && s.object == contact.Object
		if stillExists && s.probe != noProbe && frame.Objects[contact.Slot].Place.matches(contact.Place) {
			probes = append(probes, s.probe)
		} else {
			probes = append(probes, f.sight.add(contact.Place, Only(team)))
		}
	}
	f.memoryProbes[team] = probes
}

// computeRadar decides which teams' radars reach each object that belongs to a team and that they
// do not see.
func (f *Fog) computeRadar(frame *Frame) {
	f.radar.reset()
	if len(f.radars) == 0 {
		return
	}
	for _, slot := range f.live {
		object := &frame.Objects[slot]
		if object.Placed && object.Team != Nobody && frame.Kinds[object.Kind].Exposure == InSight {
			f.radar.add(object.Place, ^f.slots[slot].seen)
		}
	}
	f.radar.evaluate(f.radars, nil)
}

// updateMarks lists the squares in which a team's radar found something. It reveals neither what is
// there nor how many.
func (f *Fog) updateMarks(team int, frame *Frame) {
	marks := slices.Grow(f.teams[team].Marks[:0], cap(frame.Objects))
	for probe, found := range f.radar.found {
		if found.Has(team) {
			marks = append(marks, protocol.Mark(f.squares.Cell(f.radar.probes[probe].place.At.Vec)))
		}
	}
	slices.Sort(marks)
	f.teams[team].Marks = slices.Compact(marks)
}
