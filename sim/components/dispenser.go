package components

import (
	"errors"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var dispenser = sim.Define[dispenserSpec, dispenserState](sim.Definition{
	Name:     "dispenser",
	Doc:      "Keeps one object where the map puts it, and brings another some time after that has gone.",
	Excludes: []string{"body"},
	Install:  installDispenser,
})

type dispenserSpec struct {
	Lots  []lot       `rule:"lots" secret:"true" doc:"What it draws from."`
	First space.Ticks `rule:"first" default:"0" secret:"true" doc:"The wait for the first."`
	Delay space.Ticks `rule:"delay" default:"15s" secret:"true" doc:"The wait for each later one."`
}

type lot struct {
	Kind   rules.Kind `rule:"kind" doc:"What comes."`
	Weight int32      `rule:"weight" default:"1" min:"1" max:"1000" doc:"How likely it is, beside the others."`
}

func (s *dispenserSpec) Check() error {
	if len(s.Lots) == 0 {
		return errors.New("needs at least one kind in lots")
	}
	return nil
}

// Still holds because nothing of its state is shown.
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
	last berth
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
		d.State = dispenserState{origin.At.Vec, berth{Due: w.Tick().After(d.Spec.First)}}
	})
	w.On(sim.PhaseSpawn, func() {
		for d := range dispensers.All() {
			if s := &d.State; s.last.due(w, d.Spec.Delay) {
				s.last.Unit = w.Spawn(d.Spec.draw(w.Rand()), sim.Origin{Party: sim.Neutral, Parent: d.ID, At: s.at.At(w.Terrain().Height(s.at))})
			}
		}
	})
}
