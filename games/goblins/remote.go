package goblins

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

var remote = sim.Define[remoteSpec, stateless](sim.Definition{
	Name:    "remote",
	Doc:     "Kills a body when its seat's goblin presses `alt_fire`, even after that goblin has respawned.",
	Needs:   []string{"body"},
	Keys:    []string{"alt_fire"},
	Install: installRemote,
})

type remoteSpec struct{}

func installRemote(w *sim.World) {
	remotes := sim.TableOf[remoteSpec, stateless](w)
	controls := sim.TableOf[components.ControlsSpec, components.Controls](w)
	garage := components.GarageOf(w)
	fates := components.FatesOf(w)
	button := w.Key("alt_fire")
	w.On(sim.PhaseAim, func() {
		for r := range remotes.All() {
			party := w.Party(r.ID)
			if held := controls.Get(garage.Driven(party.Seat)); held != nil && held.State.Keys&button != 0 {
				fates.Kill(r.ID, party)
			}
		}
	})
}
