package components

import (
	"errors"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var spawner = sim.Define[spawnerSpec, spawnerState](sim.Definition{
	Name:    "spawner",
	Doc:     "Gives a seat a unit, and another whenever that is destroyed.",
	Install: installSpawner,
})

type spawnerSpec struct {
	Units    []rules.Kind `rule:"units" with:"body" doc:"The kinds to spawn. A seat gets each in turn, and its teammates start at different ones."`
	Delay    space.Ticks  `rule:"delay" default:"0" doc:"The wait after a death."`
	Anywhere bool         `rule:"anywhere" default:"false" doc:"Spawns all over the map, instead of on the team's side of it."`
}

func (s *spawnerSpec) Check() error {
	if len(s.Units) == 0 {
		return errors.New("needs at least one kind in units")
	}
	return nil
}

type spawnerState struct {
	unit      sim.ID
	respawnAt space.Tick
	spawned   uint32
}

func (s *spawnerState) Fields(f *sim.Fields) {
	f.Add("unit", &s.unit)
	f.Show("respawn_at", &s.respawnAt, sim.Owner, sim.AsTick)
	f.Add("spawned", &s.spawned)
}

// spawnTries is how many places a spawner looks at before it waits for the next tick.
const spawnTries = 8

func installSpawner(w *sim.World) {
	spawners, bodies := sim.TableOf[spawnerSpec, spawnerState](w), BodiesOf(w)
	bounds, teams := w.Terrain().Bounds(), w.Setup().Teams
	centre := bounds.Max.Scale(space.One / 2)

	// pick returns a place, and the way to face there. Teams' sides lie evenly round the centre, the first on the left.
	pick := func(spec *spawnerSpec, team int16) (space.Vec, space.Angle) {
		if spec.Anywhere {
			return w.Rand().In(bounds), w.Rand().Angle()
		}
		inwards := space.Angle(int(team) * int(space.FullTurn) / teams)
		home := centre.Sub(inwards.Dir().Times(centre.X * 3 / 4))
		return home.Add(w.Rand().Disc(centre.X / 4)), inwards
	}
	spawn := func(s *sim.Row[spawnerSpec, spawnerState]) sim.ID {
		party := w.Party(s.ID)
		kind := s.Spec.Units[(uint32(int(party.Seat)/teams)+s.State.spawned)%uint32(len(s.Spec.Units))]
		for range spawnTries {
			if at, heading := pick(s.Spec, party.Team); bodies.Vacant(at, bodies.SpecOf(kind).radius) {
				return w.Spawn(kind, sim.Origin{Party: party, Parent: s.ID, At: at.At(w.Terrain().Height(at)), Heading: heading})
			}
		}
		return 0
	}

	w.On(sim.PhaseSpawn, func() {
		for s := range spawners.All() {
			state := &s.State
			if state.unit != 0 && !w.Alive(state.unit) {
				state.unit, state.respawnAt = 0, w.Tick().After(s.Spec.Delay)
			}
			if state.unit != 0 || w.Tick() < state.respawnAt {
				continue
			}
			if state.unit = spawn(s); state.unit != 0 {
				state.spawned++
			}
		}
	})
}
