package components

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// itemField is an item's number, as World.ItemName takes it.
var itemField = protocol.Field{Name: "item", Order: 4, Max: 1<<16 - 1}

var carrier = sim.Define[carrierSpec, carrierState](sim.Definition{
	Name: "carrier",
	Doc: "Carries its seat's bag: the counted items that the player brought, and the `loot` that it collects. " +
		"The player can use and drop them. If the mode puts them at stake, they fall to the ground when the unit " +
		"is destroyed or its player leaves. An escort carries nothing.",
	Needs: []string{"collector"},
	Commands: []protocol.Signal{
		{Name: "use_item", Fields: protocol.Fields{itemField}},
		{Name: "drop_item", Fields: protocol.Fields{itemField, {Name: "count", Order: 4, Min: 1, Max: sim.MaxStack}}},
	},
	Install: installCarrier,
})

type carrierSpec struct {
	Drops    rules.Kind  `rule:"drops" with:"loot" doc:"What holds the items that it drops."`
	Uses     []itemUse   `rule:"uses" default:"" doc:"The items that the player can use up, one at a time."`
	Cooldown space.Ticks `rule:"cooldown" default:"500ms" doc:"The least time between using or dropping two items."`
	OneLife  bool        `rule:"one_life" default:"false" doc:"Its destruction ends the battle for its player, as a loss."`
}

type itemUse struct {
	Item      rules.ItemName `rule:"item" doc:"What is used up."`
	Repair    int32          `rule:"repair" default:"0" doc:"The health that it restores."`
	Gives     []supply       `rule:"gives" default:"" doc:"What it adds to the unit's inventory."`
	Modifiers []rules.Kind   `rule:"modifiers" with:"modifier" default:"" doc:"The modifiers that it puts on the unit. If there are none, it is not used up while the unit has no use for the repair or the supplies."`
}

// asPickup returns a pick-up that does the same, and so is of use to the same units.
func (u *itemUse) asPickup() *pickupSpec {
	return &pickupSpec{Repair: u.Repair, Gives: u.Gives, Modifiers: u.Modifiers}
}

func (s *carrierSpec) Check() error {
	for i := range s.Uses {
		if item := string(s.Uses[i].Item); s.useOf(item) != &s.Uses[i] {
			return fmt.Errorf("has two uses for %s", item)
		}
	}
	return nil
}

func (s *carrierSpec) useOf(item string) *itemUse {
	if i := slices.IndexFunc(s.Uses, func(use itemUse) bool { return string(use.Item) == item }); i >= 0 {
		return &s.Uses[i]
	}
	return nil
}

type carrierState struct {
	readyAt space.Tick
	// extractsAt is when the unit will have waited for long enough in an extraction zone, or 0 if it is in none.
	extractsAt space.Tick
}

func (c *carrierState) Fields(f *sim.Fields) {
	f.Add("ready_at", &c.readyAt)
	f.Show("extracts_at", &c.extractsAt, sim.Owner, sim.AsTick)
}

type carrierRow = sim.Row[carrierSpec, carrierState]

// ItemUsed is the message that a player has used up an item. Read it to give an item an effect of your own.
type ItemUsed struct {
	Unit sim.ID
	// Item is the number that World.ItemName takes.
	Item int32
}

// Route implements sim.Message.
func (*ItemUsed) Route() sim.Route { return sim.Route{Name: "item_used", Phase: sim.PhaseThink} }

// Fields implements sim.Message.
func (m *ItemUsed) Fields(f *sim.Fields) {
	f.Add("unit", &m.Unit)
	f.Add("item", &m.Item)
}

// carriers finds the units that carry their seats' bags.
type carriers struct {
	world   *sim.World
	table   *sim.Table[carrierSpec, carrierState]
	escorts *Escorts
}

func carriersOf(w *sim.World) carriers {
	return carriers{world: w, table: sim.TableOf[carrierSpec, carrierState](w), escorts: EscortsOf(w)}
}

// seatOf returns the seat whose bag a unit carries, or Nobody.
func (cs carriers) seatOf(unit sim.ID) int {
	seat := int(cs.world.Party(unit).Seat)
	if cs.table.Get(unit) == nil || cs.world.Settled(seat) || cs.escorts.Has(unit) {
		return sim.Nobody
	}
	return seat
}

