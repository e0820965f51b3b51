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
	Items []itemSpec `rule:"items" doc:"Up to 16 sorts of thing."`

	regrowing []int
}

type itemSpec struct {
	Kind    rules.Kind  `rule:"kind" doc:"What is counted."`
	Start   int32       `rule:"start" default:"0" doc:"How many it has on spawning."`
	Most    int32       `rule:"most" min:"1" doc:"How many it can carry."`
	Regrows space.Ticks `rule:"regrows" default:"0" doc:"Unless 0, it gains one this often while it has fewer than at the start."`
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
		} else if item.Regrows > 0 {
			s.regrowing = append(s.regrowing, i)
		}
	}
	return nil
}

func (s *inventorySpec) Omits(field string) bool { return pastTheList(field, len(s.Items)) }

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

// Inventories keeps what units carry.
type Inventories struct {
	units *sim.Table[inventorySpec, inventoryState]
}

// InventoriesOf returns a world's inventories. Call it in Install.
func InventoriesOf(w *sim.World) Inventories {
	return Inventories{sim.TableOf[inventorySpec, inventoryState](w)}
}

// Count returns how many of a kind a unit has and can carry. Both are 0 if it does not count that kind.
func (is Inventories) Count(unit sim.ID, kind rules.Kind) (count, most int32) {
	if row := is.units.Get(unit); row != nil {
		if i := row.Spec.index(kind); i >= 0 {
			return row.State[i], row.Spec.Items[i].Most
		}
	}
	return 0, 0
}

// Add gives a unit more of a kind, or takes some away, as far as it can.
func (is Inventories) Add(unit sim.ID, kind rules.Kind, more int32) {
	if row := is.units.Get(unit); row != nil {
		if i := row.Spec.index(kind); i >= 0 {
			row.State[i] = space.Clamp(row.State[i]+more, 0, row.Spec.Items[i].Most)
		}
	}
}

func installInventory(w *sim.World) {
	units := InventoriesOf(w).units
	if !units.Used() {
		return
	}
	units.OnSpawn(func(row *sim.Row[inventorySpec, inventoryState], _ sim.Origin) {
		for i, item := range row.Spec.Items {
			row.State[i] = item.Start
		}
	})
	sim.OnRelist(w, "inventory.items", (*inventorySpec).kinds, func(row *sim.Row[inventorySpec, inventoryState], was []int) {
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
