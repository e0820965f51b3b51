package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var teleportable = sim.Define[teleportableSpec, teleportableState](sim.Definition{
	Name:   "teleportable",
	Doc:    "Can be moved by a teleporter, and by whatever phases.",
	Needs:  []string{"body"},
	Events: []protocol.Signal{{Name: "teleported", Fields: protocol.Fields{pxField("x", 11), pxField("y", 11), {Name: "arrived"}}}},
})

type teleportableSpec struct{}

func (*teleportableSpec) Drives() {}

type teleportableState struct {
	jumps uint8
	// pad is the teleporter that it arrived on, which leaves it alone until it has stepped off.
	pad sim.ID
}

func (t *teleportableState) Fields(f *sim.Fields) {
	f.Show("jumps", &t.jumps, sim.Watchers, sim.AsPulse)
	f.Add("pad", &t.pad)
}

type travellerRow = sim.Row[teleportableSpec, teleportableState]

var teleporter = sim.Define[teleporterSpec, spot](sim.Definition{
	Name:     "teleporter",
	Doc:      "Sends a teleportable body that steps on it to the next teleporter of the same kind, in the map's order. With no other, it sends it anywhere.",
	Excludes: []string{"body"},
	Install:  installTeleporter,
})

type teleporterSpec struct {
	Radius space.Dist `rule:"radius" default:"16" min:"1" max:"256" doc:"How near a body's centre must come."`
}

func (*teleporterSpec) Still() bool { return true }

type padRow = sim.Row[teleporterSpec, spot]

var phases = sim.Define[phasesSpec, stateless](sim.Definition{
	Name:    "phases",
	Doc:     "Teleports the teleportable bodies around it when it is destroyed or spent: to spawn points of the map if it has any, and otherwise anywhere.",
	Install: installPhases,
})

type phasesSpec struct {
	Radius space.Dist `rule:"radius" default:"2" min:"1" max:"1024" doc:"How near a body's outline must be. The default takes what a shot has struck."`
}

// Teleported says that a body has been teleported.
type Teleported struct{ Object sim.ID }

// Route implements sim.Message.
func (*Teleported) Route() sim.Route { return sim.Route{Name: "teleported", Phase: sim.PhaseScore} }

// Fields implements sim.Message.
func (m *Teleported) Fields(f *sim.Fields) { f.Add("object", &m.Object) }

// transit moves teleportable bodies.
type transit struct {
	world      *sim.World
	bodies     *Bodies
	travellers *sim.Table[teleportableSpec, teleportableState]
	told       *sim.Queue[Teleported]
	event      sim.Event
	landings   []rules.Place
}

func transitOf(w *sim.World) *transit {
	t := &transit{w, BodiesOf(w), sim.TableOf[teleportableSpec, teleportableState](w), sim.QueueOf[Teleported](w), w.Event("teleported"), nil}
	for _, p := range w.Places() {
		if p.Use == rules.SpawnPoint {
			t.landings = append(t.landings, p)
		}
	}
	return t
}

// send tells of each end by itself, so that who sees one does not learn of the other.
func (t *transit) send(traveller *travellerRow, to space.Vec) {
	b := t.bodies.Get(traveller.ID)
	for arrived, at := range [2]space.Vec{b.State.At, to} {
		t.event.Emit(sim.ToWitnesses(lying(t.world, at)), at.X.Pixels(), at.Y.Pixels(), int32(arrived))
	}
	t.bodies.put(b, to, b.State.Heading)
	b.State.awake = true
	traveller.State.jumps++
	t.told.Post(Teleported{b.ID})
}

// scatter sends a body somewhere with room for it, unless it finds none.
func (t *transit) scatter(traveller *travellerRow) {
	// A shorter jump is taken only in the later tries.
	const worthwhile = 256 * space.Px
	w := t.world
	b := t.bodies.Get(traveller.ID)
	for try := range 2 * spawnTries {
		to := w.Dice(b.ID).In(w.Terrain().Bounds())
		if len(t.landings) > 0 {
			to, _ = within(w.Dice(b.ID), t.landings)
		}
		if (try >= spawnTries || !to.Sub(b.State.At).Within(worthwhile)) && t.bodies.Vacant(to, b.Spec.radius) {
			t.send(traveller, to)
			return
		}
	}
}

func installTeleporter(w *sim.World) {
	pads := sim.TableOf[teleporterSpec, spot](w)
	if !pads.Used() {
		return
	}
	t := transitOf(w)
	pads.OnSpawn(func(pad *padRow, origin sim.Origin) { pad.State.at = origin.At.Vec })
	w.On(sim.PhaseSee, func() {
		for pad := range pads.Lively() {
			w.Expose(pad.ID, lying(w, pad.State.at))
		}
	})
	// exit returns the next pad of the same kind, going round, which may be the pad itself.
	exit := func(pad *padRow) (first *padRow) {
		for other := range pads.All() {
			if other.Spec == pad.Spec && w.Rank(other.ID) > w.Rank(pad.ID) {
				return other
			} else if other.Spec == pad.Spec && first == nil {
				first = other
			}
		}
		return first
	}
	under := func(at space.Vec) *padRow {
		for pad := range pads.All() {
			if at.Sub(pad.State.at).Within(pad.Spec.Radius) {
				return pad
			}
		}
		return nil
	}
	w.On(sim.PhaseMove, func() {
		for traveller := range t.travellers.All() {
			switch pad := under(t.bodies.Get(traveller.ID).State.At); {
			case pad == nil:
				traveller.State.pad = 0
			case pad.ID == traveller.State.pad:
			case exit(pad) == pad:
				t.scatter(traveller)
			default:
				traveller.State.pad = exit(pad).ID
				t.send(traveller, exit(pad).State.at)
			}
		}
	})
}

func installPhases(w *sim.World) {
	t := transitOf(w)
	onDeath(w, func(spec *phasesSpec, death Died) {
		t.bodies.Near(space.Around(death.At.Vec, spec.Radius), func(b *BodyRow) {
			if traveller := t.travellers.Get(b.ID); traveller != nil && w.Alive(b.ID) && t.bodies.Solid(b).Distance(death.At.Vec) <= spec.Radius {
				t.scatter(traveller)
			}
		})
	})
}