// ofSeat returns the oldest unit on the map that carries a seat's bag, or nil.
func (cs carriers) ofSeat(seat int) *carrierRow {
	for c := range cs.table.All() {
		if cs.seatOf(c.ID) == seat && cs.world.Alive(c.ID) {
			return c
		}
	}
	return nil
}

type carrierSystem struct {
	carriers
	bodies  *Bodies
	pickups *Pickups
	effects effectQueues
	gains   *sim.Queue[Modify]
	used    *sim.Queue[ItemUsed]
}

func installCarrier(w *sim.World) {
	if !sim.TableOf[carrierSpec, carrierState](w).Used() {
		return
	}
	cs := &carrierSystem{
		carriers: carriersOf(w),
		bodies:   BodiesOf(w),
		pickups:  PickupsOf(w),
		effects:  effectQueuesOf(w),
		gains:    sim.QueueOf[Modify](w),
		used:     sim.QueueOf[ItemUsed](w),
	}
	w.OnCommand("use_item", func(seat int, args []int32) {
		if c := cs.readyCarrier(seat); c != nil {
			cs.use(c, seat, args[0])
		}
	})
	w.OnCommand("drop_item", func(seat int, args []int32) {
		item := w.ItemName(args[0])
		if c := cs.readyCarrier(seat); c != nil && w.SeatBag(seat).Count(item) > 0 {
			w.SeatBag(seat).Move(cs.spawnCrate(c), item, args[1])
			c.State.readyAt = w.Tick().After(c.Spec.Cooldown)
		}
	})
	w.OnAbandon(func(seat int) {
		if c := cs.ofSeat(seat); c != nil {
			w.SeatBag(seat).MoveAll(cs.spawnCrate(c))
		}
	})
	deaths := sim.QueueOf[Died](w)
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			if seat := cs.seatOf(death.Object); seat != sim.Nobody {
				cs.onDeath(cs.table.Get(death.Object), seat)
			}
		}
	})
}

func (cs *carrierSystem) readyCarrier(seat int) *carrierRow {
	if c := cs.ofSeat(seat); c != nil && cs.world.Tick() >= c.State.readyAt {
		return c
	}
	return nil
}

func (cs *carrierSystem) use(c *carrierRow, seat int, number int32) {
	w := cs.world
	item := w.ItemName(number)
	use := c.Spec.useOf(item)
	if use == nil || !cs.pickups.wants(c.ID, use.asPickup()) {
		return
	}
	if taken := w.SeatBag(seat).Take(item, 1); !taken {
		return
	}
	c.State.readyAt = w.Tick().After(c.Spec.Cooldown)
	cs.effects.apply(effect{Repair: use.Repair}, space.One, c.ID, sim.Neutral)
	for _, supply := range use.Gives {
		cs.pickups.inventories.Add(c.ID, supply.Kind, supply.Count)
	}
	for _, kind := range use.Modifiers {
		cs.gains.Post(Modify{Target: c.ID, Modifier: kind, By: w.Party(c.ID)})
	}
	cs.used.Post(ItemUsed{Unit: c.ID, Item: number})
}

func (cs *carrierSystem) onDeath(c *carrierRow, seat int) {
	w := cs.world
	if bag := w.SeatBag(seat); w.ItemsAtStake() && len(bag.Stacks()) > 0 {
		bag.MoveAll(cs.spawnCrate(c))
		bag.Clear() // A battle that is full has no room for the crate.
	}
	if c.Spec.OneLife {
		w.Settle(seat, protocol.OutcomeLoss)
	}
}

// spawnCrate puts an empty crate under a unit, and returns its bag. If the battle is full, that bag takes nothing.
func (cs *carrierSystem) spawnCrate(c *carrierRow) sim.Bag {
	w := cs.world
	at := cs.bodies.Get(c.ID).State.At
	crate := w.Spawn(c.Spec.Drops, sim.Origin{Party: sim.Neutral, Parent: c.ID, At: groundPlace(w, at).At})
	if row := cs.pickups.loot.Get(crate); row != nil {
		row.State.dropper = c.ID
	}
	w.BagOf(crate).Clear()
	return w.BagOf(crate)
}
