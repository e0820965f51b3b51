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
	Doc: "Makes the kind a weapon that an `arsenal` can carry. It fires horizontally, from the " +
		"middle of the body, straight at the aim.",
})

type handWeaponSpec struct {
	Ammunition rules.Kind  `rule:"ammunition" doc:"The kind that it fires, throws or lays. If the unit's inventory lists that kind, each use takes one from it."`
	Cooldown   space.Ticks `rule:"cooldown" min:"1ms" doc:"The time before the unit can use any weapon again."`
	Range      space.Dist  `rule:"range" min:"16" max:"4096" doc:"The distance within which bots use it, and how far its beams, missiles and throws go."`
	Count      int32       `rule:"count" default:"1" min:"1" max:"64" doc:"How many shots it fires at once."`
	Spread     space.Turn  `rule:"spread" default:"0" doc:"The full width of the angle over which its shots scatter."`
	Throw      space.Speed `rule:"throw" default:"0" max:"500" doc:"For ammunition with a body: the speed of a throw to full range. For a nearer aim the throw is slower, so that the body slides to a stop there."`
}

var arsenal = sim.Define[arsenalSpec, arsenalState](sim.Definition{
	Name: "arsenal",
	Doc: "Carries hand weapons, and fires the selected one while the key `fire` is held. When " +
		"that runs out of ammunition, it selects the first weapon that has some.",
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
	Weapons []rules.Kind `rule:"weapons" with:"hand_weapon" doc:"From 1 to 16 weapons. The first is selected at the start."`
}

func (s *arsenalSpec) Check() error {
	if len(s.Weapons) == 0 || len(s.Weapons) > maxItems {
		return fmt.Errorf("needs from 1 to %d weapons, not %d", maxItems, len(s.Weapons))
	}
	return nil
}

type arsenalState struct {
	// selected is an index into Weapons.
	selected uint8
	// shots counts uses, and wraps round. Clients play an effect when it changes.
	shots   uint8
	readyAt space.Tick
}

func (a *arsenalState) Fields(f *sim.Fields) {
	f.Show("selected", &a.selected, sim.Watchers, sim.AsFlag)
	f.Show("shots", &a.shots, sim.Watchers, sim.AsPulse)
	f.Show("ready_at", &a.readyAt, sim.Owner, sim.AsTick)
}

type arsenalRow = sim.Row[arsenalSpec, arsenalState]

// selectedWeapon wraps the index, because a restored snapshot may hold one that is past the list.
func (s *arsenalSpec) selectedWeapon(a *arsenalState) rules.Kind {
	return s.Weapons[int(a.selected)%len(s.Weapons)]
}

// Fired is the message that a unit has used a hand weapon. The weapons component does not post it.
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
	arsenals := ArmsOf(w).arsenals
	if !arsenals.units.Used() {
		return
	}
	controls := sim.TableOf[ControlsSpec, Controls](w)
	garage := GarageOf(w)
	fired := sim.QueueOf[Fired](w)
	empty := w.Event(emptyEvent.Name)
	shots := w.Tally("shots")

	weaponList := func(s *arsenalSpec) []rules.Kind { return s.Weapons }
	sim.OnRelist(w, "arsenal.weapons", weaponList, func(unit *arsenalRow, was []int) {
		unit.State.selected = uint8(max(0, slices.Index(was, int(unit.State.selected))))
	})
	w.OnCommand("select", func(seat int, args []int32) {
		unit := arsenals.units.Get(garage.Driven(int16(seat)))
		if unit == nil || int(args[0]) >= len(unit.Spec.Weapons) {
			return
		}
		if !arsenals.trySelect(unit, int(args[0])) {
			empty.Emit(sim.ToSeat(int16(seat)), args[0])
		}
	})
	w.OnCommand("cycle", func(seat int, args []int32) {
		if unit := arsenals.units.Get(garage.Driven(int16(seat))); unit != nil {
			arsenals.cycle(unit, int(unit.State.selected), int(args[0]))
		}
	})
	w.On(sim.PhaseFire, func() {
		for unit := range arsenals.units.All() {
			held := &controls.Get(unit.ID).State
			if held.Keys&arsenals.trigger == 0 || w.Tick() < unit.State.readyAt {
				continue
			}
			kind := unit.Spec.selectedWeapon(&unit.State)
			weapon := arsenals.weapons.SpecOf(kind)
			if arsenals.hasAmmo(unit, kind) && arsenals.fire(unit, weapon, held) {
				*shots += int64(weapon.Count)
				unit.State.shots++
				unit.State.readyAt = w.Tick().After(weapon.Cooldown)
				arsenals.inventories.Add(unit.ID, weapon.Ammunition, -1)
				fired.Post(Fired{unit.ID, kind})
			}
			if !arsenals.hasAmmo(unit, kind) {
				arsenals.cycle(unit, -1, 1)
			}
		}
	})
}
