package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

var record = sim.Define[recordSpec, recordState](sim.Definition{
	Name:    "record",
	Doc:     "Counts a seat's kills and deaths, and tells everybody of each.",
	Events:  []protocol.Signal{{Name: "killed", Fields: protocol.Fields{{Name: "killer", Order: 4}, {Name: "victim", Order: 4}}}},
	Install: installRecord,
})

type recordSpec struct{}

type recordState struct{ kills, deaths int32 }

func (r *recordState) Fields(f *sim.Fields) {
	f.Show("kills", &r.kills, sim.Watchers, sim.AsCount)
	f.Show("deaths", &r.deaths, sim.Watchers, sim.AsCount)
}

// onCasualty calls count for each unit of a seat that is destroyed. Spent shots are no casualties.
func onCasualty(w *sim.World, count func(victim, killer sim.Party)) {
	deaths, healths := sim.QueueOf[Died](w), sim.TableOf[HealthSpec, Health](w)
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			if victim := w.Party(death.Object); victim.Seat != sim.Nobody && healths.Get(death.Object) != nil {
				count(victim, death.By)
			}
		}
	})
}

func installRecord(w *sim.World) {
	records, killed, deaths := sim.TableOf[recordSpec, recordState](w), w.Event("killed"), w.Tally("deaths")
	onCasualty(w, func(victim, killer sim.Party) {
		*deaths++
		for r := range records.All() {
			switch seat := w.Party(r.ID).Seat; {
			case seat == victim.Seat:
				r.State.deaths++
				killed.Emit(sim.ToEveryone(), int32(killer.Seat), int32(victim.Seat))
			case seat == killer.Seat && killer.Opposes(victim):
				r.State.kills++
			}
		}
	})
	w.OnResult(func(result *protocol.Result) {
		for r := range records.All() {
			if seat := w.Party(r.ID).Seat; seat != sim.Nobody {
				result.Seats[seat]["kills"], result.Seats[seat]["deaths"] = r.State.kills, r.State.deaths
			}
		}
	})
}
