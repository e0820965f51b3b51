package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var diesOnCollision = sim.Define[fragileSpec, fragileState](sim.Definition{
	Name:    "dies_on_collision",
	Doc:     "Ends a body when it meets another or the map's edge, or a shot strikes it. It passes through the bodies that are exempt.",
	Needs:   []string{"body"},
	Install: installDiesOnCollision,
})

type fragileSpec struct {
	Except       []rules.Kind `rule:"except" default:"" doc:"The kinds that are exempt."`
	ExceptParent bool         `rule:"except_parent" default:"true" doc:"Exempts the object that it came from."`
	Arming       space.Ticks  `rule:"arming" default:"0" doc:"For this long nothing ends it, and it passes through whatever can move."`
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

// Collided says that a body with dies_on_collision has met another, or been struck by a shot. With
// is 0 for the map's edge. It may come more than once for one meeting.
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

// fragility is what physics and shots need to know of dies_on_collision.
type fragility struct {
	world      *sim.World
	table      *sim.Table[fragileSpec, fragileState]
	collisions *sim.Queue[Collided]
}

func fragilityOf(w *sim.World) fragility {
	return fragility{w, sim.TableOf[fragileSpec, fragileState](w), sim.QueueOf[Collided](w)}
}

func (f *fragility) report(object, with sim.ID) {
	if f.table.Get(object) != nil {
		f.collisions.Post(Collided{object, with})
	}
}

// spares reports whether a body is fragile, and passes through other.
func (f *fragility) spares(b, other *BodyRow) bool {
	row := f.table.Get(b.ID)
	return row != nil && (f.exempts(row, other.ID) || !f.armed(row) && !other.Spec.Still())
}

func (f *fragility) armed(row *fragileRow) bool { return f.world.Tick() >= row.State.armedAt }

func (f *fragility) exempts(row *fragileRow, other sim.ID) bool {
	return other != 0 && (row.Spec.ExceptParent && other == row.State.parent || slices.Contains(row.Spec.Except, f.world.KindOf(other)))
}

func installDiesOnCollision(w *sim.World) {
	f := fragilityOf(w)
	fates := FatesOf(w)
	if !f.table.Used() {
		return
	}
	f.table.OnSpawn(func(row *fragileRow, origin sim.Origin) {
		row.State = fragileState{origin.Parent, w.Tick().After(row.Spec.Arming)}
	})
	w.On(sim.PhaseAbsorb, func() {
		for _, c := range f.collisions.Delivered() {
			if row := f.table.Get(c.Object); row != nil && f.armed(row) && !f.exempts(row, c.With) {
				fates.Kill(c.Object, w.Party(c.Object))
			}
		}
	})
}
