package cards

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// burstEvent tells clients to draw an area effect, such as a spell. kind is what caused it.
var burstEvent = protocol.Signal{
	Name:   "burst",
	Fields: protocol.Fields{kindField("kind"), coordinate("x"), coordinate("y"), coordinate("radius")},
}

var strikes = sim.Define[strikesSpec, strikesState](sim.Definition{
	Name:    "strikes",
	Doc:     "Attacks a fighter's target while that is in range. The first attack takes half the usual time.",
	Needs:   []string{"fighter"},
	Events:  []protocol.Signal{burstEvent},
	Install: installStrikes,
})

type strikesSpec struct {
	Damage int32        `rule:"damage" min:"1" max:"100000" doc:"The damage of one attack."`
	Every  space.Ticks  `rule:"every" min:"1ms" doc:"The time between attacks."`
	Splash space.Dist   `rule:"splash" default:"0" max:"512" doc:"Also damages every enemy this near to the target, but those in the air only if the fighter targets all."`
	Bolt   []rules.Kind `rule:"bolt" with:"bolt" default:"" doc:"The projectile that carries the attack. Without one, the attack hits at once."`
	Once   bool         `rule:"once" default:"false" doc:"The fighter is removed after its first attack."`
}

type strikesState struct {
	// swung is how long it has been winding up its next attack.
	swung space.Ticks
	// blows counts its attacks, and wraps round. Clients animate one when it changes.
	blows uint8
}

func (s *strikesState) Fields(f *sim.Fields) {
	f.Add("swung", &s.swung)
	f.Show("blows", &s.blows, sim.Watchers, sim.AsPulse)
}

// attackSystem applies the damage of fighters and spells.
type attackSystem struct {
	world    *sim.World
	bodies   *components.Bodies
	fighters *sim.Table[fighterSpec, fighterState]
	strikers *sim.Table[strikesSpec, strikesState]
	damage   *sim.Queue[components.Damage]
	burst    sim.Event
}

func attacksOf(w *sim.World) *attackSystem {
	return sim.Shared(w, func(w *sim.World) *attackSystem {
		return &attackSystem{
			world:    w,
			bodies:   components.BodiesOf(w),
			fighters: sim.TableOf[fighterSpec, fighterState](w),
			strikers: sim.TableOf[strikesSpec, strikesState](w),
			damage:   sim.QueueOf[components.Damage](w),
			burst:    w.Event(burstEvent.Name),
		}
	})
}

// land applies one attack by a fighter of that kind, which may have died since. Splash damage is
// centred on at, the target's last position.
func (attacks *attackSystem) land(kind rules.Kind, by sim.Party, target sim.ID, at space.Vec) {
	spec := attacks.strikers.SpecOf(kind)
	switch {
	case spec == nil:
	// A change of rules has removed the kind's attack while its bolt was flying.
	case spec.Splash == 0:
		attacks.damage.Post(components.Damage{Target: target, Amount: spec.Damage, By: by})
	default:
		attacks.splash(kind, by, at, spec.Splash, func(b *components.BodyRow) {
			if b.Spec.Altitude == 0 || attacks.fighters.SpecOf(kind).Targets == anything {
				attacks.damage.Post(components.Damage{Target: b.ID, Amount: spec.Damage, By: by})
			}
		})
	}
}

// splash sends the burst event, and calls visit for each enemy within radius.
func (attacks *attackSystem) splash(
	kind rules.Kind,
	by sim.Party,
	at space.Vec,
	radius space.Dist,
	visit func(*components.BodyRow),
) {
	attacks.burst.Emit(sim.ToEveryone(), int32(kind), at.X.Pixels(), at.Y.Pixels(), radius.Pixels())
	for b := range attacks.bodies.All() {
		if by.Opposes(attacks.world.Party(b.ID)) && b.State.At.Sub(at).Within(radius+b.Spec.Radius()) {
			visit(b)
		}
	}
}

func installStrikes(w *sim.World) {
	attacks := attacksOf(w)
	shots := w.Tally("shots")
	w.On(sim.PhaseFire, func() {
		for s := range attacks.strikers.All() {
			fighter := &attacks.fighters.Get(s.ID).State
			s.State.swung++
			if !fighter.engaged {
				s.State.swung = min(s.State.swung, s.Spec.Every/2)
			}
			if s.State.swung < s.Spec.Every {
				continue
			}
			*shots++
			s.State = strikesState{blows: s.State.blows + 1}
			party := w.Party(s.ID)
			self := attacks.bodies.Get(s.ID)
			origin := sim.Origin{Party: party, At: attacks.bodies.Top(self), Parent: s.ID}
			// If the battle has no room for the bolt, the attack hits at once.
			if len(s.Spec.Bolt) == 0 || w.Spawn(s.Spec.Bolt[0], origin) == 0 {
				attacks.land(w.KindOf(s.ID), party, fighter.target, attacks.bodies.Get(fighter.target).State.At)
			}
			if s.Spec.Once {
				w.Remove(s.ID)
			}
		}
	})
}

var bolt = sim.Define[boltSpec, boltState](sim.Definition{
	Name: "bolt",
	Doc: "A projectile that carries a fighter's attack to its target, over everything in " +
		"between. It never misses.",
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
	// from is the kind of the fighter that fired it.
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
	attacks := attacksOf(w)
	bolts.OnSpawn(func(b *sim.Row[boltSpec, boltState], origin sim.Origin) {
		if shooter := attacks.fighters.Get(origin.Parent); shooter != nil {
			b.State = boltState{at: origin.At, to: origin.At, target: shooter.State.target, from: w.KindOf(shooter.ID)}
		} else {
			w.Remove(b.ID)
		}
	})
	w.On(sim.PhaseFly, func() {
		for b := range bolts.All() {
			s := &b.State
			if target := attacks.bodies.Get(s.target); target != nil {
				s.to = target.State.At.At(attacks.bodies.Top(target).Z - target.Spec.Height/2)
			}
			if left := s.to.Sub(s.at.Vec).Len(); left > space.Dist(b.Spec.Speed) {
				s.at = s.at.Towards(s.to, space.RatioOf(space.Dist(b.Spec.Speed), left))
			} else if w.Alive(b.ID) {
				attacks.land(s.from, w.Party(b.ID), s.target, s.to.Vec)
				w.Remove(b.ID)
			}
		}
	})
}
