package cards

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var spell = sim.Define[spellSpec, spellState](sim.Definition{
	Name:     "spell",
	Doc:      "After a delay, hits every enemy around a point, on the ground and in the air.",
	Excludes: []string{"body"},
	Events:   []protocol.Signal{burstEvent},
	Install:  installSpell,
})

type spellSpec struct {
	Delay   space.Ticks `rule:"delay" default:"1s" doc:"The delay before it hits."`
	Radius  space.Dist  `rule:"radius" min:"1" max:"1024" doc:"How far it reaches."`
	Damage  int32       `rule:"damage" default:"0" max:"100000" doc:"The damage to each enemy."`
	OnPrize space.Ratio `rule:"on_prize" default:"35%" max:"1" doc:"The fraction of that damage which a prize takes."`
	Shove   space.Speed `rule:"shove" default:"0" max:"500" doc:"The speed that it gives a body of mass 100 or less. One twice as heavy gets half."`
	Freeze  space.Ticks `rule:"freeze" default:"0" doc:"How long it freezes the fighters that it hits."`
}

type spellState struct {
	at      space.Vec
	fallsAt space.Tick
}

func (s *spellState) Fields(f *sim.Fields) {
	f.Show("x", &s.at.X, sim.Watchers, sim.AsPlace)
	f.Show("y", &s.at.Y, sim.Watchers, sim.AsPlace)
	f.Show("falls_at", &s.fallsAt, sim.Watchers, sim.AsTick)
}

func installSpell(w *sim.World) {
	const lightMass = 100
	spells := sim.TableOf[spellSpec, spellState](w)
	prizes := sim.TableOf[prizeSpec, stateless](w)
	attacks := attacksOf(w)
	thrusts := sim.QueueOf[components.Thrust](w)
	freezes := sim.QueueOf[freeze](w)
	spells.OnSpawn(func(s *sim.Row[spellSpec, spellState], origin sim.Origin) {
		s.State = spellState{origin.At.Vec, w.Tick().After(s.Spec.Delay)}
	})
	w.On(sim.PhaseFly, func() {
		for s := range spells.All() {
			if w.Tick() < s.State.fallsAt {
				continue
			}
			w.Remove(s.ID)
			attacks.splash(w.KindOf(s.ID), w.Party(s.ID), s.State.at, s.Spec.Radius, func(b *components.BodyRow) {
				amount := s.Spec.Damage
				if prizes.Get(b.ID) != nil {
					amount = space.Scale(amount, s.Spec.OnPrize)
				}
				attacks.damage.Post(components.Damage{Target: b.ID, Amount: amount, By: w.Party(s.ID)})
				if s.Spec.Freeze > 0 {
					freezes.Post(freeze{b.ID, w.Tick().After(s.Spec.Freeze)})
				}
				if s.Spec.Shove > 0 {
					away, _ := b.State.At.Sub(s.State.at).Split()
					speed := space.Dist(s.Spec.Shove) * lightMass / space.Dist(max(lightMass, b.Spec.Mass))
					thrusts.Post(components.Thrust{Body: b.ID, Velocity: away.Times(speed)})
				}
			})
		}
	})
}
