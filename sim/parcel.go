package sim

import (
	"encoding/json"
	"slices"

	"github.com/fogline/fogline/sim/internal/snapfile"
	"github.com/fogline/fogline/sim/rules"
)

// A parcel is a small snapshot of one seat and its units. It names its kinds and fields as a whole snapshot does, so it
// can be opened under other rules or by another build.
type parcel struct {
	loader
	parcelHeader
	// objects holds the seat's own object and then its units, with their old IDs and this zone's kinds.
	objects []parcelObject
	// missingKind names a kind of unit that was left out, because this zone's rules do not have it.
	missingKind string
}

// parcelHeader is a parcel's section "seat".
type parcelHeader struct {
	Tick    int64          `json:"tick"`
	Objects []parcelObject `json:"objects"`
	Kit     []string       `json:"kit,omitempty"`
	Stake   seatStake      `json:"stake,omitzero"`
}

type parcelObject struct {
	ID   ID      `json:"id"`
	Kind string  `json:"kind"`
	Bag  []Stack `json:"bag,omitempty"`

	kind rules.Kind
	// newID is set once the object has a slot in this zone.
	newID ID
}

// pack returns the parcel of a seat's travellers.
func (w *World) pack(seat int, ids []ID) []byte {
	header := parcelHeader{Tick: int64(w.state.tick), Kit: w.rules.kindNames(w.kits[seat]), Stake: w.stakes.Seats[seat]}
	// Items that were asked for and have not come go back home, so the next zone must ask again.
	header.Stake.Asked = header.Stake.Key != ""
	for _, id := range ids {
		kind := w.rules.parsed.Kinds[w.objects[id.Slot()].kind].Name
		header.Objects = append(header.Objects, parcelObject{ID: id, Kind: kind, Bag: w.stakes.Bags[id]})
	}
	text, _ := json.Marshal(header) // Integers and strings always encode.

	var out snapfile.Writer
	out.Reset()
	out.Bytes("seat", text)
	out.Bytes("kinds", w.rules.kindLines)
	out.Bytes("input", w.rules.inputLines)
	for component := range w.tables {
		w.packTable(&out, component, ids)
	}
	for _, shared := range w.shared {
		if list, ok := shared.(relister); ok {
			list.save(&out)
		}
	}
	packed, _ := out.Finish()
	return packed
}

func (w *World) packTable(out *snapfile.Writer, component int, ids []ID) {
	c := &w.rules.components[component]
	used := false
	for _, id := range ids {
		if w.hasComponent(id.Slot(), component) {
			used = true
			out.Cell(int64(id))
			c.layout.save(out, w.componentStates[component].at(id.Slot()))
		}
	}
	if used {
		out.EndSection(componentPrefix+c.definition.Name, append([]string{slotColumn}, c.layout.names...))
	}
}

// openParcel reads a parcel, and changes nothing. No bytes make an empty parcel.
func (w *World) openParcel(packed []byte) (*parcel, error) {
	p := &parcel{loader: loader{rules: w.rules, world: w, teams: w.Teams(), seats: len(w.seats)}}
	if len(packed) == 0 {
		return p, nil
	}
	sections, err := snapfile.Read(packed)
	if err != nil {
		return nil, err
	}
	if json.Unmarshal(sections["seat"].Bytes, &p.parcelHeader) != nil || !isValidBag(p.Stake.Bag) {
		return nil, snapfile.ErrDamaged
	}
	p.open(sections)
	p.renameFormerSections()
	p.tickShift = int64(w.state.tick) - p.Tick
	for i, o := range p.Objects {
		kind, known := w.rules.Kind(o.Kind)
		switch {
		case !isValidBag(o.Bag):
			return nil, snapfile.ErrDamaged
		case i == 0:
			o.kind = w.mode.Seat
		case known && !w.kinds[kind].static:
			o.kind = kind
		default:
			p.missingKind = o.Kind
			continue
		}
		p.objects = append(p.objects, o)
	}
	return p, nil
}

