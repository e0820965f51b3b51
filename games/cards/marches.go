package cards

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/space/nav"
)

var marches = sim.Define[marchesSpec, marchesState](sim.Definition{
	Name:    "marches",
	Doc:     "Takes a fighter to its target: round whatever cannot move, and shouldering past the rest.",
	Needs:   []string{"fighter"},
	Install: installMarches,
})

type marchesSpec struct {
	Speed space.Speed `rule:"speed" min:"1" max:"500" doc:"How fast it goes."`
	Grip  space.Accel `rule:"grip" default:"600" min:"1" doc:"How fast it starts, stops, and recovers from a shove."`
}

func (*marchesSpec) Drives() {}

type marchesState struct {
	// path leads towards goal, and next is the waypoint in hand. Past the last, it goes straight for its target.
	path nav.Path
	next uint8
	goal space.Vec
}

func (s *marchesState) Fields(f *sim.Fields) {
	f.Add("path", &s.path)
	f.Add("next", &s.next)
	f.Add("goal", &s.goal)
}

// searchesPerTick keeps a swarm that sets out together from making one tick late.
const searchesPerTick = 2

// routes finds ways round the bodies that cannot move. Its grids follow from those, so nothing of it is saved.
type routes struct {
	world  *sim.World
	bodies *components.Bodies
	// grid is scenery with the structures on it, unless stale.
	scenery *nav.Grid
	grid    nav.Grid
	stale   bool
	search  *nav.Search
	// searches is how many more this tick may make.
	searches int
}

func newRoutes(w *sim.World, marchers *sim.Table[marchesSpec, marchesState]) *routes {
	r := &routes{world: w, bodies: components.BodiesOf(w)}
	widest := space.Dist(0)
	for kind := range rules.Kind(w.Kinds()) {
		if marchers.SpecOf(kind) != nil {
			widest = max(widest, r.bodies.SpecOf(kind).Radius())
		}
	}
	r.scenery = nav.NewGrid(w.Terrain().Bounds().Max, widest)
	r.grid.Set(r.scenery)
	r.search = nav.NewSearch(r.scenery)
	changed := func(b *components.BodyRow) { r.stale = r.stale || b.Spec.Still() }
	r.bodies.OnLeave(changed)
	r.bodies.OnEnter(func(b *components.BodyRow) {
		changed(b)
		if w.Static(b.ID) {
			r.scenery.Block(r.bodies.Solid(b))
		}
	})
	return r
}

func (r *routes) begin() {
	r.searches = searchesPerTick
	if !r.stale {
		return
	}
	r.stale = false
	r.grid.Set(r.scenery)
	for b := range r.bodies.All() {
		if b.Spec.Still() && b.Spec.Altitude == 0 && !r.world.Static(b.ID) {
			r.grid.Block(r.bodies.Solid(b))
		}
	}
}

// review keeps a path for as long as it serves, and otherwise finds another.
func (r *routes) review(s *marchesState, own, target *components.BodyRow) {
	const (
		// drift is how far a target may move before the path to it is out of date.
		drift = 3 * nav.Cell
		// Paths keep this far from obstacles at most, so the last of the way is taken without one.
		margin = 2 * nav.Cell
	)
	at := own.State.At
	radius := own.Spec.Radius()
	back, _ := at.Sub(target.State.At).Split()
	doorstep := target.State.At.Add(back.Times(target.Spec.Radius() + radius + margin))
	if !target.Spec.Still() {
		doorstep = target.State.At
	}
	switch {
	case within(own, target, margin) || r.grid.Clear(at, doorstep, radius):
		*s = marchesState{}
	case s.next < s.path.Len && s.goal.Sub(target.State.At).Within(drift) && r.grid.Clear(at, s.path.Points[s.next], radius/2):
	case r.searches > 0:
		r.searches--
		r.search.Start(&r.grid, nav.Request{From: at, To: doorstep, Radius: radius})
		for !r.search.Run(1000) {
		}
		*s = marchesState{path: r.search.Path(), goal: target.State.At}
	}
}

// way returns where a fighter heads for now.
func (s *marchesState) way(own, target *components.BodyRow) space.Vec {
	// In a crowd not everybody can stand on a waypoint.
	for s.next < s.path.Len && s.path.Points[s.next].Sub(own.State.At).Within(own.Spec.Radius()+nav.Cell/4) {
		s.next++
	}
	if s.next < s.path.Len {
		return s.path.Points[s.next].Sub(own.State.At)
	}
	return target.State.At.Sub(own.State.At)
}

// stride returns the velocity along a way. A fighter that is held up goes aslant, to the side that it is slipping to.
func stride(way, velocity space.Vec, speed space.Dist) space.Vec {
	dir, _ := way.Split()
	if going := velocity.Local(dir); going.X < speed/2 {
		aslant := space.Vec{X: speed * 4 / 5, Y: speed * 3 / 5}
		if going.Y < -speed/16 {
			aslant.Y = -aslant.Y
		}
		return aslant.Rotated(dir)
	}
	return dir.Times(speed)
}

func installMarches(w *sim.World) {
	marchers := sim.TableOf[marchesSpec, marchesState](w)
	fighters := sim.TableOf[fighterSpec, fighterState](w)
	bodies := components.BodiesOf(w)
	chassis := components.ChassisOf(w)
	thrusts := sim.QueueOf[components.Thrust](w)
	r := newRoutes(w, marchers)
	reviewsEvery := w.Ticks(160)
	units := w.Tally("vehicle_ticks")
	moving := w.Tally("moving_ticks")

	marchers.OnEnter(func(m *sim.Row[marchesSpec, marchesState]) {
		chassis.Declare(m.ID, components.Handling{Speed: m.Spec.Speed, Braking: m.Spec.Grip, Flies: bodies.Get(m.ID).Spec.Altitude > 0})
	})
	w.On(sim.PhaseDrive, func() {
		r.begin()
		for m := range marchers.All() {
			own := bodies.Get(m.ID)
			mind := fighters.Get(m.ID)
			velocity := space.Vec{}
			spin := space.Spin(0)
			if target := bodies.Get(mind.State.target); target != nil {
				way := target.State.At.Sub(own.State.At)
				if !within(own, target, mind.Spec.Range) {
					if own.Spec.Altitude == 0 && w.Due(m.ID, reviewsEvery) {
						r.review(&m.State, own, target)
					}
					way = m.State.way(own, target)
					velocity = stride(way, own.State.Velocity, space.Dist(m.Spec.Speed))
					*moving++
				}
				spin = space.Spin(own.State.Heading.To(way.Angle()) / 4)
			}
			*units++
			if push := velocity.Sub(own.State.Velocity).Limited(space.Dist(m.Spec.Grip)); push != (space.Vec{}) || spin != own.State.Spin {
				thrusts.Post(components.Thrust{Body: m.ID, Velocity: push, Spin: spin - own.State.Spin})
			}
		}
	})
}
