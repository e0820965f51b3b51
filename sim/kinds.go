package sim

import "github.com/fogline/fogline/sim/rules"

// Kinds returns how many kinds the rules have. They are numbered from 0.
func (w *World) Kinds() int { return len(w.rules.book.Kinds) }

// Static reports whether an object is scenery, which every team knows and none has a contact for.
func (w *World) Static(id ID) bool {
	o := w.object(id)
	return o != nil && w.kinds[o.kind].static
}

// StaticKind reports whether a kind is scenery.
func (w *World) StaticKind(kind rules.Kind) bool { return w.kinds[kind].static }

// Base returns the kind that a kind extends: the first that it names, looking through abstract ones.
func (w *World) Base(kind rules.Kind) (rules.Kind, bool) {
	base := w.rules.book.Kinds[kind].Base
	return base, base >= 0
}

// Behaviour returns the first step of a behaviour that is not zero. The caller must not change it.
func (w *World) Behaviour(b rules.Behaviour) *rules.Step { return &w.rules.book.Steps[b-1] }
