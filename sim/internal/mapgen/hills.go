package mapgen

import "github.com/fogline/fogline/space"

func (g *generator) heights(cells *space.Lattice) []byte {
	const highest = 255 * space.Px
	ground := make([]space.Dist, cells.Len())
	raise := func(centre space.Vec, radius, height space.Dist) {
		w := cells.Under(space.Around(centre, radius))
		for row := w.Top; row <= w.Bottom; row++ {
			for col := w.Left; col <= w.Right; col++ {
				// (1 − d²/r²)² is level at the top and at the foot.
				inside := space.RatioOf(max(0, radius.Squared()-cells.Centre(col, row).Sub(centre).Squared()), radius.Squared())
				cell := &ground[row*cells.Cols+col]
				*cell = min(*cell+space.Scale(space.Scale(height, inside), inside), highest)
			}
		}
	}

	for _, hills := range g.Hills {
		count := int(g.grown(int64(hills.Count), g.seats))
		for i := 0; i < count; {
			centres := []space.Vec{g.evenly(i, count)}
			if !hills.Even {
				centres = g.images(g.rand.In(g.bounds))
			}
			size := space.One - space.Between(g.rand, 0, hills.Vary)
			for _, centre := range centres {
				raise(centre, space.Scale(hills.Across/2, size), space.Scale(hills.Height, size))
				i++
			}
		}
	}

	heights := make([]byte, len(ground))
	for i, height := range ground {
		heights[i] = byte(height.Pixels())
	}
	return heights
}

// evenly returns the i-th of count places in rows.
func (g *generator) evenly(i, count int) space.Vec {
	perRow := int(space.Sqrt(int64(count-1))) + 1
	rows := (count + perRow - 1) / perRow
	row := i / perRow
	inRow := min(perRow, count-row*perRow)
	middle := func(i, of int) space.Dist {
		return space.Scale(g.bounds.Max.X, space.RatioOf(int32(2*i+1), int32(2*of)))
	}
	return space.Vec{X: middle(i%perRow, inRow), Y: middle(row, rows)}
}
