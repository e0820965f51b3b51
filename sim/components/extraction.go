package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var extraction = sim.Define[extractionSpec, groundPosition](sim.Definition{
	Name: "extraction",
	Doc: "Marks a zone on the ground. A player whose `carrier` waits in it leaves the battle with a win, and with " +
		"all that they carry. The battle goes on for the others.",
	Excludes: []string{"body"},
	Install:  installExtraction,
})

type extractionSpec struct {
	Radius space.Dist  `rule:"radius" default:"96" min:"1" max:"1024" doc:"How near a carrier's centre must be."`
	Wait   space.Ticks `rule:"wait" default:"5s" min:"1ms" doc:"How long it must stay there."`
	Stays  bool        `rule:"stays" default:"false" doc:"Only sends what the player carries to their account. They play on."`
}

func (*extractionSpec) Still() bool { return true }

type extractionRow = sim.Row[extractionSpec, groundPosition]

func installExtraction(w *sim.World) {
	zones := sim.TableOf[extractionSpec, groundPosition](w)
	if !zones.Used() {
		return
	}
	bodies := BodiesOf(w)
	carriers := carriersOf(w)
	zones.OnSpawn(func(zone *extractionRow, origin sim.Origin) { zone.State.at = origin.At.Vec })

	// zoneFor returns the zone that a unit is in, if that has anything to do for it.
	zoneFor := func(unit sim.ID) *extractionRow {
		seat := carriers.seatOf(unit)
		if seat == sim.Nobody || !w.Held(seat) || w.Forfeited(seat) || !w.Alive(unit) {
			return nil
		}
		for zone := range zones.All() {
			isInside := bodies.Get(unit).State.At.Sub(zone.State.at).Within(zone.Spec.Radius)
			if isInside && (!zone.Spec.Stays || len(w.SeatBag(seat).Stacks()) > 0) {
				return zone
			}
		}
		return nil
	}
	w.On(sim.PhaseScore, func() {
		for c := range carriers.table.All() {
			switch zone := zoneFor(c.ID); {
			case zone == nil:
				c.State.extractsAt = 0
			case c.State.extractsAt == 0:
				c.State.extractsAt = w.Tick().After(zone.Spec.Wait)
			case w.Tick() >= c.State.extractsAt:
				c.State.extractsAt = 0
				extract(w, carriers.seatOf(c.ID), zone.Spec)
			}
		}
	})
	w.On(sim.PhaseSee, func() {
		for zone := range zones.Lively() {
			w.Expose(zone.ID, groundPlace(w, zone.State.at))
		}
	})
}

func extract(w *sim.World, seat int, zone *extractionSpec) {
	if !zone.Stays {
		w.Settle(seat, protocol.OutcomeWin)
		return
	}
	bag := w.SeatBag(seat)
	if w.Pay(seat, sim.Payment{Reason: "extracted", Items: bag.Amounts()}) {
		bag.Clear()
	}
}
