package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var health = sim.Define[HealthSpec, Health](sim.Definition{
	Name:  "health",
	Doc:   "Takes damage, and is destroyed when none is left. A body without it cannot be destroyed.",
	Needs: []string{"body"},
	Events: []protocol.Signal{
		{Name: "destroyed", Fields: protocol.Fields{pixelField("x", 11), pixelField("y", 11), pixelField("size", 6)}},
		{Name: "hurt", Fields: protocol.Fields{{Name: "amount", Order: 5}}},
		{Name: "hit", Fields: protocol.Fields{{Name: "amount", Order: 5}}},
	},
	Install: installHealth,
})

// HealthSpec is the settings of health.
type HealthSpec struct {
	Points int32 `rule:"points" min:"1" doc:"How much damage it can take."`
}

// Health is the state of health.
type Health struct {
	Points int32
	// fullPoints is the kind's full health at the time that the unit was withdrawn. It is 0 while
	// the unit is in play.
	fullPoints int32
}

// Fields declares the state to the engine.
func (h *Health) Fields(f *sim.Fields) {
	f.Show("points", &h.Points, sim.Watchers, sim.Format{Field: protocol.Field{Order: 9}})
	f.Add("full_points", &h.fullPoints)
}

// Wear returns the share of its health that an object has lost.
func Wear(h *sim.Row[HealthSpec, Health]) space.Ratio {
	return fractionOf(int64(h.Spec.Points-h.State.Points), int64(h.Spec.Points))
}

func installHealth(w *sim.World) {
	healths := sim.TableOf[HealthSpec, Health](w)
	bodies := BodiesOf(w)
	damage := sim.QueueOf[Damage](w)
	deaths := sim.QueueOf[Died](w)
	friendlyRules := sim.TableOf[friendlyFireSpec, stateless](w)
	vanishing := sim.TableOf[vanishesSpec, stateless](w)
	destroyed := w.Event("destroyed")
	hurt := w.Event("hurt")
	hit := w.Event("hit")

	destroy := func(b *BodyRow, by sim.Party) {
		w.Remove(b.ID)
		top := bodies.Top(b)
		deaths.Post(Died{Object: b.ID, At: bodies.middle(b), By: by})
		if vanishing.Get(b.ID) != nil {
			return
		}
		// Always tell the victim's team, which may just have lost its only view of that spot.
		audience := sim.ToWitnesses(bodies.Place(b))
		audience.Teams = visibility.Only(int(w.Party(b.ID).Team))
		destroyed.Emit(audience, top.X.Pixels(), top.Y.Pixels(), b.Spec.radius.Pixels())
	}

	healths.OnSpawn(func(h *sim.Row[HealthSpec, Health], origin sim.Origin) {
		h.State.Points = max(1, h.Spec.Points-origin.Harm)
	})
	// A withdrawn unit comes back with the same damage, even if the rules have changed its kind's health meanwhile.
	healths.OnLeave(func(h *sim.Row[HealthSpec, Health]) {
		if w.Withdrawn(h.ID) {
			h.State.fullPoints = h.Spec.Points
		}
	})
	healths.OnEnter(func(h *sim.Row[HealthSpec, Health]) {
		if h.State.fullPoints != 0 {
			damage := h.State.fullPoints - h.State.Points
			h.State = Health{Points: max(1, h.Spec.Points-damage)}
		}
	})
	repairs := sim.QueueOf[Repair](w)
	w.On(sim.PhaseDamage, func() {
		for _, repair := range repairs.Delivered() {
			if h := healths.Get(repair.Target); h != nil {
				h.State.Points += space.Clamp(max(h.Spec.Points, repair.UpTo)-h.State.Points, 0, repair.Amount)
			}
		}
		delivered := damage.Delivered()
		for i, incoming := range delivered {
			// Overwrite the message with the damage really done, for components that read it later.
			delivered[i].Amount = 0
			h := healths.Get(incoming.Target)
			victim := w.Party(incoming.Target)
			if victim.Team == incoming.By.Team && victim.Team != sim.Nobody {
				incoming.Amount = space.Scale(incoming.Amount, friendlyShare(friendlyRules))
			}
			if h == nil || !w.Alive(h.ID) || incoming.Amount <= 0 {
				continue
			}
			amount := min(incoming.Amount, h.State.Points)
			delivered[i].Amount = amount
			hurt.Emit(sim.ToSeat(victim.Seat), amount)
			// Confirming a hit on an unseen target would let players probe the fog by firing into
			// it.
			if w.Sees(incoming.By.Team, h.ID) {
				hit.Emit(sim.ToSeat(incoming.By.Seat), amount)
			}
			h.State.Points -= amount
			if h.State.Points == 0 {
				destroy(bodies.Get(h.ID), incoming.By)
			}
		}
	})
}
