package goblins

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
)

var leash = sim.Define[leashSpec, leashState](sim.Definition{
	Name: "leash",
	Doc: "Lets a player steer the louse while the goblin that launched it stands still. The " +
		"louse goes wild if that goblin dies.",
	Needs: []string{"louse", "dies_on_collision"},
	Events: []protocol.Signal{
		{
			Name:   "went_wild",
			Fields: protocol.Fields{{Name: "x", Unit: "px", Order: 11}, {Name: "y", Unit: "px", Order: 11}},
		},
	},
	Install: installLeash,
})

type leashSpec struct {
	Wild  rules.Kind   `rule:"wild" with:"louse" doc:"The kind that it becomes when it goes wild. That belongs to no team."`
	CutBy []rules.Kind `rule:"cut_by" with:"shot" default:"" doc:"The shots that make it go wild too. Its dies_on_collision should exempt them."`
}

type leashState struct{ goblin sim.ID }

func (l *leashState) Fields(f *sim.Fields) { f.Add("goblin", &l.goblin) }

type leashRow = sim.Row[leashSpec, leashState]

func installLeash(w *sim.World) {
	leashes := sim.TableOf[leashSpec, leashState](w)
	bodies := components.BodiesOf(w)
	wentWild := w.Event("went_wild")
	steers := sim.QueueOf[components.Steer](w)
	collisions := sim.QueueOf[components.Collided](w)

	goWild := func(l *leashRow) {
		if !w.Alive(l.ID) {
			return
		}
		b := bodies.Get(l.ID)
		w.Remove(l.ID)
		w.Spawn(l.Spec.Wild, sim.Origin{Party: sim.Neutral, At: bodies.Top(b), Heading: b.State.Heading})
		wentWild.Emit(sim.ToWitnesses(bodies.Place(b)), b.State.At.X.Pixels(), b.State.At.Y.Pixels())
	}
	leashes.OnSpawn(func(l *leashRow, origin sim.Origin) { l.State.goblin = origin.Parent })
	w.On(sim.PhaseThink, func() {
		for l := range leashes.All() {
			// A forced Steer with no keys holds the goblin still.
			steers.Post(components.Steer{Unit: l.State.goblin, Forced: true})
		}
	})
	w.On(sim.PhaseSpawn, func() {
		for _, c := range collisions.Delivered() {
			if l := leashes.Get(c.Object); l != nil && slices.Contains(l.Spec.CutBy, w.KindOf(c.With)) {
				goWild(l)
			}
		}
		for l := range leashes.All() {
			if !w.Alive(l.State.goblin) {
				goWild(l)
			}
		}
	})
}
