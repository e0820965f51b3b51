package components

import (
	"math"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

var controls = sim.Define[ControlsSpec, Controls](sim.Definition{
	Name:     "controls",
	Doc:      "Takes the keys and aim of the player who drives the unit, or else those of its bot. A seat drives one of its units at a time.",
	Commands: []protocol.Signal{{Name: "drive", Fields: protocol.Fields{AliasField("unit")}}},
	Events:   []protocol.Signal{OrderRefused()},
	Install:  installControls,
})

// AliasField describes the argument of a command that names an object by the team's alias for it.
func AliasField(name string) protocol.Field {
	return protocol.Field{Name: name, Min: 1, Max: math.MaxInt32}
}

// OrderRefused describes the event that tells a seat of a Refusal.
func OrderRefused() protocol.Signal {
	return protocol.Signal{Name: "order_refused", Fields: protocol.Fields{{Name: "reason", Order: 2}}}
}

// Refusal is why a command to a unit was not carried out. Clients know these by number.
// Which it is follows from what the team knows, so that no command can search the fog.
type Refusal int32

const (
	// NotYours means that an alias is not that of one of the seat's units.
	NotYours Refusal = iota + 1
	// Unfit means that one of the seat's units cannot be ordered, or driven.
	Unfit
	// NoUnits means that the order was for all, and the seat has none.
	NoUnits
	// UnknownTarget means that the team knows nothing by that alias.
	UnknownTarget
	// BadTarget means that the target is the team's own, or cannot be harmed.
	BadTarget
)

// ControlsSpec is the settings of controls.
type ControlsSpec struct {
	Escort bool `rule:"escort" default:"false" doc:"Is driven only if the player asks. Otherwise a seat that drives nothing takes it."`
}

// Controls is what a unit has been told to do this tick. Chassis and weapons read it.
type Controls struct {
	sim.Controls
	// Driven marks the one unit that takes the keys of whoever is in its seat.
	Driven bool
}

// Fields lists the state.
func (c *Controls) Fields(f *sim.Fields) {
	f.Add("keys", &c.Keys)
	f.Add("aim", &c.Aim)
	f.Add("aiming", &c.Aiming)
	f.Show("driven", &c.Driven, sim.Owner, sim.AsFlag)
}

// axis is 1 if the key plus is held, -1 if minus is, and 0 for both or neither.
func (c *Controls) axis(minus, plus sim.Keys) (axis int32) {
	if c.Keys&plus != 0 {
		axis++
	}
	if c.Keys&minus != 0 {
		axis--
	}
	return axis
}

// Garage knows which unit each seat drives.
type Garage struct {
	world *sim.World
	units *sim.Table[ControlsSpec, Controls]
	// driven follows from the table, by seat.
	driven []*controlsRow
}

type controlsRow = sim.Row[ControlsSpec, Controls]

// GarageOf returns a world's garage. Call it in Install.
func GarageOf(w *sim.World) *Garage {
	return sim.Shared(w, func(w *sim.World) *Garage {
		return &Garage{w, sim.TableOf[ControlsSpec, Controls](w), make([]*controlsRow, w.Setup().Seats)}
	})
}

// Driven returns the unit that a seat drives, or would if it had a player, or else 0.
func (g *Garage) Driven(seat int16) sim.ID {
	if seat == sim.Nobody || g.driven[seat] == nil {
		return 0
	}
	return g.driven[seat].ID
}

func installControls(w *sim.World) {
	g := GarageOf(w)
	steers := sim.QueueOf[Steer](w)
	refused := w.Event(OrderRefused().Name)

	g.units.OnEnter(func(unit *controlsRow) {
		if seat := w.Party(unit.ID).Seat; unit.State.Driven && seat != sim.Nobody {
			g.hand(seat, unit)
		}
	})
	g.units.OnLeave(func(unit *controlsRow) {
		if seat := w.Party(unit.ID).Seat; unit.State.Driven && seat != sim.Nobody {
			g.driven[seat] = nil
		}
	})
	w.OnCommand("drive", func(seat int, args []int32) {
		if id := w.Owned(seat, uint32(args[0])); id == 0 {
			refused.Emit(sim.ToSeat(int16(seat)), int32(NotYours))
		} else if unit := g.units.Get(id); unit == nil {
			refused.Emit(sim.ToSeat(int16(seat)), int32(Unfit))
		} else {
			g.hand(int16(seat), unit)
		}
	})
	// Before bots think, for what was added between two ticks, and again so that clients see a new unit as driven.
	w.On(sim.PhaseThink, g.fill)
	w.On(sim.PhaseScore, g.fill)
	w.On(sim.PhaseControl, func() {
		for unit := range g.units.All() {
			unit.State.Controls, _ = g.held(unit)
		}
		for _, steer := range steers.Delivered() {
			if unit := g.units.Get(steer.Unit); unit != nil {
				g.steer(unit, steer)
			}
		}
	})
}

func (g *Garage) hand(seat int16, unit *controlsRow) {
	if last := g.driven[seat]; last != nil {
		last.State.Driven = false
	}
	g.driven[seat] = unit
	unit.State.Driven = true
}

// fill gives a unit to each seat that drives none.
func (g *Garage) fill() {
	for unit := range g.units.All() {
		if unit.State.Driven || unit.Spec.Escort || !g.world.Alive(unit.ID) {
			continue
		}
		if seat := g.world.Party(unit.ID).Seat; seat != sim.Nobody && (g.driven[seat] == nil || !g.world.Alive(g.driven[seat].ID)) {
			g.hand(seat, unit)
		}
	}
}

// held returns what a unit's driver does, or false if it has none.
func (g *Garage) held(unit *controlsRow) (sim.Controls, bool) {
	if !unit.State.Driven {
		return sim.Controls{}, false
	}
	return g.world.Controls(int(g.world.Party(unit.ID).Seat))
}

func (g *Garage) steer(unit *controlsRow, steer Steer) {
	switch held, driven := g.held(unit); {
	case !driven, steer.Forced, steer.Ordered && held.Keys == 0:
		unit.State.Controls = steer.Controls
	case steer.Ordered:
		// A player may work the guns of a unit that drives itself.
		unit.State.Keys |= steer.Controls.Keys
	}
}
