// Package nav finds paths for units of any size: A* over a grid of clearances,
// straightened to a few waypoints, in steps that are counted as work.
//
// This package is public API: programs that use it keep compiling with later releases.
package nav

import "github.com/fogline/fogline/space"

const (
	cellPxBits = 4
	// Cell is the side of one square of a Grid.
	Cell = space.Px << cellPxBits
	// cornerPx is how far a cell's corner is from its centre, rounded up.
	cornerPx = 12
	// maxRadius is the widest unit that a Grid tells apart. Wider ones count as that wide.
	maxRadius = (255 - cornerPx) * space.Px
)

// Grid is a map's obstacles. A cell is open to a unit if the unit fits at every point of it.
// The outermost cells are never open.
type Grid struct {
	cells space.Lattice
	// room is how many px there are from each cell's centre to an obstacle or the edge, up to most.
	room []uint8
	most uint8
}

// NewGrid returns an empty map, for units with a radius of up to widest.
func NewGrid(size space.Vec, widest space.Dist) *Grid {
	g := &Grid{cells: space.NewLattice(size, cellPxBits), most: roomFor(widest)}
	g.room = make([]uint8, g.cells.Len())
	for row := range g.cells.Rows {
		for col := range g.cells.Cols {
			centre := g.cells.Centre(col, row)
			edge := min(centre.X, centre.Y, size.X-centre.X, size.Y-centre.Y) / space.Px
			g.room[row*g.cells.Cols+col] = uint8(space.Clamp(edge, 0, space.Dist(g.most)))
		}
	}
	return g
}

func roomFor(radius space.Dist) uint8 {
	return uint8((space.Clamp(radius, 0, maxRadius)+space.Px-1)/space.Px) + cornerPx
}

// Set makes g a copy of other, in g's own memory.
func (g *Grid) Set(other *Grid) {
	g.cells = other.cells
	g.most = other.most
	g.room = append(g.room[:0], other.room...)
}

// Block adds an obstacle.
func (g *Grid) Block(solid *space.Solid) {
	w := g.cells.Under(space.Around(solid.At, solid.Radius()+space.Dist(g.most)*space.Px))
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			room := &g.room[row*g.cells.Cols+col]
			*room = uint8(min(space.Dist(*room), solid.Distance(g.cells.Centre(col, row))/space.Px))
		}
	}
}

// Open reports whether the cell that holds at is open to a unit.
func (g *Grid) Open(at space.Vec, radius space.Dist) bool {
	return g.room[g.cells.Cell(at)] >= roomFor(radius)
}

// Clear reports whether a unit can go straight from a to b. One that starts too
// near an obstacle may leave, so long as it comes no nearer.
func (g *Grid) Clear(a, b space.Vec, radius space.Dist) bool {
	return g.Open(b, radius) && g.leads(a, b, roomFor(radius))
}

// leads reports whether a line passes through no obstacle, and never gets tighter while it has less room than need.
func (g *Grid) leads(a, b space.Vec, need uint8) bool {
	start := g.cells.Cell(a)
	last := g.room[start]
	return g.walk(a, b, func(cell int) bool {
		room := g.room[cell]
		// If two neighbours' room spans the gap between them, nothing can lie in it.
		passable := cell == start || room >= min(need, last) && int(room)+int(last) >= int(Cell/space.Px)
		last = room
		return passable
	})
}

// walk reports whether passable holds for every cell that the line from a to b crosses.
func (g *Grid) walk(a, b space.Vec, passable func(cell int) bool) bool {
	col, row := g.cells.Locate(a)
	endCol, endRow := g.cells.Locate(b)
	cols, across, toSide := axis(col, endCol, a.X)
	rows, down, toEnd := axis(row, endRow, a.Y)
	dx := int64(space.Abs(b.X - a.X))
	dy := int64(space.Abs(b.Y - a.Y))
	// While lead is negative, the line meets the next column before the next row.
	lead := toSide*dy - toEnd*dx
	for cell := row*g.cells.Cols + col; passable(cell); {
		switch {
		case cols > 0 && (lead <= 0 || rows == 0):
			cell += across
			cols = cols - 1
			lead = lead + int64(Cell)*dy
		case rows > 0:
			cell = cell + down*g.cells.Cols
			rows = rows - 1
			lead = lead - int64(Cell)*dx
		default:
			return true
		}
	}
	return false
}

// axis returns how many cells a line crosses along one axis, which way, and how far off the first is.
func axis(from, to int, start space.Dist) (count, step int, gap int64) {
	within := int64(start) - int64(from)*int64(Cell)
	if to < from {
		return from - to, -1, within
	}
	return to - from, 1, int64(Cell) - within
}

func (g *Grid) centre(cell int) space.Vec {
	return g.cells.Centre(cell%g.cells.Cols, cell/g.cells.Cols)
}
