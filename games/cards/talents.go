package cards

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// rhythm is the state of a talent that is used time after time.
type rhythm struct{ waited space.Ticks }

func (r *rhythm) Fields(f *sim.Fields) { f.Add("waited", &r.waited) }

// repeat calls do for each object once in its own period. The time does not count while a fighter is asleep or frozen.
func repeat[Spec any](w *sim.World, phase sim.Phase, period func(*Spec) space.Ticks, do func(*Spec, *components.BodyRow)) {
	table := sim.TableOf[Spec, rhythm](w)
	fighters := sim.TableOf[fighterSpec, fighterState](w)
	bodies := components.BodiesOf(w)
	w.On(phase, func() {
		for row := range table.All() {
			if f := fighters.Get(row.ID); f != nil && !f.State.active(w.Tick()) || !w.Alive(row.ID) {
				continue
			}
			row.State.waited++
			if row.State.waited >= period(row.Spec) {
				row.State.waited = 0
				do(row.Spec, bodies.Get(row.ID))
			}
		}
	})
}

var mends = sim.Define[mendsSpec, rhythm](sim.Definition{
	Name:   "mends",
	Doc:    "Heals the other fighters of its team round it, but no structure.",
	Needs:  []string{"body"},
	Events: []protocol.Signal{burstEvent},
	Install: func(w *sim.World) {
		bodies := components.BodiesOf(w)
		repairs := sim.QueueOf[components.Repair](w)
		burst := w.Event(burstEvent.Name)
		repeat(w, sim.PhaseFire, func(s *mendsSpec) space.Ticks { return s.Every }, func(s *mendsSpec, own *components.BodyRow) {
			burst.Emit(sim.ToEveryone(), int32(w.KindOf(own.ID)), own.State.At.X.Pixels(), own.State.At.Y.Pixels(), s.Radius.Pixels())
			for b := range bodies.All() {
				if b != own && !b.Spec.Still() && w.Party(b.ID).Team == w.Party(own.ID).Team && b.State.At.Sub(own.State.At).Within(s.Radius+b.Spec.Radius()) {
					repairs.Post(components.Repair{Target: b.ID, Amount: s.Points})
				}
			}
		})
	},
})

type mendsSpec struct {
	Points int32       `rule:"points" min:"1" max:"100000" doc:"The health that each regains."`
	Radius space.Dist  `rule:"radius" min:"1" max:"1024" doc:"How far it reaches."`
	Every  space.Ticks `rule:"every" min:"1ms" doc:"How often."`
}

var breeds = sim.Define[breedsSpec, rhythm](sim.Definition{
	Name:  "breeds",
	Doc:   "Brings more fighters, time after time.",
	Needs: []string{"body"},
	Install: func(w *sim.World) {
		a := arenaOf(w)
		repeat(w, sim.PhaseSpawn, func(s *breedsSpec) space.Ticks { return s.Every }, func(s *breedsSpec, own *components.BodyRow) {
			a.muster(s.Kind, s.Count, w.Party(own.ID), own.State.At)
		})
	},
})

type breedsSpec struct {
	Kind  rules.Kind  `rule:"kind" with:"marches" doc:"What it brings."`
	Count int32       `rule:"count" default:"1" min:"1" max:"24" doc:"How many at a time."`
	Every space.Ticks `rule:"every" min:"1ms" doc:"How often."`
}

var decays = sim.Define[decaysSpec, rhythm](sim.Definition{
	Name:  "decays",
	Doc:   "Loses health each second, so that it cannot stand for ever.",
	Needs: []string{"health"},
	Install: func(w *sim.World) {
		healths := sim.TableOf[components.HealthSpec, components.Health](w)
		damage := sim.QueueOf[components.Damage](w)
		second := w.Ticks(1000)
		repeat(w, sim.PhaseFire, func(*decaysSpec) space.Ticks { return second }, func(s *decaysSpec, own *components.BodyRow) {
			seconds := int32(max(1, s.Lasts/second))
			damage.Post(components.Damage{Target: own.ID, Amount: (healths.Get(own.ID).Spec.Points-1)/seconds + 1, By: sim.Neutral})
		})
	},
})

type decaysSpec struct {
	Lasts space.Ticks `rule:"lasts" min:"1s" doc:"How long it stands if nothing hurts it."`
}

var splits = sim.Define[splitsSpec, stateless](sim.Definition{
	Name:  "splits",
	Doc:   "Leaves other fighters where it is destroyed.",
	Needs: []string{"health"},
	Install: func(w *sim.World) {
		table := sim.TableOf[splitsSpec, stateless](w)
		deaths := sim.QueueOf[components.Died](w)
		a := arenaOf(w)
		w.On(sim.PhaseSpawn, func() {
			for _, death := range deaths.Delivered() {
				if s := table.Get(death.Object); s != nil {
					a.muster(s.Spec.Kind, s.Spec.Count, w.Party(s.ID), death.At.Vec)
				}
			}
		})
	},
})

type splitsSpec struct {
	Kind  rules.Kind `rule:"kind" with:"marches" doc:"What it leaves."`
	Count int32      `rule:"count" default:"2" min:"1" max:"24" doc:"How many."`
}
