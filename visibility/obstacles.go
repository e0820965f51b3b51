package visibility

import "github.com/fogline/fogline/space"

const (
	blockPxBits = 6
	blockSide   = space.Px << blockPxBits
	// entriesPerSlot is the room that is set aside, so that moving and building obstacles allocates nothing.
	entriesPerSlot = 2
)

// An obstacle is an outline that is opaque from the ground up to top.
type obstacle struct {
	solid       space.Solid
	radius, top space.Dist
}

// obstacles lists each obstacle in every block of the map that it touches, so that a line meets all in its way.
type obstacles struct {
	blocks space.Lattice
	// first starts each block's chain of entries, and free the chain of unused ones. Entry 0 ends a chain.
	first   []int32
	free    int32
	entries []entry
}

type entry struct {
	obstacle
	next int32
}

func newObstacles(size space.Vec, slots int) obstacles {
	blocks := space.NewLattice(size, blockPxBits)
	return obstacles{blocks: blocks, first: make([]int32, blocks.Len()), entries: make([]entry, 1, 1+entriesPerSlot*slots)}
}

// under returns the blocks that an obstacle may touch. The margin covers the rounding of a line's path.
func (all *obstacles) under(o *obstacle) space.Window {
	return all.blocks.Under(space.Around(o.solid.At, o.radius+space.Px))
}

func (all *obstacles) add(o obstacle) {
	// This is a little over half a block's diagonal. It keeps a long wall out of the blocks beside it.
	const reach = blockSide * 3 / 4
	w := all.under(&o)
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			if o.solid.Distance(all.blocks.Centre(col, row)) <= reach || all.blocks.Cell(o.solid.At) == row*all.blocks.Cols+col {
				all.link(row*all.blocks.Cols+col, o)
			}
		}
	}
}

func (all *obstacles) link(block int, o obstacle) {
	at := all.free
	if at == 0 {
		at = int32(len(all.entries))
		all.entries = append(all.entries, entry{})
	}
	all.free = all.entries[at].next
	all.entries[at] = entry{obstacle: o, next: all.first[block]}
	all.first[block] = at
}

func (all *obstacles) removeIn(area space.Rect) {
	// An obstacle is always listed in the block of its centre, which tells how far the search must go.
	var widest space.Dist
	w := all.blocks.Under(area)
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			widest = max(widest, all.unlink(row*all.blocks.Cols+col, area))
		}
	}
	w = all.blocks.Under(area.Grown(widest + space.Px))
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			all.unlink(row*all.blocks.Cols+col, area)
		}
	}
}

// unlink drops a block's entries for the obstacles centred in area, and returns the largest of their radii.
func (all *obstacles) unlink(block int, area space.Rect) (widest space.Dist) {
	link := &all.first[block]
	for *link != 0 {
		at := *link
		e := &all.entries[at]
		if !area.Contains(e.solid.At) {
			link = &e.next
			continue
		}
		widest = max(widest, e.radius)
		*link = e.next
		*e = entry{next: all.free}
		all.free = at
	}
	return widest
}

// inTheWay returns an obstacle that blocks a line, or nil.
func (all *obstacles) inTheWay(line *sightLine) *obstacle {
	upper, lower := line.eye.Vec, line.end.Vec
	if line.way.Y < 0 {
		upper, lower = lower, upper
	}
	// In each row of blocks the line runs from one column to another.
	from, top := all.blocks.Locate(upper)
	last, bottom := all.blocks.Locate(lower)
	for row := top; row <= bottom; row++ {
		to := last
		if row < bottom {
			down := int64(space.Dist(row+1)*blockSide - upper.Y)
			to, _ = all.blocks.Locate(space.Vec{X: upper.X + space.Dist(down*int64(line.way.X)/int64(line.way.Y))})
		}
		for _, at := range all.first[row*all.blocks.Cols:][min(from, to) : max(from, to)+1] {
			for ; at != 0; at = all.entries[at].next {
				if o := &all.entries[at].obstacle; line.mayTouch(o.solid.At, o.radius) && line.blockedBy(o) {
					return o
				}
			}
		}
		from = to
	}
	return nil
}
