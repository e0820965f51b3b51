package space

import "fmt"

// Cell is the side of one square of a height map.
const Cell = Px << cellPxBits

// MaxSide is the limit on a map's width and height.
const MaxSide = 16384 * Px

const (
	cellPxBits  = 4
	cellBits    = cellPxBits + pxBits
	blockPxBits = 6
)

// Terrain is a map's ground: a height at each cell's centre, and bilinear slopes between.
type Terrain struct {
	cells   Lattice
	heights []byte
	// ceilings holds the highest ground in each block, so that most rays need no detailed test.
	blocks   Lattice
	ceilings []byte
}

// NewTerrain returns the terrain for a grid of heights, which are in px, row by row. It keeps the
// slice, so the caller must not modify it.
func NewTerrain(cols, rows int, heights []byte) (*Terrain, error) {
	if limit := int(MaxSide / Cell); cols < 1 || rows < 1 || cols > limit || rows > limit || len(heights) != cols*rows {
		return nil, fmt.Errorf("%d heights do not make a map of %d by %d cells, or it is over %d a side",
			len(heights), cols, rows, limit)
	}
	size := Vec{Dist(cols) * Cell, Dist(rows) * Cell}
	t := &Terrain{cells: NewLattice(size, cellPxBits), heights: heights, blocks: NewLattice(size, blockPxBits)}
	t.ceilings = make([]byte, t.blocks.Len())
	for i, height := range heights {
		w := t.blocks.Under(Around(t.cells.Centre(i%cols, i/cols), Cell))
		for row := w.Top; row <= w.Bottom; row++ {
			for col := w.Left; col <= w.Right; col++ {
				ceiling := &t.ceilings[row*t.blocks.Cols+col]
				*ceiling = max(*ceiling, height)
			}
		}
	}
	return t, nil
}

// Cells returns the lattice of the height map.
func (t *Terrain) Cells() *Lattice { return &t.cells }

// Heights returns each cell's height in px. The caller must not change them.
func (t *Terrain) Heights() []byte { return t.heights }

// Bounds returns the whole map, whose Min is the origin.
func (t *Terrain) Bounds() Rect {
	return Rect{Max: Vec{Dist(t.cells.Cols) * Cell, Dist(t.cells.Rows) * Cell}}
}

// Height returns the ground's height at v.
func (t *Terrain) Height(v Vec) Dist {
	cols, rows := t.cells.Cols, t.cells.Rows
	x := Clamp(v.X-Cell/2, 0, Dist(cols-1)*Cell)
	y := Clamp(v.Y-Cell/2, 0, Dist(rows-1)*Cell)
	left, top := int(x>>cellBits), int(y>>cellBits)
	right := min(left+1, cols-1)
	bottom := min(top+1, rows-1)
	across := int64(x & (Cell - 1))
	down := int64(y & (Cell - 1))

	mix := func(a, b, part int64) int64 { return a<<cellBits + (b-a)*part }
	upper := mix(int64(t.heights[top*cols+left]), int64(t.heights[top*cols+right]), across)
	lower := mix(int64(t.heights[bottom*cols+left]), int64(t.heights[bottom*cols+right]), across)
	return Dist(mix(upper, lower, down) >> (2*cellBits - pxBits))
}

// Pierce casts a ray from a to b. It returns the fraction of the way at which the ray hits the
// ground, or false if it does not.
func (t *Terrain) Pierce(a, b Vec3) (Ratio, bool) {
	if min(a.Z, b.Z) > t.ceiling(Spanning(a.Vec, b.Vec)) {
		return 0, false
	}
	buried := func(part Ratio) bool {
		at := a.Towards(b, part)
		return at.Z <= t.Height(at.Vec)
	}
	// Ridges lie on the grid lines through cell centres. Testing the ray wherever it crosses one
	// keeps it from slipping through a sharp ridge.
	delta := b.Sub(a.Vec)
	stride := max(1, RatioOf(Cell/4, max(Abs(delta.X), Abs(delta.Y), Cell/4)))
	above, below := Ratio(0), Ratio(0)
	for !buried(below) {
		above = below
		if above == One {
			return 0, false
		}
		below = min(above+stride, One, nextRidge(a.X, delta.X, above), nextRidge(a.Y, delta.Y, above))
	}
	// Five bisections narrow a stride to an eighth of a px.
	for range 5 {
		if middle := (above + below) / 2; buried(middle) {
			below = middle
		} else {
			above = middle
		}
	}
	return below, true
}

// nextRidge returns the first fraction after part at which a coordinate passes a cell's centre.
func nextRidge(start, delta Dist, part Ratio) Ratio {
	past := (start + Scale(delta, part) - Cell/2) & (Cell - 1)
	if delta < 0 {
		past = -past & (Cell - 1)
	}
	if Cell-past >= Abs(delta) {
		return One
	}
	return part + RatioOf(Cell-past, Abs(delta)) + 1
}

func (t *Terrain) ceiling(area Rect) Dist {
	w := t.blocks.Under(area)
	highest := byte(0)
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			highest = max(highest, t.ceilings[row*t.blocks.Cols+col])
		}
	}
	return Dist(highest) * Px
}
