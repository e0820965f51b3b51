package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var turret = sim.Define[TurretSpec, Turret](sim.Definition{
	Name:    "turret",
	Doc:     "Turns towards the aim. It is stabilised: turning the body does not turn it.",
	Needs:   []string{"body", "controls"},
	Install: installTurret,
})

// TurretSpec is a turret's settings.
type TurretSpec struct {
	Traverse space.Spin `rule:"traverse" doc:"How fast it turns."`
	Barrel   space.Dist `rule:"barrel" default:"24" max:"256" doc:"The barrel's length, as drawn. Shots start at the pivot, so that none starts beyond a wall."`
}

// Turret is a turret's state.
type Turret struct{ Bearing space.Angle }

// Fields lists the state.
func (t *Turret) Fields(f *sim.Fields) {
	f.Show("bearing", &t.Bearing, sim.Watchers, sim.AsTurningAngle)
}

func installTurret(w *sim.World) {
	turrets, bodies, controls := sim.TableOf[TurretSpec, Turret](w), BodiesOf(w), sim.TableOf[ControlsSpec, Controls](w)
	turrets.OnSpawn(func(t *sim.Row[TurretSpec, Turret], origin sim.Origin) { t.State.Bearing = origin.Heading })
	w.On(sim.PhaseAim, func() {
		for t := range turrets.All() {
			if held := &controls.Get(t.ID).State; held.Aiming {
				wanted := t.State.Bearing.To(held.Aim.Sub(bodies.Get(t.ID).State.At).Angle())
				t.State.Bearing = t.State.Bearing.Turned(space.Approach(0, wanted, space.Turn(t.Spec.Traverse)))
			}
		}
	})
}
