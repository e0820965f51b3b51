package sim_test

import (
	"sync"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

var stockRules = sync.OnceValue(func() (all []*sim.Rules) {
	for _, game := range []sim.Game{tanks.Game(), goblins.Game(), cards.Game()} {
		all = append(all, testutil.Must(sim.Load(game, game.Files)))
	}
	return all
})

type stockBattle struct {
	rules    *sim.Rules
	setup    sim.Setup
	snapshot []byte
}

// stockBattles returns a battle in progress for each mode of the stock games, with a player in seat
// 0.
var stockBattles = sync.OnceValue(func() (all []stockBattle) {
	for _, rules := range stockRules() {
		for _, mode := range rules.Describe().Modes {
			setup := sim.Setup{Mode: mode.Name, Seed: 1}
			w := testutil.Must(sim.New(rules, setup))
			w.Step([]sim.Command{{Op: sim.Sit, Generation: 1, Holder: 1}}, nil)
			for range 500 {
				w.Step(nil, nil)
			}
			all = append(all, stockBattle{rules: rules, setup: setup, snapshot: w.Snapshot()})
		}
	}
	return all
})

// exercise does everything with a world that a node does: it applies commands, steps, encodes and
// saves.
func exercise(w *sim.World, ticks int) {
	var frame visibility.Frame
	var view protocol.View
	encoder := codec.NewTeamEncoder(w.Scene(), 0)
	for range ticks {
		w.Step([]sim.Command{press(1, uint32(w.Tick()), 0xff)}, &frame)
		frame.View(0, &view)
		encoder.Encode(&view)
	}
	w.Finish(0)
	w.Result()
	w.Snapshot()
}
