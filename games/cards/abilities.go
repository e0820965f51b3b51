package cards

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// abilityTimer is the state of an ability that repeats.
type abilityTimer struct{ waited space.Ticks }

func (r *abilityTimer) Fields(f *sim.Fields) { f.Add("waited", &r.waited) }

// repeat calls do for each object with the ability, once in every period. The timer pauses while a
// fighter is waking or frozen.
func repeat[Spec any](
	w *sim.World,
	phase sim.Phase,
	period func(*Spec) space.Ticks,
	do func(*Spec, *components.BodyRow),
) {
	table := sim.TableOf[Spec, abilityTimer](w)
	fighters := sim.TableOf[fighterSpec, fighterState](w)
	bodies := components.BodiesOf(w)
	w.On(phase, func() {
		for row := range table.All() {
			f := fighters.Get(row.ID)
			if f != nil && !f.State.active(w.Tick()) || !w.Alive(row.ID) {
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

var mends = sim.Define[mendsSpec, abilityTimer](sim.Definition{
	Name:    "mends",
	Doc:     "Heals its team's other fighters nearby, but not structures.",
	Needs:   []string{"body"},
	Events:  []protocol.Signal{burstEvent},
	Install: installMends,
})

type mendsSpec struct {
	Points int32       `rule:"points" min:"1" max:"100000" doc:"The health that each regains."`
	Radius space.Dist  `rule:"radius" min:"1" max:"1024" doc:"How far it reaches."`
	Every  space.Ticks `rule:"every" min:"1ms" doc:"How often."`
}

func installMends(w *sim.World) {
	bodies := components.BodiesOf(w)
	repairs := sim.QueueOf[components.Repair](w)
	burst := w.Event(burstEvent.Name)
	period := func(s *mendsSpec) space.Ticks { return s.Every }
	repeat(w, sim.PhaseFire, period, func(s *mendsSpec, self *components.BodyRow) {
		at := self.State.At
		burst.Emit(sim.ToEveryone(), int32(w.KindOf(self.ID)), at.X.Pixels(), at.Y.Pixels(), s.Radius.Pixels())
		for b := range bodies.All() {
			isTeammate := b != self && w.Party(b.ID).Team == w.Party(self.ID).Team
			if isTeammate && !b.Spec.Still() && b.State.At.Sub(at).Within(s.Radius+b.Spec.Radius()) {
				repairs.Post(components.Repair{Target: b.ID, Amount: s.Points})
			}
		}
	})
}

var breeds = sim.Define[breedsSpec, abilityTimer](sim.Definition{
	Name:    "breeds",
	Doc:     "Spawns more fighters at intervals.",
	Needs:   []string{"body"},
	Install: installBreeds,
})

type breedsSpec struct {
	Kind  rules.Kind  `rule:"kind" with:"marches" doc:"The kind that it spawns."`
	Count int32       `rule:"count" default:"1" min:"1" max:"24" doc:"How many at a time."`
	Every space.Ticks `rule:"every" min:"1ms" doc:"How often."`
}

func installBreeds(w *sim.World) {
	a := arenaOf(w)
	period := func(s *breedsSpec) space.Ticks { return s.Every }
	repeat(w, sim.PhaseSpawn, period, func(s *breedsSpec, self *components.BodyRow) {
		a.spawnGroup(s.Kind, s.Count, w.Party(self.ID), self.State.At)
	})
}

var decays = sim.Define[decaysSpec, abilityTimer](sim.Definition{
	Name:    "decays",
	Doc:     "Loses health each second, so that it cannot stand for ever.",
	Needs:   []string{"health"},
	Install: installDecays,
})

type decaysSpec struct {
	Lasts space.Ticks `rule:"lasts" min:"1s" doc:"How long it stands if nothing hurts it."`
}

func installDecays(w *sim.World) {
	healths := sim.TableOf[components.HealthSpec, components.Health](w)
	damage := sim.QueueOf[components.Damage](w)
	second := w.Ticks(1000)
	period := func(*decaysSpec) space.Ticks { return second }
	repeat(w, sim.PhaseFire, period, func(s *decaysSpec, self *components.BodyRow) {
		seconds := int32(max(1, s.Lasts/second))
		amount := (healths.Get(self.ID).Spec.Points-1)/seconds + 1 // Rounded up.
		damage.Post(components.Damage{Target: self.ID, Amount: amount, By: sim.Neutral})
	})
}

var splits = sim.Define[splitsSpec, stateless](sim.Definition{
	Name:    "splits",
	Doc:     "Leaves other fighters where it is destroyed.",
	Needs:   []string{"health"},
	Install: installSplits,
})

type splitsSpec struct {
	Kind  rules.Kind `rule:"kind" with:"marches" doc:"What it leaves."`
	Count int32      `rule:"count" default:"2" min:"1" max:"24" doc:"How many."`
}

func installSplits(w *sim.World) {
	table := sim.TableOf[splitsSpec, stateless](w)
	deaths := sim.QueueOf[components.Died](w)
	a := arenaOf(w)
	w.On(sim.PhaseSpawn, func() {
		for _, death := range deaths.Delivered() {
			if s := table.Get(death.Object); s != nil {
				a.spawnGroup(s.Spec.Kind, s.Spec.Count, w.Party(s.ID), death.At.Vec)
			}
		}
	})
}