func (w *World) hasRoomFor(p *parcel) bool {
	free := 0
	for slot := 1; slot < len(w.objects); slot++ {
		if o := &w.objects[slot]; !o.live && !o.withdrawn {
			free++
		}
	}
	return free >= max(1, len(p.objects))
}

// unpack puts a parcel's objects on the map. The seat's own object must be withdrawn, and there must be room.
func (w *World) unpack(seat int, p *parcel, gate *rules.Gate) {
	party := w.PartyOfSeat(seat)
	// All get their IDs first, because they may refer to each other.
	for i := range p.objects {
		o := &p.objects[i]
		if i == 0 {
			o.newID = w.seatObject(seat)
			w.showWithdrawn(o.newID)
			o.kind = w.KindOf(o.newID)
		} else {
			o.newID = w.allocate(o.kind, &Origin{Party: party})
		}
		delete(w.stakes.Bags, o.newID)
		if len(o.Bag) > 0 {
			w.stakes.Bags[o.newID] = o.Bag
		}
	}
	if kit := w.rules.kitKinds(p.Kit); len(kit) > 0 {
		w.kits[seat] = kit
	}
	w.stakes.Seats[seat] = p.Stake
	w.stakes.noteChange(seat)
	for i := range p.objects {
		p.loadObject(&p.objects[i], i == 0)
	}
	for _, shared := range w.shared {
		if list, ok := shared.(relister); ok {
			list.relist(&p.loader, p.isArrival)
		}
	}
	// Each enters before the next is placed, so that they keep clear of each other.
	for i, o := range p.objects {
		var origin Origin
		if i > 0 && w.travel.land != nil {
			origin = w.travel.land(party, o.kind, gate)
		}
		origin.Party = party
		for _, component := range w.kinds[o.kind].components {
			w.tables[component].arrive(o.newID, origin)
		}
		w.enter(o.newID)
	}
}

func (p *parcel) isArrival(id ID) bool {
	return slices.ContainsFunc(p.objects, func(o parcelObject) bool { return o.newID == id })
}

// loadObject fills in an object's state. A component that it did not have starts as if just spawned.
func (p *parcel) loadObject(o *parcelObject, isSeat bool) {
	w := p.world
	for _, component := range w.kinds[o.kind].components {
		c := &w.rules.components[component]
		section := p.sections[componentPrefix+c.definition.Name]
		row := findRow(section, int64(o.ID))
		if row == nil {
			if !isSeat {
				w.tables[component].start(o.newID, Origin{Party: w.Party(o.newID)})
			}
			continue
		}
		state := w.componentStates[component].at(o.newID.Slot())
		for i, names := range c.layout.allNames {
			if stored := indexOfAny(section.Columns, names); stored >= 0 {
				p.loadField(state, &c.layout.columns[i], row[stored])
			}
		}
	}
}

func findRow(section snapfile.Section, first int64) []int64 {
	for row := range section.Rows() {
		if row[0] == first {
			return row
		}
	}
	return nil
}

// loadField is loadCell for a value from another zone.
func (p *parcel) loadField(state rawValue, c *column, saved int64) {
	isOutOfRange := func(count int) bool { return saved < Nobody || saved >= int64(count) }
	switch {
	case c.role == roleID:
		state.set(c, int64(p.translateID(ID(saved), ID(state.get(c)))))
	case c.role == roleKind && saved >= 0:
		state.set(c, int64(p.kindOrNone(rules.Kind(saved))))
	case c.role == roleTeam && isOutOfRange(p.teams), c.role == roleSeat && isOutOfRange(p.seats):
		state.set(c, Nobody)
	default:
		p.loadCell(state, c, saved)
	}
}

// translateID returns the new ID of a fellow traveller. Any other ID means nothing here, so the field keeps its local
// value, if that object still exists. Only a seat's own object, which has been here before, has such values.
func (p *parcel) translateID(old, local ID) ID {
	for _, o := range p.objects {
		if o.ID == old {
			return o.newID
		}
	}
	if p.world.Alive(local) && !p.isArrival(local) {
		return local
	}
	return 0
}
