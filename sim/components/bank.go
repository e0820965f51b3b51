package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var bank = sim.Define[bankSpec, stateless](sim.Definition{
	Name: "bank",
	Doc: "Buys an item from each `carrier` of its team that comes near, and pays into the player's account. " +
		"A bank that has no team serves all.",
	Needs:      []string{"body"},
	Events:     []protocol.Signal{{Name: "banked", Fields: protocol.Fields{{Name: "count", Order: 6}}}},
	Statistics: []string{"banked"},
	Install:    installBank,
})

type bankSpec struct {
	Radius   space.Dist         `rule:"radius" default:"160" max:"1024" doc:"How near a carrier's centre must be."`
	Item     rules.ItemName     `rule:"item" doc:"What it takes."`
	Currency rules.CurrencyName `rule:"currency" default:"balance" doc:"What it pays in."`
	Rate     int32              `rule:"rate" default:"1" min:"1" max:"1000" doc:"How much it pays for each."`
}

// Still lets scenery be a bank.
func (*bankSpec) Still() bool { return true }

// maxBankedAtOnce keeps a payment within sim.MaxStack at any rate.
const maxBankedAtOnce = 1_000_000

func installBank(w *sim.World) {
	banks := sim.TableOf[bankSpec, stateless](w)
	if !banks.Used() {
		return
	}
	bodies := BodiesOf(w)
	carriers := carriersOf(w)
	banked := w.Event("banked")
	buy := func(spec *bankSpec, seat int) {
		bag := w.SeatBag(seat)
		count := min(bag.Count(string(spec.Item)), maxBankedAtOnce)
		if count == 0 {
			return
		}
		paid := w.Pay(seat, sim.Payment{
			Reason:     "banked",
			Currencies: sim.Amounts{string(spec.Currency): int64(count) * int64(spec.Rate)},
			Statistics: map[string]int32{"banked": count},
		})
		if paid {
			bag.Take(string(spec.Item), count)
			banked.Emit(sim.ToSeat(int16(seat)), count)
		}
	}
	w.On(sim.PhaseScore, func() {
		for b := range banks.All() {
			at := bodies.Get(b.ID).State.At
			team := w.Party(b.ID).Team
			bodies.Near(space.Around(at, b.Spec.Radius), func(unit *BodyRow) {
				isWelcome := team == sim.Nobody || team == w.Party(unit.ID).Team
				if isWelcome && w.Alive(unit.ID) && unit.State.At.Sub(at).Within(b.Spec.Radius) {
					buy(b.Spec, carriers.seatOf(unit.ID))
				}
			})
		}
	})
}
