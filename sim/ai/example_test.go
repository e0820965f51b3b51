package ai_test

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// A rule that behaviour trees can use as "high_ground: {above: 60}".
func ExampleDefineRule() {
	type parameters struct {
		Above space.Dist `rule:"above" doc:"The lowest height that passes."`
	}
	highGround := ai.DefineRule("high_ground", "Passes if the bot stands on high ground.",
		func(w *sim.World) func(*ai.Bot, *parameters) bool {
			return func(b *ai.Bot, p *parameters) bool {
				return w.Terrain().Height(b.At()) >= p.Above
			}
		})

	_ = sim.Game{Name: "hills", Components: slices.Concat(components.Stock(), ai.Stock(highGround))}
}
