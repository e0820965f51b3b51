package components

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var handWeapon = sim.Define[handWeaponSpec, stateless](sim.Definition{
	Name: "hand_weapon",
	Doc:  "Makes the kind a weapon for an `arsenal`. It fires level, from the middle of the body, straight at the aim.",
})

type handWeaponSpec struct {
	Ammunition rules.Kind  `rule:"ammunition" doc:"What it fires, throws or lays. Each use takes one from the inventory, if that counts the kind."`
	Cooldown   space.Ticks `rule:"cooldown" min:"1ms" doc:"The time before the unit can use any weapon again."`
	Range      space.Dist  `rule:"range" min:"16" max:"4096" doc:"How far bots use it, and how far its beams, missiles and throws go."`
	Count      int32       `rule:"count" default:"1" min:"1" max:"64" doc:"How many leave together."`
	Spread     space.Turn  `rule:"spread" default:"0" doc:"The whole angle within which they stray."`
	Throw      space.Speed `rule:"throw" default:"0" max:"500" doc:"The speed of a body that is thrown the whole range. For a nearer aim it is thrown so much more gently that it slides as far as that."`
}

var arsenal = sim.Define[arsenalSpec, arsenalState](sim.Definition{
	Name:     "arsenal",
	Doc:      "Carries hand weapons, and uses the selected one on the key fire. When that has run out, it selects the first that has not.",
	Needs:    []string{"body", "controls"},
	Excludes: []string{"weapons"},
	Keys:     []string{"fire"},
	Commands: []protocol.Signal{
		{Name: "select", Fields: protocol.Fields{{Name: "weapon", Max: maxItems - 1}}},
		{Name: "cycle", Fields: protocol.Fields{{Name: "step", Min: -1, Max: 1}}},
	},
	Events:  []protocol.Signal{emptyEvent},
	Install: installArsenal,
})

type arsenalSpec struct {
	Weapons []rules.Kind `rule:"weapons" with:"hand_weapon" doc:"From 1 to 16. It starts with the first selected."`
}

func (s *arsenalSpec) Check() error {
	if len(s.Weapons) == 0 || len(s.Weapons) > maxItems {
		return fmt.Errorf("needs from 1 to %d weapons, not %d", maxItems, len(s.Weapons))
	}
	return nil
}

type arsenalState struct {
	selected, shots uint8
	readyAt         space.Tick
}

func (a *arsenalState) Fields(f *sim.Fields) {
	f.Show("selected", &a.selected, sim.Watchers, sim.AsFlag)
	f.Show("shots", &a.shots, sim.Watchers, sim.AsPulse)
	f.Show("ready_at", &a.readyAt, sim.Owner, sim.AsTick)
}

type arsenalRow = sim.Row[arsenalSpec, arsenalState]

// held does not trust a snapshot to keep within the list.
func (s *arsenalSpec) held(a *arsenalState) rules.Kind {
	return s.Weapons[int(a.selected)%len(s.Weapons)]
}

// Fired says that a unit has used a hand weapon.
type Fired struct {
	Unit   sim.ID
	Weapon rules.Kind
}

// Route implements sim.Message.
func (*Fired) Route() sim.Route { return sim.Route{Name: "fired", Phase: sim.PhaseScore} }

// Fields implements sim.Message.
func (m *Fired) Fields(f *sim.Fields) {
	f.Add("unit", &m.Unit)
	f.Add("weapon", &m.Weapon)
}

func installArsenal(w *sim.World) {
	h := ArmsOf(w).hands
	if !h.units.Used() {
		return
	}
	controls := sim.TableOf[ControlsSpec, Controls](w)
	garage := GarageOf(w)
	fired := sim.QueueOf[Fired](w)
	empty := w.Event(emptyEvent.Name)
	shots := w.Tally("shots")

	sim.OnRelist(w, "arsenal.weapons", func(s *arsenalSpec) []rules.Kind { return s.Weapons }, func(unit *arsenalRow, was []int) {
		unit.State.selected = uint8(max(0, slices.Index(was, int(unit.State.selected))))
	})
	w.OnCommand("select", func(seat int, args []int32) {
		if unit := h.units.Get(garage.Driven(int16(seat))); unit != nil && int(args[0]) < len(unit.Spec.Weapons) && !h.pick(unit, int(args[0])) {
			empty.Emit(sim.ToSeat(int16(seat)), args[0])
		}
	})
	w.OnCommand("cycle", func(seat int, args []int32) {
		if unit := h.units.Get(garage.Driven(int16(seat))); unit != nil {
			h.cycle(unit, int(unit.State.selected), int(args[0]))
		}
	})
	w.On(sim.PhaseFire, func() {
		for unit := range h.units.All() {
			held := &controls.Get(unit.ID).State
			if held.Keys&h.trigger == 0 || w.Tick() < unit.State.readyAt {
				continue
			}
			kind := unit.Spec.held(&unit.State)
			if weapon := h.weapons.SpecOf(kind); h.loaded(unit, kind) && h.use(unit, weapon, held) {
				*shots += int64(weapon.Count)
				unit.State.shots, unit.State.readyAt = unit.State.shots+1, w.Tick().After(weapon.Cooldown)
				h.inventories.Add(unit.ID, weapon.Ammunition, -1)
				fired.Post(Fired{unit.ID, kind})
			}
			if !h.loaded(unit, kind) {
				h.cycle(unit, -1, 1)
			}
		}
	})
}
