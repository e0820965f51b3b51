package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var loot = sim.Define[lootSpec, lootState](sim.Definition{
	Name: "loot",
	Doc: "Makes a pick-up hold counted items, which go into the bag of the `carrier` that collects it. " +
		"No other unit can collect it, and no client is told what is inside.",
	Needs:   []string{"pickup"},
	Install: installLoot,
})

type lootSpec struct {
	Holds []lootEntry `rule:"holds" default:"" secret:"true" doc:"What it holds, unless a carrier dropped it. Each entry is rolled by itself."`
}

type lootEntry struct {
	Item   rules.ItemName `rule:"item" doc:"What may be inside."`
	Count  int32          `rule:"count" default:"1" min:"1" doc:"How many."`
	Chance space.Ratio    `rule:"chance" default:"100%" doc:"The chance that they are."`
}

type lootState struct {
	// dropper is the unit that dropped it. It cannot collect it again until it has moved away.
	dropper sim.ID
}

func (l *lootState) Fields(f *sim.Fields) { f.Add("dropper", &l.dropper) }

// takes reports whether a unit collects a pick-up that it touches.
func (ps *Pickups) takes(unit sim.ID, p *pickupRow) bool {
	if row := ps.loot.Get(p.ID); row != nil {
		return row.State.dropper != unit && ps.carriers.seatOf(unit) != sim.Nobody
	}
	return ps.wants(unit, p.Spec)
}

func installLoot(w *sim.World) {
	if !sim.TableOf[lootSpec, lootState](w).Used() {
		return
	}
	ps := PickupsOf(w)
	bodies := BodiesOf(w)
	ps.loot.OnSpawn(func(row *sim.Row[lootSpec, lootState], _ sim.Origin) {
		for _, entry := range row.Spec.Holds {
			if space.Between(w.Rand(), 1, space.One) <= entry.Chance {
				w.BagOf(row.ID).Add(string(entry.Item), entry.Count)
			}
		}
	})
	w.On(sim.PhaseMove, func() {
		for row := range ps.loot.All() {
			p := ps.pickups.Get(row.ID)
			if b := bodies.Get(row.State.dropper); b == nil || bodies.Solid(b).Distance(p.State.at) > p.Spec.Radius {
				row.State.dropper = 0
			}
		}
	})
}
