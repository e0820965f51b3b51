package components

import (
	"errors"
	"fmt"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var inventory = sim.Define[inventorySpec, inventoryState](sim.Definition{
	Name:    "inventory",
	Doc:     "Counts what a unit carries. Pick-ups add to it, and hand weapons take their ammunition from it.",
	Install: installInventory,
})

const maxItems = 16

type inventorySpec struct {
	Items []itemSpec `rule:"items" doc:"Up to 16 kinds of item."`

	// regrowing lists the indexes of the items that have Regrows set.
	regrowing []int
}

type itemSpec struct {
	Kind    rules.Kind  `rule:"kind" doc:"What is counted."`
	Start   int32       `rule:"start" default:"0" doc:"How many it has on spawning."`
	Most    int32       `rule:"most" min:"1" doc:"How many it can carry."`
	Regrows space.Ticks `rule:"regrows" default:"0" doc:"If not 0, the unit gains one at this interval while it has fewer than it started with."`
}

func (s *itemSpec) Check() error {
	if s.Start > s.Most {
		return errors.New("has a start that is above its most")
	}
	return nil
}

func (s *inventorySpec) Check() error {
	if len(s.Items) > maxItems {
		return fmt.Errorf("lists %d items; the most is %d", len(s.Items), maxItems)
	}
	for i, item := range s.Items {
		if first := s.index(item.Kind); first != i {
			return fmt.Errorf("has the same kind as items %d and %d", first+1, i+1)
		}
		if item.Regrows > 0 {
			s.regrowing = append(s.regrowing, i)
		}
	}
	return nil
}

func (s *inventorySpec) Omits(field string) bool { return isPastListEnd(field, len(s.Items)) }

func (s *inventorySpec) kinds() []rules.Kind {
	return kindsOf(s.Items, func(item itemSpec) rules.Kind { return item.Kind })
}

func (s *inventorySpec) index(kind rules.Kind) int {
	for i := range s.Items {
		if s.Items[i].Kind == kind {
			return i
		}
	}
	return -1
}

type inventoryState [maxItems]int32

func (s *inventoryState) Fields(f *sim.Fields) {
	for i := range s {
		f.Show(fmt.Sprint(i, ".count"), &s[i], sim.Owner, sim.AsCount)
	}
}

// Inventories reads and changes what units carry.
type Inventories struct {
	units *sim.Table[inventorySpec, inventoryState]
}

// InventoriesOf returns the world's Inventories. Call it in Install.
func InventoriesOf(w *sim.World) Inventories {
	return Inventories{sim.TableOf[inventorySpec, inventoryState](w)}
}

// Count returns how many of a kind a unit has, and the most that it can carry. Both are 0 if its
// inventory does not list that kind.
func (is Inventories) Count(unit sim.ID, kind rules.Kind) (count, most int32) {
	if row := is.units.Get(unit); row != nil {
		if i := row.Spec.index(kind); i >= 0 {
			return row.State[i], row.Spec.Items[i].Most
		}
	}
	return 0, 0
}

// Add gives a unit more of a kind, or takes some away if more is negative. The count stays between
// 0 and the unit's limit.
func (is Inventories) Add(unit sim.ID, kind rules.Kind, more int32) {
	if row := is.units.Get(unit); row != nil {
		if i := row.Spec.index(kind); i >= 0 {
			row.State[i] = space.Clamp(row.State[i]+more, 0, row.Spec.Items[i].Most)
		}
	}
}

type inventoryRow = sim.Row[inventorySpec, inventoryState]

func installInventory(w *sim.World) {
	units := InventoriesOf(w).units
	if !units.Used() {
		return
	}
	units.OnSpawn(func(row *inventoryRow, _ sim.Origin) {
		for i, item := range row.Spec.Items {
			row.State[i] = item.Start
		}
	})
	sim.OnRelist(w, "inventory.items", (*inventorySpec).kinds, func(row *inventoryRow, was []int) {
		rearrange(row.State[:], was, 0)
		for i, item := range row.Spec.Items {
			if was[i] < 0 {
				row.State[i] = item.Start
			}
		}
	})
	w.On(sim.PhaseSpawn, func() {
		for row := range units.All() {
			for _, i := range row.Spec.regrowing {
				if item := &row.Spec.Items[i]; row.State[i] < item.Start && space.Ticks(w.Tick())%item.Regrows == 0 {
					row.State[i]++
				}
			}
		}
	})
}
