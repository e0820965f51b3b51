package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Bodies is the table of bodies, together with spatial queries over them.
type Bodies struct {
	*sim.Table[BodySpec, Body]
	opaque  *sim.Table[opaqueSpec, stateless]
	flights *sim.Table[flightSpec, stateless]
	terrain *space.Terrain
	world   *sim.World
	// index holds every body. owned holds only those that belong to a team, and has larger cells,
	// which suit long-range searches for targets.
	index, owned *space.Index
	// poses caches each body's geometry, by object slot. It is rebuilt from the table on a restore.
	poses []pose
	// queryResults is used as a stack, so that queries can nest without allocating.
	queryResults []int32
	// aircraftCount is the number of bodies that are off the ground.
	aircraftCount int
}

type pose struct {
	solid space.Solid
	// altitude is 0 for a body on the ground.
	top, altitude space.Dist
	team          int16
}

// BodiesOf returns the world's Bodies. Call it in Install.
func BodiesOf(w *sim.World) *Bodies { return sim.Shared(w, newBodies) }

func newBodies(w *sim.World) *Bodies {
	bs := &Bodies{
		Table:        sim.TableOf[BodySpec, Body](w),
		opaque:       sim.TableOf[opaqueSpec, stateless](w),
		flights:      sim.TableOf[flightSpec, stateless](w),
		terrain:      w.Terrain(),
		world:        w,
		index:        space.NewIndex(w.Terrain().Bounds().Max, 6, w.Slots()),
		owned:        space.NewIndex(w.Terrain().Bounds().Max, 8, w.Slots()),
		poses:        make([]pose, w.Slots()),
		queryResults: make([]int32, 0, w.Slots()),
	}
	bs.OnEnter(func(b *BodyRow) {
		bs.poses[b.ID.Slot()] = pose{team: w.Party(b.ID).Team, altitude: b.Spec.Altitude}
		if flying := bs.flights.Get(b.ID); flying != nil {
			bs.poses[b.ID.Slot()].altitude = flying.Spec.Altitude
		}
		if bs.Aloft(b) {
			bs.aircraftCount++
		}
		bs.index.AddRanked(b.ID.Slot(), w.Rank(b.ID), b.State.At, b.Spec.radius)
		if bs.poses[b.ID.Slot()].team != sim.Nobody {
			bs.owned.AddRanked(b.ID.Slot(), w.Rank(b.ID), b.State.At, b.Spec.radius)
		}
		bs.moveTo(b, b.State.At, b.State.Heading)
	})
	bs.OnLeave(func(b *BodyRow) {
		bs.index.Remove(b.ID.Slot())
		if bs.Aloft(b) {
			bs.aircraftCount--
		}
		if bs.poses[b.ID.Slot()].team != sim.Nobody {
			bs.owned.Remove(b.ID.Slot())
		}
	})
	return bs
}

// moveTo sets a body's position and heading. Every move must go through it, to keep the indexes and
// poses up to date.
func (bs *Bodies) moveTo(b *BodyRow, at space.Vec, heading space.Angle) {
	b.State.At = at
	b.State.Heading = heading
	bs.index.Move(b.ID.Slot(), at)
	pose := &bs.poses[b.ID.Slot()]
	if pose.team != sim.Nobody {
		bs.owned.Move(b.ID.Slot(), at)
	}
	pose.solid = space.Solid{Shape: &b.Spec.shape, At: at, Facing: heading.Dir()}
	pose.top = bs.terrain.Height(at) + pose.altitude + b.Spec.Height
}

// Solid returns a body's outline at its current position. The caller must not change it.
func (bs *Bodies) Solid(b *BodyRow) *space.Solid { return &bs.poses[b.ID.Slot()].solid }

// Top returns the middle of a body's top.
func (bs *Bodies) Top(b *BodyRow) space.Vec3 { return b.State.At.At(bs.poses[b.ID.Slot()].top) }

// Aloft reports whether a body is off the ground. Such a body collides only with others that are
// aloft, and with the map's edge.
func (bs *Bodies) Aloft(b *BodyRow) bool { return bs.poses[b.ID.Slot()].altitude > 0 }

func (bs *Bodies) middle(b *BodyRow) space.Vec3 {
	return b.State.At.At(bs.poses[b.ID.Slot()].top - b.Spec.Height/2)
}

// bottom returns the height below which a shot passes under a body. A body on the ground has no
// lower limit, so that shots cannot slip under it on a slope.
func (bs *Bodies) bottom(b *BodyRow) space.Dist {
	if !bs.Aloft(b) {
		return -space.MaxSide
	}
	return bs.poses[b.ID.Slot()].top - b.Spec.Height
}

// Near calls visit for every body that touches area, and for some that are only close.
// visit may itself call Near.
func (bs *Bodies) Near(area space.Rect, visit func(*BodyRow)) {
	start := len(bs.queryResults)
	bs.queryResults = bs.index.AppendNear(bs.queryResults, area)
	for _, slot := range bs.queryResults[start:] {
		visit(bs.At(int(slot)))
	}
	bs.queryResults = bs.queryResults[:start]
}

// HostilesInSight is like Near, but visits only the bodies of other teams that team can see.
func (bs *Bodies) HostilesInSight(team int16, area space.Rect, visit func(*BodyRow)) {
	start := len(bs.queryResults)
	bs.queryResults = bs.owned.AppendNear(bs.queryResults, area)
	for _, slot := range bs.queryResults[start:] {
		if b := bs.At(int(slot)); team != sim.Nobody && bs.poses[slot].team != team && bs.world.Sees(team, b.ID) {
			visit(b)
		}
	}
	bs.queryResults = bs.queryResults[:start]
}

// Pierce casts a ray from a to b. Among the bodies for which include returns true, it returns the
// first that the ray enters, and the fraction of the way at which it does. first is nil for a miss.
func (bs *Bodies) Pierce(a, b space.Vec3, include func(*BodyRow) bool) (first *BodyRow, part space.Ratio) {
	bs.Near(space.Spanning(a.Vec, b.Vec), func(candidate *BodyRow) {
		if !include(candidate) {
			return
		}
		pose := &bs.poses[candidate.ID.Slot()]
		at, enters := pose.solid.Pierce(a, b, bs.bottom(candidate), pose.top)
		if enters && (first == nil || at < part) {
			first = candidate
			part = at
		}
	})
	return first, part
}

// Vacant reports whether a circle is on the map and clear of every body.
func (bs *Bodies) Vacant(at space.Vec, radius space.Dist) bool {
	vacant := bs.terrain.Bounds().Grown(-radius).Contains(at)
	bs.Near(space.Around(at, radius), func(b *BodyRow) {
		vacant = vacant && bs.Solid(b).Distance(at) > radius
	})
	return vacant
}
