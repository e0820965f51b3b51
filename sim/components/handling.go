package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Handling describes how a unit drives, so that a bot can steer any chassis. Every chassis takes
// the keys forward, back, left, right and brake.
type Handling struct {
	// Speed and Reverse are the top speeds.
	Speed, Reverse space.Speed
	// Turning is the top rate of turn.
	Turning space.Spin
	// Braking is how fast the key brake slows it.
	Braking space.Accel
	// TurningRadius is the radius of the unit's tightest circle, or 0 if it turns on the spot. A
	// unit with a radius steers like a car: it turns only while it moves, and in reverse the key
	// left swings its nose to the right.
	TurningRadius space.Dist
	// Flies says that it passes over everything on the ground.
	Flies bool
	// Walks says that its keys are directions on the map, not throttle and steering. See Compass.
	Walks bool
}

// Chassis looks up the Handling of any unit, whichever component moves it.
type Chassis struct {
	// handling is indexed by object slot. Each chassis declares its units again on a restore.
	handling []unitHandling
}

type unitHandling struct {
	unit sim.ID
	Handling
}

// ChassisOf returns the world's Chassis. Call it in Install.
func ChassisOf(w *sim.World) *Chassis {
	return sim.Shared(w, func(w *sim.World) *Chassis {
		c := &Chassis{make([]unitHandling, w.Slots())}
		// Clear the entry, because a long battle reuses ids.
		BodiesOf(w).OnLeave(func(b *BodyRow) { c.handling[b.ID.Slot()] = unitHandling{} })
		return c
	})
}

// Handling returns how a living unit drives, or nil if it has no chassis. The caller must not change it.
func (c *Chassis) Handling(unit sim.ID) *Handling {
	if h := &c.handling[unit.Slot()]; unit != 0 && h.unit == unit {
		return &h.Handling
	}
	return nil
}

// Declare records how a unit drives. A component that moves units calls it in its table's OnEnter,
// after which bots can drive them and statistics count them as units.
func (c *Chassis) Declare(unit sim.ID, h Handling) { c.handling[unit.Slot()] = unitHandling{unit, h} }
