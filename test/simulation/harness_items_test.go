package simulation

import (
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// In the modes of this file, counting aloud also moves items: between seats, from one sort to the other, and into
// accounts. Nothing creates or destroys one, so the number of rations and gems in the cluster must never change.

const (
	ration = "ration"
	gem    = "gem"
	// startingRations is more than a stack, so that what comes home often finds its stack full.
	startingRations = 30
)

const itemModes = `  raid: {seats: 4, map: void, match: raid, team: team, seat: seat,
    bring: {items: {ration: 5, gem: 3}, at_stake: true}}
  heist: {seats: 2, map: void, match: raid, team: team, seat: seat, bring: {items: {ration: 4}},
    absence: {grace: 10s}, ranked: {wait: 250ms, pass: 250ms, bots_after: 3s}}
  mine: {seats: 8, map: void, match: pit, team: team, seat: seat, bring: {items: {ration: 3, gem: 1}}, persistent: {}}
`

const itemKinds = `  raid: {extends: short, match: {time_limit: 8s}, haul: {}}
  pit: {extends: endless, haul: {}}
`

const carriedItems = "    ration: {stack: 20}\n    gem: {stack: 20}\n"

// withItems adds the modes and the kinds of this file to the game's rules.
func withItems(rules string) string {
	return strings.NewReplacer(
		"\nmaps:\n", "\n"+itemModes+"maps:\n",
		"\nkinds:\n", "\nkinds:\n"+itemKinds,
		"\n  rewards:\n", "\n  rewards:\n    raid: {win: 30, draw: 20, loss: 10}\n    mine: {win: 3, loss: 1}\n",
		"\n  items:\n", "\n  items:\n"+carriedItems,
	).Replace(rules)
}

func hasItems(mode string) bool { return slices.Contains([]string{"raid", "heist", "mine"}, mode) }

type haulSpec struct{}

var haul = sim.Define[haulSpec, struct{}](sim.Definition{
	Name: "haul",
	Install: func(w *sim.World) {
		if !hasItems(w.Setup().Mode) {
			return
		}
		w.OnCommand("count", func(seat int, _ []int32) { moveItems(w, seat) })
		// What is left in the bag is destroyed, so it is all banked first.
		w.OnAbandon(func(seat int) { bank(w, seat, w.SeatBag(seat).Amounts()) })
	},
})

func moveItems(w *sim.World, seat int) {
	bag := w.SeatBag(seat)
	switch roll := w.Rand().Below(60); {
	case roll == 0:
		w.Settle(seat, []string{protocol.OutcomeWin, protocol.OutcomeLoss}[w.Rand().Below(2)])
	case roll < 5 && bag.Count(gem) > 0:
		bank(w, seat, sim.Amounts{gem: 1})
	case roll < 10 && bag.Take(ration, 1):
		bag.Add(gem, 1)
	case roll < 13 && bag.Take(gem, 1):
		bag.Add(ration, 1)
	case roll < 25:
		if other := w.Rand().Below(w.Setup().Seats); w.Attendance(other) == sim.ByPlayer {
			bag.Move(w.SeatBag(other), ration, 1)
		}
	}
}

func bank(w *sim.World, seat int, items sim.Amounts) {
	if w.Pay(seat, sim.Payment{Reason: "banked", Items: items}) {
		w.SeatBag(seat).Take(ration, int32(items[ration]))
		w.SeatBag(seat).Take(gem, int32(items[gem]))
	}
}
