package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Handling is what a driver needs to know of a chassis. Every chassis takes
// the keys forward, back, left, right and brake.
type Handling struct {
	// Speed and Reverse are the top speeds.
	Speed, Reverse space.Speed
	// Turning is the top rate of turn.
	Turning space.Spin
	// Braking is how fast the key brake slows it.
	Braking space.Accel
	// TurningRadius is that of its tightest circle, or 0 if it turns on the spot. Otherwise it
	// turns only while it rolls, and in reverse the key left swings its nose to the right.
	TurningRadius space.Dist
	// Flies says that it passes over everything on the ground.
	Flies bool
	// Walks says that its keys name directions on the map, as a Compass has them.
	Walks bool
}

// Chassis knows how each unit drives, whatever it drives on.
type Chassis struct {
	// handling follows from the tables, by slot.
	handling []handled
}

type handled struct {
	unit sim.ID
	Handling
}

// ChassisOf returns a world's chassis. Call it in Install.
func ChassisOf(w *sim.World) *Chassis {
	return sim.Shared(w, func(w *sim.World) *Chassis {
		c := &Chassis{make([]handled, w.Slots())}
		// Ids come round again in a long battle.
		BodiesOf(w).OnLeave(func(b *BodyRow) { c.handling[b.ID.Slot()] = handled{} })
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

// Declare says how a unit drives. A chassis calls it in OnEnter.
func (c *Chassis) Declare(unit sim.ID, h Handling) { c.handling[unit.Slot()] = handled{unit, h} }
