package components

import (
	"errors"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var pickup = sim.Define[pickupSpec, pickupState](sim.Definition{
	Name: "pickup",
	Doc: "Lies on the ground, without blocking anything, until a `collector` that can use it " +
		"touches it. Being collected counts as its death, which triggers `explodes` and `releases`.",
	Excludes: []string{"body"},
	Events: []protocol.Signal{
		{Name: "collected", Fields: protocol.Fields{pixelField("x", 11), pixelField("y", 11)}},
		{Name: "picked_up", Fields: protocol.Fields{{Name: "kind", Order: 6}}},
	},
	Install: installPickup,
})

type pickupSpec struct {
	Radius    space.Dist   `rule:"radius" default:"14" min:"1" max:"256" doc:"How near a collector's outline must come."`
	Repair    int32        `rule:"repair" default:"0" doc:"The health that it restores."`
	UpTo      int32        `rule:"up_to" default:"0" doc:"Lets the repair exceed full health, up to this many points."`
	Gives     []supply     `rule:"gives" default:"" doc:"What it adds to the collector's inventory."`
	Modifiers []rules.Kind `rule:"modifiers" with:"modifier" default:"" doc:"The modifiers that it puts on the collector. If there are none, a collector that has no use for the repair or the items leaves it on the ground."`
	Disguises []disguise   `rule:"disguises" default:"" secret:"true" doc:"Other pick-ups that it may turn out to be. The roll happens only when it is collected, so no client can tell in advance."`
	Lasts     space.Ticks  `rule:"lasts" default:"0" doc:"How long it lies there, or 0 for ever."`
}

type supply struct {
	Kind  rules.Kind `rule:"kind" doc:"An item of an inventory."`
	Count int32      `rule:"count" default:"1" min:"1" doc:"How many."`
}

type disguise struct {
	Kind   rules.Kind  `rule:"kind" with:"pickup" doc:"The other pick-up. Its own disguises are ignored."`
	Chance space.Ratio `rule:"chance" doc:"The chance of this outcome. The chances in the list may total at most 100%."`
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

// Collected is the message that a unit has taken a pick-up. Read it to give a pick-up an effect of
// your own.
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

// Pickups tells whether a unit can use a pick-up, so that bots fetch only those.
type Pickups struct {
	pickups     *sim.Table[pickupSpec, pickupState]
	collectors  *sim.Table[collectorSpec, stateless]
	healths     *sim.Table[HealthSpec, Health]
	inventories Inventories
	loot        *sim.Table[lootSpec, lootState]
	carriers    carriers
}

// PickupsOf returns the world's Pickups. Call it in Install.
func PickupsOf(w *sim.World) *Pickups {
	return &Pickups{
		pickups:     sim.TableOf[pickupSpec, pickupState](w),
		collectors:  sim.TableOf[collectorSpec, stateless](w),
		healths:     sim.TableOf[HealthSpec, Health](w),
		inventories: InventoriesOf(w),
		loot:        sim.TableOf[lootSpec, lootState](w),
		carriers:    carriersOf(w),
	}
}

// Wants reports whether a kind is a pick-up that a unit would take now.
func (ps *Pickups) Wants(unit sim.ID, kind rules.Kind) bool {
	spec := ps.pickups.SpecOf(kind)
	if spec != nil && ps.loot.SpecOf(kind) != nil {
		return ps.carriers.seatOf(unit) != sim.Nobody
	}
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

// findCollector returns the nearest of the units that touch a pick-up and want it.
func (ps *Pickups) findCollector(bodies *Bodies, p *pickupRow) (taker sim.ID) {
	least := p.Spec.Radius + 1
	bodies.Near(space.Around(p.State.at, p.Spec.Radius), func(b *BodyRow) {
		if ps.collectors.Get(b.ID) == nil {
			return
		}
		if gap := bodies.Solid(b).Distance(p.State.at); gap < least && ps.takes(b.ID, p) {
			taker = b.ID
			least = gap
		}
	})
	return taker
}

// resolveDisguise rolls a pick-up's disguises as it is collected. It returns p, or the pick-up that
// has replaced it.
func (ps *Pickups) resolveDisguise(w *sim.World, p *pickupRow) *pickupRow {
	if len(p.Spec.Disguises) == 0 {
		return p
	}
	roll := space.Between(w.Rand(), 1, space.One)
	for _, d := range p.Spec.Disguises {
		roll -= d.Chance
		if roll > 0 {
			continue
		}
		id := w.Spawn(d.Kind, sim.Origin{Party: w.Party(p.ID), At: groundPlace(w, p.State.at).At})
		if other := ps.pickups.Get(id); other != nil {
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
	effects := effectQueuesOf(w)
	collected := sim.QueueOf[Collected](w)
	gains := sim.QueueOf[Modify](w)
	taken := w.Event("collected")
	pickedUp := w.Event("picked_up")

	take := func(p *pickupRow, by sim.ID) {
		fates.Kill(p.ID, w.Party(p.ID))
		w.BagOf(p.ID).MoveAll(w.SeatBag(int(w.Party(by).Seat)))
		collected.Post(Collected{Pickup: p.ID, By: by})
		effects.apply(effect{Repair: p.Spec.Repair, UpTo: p.Spec.UpTo}, space.One, by, sim.Neutral)
		for _, supply := range p.Spec.Gives {
			ps.inventories.Add(by, supply.Kind, supply.Count)
		}
		for _, kind := range p.Spec.Modifiers {
			gains.Post(Modify{Target: by, Modifier: kind, By: w.Party(p.ID)})
		}
		taken.Emit(sim.ToWitnesses(groundPlace(w, p.State.at)), p.State.at.X.Pixels(), p.State.at.Y.Pixels())
		pickedUp.Emit(sim.ToSeat(w.Party(by).Seat), int32(w.KindOf(p.ID)))
	}
	ps.pickups.OnSpawn(func(p *pickupRow, origin sim.Origin) {
		p.State = pickupState{origin.At.Vec, w.Tick().After(p.Spec.Lasts)}
	})
	w.On(sim.PhaseMove, func() {
		for p := range ps.pickups.All() {
			if by := ps.findCollector(bodies, p); by != 0 && w.Alive(p.ID) {
				take(ps.resolveDisguise(w, p), by)
			} else if p.Spec.Lasts > 0 && w.Tick() >= p.State.goneAt {
				w.Remove(p.ID)
			}
		}
	})
	w.On(sim.PhaseSee, func() {
		for p := range ps.pickups.All() {
			w.Expose(p.ID, groundPlace(w, p.State.at))
		}
	})
}
