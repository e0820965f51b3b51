package visibility

import "github.com/fogline/fogline/space"

const (
	blockPxBits = 6
	blockSide   = space.Px << blockPxBits
	// entriesPerSlot is the capacity that is reserved, so that moving or building obstacles
	// allocates nothing.
	entriesPerSlot = 2
)

// An obstacle is an outline that is opaque from the ground up to top.
type obstacle struct {
	solid       space.Solid
	radius, top space.Dist
}

// An obstacleGrid divides the map into blocks. It lists each obstacle in every block that it
// touches, so a line only has to search the blocks that it crosses.
type obstacleGrid struct {
	blocks space.Lattice
	// first holds the head of each block's linked list of entries, and free the head of the unused
	// ones. Entry 0 ends a list.
	first   []int32
	free    int32
	entries []entry
}

type entry struct {
	obstacle
	next int32
}

func newObstacleGrid(size space.Vec, slots int) obstacleGrid {
	blocks := space.NewLattice(size, blockPxBits)
	return obstacleGrid{
		blocks:  blocks,
		first:   make([]int32, blocks.Len()),
		entries: make([]entry, 1, 1+entriesPerSlot*slots),
	}
}

// under returns the blocks that an obstacle may touch. The margin covers the rounding of a line's path.
func (g *obstacleGrid) under(o *obstacle) space.Window {
	return g.blocks.Under(space.Around(o.solid.At, o.radius+space.Px))
}

func (g *obstacleGrid) add(o obstacle) {
	// This is a little over half a block's diagonal. It keeps a long wall out of the blocks beside it.
	const reach = blockSide * 3 / 4
	w := g.under(&o)
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			if o.solid.Distance(g.blocks.Centre(col, row)) <= reach ||
				g.blocks.Cell(o.solid.At) == row*g.blocks.Cols+col {
				g.link(row*g.blocks.Cols+col, o)
			}
		}
	}
}

func (g *obstacleGrid) link(block int, o obstacle) {
	at := g.free
	if at == 0 {
		at = int32(len(g.entries))
		g.entries = append(g.entries, entry{})
	}
	g.free = g.entries[at].next
	g.entries[at] = entry{obstacle: o, next: g.first[block]}
	g.first[block] = at
}

func (g *obstacleGrid) removeIn(area space.Rect) {
	// An obstacle is always listed in the block of its centre. The first pass therefore finds every
	// radius, which tells how far the second must reach.
	var widest space.Dist
	w := g.blocks.Under(area)
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			widest = max(widest, g.unlink(row*g.blocks.Cols+col, area))
		}
	}
	w = g.blocks.Under(area.Grown(widest + space.Px))
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			g.unlink(row*g.blocks.Cols+col, area)
		}
	}
}

// unlink drops a block's entries for the obstacles centred in area, and returns the largest of their radii.
func (g *obstacleGrid) unlink(block int, area space.Rect) (widest space.Dist) {
	link := &g.first[block]
	for *link != 0 {
		at := *link
		e := &g.entries[at]
		if !area.Contains(e.solid.At) {
			link = &e.next
			continue
		}
		widest = max(widest, e.radius)
		*link = e.next
		*e = entry{next: g.free}
		g.free = at
	}
	return widest
}

// findBlocker returns an obstacle that blocks a line, or nil.
func (g *obstacleGrid) findBlocker(line *sightLine) *obstacle {
	upper, lower := line.eye.Vec, line.end.Vec
	if line.delta.Y < 0 {
		upper, lower = lower, upper
	}
	// In each row of blocks the line runs from one column to another.
	from, top := g.blocks.Locate(upper)
	last, bottom := g.blocks.Locate(lower)
	for row := top; row <= bottom; row++ {
		to := last
		if row < bottom {
			down := int64(space.Dist(row+1)*blockSide - upper.Y)
			to, _ = g.blocks.Locate(space.Vec{X: upper.X + space.Dist(down*int64(line.delta.X)/int64(line.delta.Y))})
		}
		for _, at := range g.first[row*g.blocks.Cols:][min(from, to) : max(from, to)+1] {
			for ; at != 0; at = g.entries[at].next {
				if o := &g.entries[at].obstacle; line.mayTouch(o.solid.At, o.radius) && line.blockedBy(o) {
					return o
				}
			}
		}
		from = to
	}
	return nil
}
