package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

var record = sim.Define[recordSpec, recordState](sim.Definition{
	Name: "record",
	Doc: "Keeps the statistics of a seat's player or bot, and announces each death to " +
		"everyone. Losing an escort does not count as a death.",
	Events: []protocol.Signal{
		{Name: "killed", Fields: protocol.Fields{{Name: "killer", Order: 4}, {Name: "victim", Order: 4}}},
	},
	Statistics: []string{"kills", "deaths", "damage", "structures", "captures"},
	Install:    installRecord,
})

type recordSpec struct{}

type recordState struct{ kills, deaths, damage, structures, captures int32 }

func (r *recordState) Fields(f *sim.Fields) {
	f.Show("kills", &r.kills, sim.Watchers, sim.AsCount)
	f.Show("deaths", &r.deaths, sim.Watchers, sim.AsCount)
	// Clients get these only in the result, because live figures would reveal hits in the fog.
	f.Add("damage", &r.damage)
	f.Add("structures", &r.structures)
	f.Add("captures", &r.captures)
}

// A casualty is the destruction of a unit or structure that a team owned. An object counts as a
// unit if it has a chassis.
type casualty struct {
	object         sim.ID
	victim, killer sim.Party
	isUnit         bool
}

// onCasualty calls count for each casualty. Call it in Install.
func onCasualty(w *sim.World, count func(casualty)) {
	deaths := sim.QueueOf[Died](w)
	healths := sim.TableOf[HealthSpec, Health](w)
	chassis := ChassisOf(w)
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			if victim := w.Party(death.Object); victim.Team != sim.Nobody && healths.Get(death.Object) != nil {
				count(casualty{
					object: death.Object,
					victim: victim,
					killer: death.By,
					isUnit: chassis.Handling(death.Object) != nil,
				})
			}
		}
	})
}

func installRecord(w *sim.World) {
	recordOf := bySeat(w, sim.TableOf[recordSpec, recordState](w))
	damage := sim.QueueOf[Damage](w)
	captured := sim.QueueOf[Captured](w)
	killed := w.Event("killed")
	deaths := w.Tally("deaths")
	escorts := EscortsOf(w)

	onCasualty(w, func(c casualty) {
		if r := recordOf(c.victim.Seat); r != nil && c.isUnit {
			*deaths++
			if !escorts.Has(c.object) {
				r.State.deaths++
				killed.Emit(sim.ToEveryone(), int32(c.killer.Seat), int32(c.victim.Seat))
			}
		}
		r := recordOf(c.killer.Seat)
		if r == nil || !c.killer.Opposes(c.victim) {
			return
		}
		if c.isUnit {
			r.State.kills++
		} else {
			r.State.structures++
		}
	})
	w.On(sim.PhaseScore, func() {
		for _, hit := range damage.Delivered() {
			if r := recordOf(hit.By.Seat); r != nil && hit.By.Opposes(w.Party(hit.Target)) {
				addCapped(&r.State.damage, hit.Amount)
			}
		}
		for _, capture := range captured.Delivered() {
			if r := recordOf(capture.By.Seat); r != nil {
				r.State.captures++
			}
		}
	})
	w.OnRecord(func(seat int, stats map[string]int32) {
		if r := recordOf(int16(seat)); r != nil {
			r.State = recordState{
				kills:      stats["kills"],
				deaths:     stats["deaths"],
				damage:     stats["damage"],
				structures: stats["structures"],
				captures:   stats["captures"],
			}
		}
	})
	w.OnResult(func(result *protocol.Result) {
		for seat, stats := range result.Seats {
			if r := recordOf(int16(seat)); r != nil {
				stats["kills"] = r.State.kills
				stats["deaths"] = r.State.deaths
				stats["damage"] = r.State.damage
				stats["structures"] = r.State.structures
				stats["captures"] = r.State.captures
			}
		}
	})
}
