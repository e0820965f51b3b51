package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// These are the messages that many components post. Each of the others is beside the one that it concerns.

// Steer tells a unit what to do this tick, unless a player does.
type Steer struct {
	Unit     sim.ID
	Controls sim.Controls
	// Ordered says that the player asked for this, so it counts even for the unit that they drive.
	Ordered bool
	// Forced counts whatever a player or an earlier Steer asks, as for a unit that is stunned.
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

// Thrust changes a body's motion.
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

// Damage hurts an object. It is delivered a phase before health reads it, so that a shield can lessen Amount.
// Health then leaves in Amount what it took off.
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

// Repair gives health back, up to what the object started with, or to UpTo if that is more.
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

// Died says that an object was destroyed, or a shot spent. Its components can still be read.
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
