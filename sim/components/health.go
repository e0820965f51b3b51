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
		{Name: "destroyed", Fields: protocol.Fields{pxField("x", 11), pxField("y", 11), pxField("size", 6)}},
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
	// fullPoints is what the rules gave its kind when it was withdrawn, and 0 while it is in play.
	fullPoints int32
}

// Fields lists the state.
func (h *Health) Fields(f *sim.Fields) {
	f.Show("points", &h.Points, sim.Watchers, sim.Format{Field: protocol.Field{Order: 9}})
	f.Add("full_points", &h.fullPoints)
}

// Wear returns the share of its health that an object has lost.
func Wear(h *sim.Row[HealthSpec, Health]) space.Ratio {
	return share(int64(h.Spec.Points-h.State.Points), int64(h.Spec.Points))
}

func installHealth(w *sim.World) {
	healths := sim.TableOf[HealthSpec, Health](w)
	bodies := BodiesOf(w)
	damage := sim.QueueOf[Damage](w)
	deaths := sim.QueueOf[Died](w)
	friendlyRules := sim.TableOf[friendlyFireSpec, stateless](w)
	traceless := sim.TableOf[vanishesSpec, stateless](w)
	destroyed := w.Event("destroyed")
	hurt := w.Event("hurt")
	hit := w.Event("hit")

	destroy := func(b *BodyRow, by sim.Party) {
		w.Remove(b.ID)
		top := bodies.Top(b)
		deaths.Post(Died{Object: b.ID, At: bodies.middle(b), By: by})
		if traceless.Get(b.ID) != nil {
			return
		}
		// Its own team may just have lost the only eye on the place.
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
		blows := damage.Delivered()
		for i, blow := range blows {
			// Those who read it later learn what it really took off.
			blows[i].Amount = 0
			h := healths.Get(blow.Target)
			victim := w.Party(blow.Target)
			if victim.Team == blow.By.Team && victim.Team != sim.Nobody {
				blow.Amount = space.Scale(blow.Amount, friendlyShare(friendlyRules))
			}
			if h == nil || !w.Alive(h.ID) || blow.Amount <= 0 {
				continue
			}
			amount := min(blow.Amount, h.State.Points)
			blows[i].Amount = amount
			hurt.Emit(sim.ToSeat(victim.Seat), amount)
			// Word of a hit on something unseen would let players search the fog by firing into it.
			if w.Sees(blow.By.Team, h.ID) {
				hit.Emit(sim.ToSeat(blow.By.Seat), amount)
			}
			h.State.Points -= amount
			if h.State.Points == 0 {
				destroy(bodies.Get(h.ID), blow.By)
			}
		}
	})
}
