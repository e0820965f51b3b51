package components

import (
	"errors"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var pickup = sim.Define[pickupSpec, pickupState](sim.Definition{
	Name:     "pickup",
	Doc:      "Lies on the ground, in nobody's way, until a collector that has a use for it comes by. Being taken is its death, so it may explode or release.",
	Excludes: []string{"body"},
	Events: []protocol.Signal{
		{Name: "collected", Fields: protocol.Fields{pxField("x", 11), pxField("y", 11)}},
		{Name: "picked_up", Fields: protocol.Fields{{Name: "kind", Order: 6}}},
	},
	Install: installPickup,
})

type pickupSpec struct {
	Radius    space.Dist   `rule:"radius" default:"14" min:"1" max:"256" doc:"How near a collector's outline must come."`
	Repair    int32        `rule:"repair" default:"0" doc:"The health that it gives back."`
	UpTo      int32        `rule:"up_to" default:"0" doc:"Lets the repair go past full health, as far as this."`
	Gives     []supply     `rule:"gives" default:"" doc:"What it adds to the collector's inventory."`
	Modifiers []rules.Kind `rule:"modifiers" with:"modifier" default:"" doc:"What it puts on the collector. With none, a collector that has no room for its repair or supplies leaves it lying."`
	Disguises []disguise   `rule:"disguises" default:"" secret:"true" doc:"What it may turn out to be instead. That is settled only as it is taken, so no client can tell."`
	Lasts     space.Ticks  `rule:"lasts" default:"0" doc:"How long it lies there, or 0 for ever."`
}

type supply struct {
	Kind  rules.Kind `rule:"kind" doc:"An item of an inventory."`
	Count int32      `rule:"count" default:"1" min:"1" doc:"How many."`
}

type disguise struct {
	Kind   rules.Kind  `rule:"kind" with:"pickup" doc:"The other pick-up, whose own disguises do not count."`
	Chance space.Ratio `rule:"chance" doc:"How likely that is. The chances of a list add up."`
}

func (s *pickupSpec) Check() error {
	total := space.Ratio(0)
	for _, d := range s.Disguises {
		total += d.Chance
	}
	// Each chance may have been rounded up.
	if total > space.One+space.Ratio(len(s.Disguises)) {
		return errors.New("has disguises whose chances add up to over 100%")
	}
	return nil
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

type pickupRow = sim.Row[pickupSpec, pickupState]

var collector = sim.Define[collectorSpec, stateless](sim.Definition{
	Name:  "collector",
	Doc:   "Takes the pick-ups that it touches.",
	Needs: []string{"body"},
})

type collectorSpec struct{}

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

// Pickups knows who has a use for what.
type Pickups struct {
	pickups     *sim.Table[pickupSpec, pickupState]
	collectors  *sim.Table[collectorSpec, stateless]
	healths     *sim.Table[HealthSpec, Health]
	inventories Inventories
}

// PickupsOf returns a world's pick-ups. Call it in Install.
func PickupsOf(w *sim.World) *Pickups {
	return &Pickups{sim.TableOf[pickupSpec, pickupState](w), sim.TableOf[collectorSpec, stateless](w), sim.TableOf[HealthSpec, Health](w), InventoriesOf(w)}
}

// Wants reports whether a kind is a pick-up that a unit would take now.
func (ps *Pickups) Wants(unit sim.ID, kind rules.Kind) bool {
	spec := ps.pickups.SpecOf(kind)
	return spec != nil && ps.wants(unit, spec)
}

func (ps *Pickups) wants(unit sim.ID, spec *pickupSpec) bool {
	if ps.collectors.Get(unit) == nil {
		return false
	}
	for _, supply := range spec.Gives {
		if count, most := ps.inventories.Count(unit, supply.Kind); count < most {
			return true
		}
	}
	if h := ps.healths.Get(unit); spec.Repair > 0 && h != nil && h.State.Points < max(h.Spec.Points, spec.UpTo) {
		return true
	}
	return len(spec.Modifiers) > 0 || spec.Repair == 0 && len(spec.Gives) == 0
}

// taker returns the nearest of the units that touch a pick-up and want it.
func (ps *Pickups) taker(bodies *Bodies, p *pickupRow) (taker sim.ID) {
	least := p.Spec.Radius + 1
	bodies.Near(space.Around(p.State.at, p.Spec.Radius), func(b *BodyRow) {
		if ps.collectors.Get(b.ID) == nil {
			return
		}
		if gap := bodies.Solid(b).Distance(p.State.at); gap < least && ps.wants(b.ID, p.Spec) {
			taker = b.ID
			least = gap
		}
	})
	return taker
}

// unmask returns what a pick-up turns out to be as it is taken.
func (ps *Pickups) unmask(w *sim.World, p *pickupRow) *pickupRow {
	if len(p.Spec.Disguises) == 0 {
		return p
	}
	roll := space.Between(w.Rand(), 1, space.One)
	for _, d := range p.Spec.Disguises {
		roll -= d.Chance
		if roll > 0 {
			continue
		}
		if other := ps.pickups.Get(w.Spawn(d.Kind, sim.Origin{Party: w.Party(p.ID), At: lying(w, p.State.at).At})); other != nil {
			w.Remove(p.ID)
			return other
		}
		break
	}
	return p
}

func installPickup(w *sim.World) {
	ps := PickupsOf(w)
	bodies := BodiesOf(w)
	fates := FatesOf(w)
	effects := effectsOf(w)
	collected := sim.QueueOf[Collected](w)
	gains := sim.QueueOf[Modify](w)
	taken := w.Event("collected")
	pickedUp := w.Event("picked_up")

	take := func(p *pickupRow, by sim.ID) {
		fates.Kill(p.ID, w.Party(p.ID))
		collected.Post(Collected{Pickup: p.ID, By: by})
		effects.apply(effect{Repair: p.Spec.Repair, UpTo: p.Spec.UpTo}, space.One, by, sim.Neutral)
		for _, supply := range p.Spec.Gives {
			ps.inventories.Add(by, supply.Kind, supply.Count)
		}
		for _, kind := range p.Spec.Modifiers {
			gains.Post(Modify{Target: by, Modifier: kind, By: w.Party(p.ID)})
		}
		taken.Emit(sim.ToWitnesses(lying(w, p.State.at)), p.State.at.X.Pixels(), p.State.at.Y.Pixels())
		pickedUp.Emit(sim.ToSeat(w.Party(by).Seat), int32(w.KindOf(p.ID)))
	}
	ps.pickups.OnSpawn(func(p *pickupRow, origin sim.Origin) {
		p.State = pickupState{origin.At.Vec, w.Tick().After(p.Spec.Lasts)}
	})
	w.On(sim.PhaseMove, func() {
		for p := range ps.pickups.All() {
			if by := ps.taker(bodies, p); by != 0 && w.Alive(p.ID) {
				take(ps.unmask(w, p), by)
			} else if p.Spec.Lasts > 0 && w.Tick() >= p.State.goneAt {
				w.Remove(p.ID)
			}
		}
	})
	w.On(sim.PhaseSee, func() {
		for p := range ps.pickups.All() {
			w.Expose(p.ID, lying(w, p.State.at))
		}
	})
}
