package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var teleportable = sim.Define[teleportableSpec, teleportableState](sim.Definition{
	Name:  "teleportable",
	Doc:   "Can be moved by a `teleporter`, and by an object with `phases`.",
	Needs: []string{"body"},
	Events: []protocol.Signal{
		{Name: "teleported", Fields: protocol.Fields{pixelField("x", 11), pixelField("y", 11), {Name: "arrived"}}},
	},
})

type teleportableSpec struct{}

func (*teleportableSpec) Drives() {}

type teleportableState struct {
	// jumps counts teleports, and wraps round. It lets clients tell a teleport from a move.
	jumps uint8
	// pad is the teleporter that it arrived on, which ignores it until it has stepped off.
	pad sim.ID
}

func (t *teleportableState) Fields(f *sim.Fields) {
	f.Show("jumps", &t.jumps, sim.Watchers, sim.AsPulse)
	f.Add("pad", &t.pad)
}

type travellerRow = sim.Row[teleportableSpec, teleportableState]

var teleporter = sim.Define[teleporterSpec, groundPosition](sim.Definition{
	Name: "teleporter",
	Doc: "Sends a `teleportable` body that steps on it to the next teleporter of the same " +
		"kind, in the map's order. If there is no other, it sends the body to a random point.",
	Excludes: []string{"body"},
	Install:  installTeleporter,
})

type teleporterSpec struct {
	Radius space.Dist `rule:"radius" default:"16" min:"1" max:"256" doc:"How near a body's centre must come."`
}

func (*teleporterSpec) Still() bool { return true }

type padRow = sim.Row[teleporterSpec, groundPosition]

var phases = sim.Define[phasesSpec, stateless](sim.Definition{
	Name: "phases",
	Doc: "When it dies, teleports the `teleportable` bodies around it to random spawn points, " +
		"or to anywhere if the map has none.",
	Install: installPhases,
})

type phasesSpec struct {
	Radius space.Dist `rule:"radius" default:"2" min:"1" max:"1024" doc:"How near a body's outline must be. The default is just enough to catch the body that a shot has hit."`
}

// Teleported is the message that a body has been teleported.
type Teleported struct{ Object sim.ID }

// Route implements sim.Message.
func (*Teleported) Route() sim.Route { return sim.Route{Name: "teleported", Phase: sim.PhaseScore} }

// Fields implements sim.Message.
func (m *Teleported) Fields(f *sim.Fields) { f.Add("object", &m.Object) }

// teleportSystem moves teleportable bodies.
type teleportSystem struct {
	world      *sim.World
	bodies     *Bodies
	travellers *sim.Table[teleportableSpec, teleportableState]
	teleported *sim.Queue[Teleported]
	event      sim.Event
	landings   []rules.Place
}

func newTeleportSystem(w *sim.World) *teleportSystem {
	t := &teleportSystem{
		world:      w,
		bodies:     BodiesOf(w),
		travellers: sim.TableOf[teleportableSpec, teleportableState](w),
		teleported: sim.QueueOf[Teleported](w),
		event:      w.Event("teleported"),
		landings:   nil,
	}
	for _, p := range w.Places() {
		if p.Use == rules.SpawnPoint {
			t.landings = append(t.landings, p)
		}
	}
	return t
}

// send teleports a body. The departure and the arrival are separate events, so that a team that
// sees one does not learn where the other is.
func (t *teleportSystem) send(traveller *travellerRow, to space.Vec) {
	b := t.bodies.Get(traveller.ID)
	for arrived, at := range [2]space.Vec{b.State.At, to} {
		t.event.Emit(sim.ToWitnesses(groundPlace(t.world, at)), at.X.Pixels(), at.Y.Pixels(), int32(arrived))
	}
	t.bodies.moveTo(b, to, b.State.Heading)
	b.State.awake = true
	traveller.State.jumps++
	t.teleported.Post(Teleported{b.ID})
}

// sendAnywhere teleports a body to a random free point. It does nothing if it finds none.
func (t *teleportSystem) sendAnywhere(traveller *travellerRow) {
	// The first half of the tries accept only points that are at least this far away.
	const minDistance = 256 * space.Px
	w := t.world
	b := t.bodies.Get(traveller.ID)
	for try := range 2 * spawnTries {
		to := w.Dice(b.ID).In(w.Terrain().Bounds())
		if len(t.landings) > 0 {
			to, _ = randomPointIn(w.Dice(b.ID), t.landings)
		}
		if (try >= spawnTries || !to.Sub(b.State.At).Within(minDistance)) && t.bodies.Vacant(to, b.Spec.radius) {
			t.send(traveller, to)
			return
		}
	}
}

func installTeleporter(w *sim.World) {
	pads := sim.TableOf[teleporterSpec, groundPosition](w)
	if !pads.Used() {
		return
	}
	t := newTeleportSystem(w)
	pads.OnSpawn(func(pad *padRow, origin sim.Origin) { pad.State.at = origin.At.Vec })
	w.On(sim.PhaseSee, func() {
		for pad := range pads.Lively() {
			w.Expose(pad.ID, groundPlace(w, pad.State.at))
		}
	})
	// nextPad returns the next pad of the same kind, going round, which may be the pad itself.
	nextPad := func(pad *padRow) (first *padRow) {
		for other := range pads.All() {
			if other.Spec != pad.Spec {
				continue
			}
			if w.Rank(other.ID) > w.Rank(pad.ID) {
				return other
			}
			if first == nil {
				first = other
			}
		}
		return first
	}
	padAt := func(at space.Vec) *padRow {
		for pad := range pads.All() {
			if at.Sub(pad.State.at).Within(pad.Spec.Radius) {
				return pad
			}
		}
		return nil
	}
	w.On(sim.PhaseMove, func() {
		for traveller := range t.travellers.All() {
			pad := padAt(t.bodies.Get(traveller.ID).State.At)
			switch {
			case pad == nil:
				traveller.State.pad = 0
			case pad.ID == traveller.State.pad:
			// It has not stepped off the pad that it arrived on.
			case nextPad(pad) == pad:
				t.sendAnywhere(traveller)
			default:
				traveller.State.pad = nextPad(pad).ID
				t.send(traveller, nextPad(pad).State.at)
			}
		}
	})
}

func installPhases(w *sim.World) {
	t := newTeleportSystem(w)
	onDeath(w, func(spec *phasesSpec, death Died) {
		t.bodies.Near(space.Around(death.At.Vec, spec.Radius), func(b *BodyRow) {
			traveller := t.travellers.Get(b.ID)
			if traveller != nil && w.Alive(b.ID) && t.bodies.Solid(b).Distance(death.At.Vec) <= spec.Radius {
				t.sendAnywhere(traveller)
			}
		})
	})
}
