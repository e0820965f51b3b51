package components

import (
	"errors"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var dispenser = sim.Define[dispenserSpec, dispenserState](sim.Definition{
	Name:     "dispenser",
	Doc:      "Spawns one object where the map puts it, and another some time after that one has gone.",
	Excludes: []string{"body"},
	Install:  installDispenser,
})

type dispenserSpec struct {
	Lots  []weightedKind `rule:"lots" secret:"true" doc:"The kinds from which it picks at random."`
	First space.Ticks    `rule:"first" default:"0" secret:"true" doc:"The delay before the first object."`
	Delay space.Ticks    `rule:"delay" default:"15s" secret:"true" doc:"The delay before each later one."`
}

type weightedKind struct {
	Kind   rules.Kind `rule:"kind" doc:"The kind to spawn."`
	Weight int32      `rule:"weight" default:"1" min:"1" max:"1000" doc:"Its chance, relative to the other weights."`
}

func (s *dispenserSpec) Check() error {
	if len(s.Lots) == 0 {
		return errors.New("needs at least one kind in lots")
	}
	return nil
}

// Still lets a dispenser be scenery, since clients see none of its state.
func (*dispenserSpec) Still() bool { return true }

func (s *dispenserSpec) draw(rand *space.Rand) (drawn rules.Kind) {
	total := 0
	for _, lot := range s.Lots {
		total += int(lot.Weight)
		if rand.Below(total) < int(lot.Weight) {
			drawn = lot.Kind
		}
	}
	return drawn
}

type dispenserState struct {
	at   space.Vec
	last respawnEntry
}

func (d *dispenserState) Fields(f *sim.Fields) {
	f.Add("at", &d.at)
	f.Add("last", &d.last)
}

func installDispenser(w *sim.World) {
	dispensers := sim.TableOf[dispenserSpec, dispenserState](w)
	if !dispensers.Used() {
		return
	}
	dispensers.OnSpawn(func(d *sim.Row[dispenserSpec, dispenserState], origin sim.Origin) {
		d.State = dispenserState{origin.At.Vec, respawnEntry{Due: w.Tick().After(d.Spec.First)}}
	})
	w.On(sim.PhaseSpawn, func() {
		for d := range dispensers.All() {
			state := &d.State
			if state.last.updateAndCheckDue(w, d.Spec.Delay) {
				at := state.at.At(w.Terrain().Height(state.at))
				state.last.Unit = w.Spawn(d.Spec.draw(w.Rand()), sim.Origin{Party: sim.Neutral, Parent: d.ID, At: at})
			}
		}
	})
}
