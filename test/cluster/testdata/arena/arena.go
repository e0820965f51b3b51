// Package arena is the game of the cluster tests: tanks that cannot be destroyed, and
// that count their players' input, so that any loss shows.
package arena

import (
	_ "embed"
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// Rules is the game's one rule file.
//
//go:embed arena.yaml
var Rules string

// Folder returns a folder with a rule file in it.
func Folder(rules string) fs.FS { return fstest.MapFS{"arena.yaml": {Data: []byte(rules)}} }

// Game returns the game. The wind is part of its code, and not of its rules, which a battle keeps.
func Game(wind space.Vec) sim.Game {
	return sim.Game{
		Name:       "arena",
		Files:      Folder(Rules),
		Components: slices.Concat(components.Stock(), ai.Stock(), []sim.Component{sail(wind), tally}),
	}
}

type sailSpec struct{}

func sail(wind space.Vec) sim.Component {
	return sim.Define[sailSpec, struct{}](sim.Definition{
		Name:  "sail",
		Doc:   "Lets the wind push a body.",
		Needs: []string{"body"},
		Install: func(w *sim.World) {
			sails := sim.TableOf[sailSpec, struct{}](w)
			thrusts := sim.QueueOf[components.Thrust](w)
			w.On(sim.PhaseDrive, func() {
				for s := range sails.All() {
					thrusts.Post(components.Thrust{Body: s.ID, Velocity: wind})
				}
			})
		},
	})
}

type tallySpec struct{}

type tallyState struct{ count int32 }

func (t *tallyState) Fields(f *sim.Fields) { f.Show("count", &t.count, sim.Owner, sim.AsCount) }

var tally = sim.Define[tallySpec, tallyState](sim.Definition{
	Name:     "tally",
	Doc:      "Counts the times that its seat has sent the command count.",
	Commands: []protocol.Signal{{Name: "count"}},
	Install: func(w *sim.World) {
		tallies := sim.TableOf[tallySpec, tallyState](w)
		w.OnCommand("count", func(seat int, _ []int32) {
			for t := range tallies.All() {
				if int(w.Party(t.ID).Seat) == seat {
					t.State.count++
				}
			}
		})
	},
})
