package tanks

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var beacon = sim.Define[beaconSpec, beaconState](sim.Definition{
	Name:     "beacon",
	Doc:      "Lets a seat mark a point on the map for its team.",
	Commands: []protocol.Signal{{Name: "beacon", Fields: protocol.Fields{coordinate("x"), coordinate("y")}}},
	Events: []protocol.Signal{
		{Name: "beacon", Fields: protocol.Fields{coordinate("x"), coordinate("y"), {Name: "seat", Order: 4}}},
	},
	Install: installBeacon,
})

func coordinate(name string) protocol.Field {
	return protocol.Field{Name: name, Unit: "px", Order: 11, Max: space.MaxSide.Pixels()}
}

type beaconSpec struct {
	Cooldown space.Ticks `rule:"cooldown" default:"1s" doc:"The time between two beacons."`
}

type beaconState struct{ readyAt space.Tick }

func (b *beaconState) Fields(f *sim.Fields) { f.Add("ready_at", &b.readyAt) }

func installBeacon(w *sim.World) {
	beacons := sim.TableOf[beaconSpec, beaconState](w)
	event := w.Event("beacon")
	w.OnCommand("beacon", func(seat int, point []int32) {
		for b := range beacons.All() {
			if party := w.Party(b.ID); int(party.Seat) == seat && w.Tick() >= b.State.readyAt {
				b.State.readyAt = w.Tick().After(b.Spec.Cooldown)
				event.Emit(sim.ToTeam(party.Team), point[0], point[1], int32(seat))
			}
		}
	})
}
