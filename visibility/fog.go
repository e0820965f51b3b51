package visibility

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// MarkSize is the side of the square that a radar mark names.
const MarkSize = space.Px << markPxBits

const markPxBits = 7

// Eye is a point from which a team sees, or sweeps with radar.
type Eye struct {
	Team  int
	At    space.Vec3
	Range space.Dist
}

// Fog keeps what each team of a battle knows.
type Fog struct {
	cover   *Cover
	squares space.Lattice
	teams   []Knowledge

	// The rest follows from the tick's frame, and is kept only for its memory.
	eyes, radars []Eye
	sight, radar probes
	slots        []sighting
	memories     [][]int32
	// live lists the slots that hold an object. Scenery may fill most of the others.
	live, strangers []uint16
}

// sighting is this tick's verdict on one slot.
type sighting struct {
	object uint32
	// ticket is the slot's probe, or none.
	ticket int32
	// seen holds the teams that see the object, and met those that have a contact for it.
	seen, met Teams
	// A fixture is public and has no place, so a contact for it never changes.
	fixture bool
}

const none = -1

// NewFog returns a fog in which nobody knows anything, with room for the given number of slots.
func NewFog(terrain *space.Terrain, teams, slots int) *Fog {
	return &Fog{
		cover:     newCover(terrain, slots),
		squares:   space.NewLattice(terrain.Bounds().Max, markPxBits),
		teams:     make([]Knowledge, teams),
		eyes:      make([]Eye, 0, slots),
		radars:    make([]Eye, 0, slots),
		sight:     newProbes(terrain.Bounds(), 7, 2*slots),
		radar:     newProbes(terrain.Bounds(), 8, slots/4),
		slots:     make([]sighting, slots),
		memories:  make([][]int32, teams),
		live:      make([]uint16, 0, slots),
		strangers: make([]uint16, 0, slots),
	}
}

// Cover returns what blocks sight. Whoever moves an obstacle keeps it current.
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

// Squares returns the squares that marks name.
func (f *Fog) Squares() space.Lattice { return f.squares }

// MarkCentre returns the middle of a mark's square.
func (f *Fog) MarkCentre(mark protocol.Mark) space.Vec {
	return f.squares.Centre(int(mark)%f.squares.Cols, int(mark)/f.squares.Cols)
}

// Restore gives a team a saved state.
func (f *Fog) Restore(team int, known Knowledge) {
	f.teams[team] = known
	for _, contact := range known.Contacts {
		if contact.InSight {
			f.slots[contact.Slot].object = contact.Object
			f.slots[contact.Slot].seen |= Only(team)
		}
	}
}

// Update looks at a frame's objects and events, and notes in it what each team now knows.
func (f *Fog) Update(frame *Frame) {
	f.look(frame)
	f.sweep(frame)
	frame.Teams = slices.Grow(frame.Teams[:0], len(f.teams))[:len(f.teams)]
	for team := range f.teams {
		f.review(team, frame)
	}
	f.findStrangers()
	for team := range f.teams {
		f.meet(team, frame)
		f.mark(team, frame)
		known := &f.teams[team]
		told := &frame.Teams[team]
		told.reset(frame)
		told.LastAlias = known.LastAlias
		told.Contacts = append(told.Contacts, known.Contacts...)
		told.Held = append(told.Held, known.Held...)
		told.Marks = append(told.Marks, known.Marks...)
	}
	f.eyes, f.radars = f.eyes[:0], f.radars[:0]
}

// look settles who sees each event, each object, and each place where a team remembers one.
func (f *Fog) look(frame *Frame) {
	f.sight.reset()
	for i := range frame.Events {
		event := &frame.Events[i]
		wanted := Teams(0)
		if event.Placed {
			wanted = ^event.Teams
		}
		f.sight.ask(event.Place, wanted)
	}
	clear(f.slots)
	f.live = f.live[:0]
	for slot := range frame.Objects {
		if object := &frame.Objects[slot]; object.ID != 0 {
			f.live = append(f.live, uint16(slot))
			f.askAfter(&f.slots[slot], object, frame.Kinds[object.Kind].Exposure)
		}
	}
	if slices.ContainsFunc(frame.Kinds, func(k Kind) bool { return k.Exposure == Remembered }) {
		for team := range f.teams {
			f.askAfterMemories(team, frame)
		}
	}

	f.sight.answer(f.eyes, f.cover)

	for i := range frame.Events {
		frame.Events[i].Teams |= f.sight.found[i]
	}
	for _, slot := range f.live {
		if s := &f.slots[slot]; s.ticket != none {
			s.seen |= f.sight.found[s.ticket]
		}
	}
}

func (f *Fog) askAfter(s *sighting, object *Object, exposure Exposure) {
	s.object = object.ID
	s.ticket = none
	switch exposure {
	case Public:
		s.seen = Everyone
		s.fixture = !object.Placed
		return
	case InSight, Remembered:
		s.seen = Only(int(object.Team))
	case Flown:
	}
	if object.Placed {
		s.ticket = f.sight.ask(object.Place, ^s.seen)
	}
}

// askAfterMemories notes a probe for the place of each remembered contact, in their order.
func (f *Fog) askAfterMemories(team int, frame *Frame) {
	tickets := slices.Grow(f.memories[team][:0], len(f.slots))
	for i := range f.teams[team].Contacts {
		contact := &f.teams[team].Contacts[i]
		if frame.Kinds[contact.Kind].Exposure != Remembered {
			continue
		}
		s := &f.slots[contact.Slot]
		if contact.Object != 0 && s.object == contact.Object && s.ticket != none && frame.Objects[contact.Slot].Place.matches(contact.Place) {
			tickets = append(tickets, s.ticket)
		} else {
			tickets = append(tickets, f.sight.ask(contact.Place, Only(team)))
		}
	}
	f.memories[team] = tickets
}

// sweep settles which radars reach each object that belongs to a team and that others do not see.
func (f *Fog) sweep(frame *Frame) {
	f.radar.reset()
	if len(f.radars) == 0 {
		return
	}
	for _, slot := range f.live {
		object := &frame.Objects[slot]
		if object.Placed && object.Team != Nobody && frame.Kinds[object.Kind].Exposure == InSight {
			f.radar.ask(object.Place, ^f.slots[slot].seen)
		}
	}
	f.radar.answer(f.radars, nil)
}

// mark keeps only the squares of a team's radar contacts: not who, nor how many.
func (f *Fog) mark(team int, frame *Frame) {
	marks := slices.Grow(f.teams[team].Marks[:0], cap(frame.Objects))
	for ticket, found := range f.radar.found {
		if found.Has(team) {
			marks = append(marks, protocol.Mark(f.squares.Cell(f.radar.asked[ticket].place.At.Vec)))
		}
	}
	slices.Sort(marks)
	f.teams[team].Marks = slices.Compact(marks)
}
