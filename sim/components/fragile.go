package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var diesOnCollision = sim.Define[fragileSpec, fragileState](sim.Definition{
	Name: "dies_on_collision",
	Doc: "Kills a body when it touches another body or the map's edge, or a shot hits it. It " +
		"passes through the bodies that are exempt.",
	Needs:   []string{"body"},
	Install: installDiesOnCollision,
})

type fragileSpec struct {
	Except       []rules.Kind `rule:"except" default:"" doc:"The kinds that are exempt."`
	ExceptParent bool         `rule:"except_parent" default:"true" doc:"Exempts the object that spawned it, such as its thrower."`
	Arming       space.Ticks  `rule:"arming" default:"0" doc:"For this long after spawning, collisions do not kill it, and it passes through movable bodies."`
}

type fragileState struct {
	parent  sim.ID
	armedAt space.Tick
}

func (s *fragileState) Fields(f *sim.Fields) {
	f.Add("parent", &s.parent)
	f.Add("armed_at", &s.armedAt)
}

type fragileRow = sim.Row[fragileSpec, fragileState]

// Collided is the message that a body with dies_on_collision has touched another body, or been hit
// by a shot. With is 0 for the map's edge. One collision may post it more than once.
type Collided struct {
	Object, With sim.ID
}

// Route implements sim.Message.
func (*Collided) Route() sim.Route { return sim.Route{Name: "collided", Phase: sim.PhaseAbsorb} }

// Fields implements sim.Message.
func (m *Collided) Fields(f *sim.Fields) {
	f.Add("object", &m.Object)
	f.Add("with", &m.With)
}

// fragileBodies answers the questions that physics and shots have about dies_on_collision.
type fragileBodies struct {
	world      *sim.World
	table      *sim.Table[fragileSpec, fragileState]
	collisions *sim.Queue[Collided]
}

func fragileBodiesOf(w *sim.World) fragileBodies {
	return fragileBodies{
		world:      w,
		table:      sim.TableOf[fragileSpec, fragileState](w),
		collisions: sim.QueueOf[Collided](w),
	}
}

func (f *fragileBodies) postCollision(object, with sim.ID) {
	if f.table.Get(object) != nil {
		f.collisions.Post(Collided{object, with})
	}
}

// passesThrough reports whether b has dies_on_collision and ignores collisions with other.
func (f *fragileBodies) passesThrough(b, other *BodyRow) bool {
	row := f.table.Get(b.ID)
	return row != nil && (f.isExempt(row, other.ID) || !f.isArmed(row) && !other.Spec.Still())
}

func (f *fragileBodies) isArmed(row *fragileRow) bool { return f.world.Tick() >= row.State.armedAt }

func (f *fragileBodies) isExempt(row *fragileRow, other sim.ID) bool {
	if other == 0 {
		return false
	}
	isParent := other == row.State.parent
	return row.Spec.ExceptParent && isParent || slices.Contains(row.Spec.Except, f.world.KindOf(other))
}

func installDiesOnCollision(w *sim.World) {
	f := fragileBodiesOf(w)
	fates := FatesOf(w)
	if !f.table.Used() {
		return
	}
	f.table.OnSpawn(func(row *fragileRow, origin sim.Origin) {
		row.State = fragileState{origin.Parent, w.Tick().After(row.Spec.Arming)}
	})
	w.On(sim.PhaseAbsorb, func() {
		for _, c := range f.collisions.Delivered() {
			if row := f.table.Get(c.Object); row != nil && f.isArmed(row) && !f.isExempt(row, c.With) {
				fates.Kill(c.Object, w.Party(c.Object))
			}
		}
	})
}
