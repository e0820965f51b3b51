package sim

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/internal/snapfile"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A persistent mode with zones is a world of several battles. All of them have the same seats, so a seat's number and
// team mean the same everywhere, but each seat is in only one zone at a time. In the others it is elsewhere.
//
// This file has a zone's description and its record of the seats. crossing.go moves a seat, and parcel.go its objects.

// zoneState is the snapshot's section "zone". A battle that is no zone has no such section.
type zoneState struct {
	Name string `json:"name"`
	// Outer is set for every zone but the one in which the world began.
	Outer bool `json:"outer,omitempty"`
	// Seats has the seats that have arrived or departed. Any other is here, unless the zone is an outer one.
	Seats map[int]Whereabouts `json:"seats,omitempty"`
}

// Whereabouts is what one zone knows of where a seat is.
type Whereabouts struct {
	// Crossings is the Number of the last Crossing by which the seat arrived here or departed.
	Crossings uint64 `json:"crossings"`
	// GoneTo names the zone to which the seat has departed. It is empty if the seat is here.
	GoneTo string `json:"gone_to,omitempty"`
	// Outbound is the departure, until a Release says that the other zone has it.
	Outbound *Crossing `json:"outbound,omitempty"`
}

// HasArrived reports whether the zone has applied the seat's crossing with a number, or a later one.
func (w Whereabouts) HasArrived(number uint64) bool {
	return w.Crossings > number || w.Crossings == number && w.GoneTo == ""
}

// A GateEntry says that a seat's unit is in one of the zone's gates.
type GateEntry struct {
	Seat int
	// Gate is an index into World.Gates.
	Gate int
}

// travel is all that a world needs to be a zone.
type travel struct {
	zoneState
	// zone is nil if the rules do not have the battle's zone.
	zone  *ruleset.Zone
	gates []rules.Gate
	// entries lasts for one step.
	entries []GateEntry

	onDepart []func(seat int) []ID
	land     func(party Party, kind rules.Kind, gate *rules.Gate) Origin
}

// newTravel returns the travel of a battle with no history. An empty name means the mode's first zone, if it has any.
func newTravel(mode *ruleset.Mode, name string, outer bool) travel {
	t := travel{zoneState: zoneState{Name: name, Outer: outer, Seats: map[int]Whereabouts{}}, zone: mode.FindZone(name)}
	if t.zone != nil {
		t.Name = t.zone.Name
		for _, gate := range t.zone.Gates {
			t.gates = append(t.gates, gate.Place())
		}
	}
	return t
}

// Zone returns the name of the zone that the battle is, or "" if its mode has no zones.
func (w *World) Zone() string { return w.travel.Name }

// Gates returns the zone's gates. The caller must not modify them.
func (w *World) Gates() []rules.Gate { return w.travel.gates }

// Elsewhere reports whether a seat is in another zone of the world, or on its way to one. It has no units here.
func (w *World) Elsewhere(seat int) bool {
	if w.travel.Name == "" {
		return false
	}
	known, found := w.travel.Seats[seat]
	return known.GoneTo != "" || !found && w.travel.Outer
}

// Whereabouts returns what the zone knows of a seat. The caller must not modify its Outbound.
func (w *World) Whereabouts(seat int) Whereabouts { return w.travel.Seats[seat] }

// AllWhereabouts returns the Whereabouts of each seat that has arrived or departed.
func (w *World) AllWhereabouts() map[int]Whereabouts { return maps.Clone(w.travel.Seats) }

// StoredWhereabouts is AllWhereabouts for a snapshot. It runs no game code, so it works for a zone that has failed. It
// returns nil for a snapshot that is damaged, or is not of a zone.
func StoredWhereabouts(snapshot []byte) map[int]Whereabouts {
	var stored zoneState
	sections, err := snapfile.Read(snapshot)
	if err != nil || json.Unmarshal(sections["zone"].Bytes, &stored) != nil {
		return nil
	}
	return stored.Seats
}

// EnterGate asks the server to send a seat through one of the Gates. Call it in PhaseScore of every tick for as long
// as the seat's unit is in the gate. The seat departs some ticks later, if the other zone has room.
func (w *World) EnterGate(seat, gate int) {
	w.travel.entries = append(w.travel.entries, GateEntry{Seat: seat, Gate: gate})
}

// GateEntries lists the calls of EnterGate in the last Step. It is valid until the next.
func (w *World) GateEntries() []GateEntry { return w.travel.entries }

