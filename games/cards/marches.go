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
	Doc:     "Moves a fighter to its target. It goes round immovable bodies, and pushes past the rest.",
	Needs:   []string{"fighter"},
	Install: installMarches,
})

type marchesSpec struct {
	Speed space.Speed `rule:"speed" min:"1" max:"500" doc:"How fast it goes."`
	Grip  space.Accel `rule:"grip" default:"600" min:"1" doc:"How fast it starts, stops, and recovers from a shove."`
}

func (*marchesSpec) Drives() {}

type marchesState struct {
	// path leads towards goal, and next is the index of the current waypoint. After the last one,
	// the fighter heads straight for its target.
	path nav.Path
	next uint8
	goal space.Vec
}

func (s *marchesState) Fields(f *sim.Fields) {
	f.Add("path", &s.path)
	f.Add("next", &s.next)
	f.Add("goal", &s.goal)
}

// searchesPerTick keeps a swarm that spawns together from making one tick slow.
const searchesPerTick = 2

// pathfinder finds paths round immovable bodies. Its grids are derived from those bodies, so
// nothing in it is saved.
type pathfinder struct {
	world  *sim.World
	bodies *components.Bodies
	// grid is scenery with the structures added. It must be redrawn while stale is set.
	scenery *nav.Grid
	grid    nav.Grid
	stale   bool
	search  *nav.Search
	// searches is how many more searches this tick allows.
	searches int
}

func newPathfinder(w *sim.World, marchers *sim.Table[marchesSpec, marchesState]) *pathfinder {
	r := &pathfinder{world: w, bodies: components.BodiesOf(w)}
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

func (r *pathfinder) beginTick() {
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

// updatePath keeps a fighter's path while that is still good, and otherwise searches for another.
func (r *pathfinder) updatePath(s *marchesState, self, target *components.BodyRow) {
	const (
		// drift is how far a target may move before the path to it is out of date.
		drift = 3 * nav.Cell
		// A path can end this far from an obstacle, so the fighter covers the last stretch without
		// one.
		margin = 2 * nav.Cell
	)
	at := self.State.At
	radius := self.Spec.Radius()
	back, _ := at.Sub(target.State.At).Split()
	approachPoint := target.State.At.Add(back.Times(target.Spec.Radius() + radius + margin))
	if !target.Spec.Still() {
		approachPoint = target.State.At
	}
	if within(self, target, margin) || r.grid.Clear(at, approachPoint, radius) {
		*s = marchesState{}
		return
	}
	leadsToTarget := s.next < s.path.Len && s.goal.Sub(target.State.At).Within(drift)
	if leadsToTarget && r.grid.Clear(at, s.path.Points[s.next], radius/2) {
		return
	}
	if r.searches > 0 {
		r.searches--
		r.search.Start(&r.grid, nav.Request{From: at, To: approachPoint, Radius: radius})
		for !r.search.Run(1000) {
			// The map is small, so run the search to its end.
		}
		*s = marchesState{path: r.search.Path(), goal: target.State.At}
	}
}

// wayToWaypoint skips the waypoints that a fighter has reached, and returns the vector to the next
// one, or else to its target.
func (s *marchesState) wayToWaypoint(self, target *components.BodyRow) space.Vec {
	// Getting near a waypoint is enough, because a crowd cannot all stand on it.
	for s.next < s.path.Len && s.path.Points[s.next].Sub(self.State.At).Within(self.Spec.Radius()+nav.Cell/4) {
		s.next++
	}
	if s.next < s.path.Len {
		return s.path.Points[s.next].Sub(self.State.At)
	}
	return target.State.At.Sub(self.State.At)
}

// strideVelocity returns the velocity in the direction way. A fighter that is blocked moves
// diagonally, to the side that it is already slipping to, so that it slides past.
func strideVelocity(way, velocity space.Vec, speed space.Dist) space.Vec {
	dir, _ := way.Split()
	if going := velocity.Local(dir); going.X < speed/2 {
		diagonal := space.Vec{X: speed * 4 / 5, Y: speed * 3 / 5}
		if going.Y < -speed/16 {
			diagonal.Y = -diagonal.Y
		}
		return diagonal.Rotated(dir)
	}
	return dir.Times(speed)
}

func installMarches(w *sim.World) {
	marchers := sim.TableOf[marchesSpec, marchesState](w)
	fighters := sim.TableOf[fighterSpec, fighterState](w)
	bodies := components.BodiesOf(w)
	chassis := components.ChassisOf(w)
	thrusts := sim.QueueOf[components.Thrust](w)
	r := newPathfinder(w, marchers)
	pathCheckEvery := w.Ticks(160)
	units := w.Tally("vehicle_ticks")
	moving := w.Tally("moving_ticks")

	marchers.OnEnter(func(m *sim.Row[marchesSpec, marchesState]) {
		chassis.Declare(m.ID, components.Handling{
			Speed:   m.Spec.Speed,
			Braking: m.Spec.Grip,
			Flies:   bodies.Get(m.ID).Spec.Altitude > 0,
		})
	})
	w.On(sim.PhaseDrive, func() {
		r.beginTick()
		for m := range marchers.All() {
			self := bodies.Get(m.ID)
			fighter := fighters.Get(m.ID)
			velocity := space.Vec{}
			spin := space.Spin(0)
			if target := bodies.Get(fighter.State.target); target != nil {
				way := target.State.At.Sub(self.State.At)
				if !within(self, target, fighter.Spec.Range) {
					if self.Spec.Altitude == 0 && w.Due(m.ID, pathCheckEvery) {
						r.updatePath(&m.State, self, target)
					}
					way = m.State.wayToWaypoint(self, target)
					velocity = strideVelocity(way, self.State.Velocity, space.Dist(m.Spec.Speed))
					*moving++
				}
				spin = space.Spin(self.State.Heading.To(way.Angle()) / 4)
			}
			*units++
			push := velocity.Sub(self.State.Velocity).Limited(space.Dist(m.Spec.Grip))
			if push != (space.Vec{}) || spin != self.State.Spin {
				thrusts.Post(components.Thrust{Body: m.ID, Velocity: push, Spin: spin - self.State.Spin})
			}
		}
	})
}
