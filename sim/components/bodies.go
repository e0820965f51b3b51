package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Bodies is the table of bodies, with the means to find them by place.
type Bodies struct {
	*sim.Table[BodySpec, Body]
	opaque  *sim.Table[opaqueSpec, stateless]
	flights *sim.Table[flightSpec, stateless]
	terrain *space.Terrain
	world   *sim.World
	// owned holds only the bodies of teams, in large cells, for looking far.
	index, owned *space.Index
	// poses follows from the table, by slot.
	poses []pose
	found []int32
	// aircraft counts the bodies that are aloft.
	aircraft int
}

type pose struct {
	solid space.Solid
	// altitude is 0 for a body on the ground.
	top, altitude space.Dist
	team          int16
}

// BodiesOf returns a world's bodies. Call it in Install.
func BodiesOf(w *sim.World) *Bodies { return sim.Shared(w, newBodies) }

func newBodies(w *sim.World) *Bodies {
	bs := &Bodies{
		Table:   sim.TableOf[BodySpec, Body](w),
		opaque:  sim.TableOf[opaqueSpec, stateless](w),
		flights: sim.TableOf[flightSpec, stateless](w),
		terrain: w.Terrain(),
		world:   w,
		index:   space.NewIndex(w.Terrain().Bounds().Max, 6, w.Slots()),
		owned:   space.NewIndex(w.Terrain().Bounds().Max, 8, w.Slots()),
		poses:   make([]pose, w.Slots()),
		found:   make([]int32, 0, w.Slots()),
	}
	bs.OnEnter(func(b *BodyRow) {
		bs.poses[b.ID.Slot()] = pose{team: w.Party(b.ID).Team, altitude: b.Spec.Altitude}
		if flying := bs.flights.Get(b.ID); flying != nil {
			bs.poses[b.ID.Slot()].altitude = flying.Spec.Altitude
		}
		if bs.Aloft(b) {
			bs.aircraft++
		}
		bs.index.AddRanked(b.ID.Slot(), w.Rank(b.ID), b.State.At, b.Spec.radius)
		if bs.poses[b.ID.Slot()].team != sim.Nobody {
			bs.owned.AddRanked(b.ID.Slot(), w.Rank(b.ID), b.State.At, b.Spec.radius)
		}
		bs.put(b, b.State.At, b.State.Heading)
	})
	bs.OnLeave(func(b *BodyRow) {
		bs.index.Remove(b.ID.Slot())
		if bs.Aloft(b) {
			bs.aircraft--
		}
		if bs.poses[b.ID.Slot()].team != sim.Nobody {
			bs.owned.Remove(b.ID.Slot())
		}
	})
	return bs
}

// put is the only way that a body changes its place.
func (bs *Bodies) put(b *BodyRow, at space.Vec, heading space.Angle) {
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

// Solid returns a body's outline where it stands. The caller must not change it.
func (bs *Bodies) Solid(b *BodyRow) *space.Solid { return &bs.poses[b.ID.Slot()].solid }

// Top returns the middle of a body's top.
func (bs *Bodies) Top(b *BodyRow) space.Vec3 { return b.State.At.At(bs.poses[b.ID.Slot()].top) }

// Aloft reports whether a body flies. It then meets nothing that does not.
func (bs *Bodies) Aloft(b *BodyRow) bool { return bs.poses[b.ID.Slot()].altitude > 0 }

func (bs *Bodies) middle(b *BodyRow) space.Vec3 {
	return b.State.At.At(bs.poses[b.ID.Slot()].top - b.Spec.Height/2)
}

// bottom returns the height under which a shot passes. On a slope nothing passes under what stands on it.
func (bs *Bodies) bottom(b *BodyRow) space.Dist {
	if !bs.Aloft(b) {
		return -space.MaxSide
	}
	return bs.poses[b.ID.Slot()].top - b.Spec.Height
}

// Near calls visit for every body that touches area, and for some that are only close.
// visit may itself call Near.
func (bs *Bodies) Near(area space.Rect, visit func(*BodyRow)) {
	outer := len(bs.found)
	bs.found = bs.index.AppendNear(bs.found, area)
	for _, slot := range bs.found[outer:] {
		visit(bs.At(int(slot)))
	}
	bs.found = bs.found[:outer]
}

// HostilesInSight is Near for the bodies of other teams that a team sees.
func (bs *Bodies) HostilesInSight(team int16, area space.Rect, visit func(*BodyRow)) {
	outer := len(bs.found)
	bs.found = bs.owned.AppendNear(bs.found, area)
	for _, slot := range bs.found[outer:] {
		if b := bs.At(int(slot)); team != sim.Nobody && bs.poses[slot].team != team && bs.world.Sees(team, b.ID) {
			visit(b)
		}
	}
	bs.found = bs.found[:outer]
}

// Pierce returns the first of the bodies that count which the line from a to b
// enters, and how far along the line that is.
func (bs *Bodies) Pierce(a, b space.Vec3, counts func(*BodyRow) bool) (first *BodyRow, part space.Ratio) {
	bs.Near(space.Spanning(a.Vec, b.Vec), func(candidate *BodyRow) {
		if !counts(candidate) {
			return
		}
		pose := &bs.poses[candidate.ID.Slot()]
		if at, enters := pose.solid.Pierce(a, b, bs.bottom(candidate), pose.top); enters && (first == nil || at < part) {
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
