package components

import (
	"math"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

var controls = sim.Define[ControlsSpec, Controls](sim.Definition{
	Name: "controls",
	Doc: "Takes the keys and aim of the player who drives the unit, or else those of its bot. " +
		"A seat drives one of its units at a time.",
	Commands: []protocol.Signal{{Name: "drive", Fields: protocol.Fields{AliasField("unit")}}},
	Events:   []protocol.Signal{OrderRefused()},
	Install:  installControls,
})

// AliasField describes a command argument that names an object by its alias, which is the id that
// the sender's team knows it by.
func AliasField(name string) protocol.Field {
	return protocol.Field{Name: name, Min: 1, Max: math.MaxInt32}
}

// OrderRefused describes the event that tells a seat why its command was rejected. Its one field is
// a Refusal.
func OrderRefused() protocol.Signal {
	return protocol.Signal{Name: "order_refused", Fields: protocol.Fields{{Name: "reason", Order: 2}}}
}

// A Refusal says why a command to a unit was rejected. Clients receive the number. The reason
// depends only on what the team already knows, so commands cannot be used to probe the fog.
type Refusal int32

const (
	// NotYours means that an alias is not that of one of the seat's units.
	NotYours Refusal = iota + 1
	// Unfit means that the unit is the seat's own, but lacks the component to be ordered or driven.
	Unfit
	// NoUnits means that the order was for all of the seat's units, and it has none.
	NoUnits
	// UnknownTarget means that the team knows nothing by that alias.
	UnknownTarget
	// BadTarget means that the target is the team's own, or cannot be harmed.
	BadTarget
)

// ControlsSpec is the settings of controls.
type ControlsSpec struct {
	Escort bool `rule:"escort" default:"false" doc:"The player drives this unit only by asking to. Otherwise a seat that has no unit to drive takes it automatically."`
}

// Controls is what a unit has been told to do this tick. Chassis and weapons read it.
type Controls struct {
	sim.Controls
	// Driven marks the one unit that takes the keys of whoever is in its seat.
	Driven bool
}

// Fields declares the state to the engine.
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

// Garage looks up which unit each seat drives. A seat may own several units, but its player's keys
// go to only one.
type Garage struct {
	world *sim.World
	units *sim.Table[ControlsSpec, Controls]
	// driven is indexed by seat. It is rebuilt from the table on a restore.
	driven []*controlsRow
}

type controlsRow = sim.Row[ControlsSpec, Controls]

// GarageOf returns the world's Garage. Call it in Install.
func GarageOf(w *sim.World) *Garage {
	return sim.Shared(w, func(w *sim.World) *Garage {
		return &Garage{
			world:  w,
			units:  sim.TableOf[ControlsSpec, Controls](w),
			driven: make([]*controlsRow, w.Setup().Seats),
		}
	})
}

// Driven returns the unit that a seat drives, whether or not the seat has a player. It returns 0 if
// there is none.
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
			g.assign(seat, unit)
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
			g.assign(int16(seat), unit)
		}
	})
	// The first call covers units that were added between ticks, before bots think. The second
	// covers this tick's spawns, so that clients see a new unit as driven from the start.
	w.On(sim.PhaseThink, g.assignIdleSeats)
	w.On(sim.PhaseScore, g.assignIdleSeats)
	w.On(sim.PhaseControl, func() {
		for unit := range g.units.All() {
			unit.State.Controls, _ = g.playerControls(unit)
		}
		for _, steer := range steers.Delivered() {
			if unit := g.units.Get(steer.Unit); unit != nil {
				g.applySteer(unit, steer)
			}
		}
	})
}

// assign makes unit the one that a seat drives.
func (g *Garage) assign(seat int16, unit *controlsRow) {
	if last := g.driven[seat]; last != nil {
		last.State.Driven = false
	}
	g.driven[seat] = unit
	unit.State.Driven = true
}

// assignIdleSeats gives a unit to each seat that has no living one to drive.
func (g *Garage) assignIdleSeats() {
	for unit := range g.units.All() {
		if unit.State.Driven || unit.Spec.Escort || !g.world.Alive(unit.ID) {
			continue
		}
		seat := g.world.Party(unit.ID).Seat
		if seat != sim.Nobody && (g.driven[seat] == nil || !g.world.Alive(g.driven[seat].ID)) {
			g.assign(seat, unit)
		}
	}
}

// playerControls returns the input of the player who drives a unit, or false if no player does.
func (g *Garage) playerControls(unit *controlsRow) (sim.Controls, bool) {
	if !unit.State.Driven {
		return sim.Controls{}, false
	}
	return g.world.Controls(int(g.world.Party(unit.ID).Seat))
}

func (g *Garage) applySteer(unit *controlsRow, steer Steer) {
	held, driven := g.playerControls(unit)
	switch {
	case !driven, steer.Forced, steer.Ordered && held.Keys == 0:
		unit.State.Controls = steer.Controls
	case steer.Ordered:
		// The player can still aim and fire while the unit drives itself under an order.
		unit.State.Keys |= steer.Controls.Keys
	}
}
