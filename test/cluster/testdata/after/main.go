// Command after is the build that the upgrade test goes to. It has wind, and
// a new component whose command comes ahead of the others on the wire.
package main

import (
	"slices"
	"strings"

	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/test/cluster/testdata/arena"
)

type rustSpec struct{}

type rustState struct{ depth int32 }

func (r *rustState) Fields(f *sim.Fields) { f.Show("depth", &r.depth, sim.Watchers, sim.AsCount) }

var rust = sim.Define[rustSpec, rustState](sim.Definition{
	Name:     "rust",
	Doc:      "Deepens with each tick, until anybody sends the command polish.",
	Commands: []protocol.Signal{{Name: "polish"}},
	Install: func(w *sim.World) {
		rusting := sim.TableOf[rustSpec, rustState](w)
		w.On(sim.PhaseDrive, func() {
			for r := range rusting.All() {
				r.State.depth++
			}
		})
		w.OnCommand("polish", func(int, []int32) {
			for r := range rusting.All() {
				r.State.depth = 0
			}
		})
	},
})

func main() {
	game := arena.Game(space.Vec{X: space.Px / 4})
	game.Components = slices.Insert(game.Components, 0, rust)
	game.Files = arena.Folder(strings.Replace(arena.Rules, "sail: {}", "sail: {}\n    rust: {}", 1))
	host.Main(game)
}
