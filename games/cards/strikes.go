package cards

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// burstEvent tells of a splash or a spell, and of the kind that caused it.
var burstEvent = protocol.Signal{Name: "burst", Fields: protocol.Fields{kindField("kind"), coordinate("x"), coordinate("y"), coordinate("radius")}}

var strikes = sim.Define[strikesSpec, strikesState](sim.Definition{
	Name:    "strikes",
	Doc:     "Hurts a fighter's target while that is in range. The first blow takes half the time.",
	Needs:   []string{"fighter"},
	Events:  []protocol.Signal{burstEvent},
	Install: installStrikes,
})

type strikesSpec struct {
	Damage int32        `rule:"damage" min:"1" max:"100000" doc:"What a blow does."`
	Every  space.Ticks  `rule:"every" min:"1ms" doc:"The time between blows."`
	Splash space.Dist   `rule:"splash" default:"0" max:"512" doc:"It hurts every enemy this near to the target too, though nothing aloft unless the fighter targets all."`
	Bolt   []rules.Kind `rule:"bolt" with:"bolt" default:"" doc:"What carries the blow. Without it, a blow lands at once."`
	Once   bool         `rule:"once" default:"false" doc:"Its first blow is the end of it."`
}

type strikesState struct {
	// swung is how long the next blow has been coming.
	swung space.Ticks
	blows uint8
}

func (s *strikesState) Fields(f *sim.Fields) {
	f.Add("swung", &s.swung)
	f.Show("blows", &s.blows, sim.Watchers, sim.AsPulse)
}

// blows lands what fighters and spells deal out.
type blows struct {
	world    *sim.World
	bodies   *components.Bodies
	fighters *sim.Table[fighterSpec, fighterState]
	strikers *sim.Table[strikesSpec, strikesState]
	damage   *sim.Queue[components.Damage]
	burst    sim.Event
}

func blowsOf(w *sim.World) *blows {
	return sim.Shared(w, func(w *sim.World) *blows {
		return &blows{
			w, components.BodiesOf(w), sim.TableOf[fighterSpec, fighterState](w), sim.TableOf[strikesSpec, strikesState](w),
			sim.QueueOf[components.Damage](w), w.Event(burstEvent.Name),
		}
	})
}

// land deals the blow of a kind of fighter, which may be dead by now, to a target or the place where that was.
func (bl *blows) land(kind rules.Kind, by sim.Party, target sim.ID, at space.Vec) {
	switch spec := bl.strikers.SpecOf(kind); {
	case spec == nil:
	case spec.Splash == 0:
		bl.damage.Post(components.Damage{Target: target, Amount: spec.Damage, By: by})
	default:
		bl.spread(kind, by, at, spec.Splash, func(b *components.BodyRow) {
			if b.Spec.Altitude == 0 || bl.fighters.SpecOf(kind).Targets == anything {
				bl.damage.Post(components.Damage{Target: b.ID, Amount: spec.Damage, By: by})
			}
		})
	}
}

// spread shows a burst, and visits the enemies that it touches.
func (bl *blows) spread(kind rules.Kind, by sim.Party, at space.Vec, radius space.Dist, visit func(*components.BodyRow)) {
	bl.burst.Emit(sim.ToEveryone(), int32(kind), at.X.Pixels(), at.Y.Pixels(), radius.Pixels())
	for b := range bl.bodies.All() {
		if by.Opposes(bl.world.Party(b.ID)) && b.State.At.Sub(at).Within(radius+b.Spec.Radius()) {
			visit(b)
		}
	}
}

func installStrikes(w *sim.World) {
	bl := blowsOf(w)
	count := w.Tally("shots")
	w.On(sim.PhaseFire, func() {
		for s := range bl.strikers.All() {
			mind := &bl.fighters.Get(s.ID).State
			s.State.swung++
			if !mind.engaged {
				s.State.swung = min(s.State.swung, s.Spec.Every/2)
			}
			if s.State.swung < s.Spec.Every {
				continue
			}
			*count++
			s.State = strikesState{blows: s.State.blows + 1}
			party := w.Party(s.ID)
			own := bl.bodies.Get(s.ID)
			// In a battle too full for its bolt, the blow still lands.
			if len(s.Spec.Bolt) == 0 || w.Spawn(s.Spec.Bolt[0], sim.Origin{Party: party, At: bl.bodies.Top(own), Parent: s.ID}) == 0 {
				bl.land(w.KindOf(s.ID), party, mind.target, bl.bodies.Get(mind.target).State.At)
			}
			if s.Spec.Once {
				w.Remove(s.ID)
			}
		}
	})
}

var bolt = sim.Define[boltSpec, boltState](sim.Definition{
	Name:     "bolt",
	Doc:      "Carries a fighter's blow to its target, over everything between. It never misses.",
	Excludes: []string{"body"},
	Install:  installBolt,
})

type boltSpec struct {
	Speed space.Speed `rule:"speed" min:"10" max:"5000" doc:"How fast it flies."`
}

type boltState struct {
	// to is where the target last was.
	at, to space.Vec3
	target sim.ID
	// from is the kind that loosed it.
	from rules.Kind
}

func (b *boltState) Fields(f *sim.Fields) {
	f.Show("x", &b.at.X, sim.Watchers, sim.AsMovingPlace)
	f.Show("y", &b.at.Y, sim.Watchers, sim.AsMovingPlace)
	f.Show("z", &b.at.Z, sim.Watchers, sim.AsMovingPlace)
	f.Add("to", &b.to)
	f.Add("target", &b.target)
	f.Add("from", &b.from)
}

func installBolt(w *sim.World) {
	bolts := sim.TableOf[boltSpec, boltState](w)
	bl := blowsOf(w)
	bolts.OnSpawn(func(b *sim.Row[boltSpec, boltState], origin sim.Origin) {
		if shooter := bl.fighters.Get(origin.Parent); shooter != nil {
			b.State = boltState{origin.At, origin.At, shooter.State.target, w.KindOf(shooter.ID)}
		} else {
			w.Remove(b.ID)
		}
	})
	w.On(sim.PhaseFly, func() {
		for b := range bolts.All() {
			s := &b.State
			if target := bl.bodies.Get(s.target); target != nil {
				s.to = target.State.At.At(bl.bodies.Top(target).Z - target.Spec.Height/2)
			}
			if left := s.to.Sub(s.at.Vec).Len(); left > space.Dist(b.Spec.Speed) {
				s.at = s.at.Towards(s.to, space.RatioOf(space.Dist(b.Spec.Speed), left))
			} else if w.Alive(b.ID) {
				bl.land(s.from, w.Party(b.ID), s.target, s.to.Vec)
				w.Remove(b.ID)
			}
		}
	})
}
