package components

import "github.com/fogline/fogline/sim"

var controls = sim.Define[ControlsSpec, Controls](sim.Definition{
	Name:    "controls",
	Doc:     "Takes the keys and aim of the player in the object's seat or, with no player there, those of its bot.",
	Install: installControls,
})

// ControlsSpec has no settings.
type ControlsSpec struct{}

// Controls is what a unit has been told to do this tick. Chassis and weapons read it.
type Controls struct{ sim.Controls }

// Fields lists the state.
func (c *Controls) Fields(f *sim.Fields) {
	f.Add("keys", &c.Keys)
	f.Add("aim", &c.Aim)
	f.Add("aiming", &c.Aiming)
}

// axis is 1 if the key plus is held, -1 if minus is, and 0 for both or neither.
func (c *Controls) axis(minus, plus sim.Keys) (axis int32) {
	if c.Keys&plus != 0 {
		axis++
	}
	if c.Keys&minus != 0 {
		axis--
	}
	return axis
}

func installControls(w *sim.World) {
	units, steers := sim.TableOf[ControlsSpec, Controls](w), sim.QueueOf[Steer](w)
	w.On(sim.PhaseControl, func() {
		for unit := range units.All() {
			unit.State.Controls, _ = w.Controls(int(w.Party(unit.ID).Seat))
		}
		for _, steer := range steers.Delivered() {
			_, played := w.Controls(int(w.Party(steer.Unit).Seat))
			if unit := units.Get(steer.Unit); unit != nil && !played {
				unit.State.Controls = steer.Controls
			}
		}
	})
}
