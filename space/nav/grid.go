// Package nav finds paths for units of any size. It runs A* over a [Grid] of clearances, and
// straightens the result to a few waypoints. A [Search] counts its work, so that it can be spread
// over several ticks.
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
	// maxRadius is the largest radius that a Grid distinguishes. Wider units are treated as this
	// wide.
	maxRadius = (255 - cornerPx) * space.Px
)

// Grid is a map's obstacles. A cell is open to a unit if the unit fits at every point of it.
// The outermost cells are never open.
type Grid struct {
	cells space.Lattice
	// clearance holds the distance in px from each cell's centre to the nearest obstacle or edge,
	// up to maxClearance.
	clearance    []uint8
	maxClearance uint8
}

// NewGrid returns an empty map, for units with a radius of up to widest.
func NewGrid(size space.Vec, widest space.Dist) *Grid {
	g := &Grid{cells: space.NewLattice(size, cellPxBits), maxClearance: clearanceFor(widest)}
	g.clearance = make([]uint8, g.cells.Len())
	for row := range g.cells.Rows {
		for col := range g.cells.Cols {
			centre := g.cells.Centre(col, row)
			edge := min(centre.X, centre.Y, size.X-centre.X, size.Y-centre.Y) / space.Px
			g.clearance[row*g.cells.Cols+col] = uint8(space.Clamp(edge, 0, space.Dist(g.maxClearance)))
		}
	}
	return g
}

// clearanceFor returns the clearance that a cell needs to be open to a unit.
func clearanceFor(radius space.Dist) uint8 {
	return uint8((space.Clamp(radius, 0, maxRadius)+space.Px-1)/space.Px) + cornerPx
}

// Set makes g a copy of other, reusing g's memory.
func (g *Grid) Set(other *Grid) {
	g.cells = other.cells
	g.maxClearance = other.maxClearance
	g.clearance = append(g.clearance[:0], other.clearance...)
}

// Block adds an obstacle.
func (g *Grid) Block(solid *space.Solid) {
	w := g.cells.Under(space.Around(solid.At, solid.Radius()+space.Dist(g.maxClearance)*space.Px))
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			clearance := &g.clearance[row*g.cells.Cols+col]
			*clearance = uint8(min(space.Dist(*clearance), solid.Distance(g.cells.Centre(col, row))/space.Px))
		}
	}
}

// Open reports whether the cell that holds at is open to a unit.
func (g *Grid) Open(at space.Vec, radius space.Dist) bool {
	return g.clearance[g.cells.Cell(at)] >= clearanceFor(radius)
}

// Clear reports whether a unit can go straight from a to b. One that starts too
// near an obstacle may leave, so long as it comes no nearer.
func (g *Grid) Clear(a, b space.Vec, radius space.Dist) bool {
	return g.Open(b, radius) && g.canMoveAlong(a, b, clearanceFor(radius))
}

// canMoveAlong reports whether a line crosses no obstacle, and its clearance never shrinks while it
// is below needed.
func (g *Grid) canMoveAlong(a, b space.Vec, needed uint8) bool {
	start := g.cells.Cell(a)
	last := g.clearance[start]
	return g.walk(a, b, func(cell int) bool {
		clearance := g.clearance[cell]
		// If two neighbours' clearances add up to the distance between them, no obstacle can lie
		// between them.
		passable := cell == start || clearance >= min(needed, last) && int(clearance)+int(last) >= int(Cell/space.Px)
		last = clearance
		return passable
	})
}

// walk reports whether passable holds for every cell that the line from a to b crosses.
func (g *Grid) walk(a, b space.Vec, passable func(cell int) bool) bool {
	col, row := g.cells.Locate(a)
	endCol, endRow := g.cells.Locate(b)
	cols, colStep, toNextCol := axisSteps(col, endCol, a.X)
	rows, rowStep, toNextRow := axisSteps(row, endRow, a.Y)
	dx := int64(space.Abs(b.X - a.X))
	dy := int64(space.Abs(b.Y - a.Y))
	// While lead is negative, the line meets the next column before the next row.
	lead := toNextCol*dy - toNextRow*dx
	for cell := row*g.cells.Cols + col; passable(cell); {
		switch {
		case cols > 0 && (lead <= 0 || rows == 0):
			cell += colStep
			cols--
			lead += int64(Cell) * dy
		case rows > 0:
			cell += rowStep * g.cells.Cols
			rows--
			lead -= int64(Cell) * dx
		default:
			return true
		}
	}
	return false
}

// axisSteps returns how many cell borders a line crosses along one axis, in which direction, and
// the distance to the first.
func axisSteps(from, to int, start space.Dist) (count, step int, gap int64) {
	within := int64(start) - int64(from)*int64(Cell)
	if to < from {
		return from - to, -1, within
	}
	return to - from, 1, int64(Cell) - within
}

func (g *Grid) centre(cell int) space.Vec {
	return g.cells.Centre(cell%g.cells.Cols, cell/g.cells.Cols)
}
