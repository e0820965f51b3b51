package ai

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var orders = sim.Define[ordersSpec, order](sim.Definition{
	Name:  "orders",
	Doc:   "Lets the player in the unit's seat order it to move, attack or stop, or dismiss it. Its bot carries that out.",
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
	Closer space.Ratio `rule:"closer" default:"80%" doc:"How near it goes to attack, as a part of its weapon's range."`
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
	// at is where to go, or where the target was last known to be, and within how near will do.
	at     space.Vec
	within space.Dist
	// target is an alias, so that it means no more than the team knows.
	target uint32
	// fresh orders are acted on at once, and not at the next decision.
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

// dispatcher takes players' orders. An order is refused whole, or carried out whole.
type dispatcher struct {
	*crew
	refused sim.Event
	chosen  []*orderRow
}

func installOrders(w *sim.World) {
	d := &dispatcher{crew: crewOf(w), refused: w.Event(components.OrderRefused().Name), chosen: make([]*orderRow, 0, protocol.MaxArgs)}
	w.OnCommand("move", func(seat int, args []int32) {
		at := w.Terrain().Bounds().Nearest(space.Vec{X: space.Dist(args[0]) * space.Px, Y: space.Dist(args[1]) * space.Px})
		d.give(seat, args[2:], order{task: moving, at: at})
	})
	w.OnCommand("attack", func(seat int, args []int32) {
		party := w.PartyOfSeat(seat)
		switch target := w.Contact(party.Team, uint32(args[0])); {
		case target == nil:
			d.refuse(seat, components.UnknownTarget)
		case !d.attackable(party, target):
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
	if why := d.choose(seat, units); why != 0 {
		d.refuse(seat, why)
		return
	}
	// A group cannot all stand on one point, so the larger it is, the further off will do.
	crowd := space.Dist(space.Sqrt(int64(len(d.chosen) - 1)))
	for _, unit := range d.chosen {
		unit.State = o
		unit.State.within = 2 * crowd * d.bodies.Get(unit.ID).Spec.Radius()
		unit.State.fresh = true
	}
}

// choose lists the units that aliases name or, with none, all of the seat's that take orders.
func (d *dispatcher) choose(seat int, aliases []int32) components.Refusal {
	d.chosen = d.chosen[:0]
	for _, alias := range aliases {
		id := d.world.Owned(seat, uint32(alias))
		if id == 0 {
			return components.NotYours
		} else if d.orders.Get(id) == nil {
			return components.Unfit
		}
		d.chosen = append(d.chosen, d.orders.Get(id))
	}
	if len(aliases) > 0 {
		return 0
	}
	for unit := range d.orders.All() {
		if int(d.world.Party(unit.ID).Seat) == seat {
			d.chosen = append(d.chosen, unit)
		}
	}
	if len(d.chosen) == 0 {
		return components.NoUnits
	}
	return 0
}

// obey is a decision under orders. Whatever the task, a unit with no better target shoots what is in range.
func (b *Bot) obey(row *orderRow) {
	o := &row.State
	// An order is never dithering.
	o.fresh = false
	b.mind.route.lingered = 0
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

// review ends an order that is done. A target that is lost, whether dead or hidden, is followed to where it was.
func (b *Bot) review(o *order) {
	if o.task == moving && !b.Traveling() {
		*o = order{task: holding}
	} else if o.task != attacking {
		return
	} else if contact := b.Known().Find(o.target); contact == nil {
		*o = order{task: moving, at: o.at, within: max(o.within, b.Range()/2), fresh: true}
	} else {
		o.at = contact.Place.At.Vec
	}
}
