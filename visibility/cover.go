package visibility

import "github.com/fogline/fogline/space"

// Cover is what blocks sight: for each cell of the terrain, the height of the
// ground or of the tallest obstacle over the cell's centre.
type Cover struct {
	cells  space.Lattice
	ground []byte
	// tops are in whole px.
	tops []int16
}

func newCover(terrain *space.Terrain) *Cover {
	c := &Cover{cells: *terrain.Cells(), ground: terrain.Heights(), tops: make([]int16, len(terrain.Heights()))}
	c.Lower(terrain.Bounds())
	return c
}

// Lower takes every obstacle off the cells that area touches.
func (c *Cover) Lower(area space.Rect) {
	w := c.cells.Under(area)
	for row := w.Top; row <= w.Bottom; row++ {
		for cell := row*c.cells.Cols + w.Left; cell <= row*c.cells.Cols+w.Right; cell++ {
			c.tops[cell] = int16(c.ground[cell])
		}
	}
}

// Raise adds an obstacle that reaches no further than radius from its centre.
func (c *Cover) Raise(solid *space.Solid, radius, top space.Dist) {
	w := c.cells.Under(space.Around(solid.At, radius))
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			if cell := &c.tops[row*c.cells.Cols+col]; *cell < int16(top.Pixels()) && solid.Contains(c.cells.Centre(col, row)) {
				*cell = int16(top.Pixels())
			}
		}
	}
}

// Clear reports whether nothing blocks the line from eye to place. It looks at
// one cell in each column, or each row if the line is steep. Both ends must be on the map.
func (c *Cover) Clear(eye space.Vec3, place Place) bool {
	way := place.At.Sub(eye.Vec)
	span := max(space.Abs(way.X), space.Abs(way.Y))
	// The cells at both ends are passed over: there the line is as good as arrived.
	steps := (span - place.Bulk - space.Cell/2) / space.Cell
	if steps <= 0 {
		return true
	}
	// Division rounds towards zero, which keeps every step between the two ends.
	stride := int64(space.RatioOf(space.Cell, span))
	step := func(d space.Dist) space.Dist { return space.Dist(int64(d) * stride / int64(space.One)) }
	dx, dy, dz := step(way.X), step(way.Y), step(place.At.Z-eye.Z)

	x, y, z, cols := uint32(eye.X), uint32(eye.Y), eye.Z, uint32(c.cells.Cols)
	for range steps {
		x, y, z = x+uint32(dx), y+uint32(dy), z+dz
		if space.Dist(c.tops[y/uint32(space.Cell)*cols+x/uint32(space.Cell)])*space.Px > z {
			return false
		}
	}
	return true
}