// OnDepart registers a function that lists the units that go along when a seat leaves for another zone. The seat's own
// object always goes, and all else stays behind. The function must change nothing. Call it in Install.
func (w *World) OnDepart(list func(seat int) []ID) {
	w.travel.onDepart = append(w.travel.onDepart, list)
}

// OnLand registers the function that picks where a unit from another zone appears, as the At and Heading of an Origin.
// gate is nil if the unit came by an operator's order. The unit has not entered yet. Call it in Install.
func (w *World) OnLand(pick func(party Party, kind rules.Kind, gate *rules.Gate) Origin) {
	w.travel.land = pick
}

// OnArrive registers a function that is called for an object from another zone, before OnEnter. The engine has
// restored its state, moved its times to this zone's clock, and zeroed each ID of an object that stayed behind. The
// function must replace whatever else holds only in the old zone, such as a position, a path or an alias.
func (t *Table[Spec, State]) OnArrive(do func(*Row[Spec, State], Origin)) {
	t.onArrive = append(t.onArrive, do)
}

func (t *Table[Spec, State]) arrive(id ID, origin Origin) {
	for _, do := range t.onArrive {
		do(&t.rows[id.Slot()], origin)
	}
}

// gateClearings returns the areas that a new map keeps free of scattered objects.
func gateClearings(zone *ruleset.Zone) (clearings []rules.Place) {
	if zone == nil {
		return nil
	}
	for _, written := range zone.Gates {
		gate := written.Place()
		clearings = append(clearings,
			rules.Place{At: gate.At, Radius: gate.Radius}, rules.Place{At: gate.Exit(), Radius: 2 * gate.Radius})
	}
	return clearings
}

// checkZone returns why the rules cannot run a zone of a mode, or nil if they can.
func (r *Rules) checkZone(mode, zone string) error {
	if zone != "" && r.mode(mode).FindZone(zone) == nil {
		return fmt.Errorf("the mode %s has no zone %.70q", mode, zone)
	}
	return nil
}

// describeWorld returns nil for a battle that is no zone.
func (w *World) describeWorld() *protocol.World {
	if w.travel.zone == nil {
		return nil
	}
	world := &protocol.World{Zone: w.travel.Name}
	for _, zone := range w.mode.Zones {
		described := protocol.Zone{
			Name: zone.Name, Title: zone.Title, Description: zone.Description,
			Column: int(zone.Column), Row: int(zone.Row), Capacity: int(zone.Capacity),
		}
		if ground := zone.Plan.Ground; len(ground) > 0 {
			described.Texture = ground[0].Texture
		}
		for _, gate := range zone.Gates {
			described.Gates = append(described.Gates, protocol.Gate{
				To: gate.To, X: int(gate.X.Pixels()), Y: int(gate.Y.Pixels()), Radius: int(gate.Radius.Pixels()),
				Heading: wholeDegrees(space.Angle(gate.Heading)),
			})
		}
		world.Zones = append(world.Zones, described)
	}
	return world
}

func wholeDegrees(heading space.Angle) int {
	return (int(heading)*360 + int(space.HalfTurn)) / int(space.FullTurn)
}

// expectedPlayers returns how many players the battle is meant to have at once.
func (w *World) expectedPlayers() int {
	if w.travel.zone == nil {
		return w.setup.Seats
	}
	return min(w.setup.Seats, int(w.travel.zone.Capacity))
}

func (t *travel) save(out *snapfile.Writer) {
	if t.Name != "" {
		text, _ := json.Marshal(t.zoneState) // Integers, strings and maps of them always encode.
		out.Bytes("zone", text)
	}
}

// loadTravel reads the section "zone". A battle that was stored before its mode had zones becomes the first of them.
func (l *loader) loadTravel(mode string) travel {
	var stored zoneState
	if section, found := l.sections["zone"]; found {
		l.expect(json.Unmarshal(section.Bytes, &stored) == nil && stored.Name != "")
	}
	t := newTravel(l.rules.mode(mode), stored.Name, stored.Outer)
	for _, seat := range slices.Sorted(maps.Keys(stored.Seats)) {
		l.expect(seat >= 0 && seat < l.seats)
		t.Seats[seat] = stored.Seats[seat]
	}
	return t
}

// outerName returns what Setup.Zone is for the battle.
func (t *travel) outerName() string {
	if t.Outer {
		return t.Name
	}
	return ""
}
