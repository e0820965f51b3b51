package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// effect is what something does to an object's health.
type effect struct {
	Damage int32 `rule:"damage" default:"0" doc:"The health that it removes."`
	Repair int32 `rule:"repair" default:"0" doc:"The health that it restores."`
	UpTo   int32 `rule:"up_to" default:"0" doc:"Lets the repair exceed full health, up to this many points."`
}

type effectQueues struct {
	damage  *sim.Queue[Damage]
	repairs *sim.Queue[Repair]
}

func effectQueuesOf(w *sim.World) effectQueues {
	return effectQueues{sim.QueueOf[Damage](w), sim.QueueOf[Repair](w)}
}

func (es effectQueues) apply(e effect, strength space.Ratio, target sim.ID, by sim.Party) {
	if e.Damage > 0 {
		es.damage.Post(Damage{Target: target, Amount: space.Scale(e.Damage, strength), By: by})
	}
	if e.Repair > 0 {
		es.repairs.Post(Repair{Target: target, Amount: space.Scale(e.Repair, strength), UpTo: e.UpTo})
	}
}

// strengthAt returns the strength at the distance gap from a centre, which must be less than
// radius. profile holds strengths at even steps from the centre to the radius, and is interpolated
// linearly. An empty profile falls from 100% to 0.
func strengthAt(profile []space.Ratio, gap, radius space.Dist) space.Ratio {
	out := space.RatioOf(gap, radius)
	switch len(profile) {
	case 0:
		return space.One - out
	case 1:
		return profile[0]
	}
	steps := out * space.Ratio(len(profile)-1)
	inner := profile[steps/space.One]
	outer := profile[steps/space.One+1]
	return inner + space.Scale(outer-inner, steps%space.One)
}

var areaEffect = sim.Define[areaEffectSpec, groundPosition](sim.Definition{
	Name: "area_effect",
	Doc: "Lies on the ground, and repeatedly hurts or heals the bodies that stand in it. Its " +
		"owner gets the credit for kills.",
	Excludes: []string{"body"},
	Install:  installAreaEffect,
})

type areaEffectSpec struct {
	Radius  space.Dist    `rule:"radius" min:"1" max:"1024" doc:"How near a body's centre must be."`
	Every   space.Ticks   `rule:"every" default:"250ms" min:"1ms" doc:"The interval between doses."`
	Dose    effect        `rule:"dose" doc:"What it does at each interval, at full strength."`
	Falloff []space.Ratio `rule:"falloff" default:"" doc:"Its strength at even steps from the centre to the radius, joined by straight lines. Without it, [100%, 0]."`
}

func (*areaEffectSpec) Still() bool { return true }

func installAreaEffect(w *sim.World) {
	areas := sim.TableOf[areaEffectSpec, groundPosition](w)
	bodies := BodiesOf(w)
	healths := sim.TableOf[HealthSpec, Health](w)
	if !areas.Used() {
		return
	}
	effects := effectQueuesOf(w)
	areas.OnSpawn(func(area *sim.Row[areaEffectSpec, groundPosition], origin sim.Origin) {
		area.State.at = origin.At.Vec
	})
	w.On(sim.PhaseSee, func() {
		for area := range areas.Lively() {
			w.Expose(area.ID, groundPlace(w, area.State.at))
		}
	})
	w.On(sim.PhaseFly, func() {
		for area := range areas.All() {
			spec := area.Spec
			at := area.State.at
			if space.Ticks(w.Tick())%spec.Every != 0 {
				continue
			}
			bodies.Near(space.Around(at, spec.Radius), func(b *BodyRow) {
				if healths.Get(b.ID) == nil || bodies.Aloft(b) {
					return
				}
				if gap := b.State.At.Sub(at).Len(); gap < spec.Radius {
					effects.apply(spec.Dose, strengthAt(spec.Falloff, gap, spec.Radius), b.ID, w.Party(area.ID))
				}
			})
		}
	})
}
