package ai

import (
	"github.com/fogline/fogline/sim"
)

// walk is drive for a walker, which needs no room to turn, brake or reverse.
func (b *Bot) walk() sim.Keys {
	if !b.Traveling() {
		return 0
	}
	b.trackProgress()
	to, _ := b.waypoint()
	if b.Traveling() {
		b.checkWalkerStuck()
	}
	if !b.Traveling() {
		return 0
	}
	way := to.Sub(b.At())
	w := &b.state.wheel
	if b.due(b.system.timing.avoidEvery) {
		w.dodge = b.avoidanceTurn(way.Split())
	}
	return b.system.compass.Keys(way.Angle().Turned(w.dodge))
}

// checkWalkerStuck detects that a walker is not moving, and then asks for a path round the bodies
// nearby.
func (b *Bot) checkWalkerStuck() {
	w := &b.state.wheel
	r := &b.state.route
	radius := b.Body.Spec.Radius()
	if !b.near(w.wasAt, radius/2) {
		w.wasAt = b.At()
		w.stalled = 0
	}
	w.stalled++
	if w.stalled < b.system.timing.stuckAfter {
		return
	}
	switch {
	case b.near(r.goal, r.within+3*radius):
		// If other units crowd the goal, getting this near counts as arriving.
		b.Stop()
	default:
		w.stalled = 0
		r.bumped = true
		b.plan()
	}
}
