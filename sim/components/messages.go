package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// This file has the messages that many components post. Every other message is declared beside the
// component that it concerns.

// Steer is the message that sets a unit's keys and aim for this tick. A player's own input
// overrides it, unless Ordered or Forced is set.
type Steer struct {
	Unit     sim.ID
	Controls sim.Controls
	// Ordered says that this carries out the player's own order, so it applies even to the unit
	// that they drive.
	Ordered bool
	// Forced overrides the player's input and any earlier Steer, for example to stun a unit.
	Forced bool
}

// Route implements sim.Message.
func (*Steer) Route() sim.Route { return sim.Route{Name: "steer", Phase: sim.PhaseControl} }

// Fields implements sim.Message.
func (m *Steer) Fields(f *sim.Fields) {
	f.Add("unit", &m.Unit)
	f.Add("controls", &m.Controls)
	f.Add("ordered", &m.Ordered)
	f.Add("forced", &m.Forced)
}

// Thrust is the message that adds to a body's velocity and spin. It also wakes the body.
type Thrust struct {
	Body     sim.ID
	Velocity space.Vec
	Spin     space.Spin
}

// Route implements sim.Message.
func (*Thrust) Route() sim.Route { return sim.Route{Name: "thrust", Phase: sim.PhaseMove} }

// Fields implements sim.Message.
func (m *Thrust) Fields(f *sim.Fields) {
	f.Add("body", &m.Body)
	f.Add("velocity", &m.Velocity)
	f.Add("spin", &m.Spin)
}

// Damage is the message that hurts an object. It is delivered in PhaseAbsorb, one phase before
// health applies it, so that a shield can reduce Amount. Health then sets Amount to the points that
// the target really lost.
type Damage struct {
	Target sim.ID
	Amount int32
	By     sim.Party
}

// Route implements sim.Message.
func (*Damage) Route() sim.Route { return sim.Route{Name: "damage", Phase: sim.PhaseAbsorb} }

// Fields implements sim.Message.
func (m *Damage) Fields(f *sim.Fields) {
	f.Add("target", &m.Target)
	f.Add("amount", &m.Amount)
	f.Add("by", &m.By)
}

// Repair is the message that restores health, up to the kind's full health or to UpTo, whichever is
// more.
type Repair struct {
	Target       sim.ID
	Amount, UpTo int32
}

// Route implements sim.Message.
func (*Repair) Route() sim.Route { return sim.Route{Name: "repair", Phase: sim.PhaseDamage} }

// Fields implements sim.Message.
func (m *Repair) Fields(f *sim.Fields) {
	f.Add("target", &m.Target)
	f.Add("amount", &m.Amount)
	f.Add("up_to", &m.UpTo)
}

// Died is the message that an object was destroyed, or that a shot has hit something. The object's
// components can still be read until the tick ends.
type Died struct {
	Object sim.ID
	At     space.Vec3
	By     sim.Party
}

// Route implements sim.Message.
func (*Died) Route() sim.Route { return sim.Route{Name: "died", Phase: sim.PhaseDie} }

// Fields implements sim.Message.
func (m *Died) Fields(f *sim.Fields) {
	f.Add("object", &m.Object)
	f.Add("at", &m.At)
	f.Add("by", &m.By)
}
