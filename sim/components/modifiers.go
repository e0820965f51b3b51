package components

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var modifier = sim.Define[modifierSpec, stateless](sim.Definition{
	Name: "modifier",
	Doc:  "Makes the kind a timed modifier, which a pick-up can put on a modifiable unit. Gaining it again starts its time afresh.",
})

type modifierSpec struct {
	Lasts  space.Ticks `rule:"lasts" min:"1ms" doc:"How long it holds."`
	OnGain effect      `rule:"on_gain" default:"" doc:"What it does at the start."`
	Each   effect      `rule:"each" default:"" doc:"What it does again and again."`
	Every  space.Ticks `rule:"every" default:"1ms" min:"1ms" doc:"The time between two of those. The default is each tick."`
	OnLoss effect      `rule:"on_loss" default:"" doc:"What it does when it wears off."`
	Speed  space.Ratio `rule:"speed" default:"100%" max:"4" doc:"Multiplies a walker's speed."`
	Damage space.Ratio `rule:"damage" default:"100%" max:"16" doc:"Multiplies the damage that a seat does while it drives the unit."`
}

var modifiable = sim.Define[modifiableSpec, modifiableState](sim.Definition{
	Name:    "modifiable",
	Doc:     "Can be under timed modifiers, which end with it.",
	Install: installModifiable,
})

const maxModifiers = 8

type modifiableSpec struct {
	By []rules.Kind `rule:"by" with:"modifier" doc:"Up to 8 modifiers. It is immune to any other."`
}

func (s *modifiableSpec) Check() error {
	if len(s.By) > maxModifiers {
		return fmt.Errorf("lists %d modifiers; the most is %d", len(s.By), maxModifiers)
	}
	return nil
}

func (s *modifiableSpec) Omits(field string) bool { return pastTheList(field, len(s.By)) }

type modifiableState struct {
	// active has a bit for each of By that holds.
	active uint8
	until  [maxModifiers]space.Tick
	from   [maxModifiers]sim.Party
}

func (m *modifiableState) Fields(f *sim.Fields) {
	f.Show("active", &m.active, sim.Watchers, sim.AsFlag)
	for i := range m.until {
		f.Show(fmt.Sprint(i, ".until"), &m.until[i], sim.Owner, sim.AsTick)
	}
	f.Add("from", &m.from)
}

type modifiableRow = sim.Row[modifiableSpec, modifiableState]

// relistModifiers drops a modifier that the unit has become immune to, without its on_loss.
func relistModifiers(unit *modifiableRow, was []int) {
	s := &unit.State
	active := uint8(0)
	for i, old := range was {
		if old >= 0 && s.active&(1<<old) != 0 {
			active |= 1 << i
		}
	}
	s.active = active
	rearrange(s.until[:], was, 0)
	rearrange(s.from[:], was, sim.Party{})
}

// Modify puts a timed modifier on a unit. By gets the credit for what it does.
type Modify struct {
	Target   sim.ID
	Modifier rules.Kind
	By       sim.Party
}

// Route implements sim.Message.
func (*Modify) Route() sim.Route { return sim.Route{Name: "modify", Phase: sim.PhaseFly} }

// Fields implements sim.Message.
func (m *Modify) Fields(f *sim.Fields) {
	f.Add("target", &m.Target)
	f.Add("modifier", &m.Modifier)
	f.Add("by", &m.By)
}

type modifiers struct {
	units *sim.Table[modifiableSpec, modifiableState]
	kinds *sim.Table[modifierSpec, stateless]
}

func modifiersOf(w *sim.World) modifiers {
	return modifiers{sim.TableOf[modifiableSpec, modifiableState](w), sim.TableOf[modifierSpec, stateless](w)}
}

// factors returns what a unit's modifiers multiply its speed and its damage by.
func (ms modifiers) factors(id sim.ID) (speed, damage space.Ratio) {
	const most = 64 * space.One
	speed, damage = space.One, space.One
	if unit := ms.units.Get(id); unit != nil && unit.State.active != 0 {
		for i, kind := range unit.Spec.By {
			if spec := ms.kinds.SpecOf(kind); unit.State.active&(1<<i) != 0 {
				speed, damage = min(space.Scale(speed, spec.Speed), most), min(space.Scale(damage, spec.Damage), most)
			}
		}
	}
	return speed, damage
}

func installModifiable(w *sim.World) {
	ms := modifiersOf(w)
	if !ms.units.Used() {
		return
	}
	sim.OnRelist(w, "modifiable.by", func(s *modifiableSpec) []rules.Kind { return s.By }, relistModifiers)
	gains := sim.QueueOf[Modify](w)
	effects := effectsOf(w)
	garage := GarageOf(w)

	wear := func(unit *modifiableRow, i int) {
		s := &unit.State
		spec := ms.kinds.SpecOf(unit.Spec.By[i])
		if w.Tick() > s.until[i] || space.Ticks(s.until[i]-w.Tick())%spec.Every == 0 {
			effects.apply(spec.Each, space.One, unit.ID, s.from[i])
		}
		if w.Tick() >= s.until[i] {
			s.active &^= 1 << i
			effects.apply(spec.OnLoss, space.One, unit.ID, s.from[i])
		}
	}
	w.On(sim.PhaseFly, func() {
		for unit := range ms.units.All() {
			for i := 0; i < len(unit.Spec.By) && unit.State.active != 0; i++ {
				if unit.State.active&(1<<i) != 0 {
					wear(unit, i)
				}
			}
		}
		for _, gain := range gains.Delivered() {
			if unit := ms.units.Get(gain.Target); unit == nil {
				continue
			} else if i := slices.Index(unit.Spec.By, gain.Modifier); i >= 0 {
				s := &unit.State
				spec := ms.kinds.SpecOf(gain.Modifier)
				s.active, s.until[i], s.from[i] = s.active|1<<i, w.Tick().After(spec.Lasts), gain.By
				effects.apply(spec.OnGain, space.One, unit.ID, gain.By)
			}
		}
	})
	w.On(sim.PhaseAbsorb, func() {
		blows := effects.damage.Delivered()
		for i := range blows {
			_, factor := ms.factors(garage.Driven(blows[i].By.Seat))
			blows[i].Amount = space.Scale(blows[i].Amount, factor)
		}
	})
}
