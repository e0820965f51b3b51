package sim

import "github.com/fogline/fogline/sim/rules"

// Kinds returns how many kinds the rules have. They are numbered from 0.
func (w *World) Kinds() int { return len(w.rules.parsed.Kinds) }

// Static reports whether an object is scenery. Every team knows of scenery from the scene, so it
// has no alias or Contact.
func (w *World) Static(id ID) bool {
	o := w.object(id)
	return o != nil && w.kinds[o.kind].static
}

// StaticKind reports whether a kind is scenery.
func (w *World) StaticKind(kind rules.Kind) bool { return w.kinds[kind].static }

// Base returns the first kind that a kind extends, skipping abstract ones, or false if there is
// none.
func (w *World) Base(kind rules.Kind) (rules.Kind, bool) {
	base := w.rules.parsed.Kinds[kind].Base
	return base, base >= 0
}

// Behaviour returns the root step of a behaviour tree. b must not be zero, and the caller must not
// modify the step.
func (w *World) Behaviour(b rules.Behaviour) *rules.Step { return &w.rules.parsed.Steps[b-1] }
