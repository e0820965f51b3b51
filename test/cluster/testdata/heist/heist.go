// Package heist is a small extraction game, written with the public API alone. A crew brings lockpicks into a vault,
// turns them into gems, and each member decides when to get away with theirs.
package heist

import (
	"embed"
	"encoding/json"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

//go:embed heist.yaml
var files embed.FS

// Game returns the game.
func Game() sim.Game {
	return sim.Game{Name: "heist", Components: append(components.Stock(), thief), Files: files}
}

var thief = sim.Define[thiefSpec, thiefState](sim.Definition{
	Name:       "thief",
	Doc:        "Lets a seat's player crack safes, fence gems and escape.",
	Commands:   []protocol.Signal{{Name: "crack"}, {Name: "fence"}, {Name: "escape"}},
	Statistics: []string{"safes"},
	Install:    install,
})

type thiefSpec struct {
	GemPrice int32 `rule:"gem_price" doc:"The gold that a fence pays for a gem."`
}

type thiefState struct{ safes int32 }

func (t *thiefState) Fields(f *sim.Fields) { f.Show("safes", &t.safes, sim.Owner, sim.AsCount) }

type thiefRow = sim.Row[thiefSpec, thiefState]

// training is what the studio's backend knows of a player.
type training struct {
	// Bonus is how many more gems they find in each safe.
	Bonus int32 `json:"bonus"`
}

func install(w *sim.World) {
	thieves := sim.TableOf[thiefSpec, thiefState](w)
	onCommand := func(name string, do func(seat int, t *thiefRow)) {
		w.OnCommand(name, func(seat int, _ []int32) {
			for t := range thieves.All() {
				if int(w.Party(t.ID).Seat) == seat {
					do(seat, t)
				}
			}
		})
	}
	onCommand("crack", func(seat int, t *thiefRow) {
		var trained training
		_ = json.Unmarshal(w.SeatData(seat), &trained) // A player without data has no training.
		if bag := w.SeatBag(seat); bag.Take("lockpick", 1) {
			bag.Add("gem", 1+trained.Bonus)
			t.State.safes++
		}
	})
	onCommand("fence", func(seat int, t *thiefRow) {
		sale := sim.Payment{
			Reason:     "fenced a gem",
			Currencies: sim.Amounts{"gold": int64(t.Spec.GemPrice)},
		}
		if bag := w.SeatBag(seat); bag.Count("gem") > 0 && w.Pay(seat, sale) {
			bag.Take("gem", 1)
		}
	})
	onCommand("escape", func(seat int, _ *thiefRow) { w.Settle(seat, protocol.OutcomeWin) })
	w.OnResult(func(result *protocol.Result) {
		for t := range thieves.All() {
			result.Seats[w.Party(t.ID).Seat]["safes"] = t.State.safes
		}
	})
}
