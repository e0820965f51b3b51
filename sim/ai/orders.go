package ai

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var orders = sim.Define[ordersSpec, order](sim.Definition{
	Name: "orders",
	Doc: "Lets the seat's player order the unit to move, attack or stop, or cancel its order with " +
		"`dismiss`. The unit's bot carries the order out.",
	Needs: []string{"bot"},
	Commands: []protocol.Signal{
		{Name: "move", Fields: protocol.Fields{coordinate("x"), coordinate("y")}, List: &unitList},
		{Name: "attack", Fields: protocol.Fields{components.AliasField("target")}, List: &unitList},
		{Name: "stop", List: &unitList},
		{Name: "dismiss", List: &unitList},
	},
	Events:  []protocol.Signal{components.OrderRefused()},
	Install: installOrders,
})

var unitList = components.AliasField("units")

func coordinate(name string) protocol.Field {
	return protocol.Field{Name: name, Unit: "px", Order: 11, Max: space.MaxSide.Pixels()}
}

type ordersSpec struct {
	Closer space.Ratio `rule:"closer" default:"80%" doc:"How near it goes to attack, as a fraction of its weapon's range."`
}

type task uint8

const (
	// A free unit follows its own behaviour, or its driver.
	free task = iota
	moving
	attacking
	holding
)

type order struct {
	task task
	// at is the destination, or the target's last known position. within is how near the unit must
	// get.
	at     space.Vec
	within space.Dist
	// target is the team's alias for the object, not its id, so an order cannot follow it into the
	// fog.
	target uint32
	// fresh makes the bot act on the order at once, instead of at its next decision.
	fresh bool
}

func (o *order) Fields(f *sim.Fields) {
	f.Show("task", &o.task, sim.Owner, sim.AsFlag)
	f.Show("x", &o.at.X, sim.Owner, sim.AsPlace)
	f.Show("y", &o.at.Y, sim.Owner, sim.AsPlace)
	f.Show("target", &o.target, sim.Owner, sim.AsCount)
	f.Add("within", &o.within)
	f.Add("fresh", &o.fresh)
}

func (o *order) dismiss() { *o = order{} }

type orderRow = sim.Row[ordersSpec, order]

// dispatcher handles players' orders. An order applies to all of the units that it names, or to
// none.
type dispatcher struct {
	*botSystem
	refused  sim.Event
	selected []*orderRow
}

func installOrders(w *sim.World) {
	d := &dispatcher{
		botSystem: botSystemOf(w),
		refused:   w.Event(components.OrderRefused().Name),
		selected:  make([]*orderRow, 0, protocol.MaxArgs),
	}
	d.orders.OnArrive(func(o *orderRow, _ sim.Origin) { o.State = order{} }) // It was about the last zone.
	w.OnCommand("move", func(seat int, args []int32) {
		point := space.Vec{X: space.Dist(args[0]) * space.Px, Y: space.Dist(args[1]) * space.Px}
		at := w.Terrain().Bounds().Nearest(point)
		d.give(seat, args[2:], order{task: moving, at: at})
	})
	w.OnCommand("attack", func(seat int, args []int32) {
		party := w.PartyOfSeat(seat)
		target := w.Contact(party.Team, uint32(args[0]))
		switch {
		case target == nil:
			d.refuse(seat, components.UnknownTarget)
		case !d.canAttack(party, target):
			d.refuse(seat, components.BadTarget)
		default:
			d.give(seat, args[1:], order{task: attacking, at: target.Place.At.Vec, target: target.Alias})
		}
	})
	w.OnCommand("stop", func(seat int, units []int32) { d.give(seat, units, order{task: holding}) })
	w.OnCommand("dismiss", func(seat int, units []int32) { d.give(seat, units, order{task: free}) })
	w.OnHolder(func(seat int) {
		for unit := range d.orders.All() {
			if int(w.Party(unit.ID).Seat) == seat {
				unit.State.dismiss()
			}
		}
	})
}

func (d *dispatcher) refuse(seat int, why components.Refusal) {
	d.refused.Emit(sim.ToSeat(int16(seat)), int32(why))
}

func (d *dispatcher) give(seat int, units []int32, o order) {
	if why := d.selectUnits(seat, units); why != 0 {
		d.refuse(seat, why)
		return
	}
	// A group cannot all stand on one point, so the larger it is, the further away each unit may
	// stop.
	crowd := space.Dist(space.Sqrt(int64(len(d.selected) - 1)))
	for _, unit := range d.selected {
		unit.State = o
		unit.State.within = 2 * crowd * d.bodies.Get(unit.ID).Spec.Radius()
		unit.State.fresh = true
	}
}

// selectUnits fills d.selected with the units that aliases name. With no aliases, it takes all of
// the seat's units that accept orders. It returns 0, or why the order is rejected.
func (d *dispatcher) selectUnits(seat int, aliases []int32) components.Refusal {
	d.selected = d.selected[:0]
	for _, alias := range aliases {
		id := d.world.Owned(seat, uint32(alias))
		if id == 0 {
			return components.NotYours
		}
		if d.orders.Get(id) == nil {
			return components.Unfit
		}
		d.selected = append(d.selected, d.orders.Get(id))
	}
	if len(aliases) > 0 {
		return 0
	}
	for unit := range d.orders.All() {
		if int(d.world.Party(unit.ID).Seat) == seat {
			d.selected = append(d.selected, unit)
		}
	}
	if len(d.selected) == 0 {
		return components.NoUnits
	}
	return 0
}

// followOrder replaces the behaviour tree for a unit that has an order. Whatever the task, a unit
// that cannot hit its ordered target shoots at any enemy in range.
func (b *Bot) followOrder(row *orderRow) {
	o := &row.State
	o.fresh = false
	// Reset this so that GoTo accepts the ordered goal even if the bot has been making no progress.
	b.state.route.lingered = 0
	var target *components.BodyRow
	if contact := b.Known().Find(o.target); o.task == attacking && contact != nil {
		target = b.inSight(contact)
	}
	if !b.Engage(target) {
		if other := b.findHostile(b.Range(), nearest); other != nil && !b.Engage(other) {
			b.Engage(target)
		}
	} else if b.near(target.State.At, space.Scale(b.Range(), row.Spec.Closer)+target.Spec.Radius()) {
		b.Stop()
		return
	}
	switch {
	case o.task == holding:
		b.Stop()
	case target != nil:
		b.approach(target)
	default:
		b.GoTo(o.at, o.within)
	}
}

// updateOrder ends an order that is complete. If the target of an attack is lost, whether dead or
// hidden, the unit goes to its last known position.
func (b *Bot) updateOrder(o *order) {
	switch o.task {
	case moving:
		if !b.Traveling() {
			*o = order{task: holding}
		}
	case attacking:
		if contact := b.Known().Find(o.target); contact != nil {
			o.at = contact.Place.At.Vec
		} else {
			*o = order{task: moving, at: o.at, within: max(o.within, b.Range()/2), fresh: true}
		}
	}
}
