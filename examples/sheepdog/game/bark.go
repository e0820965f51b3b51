package game

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var bark = sim.Define[barkSpec, barkState](sim.Definition{
	Name:  "bark",
	Doc:   "On the key bark, sends sheep and the other team's dogs flying. A biscuit doubles its reach.",
	Needs: []string{"body", "controls"},
	Keys:  []string{"bark"},
	Events: []protocol.Signal{{Name: "woof", Fields: protocol.Fields{
		{Name: "x", Unit: "px", Order: 11},
		{Name: "y", Unit: "px", Order: 11},
		{Name: "radius", Unit: "px", Order: 7},
	}}},
	Install: installBark,
})

type barkSpec struct {
	Radius   space.Dist  `rule:"radius" max:"1024" doc:"How far it carries."`
	Shove    space.Speed `rule:"shove" max:"500" doc:"The speed that it gives to what it startles."`
	Cooldown space.Ticks `rule:"cooldown" default:"3s" doc:"The time between two barks."`
}

type barkState struct{ readyAt space.Tick }

func (b *barkState) Fields(f *sim.Fields) { f.Show("ready_at", &b.readyAt, sim.Owner, sim.AsTick) }

func installBark(w *sim.World) {
	dogs := sim.TableOf[barkSpec, barkState](w)
	controls := sim.TableOf[components.ControlsSpec, components.Controls](w)
	bodies := components.BodiesOf(w)
	thrusts := sim.QueueOf[components.Thrust](w)
	key := w.Key("bark")
	woof := w.Event("woof")

	w.On(sim.PhaseDrive, func() {
		for dog := range dogs.All() {
			if controls.Get(dog.ID).State.Keys&key == 0 || w.Tick() < dog.State.readyAt {
				continue
			}
			dog.State.readyAt = w.Tick().After(dog.Spec.Cooldown)
			body := bodies.Get(dog.ID)
			radius := dog.Spec.Radius
			if w.SeatBag(int(w.Party(dog.ID).Seat)).Take("biscuit", 1) {
				radius *= 2
			}
			at := body.State.At
			// Only teams that see the dog are told, or a bark would give it away.
			woof.Emit(sim.ToWitnesses(bodies.Place(body)), at.X.Pixels(), at.Y.Pixels(), radius.Pixels())
			bodies.Near(space.Around(at, radius), func(other *components.BodyRow) {
				away, distance := other.State.At.Sub(at).Split()
				if distance < radius && w.Party(other.ID).Team != w.Party(dog.ID).Team {
					thrusts.Post(components.Thrust{Body: other.ID, Velocity: away.Times(space.Dist(dog.Spec.Shove))})
				}
			})
		}
	})
}
