package ai

import (
	"github.com/fogline/fogline/sim"
)

// walk is drive for a walker, which needs no room to turn, to brake or to back off.
func (b *Bot) walk() sim.Keys {
	if !b.Traveling() {
		return 0
	}
	b.linger()
	to, _ := b.waypoint()
	if b.Traveling() {
		b.watchStep()
	}
	if !b.Traveling() {
		return 0
	}
	way := to.Sub(b.At())
	w := &b.mind.wheel
	if b.due(b.crew.timing.feel) {
		w.dodge = b.feel(way.Split())
	}
	return b.crew.compass.Keys(way.Angle().Turned(w.dodge))
}

// watchStep notices that a walker is getting nowhere, and then looks for a way round what is near.
func (b *Bot) watchStep() {
	w := &b.mind.wheel
	r := &b.mind.route
	radius := b.Body.Spec.Radius()
	if !b.near(w.wasAt, radius/2) {
		w.wasAt = b.At()
		w.stalled = 0
	}
	w.stalled++
	switch {
	case w.stalled < b.crew.timing.patience:
	case b.near(r.goal, r.within+3*radius):
		// A goal that others stand on is as good as reached.
		b.Stop()
	default:
		w.stalled = 0
		r.bumped = true
		b.plan()
	}
}
