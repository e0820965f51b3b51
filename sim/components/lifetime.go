package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var lifetime = sim.Define[lifetimeSpec, lifetimeState](sim.Definition{
	Name:    "lifetime",
	Doc:     "Ends the object after a time. Use it for a fuse, or to limit the range of a shot.",
	Install: installLifetime,
})

type lifetimeSpec struct {
	After   space.Ticks `rule:"after" min:"1ms" doc:"How long it lasts."`
	Quietly bool        `rule:"quietly" default:"false" doc:"Only removes the object. Otherwise it dies, which triggers the components explodes, phases and releases."`
	Shown   bool        `rule:"shown" default:"false" doc:"Tells whoever sees the object when it will end."`
}

func (s *lifetimeSpec) Omits(string) bool { return !s.Shown }

type lifetimeState struct{ endsAt space.Tick }

func (l *lifetimeState) Fields(f *sim.Fields) { f.Show("ends_at", &l.endsAt, sim.Watchers, sim.AsTick) }

func installLifetime(w *sim.World) {
	lives := sim.TableOf[lifetimeSpec, lifetimeState](w)
	fates := FatesOf(w)
	if !lives.Used() {
		return
	}
	lives.OnSpawn(func(l *sim.Row[lifetimeSpec, lifetimeState], _ sim.Origin) {
		l.State.endsAt = w.Tick().After(l.Spec.After)
	})
	w.On(sim.PhaseAbsorb, func() {
		for l := range lives.All() {
			if w.Tick() < l.State.endsAt {
				continue
			}
			if l.Spec.Quietly {
				w.Remove(l.ID)
			} else {
				fates.Kill(l.ID, w.Party(l.ID))
			}
		}
	})
}
