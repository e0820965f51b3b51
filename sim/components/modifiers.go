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
	Doc: "Makes the kind a timed modifier, such as a speed boost or poison, which a pick-up can " +
		"put on a `modifiable` unit. Gaining it again restarts its timer.",
})

type modifierSpec struct {
	Lasts  space.Ticks `rule:"lasts" min:"1ms" doc:"How long it lasts."`
	OnGain effect      `rule:"on_gain" default:"" doc:"What it does at the start."`
	Each   effect      `rule:"each" default:"" doc:"What it does repeatedly while it lasts."`
	Every  space.Ticks `rule:"every" default:"1ms" min:"1ms" doc:"The interval between those repeats. The default is every tick."`
	OnLoss effect      `rule:"on_loss" default:"" doc:"What it does when it wears off."`
	Speed  space.Ratio `rule:"speed" default:"100%" max:"4" doc:"Multiplies a walker's speed."`
	Damage space.Ratio `rule:"damage" default:"100%" max:"16" doc:"Multiplies the damage that a seat does while it drives the unit."`
}

var modifiable = sim.Define[modifiableSpec, modifiableState](sim.Definition{
	Name:    "modifiable",
	Doc:     "Lets timed modifiers affect the unit. They end when it dies.",
	Install: installModifiable,
})

const maxModifiers = 8

type modifiableSpec struct {
	By []rules.Kind `rule:"by" with:"modifier" doc:"Up to 8 modifiers that can affect it. It is immune to any other."`
}

func (s *modifiableSpec) Check() error {
	if len(s.By) > maxModifiers {
		return fmt.Errorf("lists %d modifiers; the most is %d", len(s.By), maxModifiers)
	}
	return nil
}

func (s *modifiableSpec) Omits(field string) bool { return isPastListEnd(field, len(s.By)) }

type modifiableState struct {
	// Bit i of active is set while the modifier By[i] applies. until[i] is when it ends, and
	// from[i] gets the credit for its damage.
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

// relistModifiers follows a change to the list By in the rules. A modifier that has left the list
// ends without its on_loss.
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

// Modify is the message that puts a timed modifier on a unit. By gets the credit for its damage.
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

type modifierSystem struct {
	units *sim.Table[modifiableSpec, modifiableState]
	kinds *sim.Table[modifierSpec, stateless]
}

func modifierSystemOf(w *sim.World) modifierSystem {
	return modifierSystem{sim.TableOf[modifiableSpec, modifiableState](w), sim.TableOf[modifierSpec, stateless](w)}
}

// factors returns what a unit's modifiers multiply its speed and its damage by.
func (ms modifierSystem) factors(id sim.ID) (speed, damage space.Ratio) {
	const maxFactor = 64 * space.One
	speed, damage = space.One, space.One
	if unit := ms.units.Get(id); unit != nil && unit.State.active != 0 {
		for i, kind := range unit.Spec.By {
			if unit.State.active&(1<<i) != 0 {
				spec := ms.kinds.SpecOf(kind)
				speed = min(space.Scale(speed, spec.Speed), maxFactor)
				damage = min(space.Scale(damage, spec.Damage), maxFactor)
			}
		}
	}
	return speed, damage
}

func installModifiable(w *sim.World) {
	ms := modifierSystemOf(w)
	if !ms.units.Used() {
		return
	}
	sim.OnRelist(w, "modifiable.by", func(s *modifiableSpec) []rules.Kind { return s.By }, relistModifiers)
	gains := sim.QueueOf[Modify](w)
	effects := effectQueuesOf(w)
	garage := GarageOf(w)

	tickModifier := func(unit *modifiableRow, i int) {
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
					tickModifier(unit, i)
				}
			}
		}
		for _, gain := range gains.Delivered() {
			unit := ms.units.Get(gain.Target)
			if unit == nil {
				continue
			}
			if i := slices.Index(unit.Spec.By, gain.Modifier); i >= 0 {
				spec := ms.kinds.SpecOf(gain.Modifier)
				unit.State.active |= 1 << i
				unit.State.until[i] = w.Tick().After(spec.Lasts)
				unit.State.from[i] = gain.By
				effects.apply(spec.OnGain, space.One, unit.ID, gain.By)
			}
		}
	})
	w.On(sim.PhaseAbsorb, func() {
		hits := effects.damage.Delivered()
		for i := range hits {
			_, factor := ms.factors(garage.Driven(hits[i].By.Seat))
			hits[i].Amount = space.Scale(hits[i].Amount, factor)
		}
	})
}
