package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var pickup = sim.Define[pickupSpec, pickupState](sim.Definition{
	Name:     "pickup",
	Doc:      "Lies on the ground, in nobody's way, until a collector that has a use for it comes by.",
	Excludes: []string{"body"},
	Events:   []protocol.Signal{{Name: "collected", Fields: protocol.Fields{pxField("x", 11), pxField("y", 11)}}},
	Install:  installPickup,
})

type pickupSpec struct {
	Radius space.Dist  `rule:"radius" default:"14" min:"1" max:"256" doc:"How near a collector's outline must come."`
	Repair int32       `rule:"repair" default:"0" doc:"The health that it gives back. Unless that is 0, an unhurt collector leaves it lying."`
	Lasts  space.Ticks `rule:"lasts" default:"0" doc:"How long it lies there, or 0 for ever."`
}

type pickupState struct {
	at     space.Vec
	goneAt space.Tick
}

func (p *pickupState) Fields(f *sim.Fields) {
	f.Show("x", &p.at.X, sim.Watchers, sim.AsPlace)
	f.Show("y", &p.at.Y, sim.Watchers, sim.AsPlace)
	f.Add("gone_at", &p.goneAt)
}

var collector = sim.Define[collectorSpec, stateless](sim.Definition{
	Name:  "collector",
	Doc:   "Takes the pick-ups that it touches.",
	Needs: []string{"body"},
})

type collectorSpec struct{}

var drops = sim.Define[dropsSpec, stateless](sim.Definition{
	Name:    "drops",
	Doc:     "May leave a pick-up where it is destroyed.",
	Needs:   []string{"health"},
	Install: installDrops,
})

type dropsSpec struct {
	Kind   rules.Kind  `rule:"kind" with:"pickup" doc:"What it leaves."`
	Chance space.Ratio `rule:"chance" default:"100%" doc:"How likely that is."`
}

// Collected says that a unit has taken a pick-up, for a game's own components to add to its effect.
type Collected struct {
	Pickup, By sim.ID
}

// Route implements sim.Message.
func (*Collected) Route() sim.Route { return sim.Route{Name: "collected", Phase: sim.PhaseAbsorb} }

// Fields implements sim.Message.
func (m *Collected) Fields(f *sim.Fields) {
	f.Add("pickup", &m.Pickup)
	f.Add("by", &m.By)
}

// Repair gives health back, up to what the object started with.
type Repair struct {
	Target sim.ID
	Amount int32
}

// Route implements sim.Message.
func (*Repair) Route() sim.Route { return sim.Route{Name: "repair", Phase: sim.PhaseDamage} }

// Fields implements sim.Message.
func (m *Repair) Fields(f *sim.Fields) {
	f.Add("target", &m.Target)
	f.Add("amount", &m.Amount)
}

// Pickups knows who has a use for what.
type Pickups struct {
	pickups    *sim.Table[pickupSpec, pickupState]
	collectors *sim.Table[collectorSpec, stateless]
	healths    *sim.Table[HealthSpec, Health]
}

// PickupsOf returns a world's pick-ups. Call it in Install.
func PickupsOf(w *sim.World) *Pickups {
	return &Pickups{sim.TableOf[pickupSpec, pickupState](w), sim.TableOf[collectorSpec, stateless](w), sim.TableOf[HealthSpec, Health](w)}
}

// Wants reports whether a kind is a pick-up that a unit would take now.
func (ps *Pickups) Wants(unit sim.ID, kind rules.Kind) bool {
	spec := ps.pickups.SpecOf(kind)
	return spec != nil && ps.wants(unit, spec)
}

func (ps *Pickups) wants(unit sim.ID, spec *pickupSpec) bool {
	h := ps.healths.Get(unit)
	return ps.collectors.Get(unit) != nil && (spec.Repair == 0 || h != nil && h.State.Points < h.Spec.Points)
}

// taker returns the nearest of the units that touch a pick-up and want it.
func (ps *Pickups) taker(bodies *Bodies, p *sim.Row[pickupSpec, pickupState]) (taker sim.ID) {
	least := p.Spec.Radius + 1
	bodies.Near(space.Around(p.State.at, p.Spec.Radius), func(b *BodyRow) {
		if gap := bodies.Solid(b).Distance(p.State.at); gap < least && ps.wants(b.ID, p.Spec) {
			taker, least = b.ID, gap
		}
	})
	return taker
}

func installPickup(w *sim.World) {
	ps, bodies, taken := PickupsOf(w), BodiesOf(w), w.Event("collected")
	collected, repairs := sim.QueueOf[Collected](w), sim.QueueOf[Repair](w)
	placeOf := func(p *pickupState) visibility.Place {
		return visibility.Place{At: p.at.At(w.Terrain().Height(p.at) + space.Cell/2)}
	}

	ps.pickups.OnSpawn(func(p *sim.Row[pickupSpec, pickupState], origin sim.Origin) {
		p.State = pickupState{origin.At.Vec, w.Tick().After(p.Spec.Lasts)}
	})
	w.On(sim.PhaseMove, func() {
		for p := range ps.pickups.All() {
			if by := ps.taker(bodies, p); by != 0 {
				w.Remove(p.ID)
				collected.Post(Collected{Pickup: p.ID, By: by})
				repairs.Post(Repair{Target: by, Amount: p.Spec.Repair})
				taken.Emit(sim.ToWitnesses(placeOf(&p.State)), p.State.at.X.Pixels(), p.State.at.Y.Pixels())
			} else if p.Spec.Lasts > 0 && w.Tick() >= p.State.goneAt {
				w.Remove(p.ID)
			}
		}
	})
	w.On(sim.PhaseSee, func() {
		for p := range ps.pickups.All() {
			w.Expose(p.ID, placeOf(&p.State))
		}
	})
}

func installDrops(w *sim.World) {
	droppers, deaths := sim.TableOf[dropsSpec, stateless](w), sim.QueueOf[Died](w)
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			if d := droppers.Get(death.Object); d != nil && space.Between(w.Rand(), 1, space.One) <= d.Spec.Chance {
				w.Spawn(d.Spec.Kind, sim.Origin{Party: sim.Neutral, At: death.At})
			}
		}
	})
}
