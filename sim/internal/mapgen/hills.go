package mapgen

import "github.com/fogline/fogline/space"

func (g *generator) heights() []byte {
	const highest = 255 * space.Px
	ground := make([]space.Dist, g.cells.Len())
	for i := range ground {
		ground[i] = g.Heights.height(g.cells.Centre(i%g.cells.Cols, i/g.cells.Cols), g.bounds.Max)
	}
	// rise keeps the segments of one ridge from adding up where they meet.
	rise := make([]space.Dist, len(ground))
	raise := func(line []space.Vec, radius, height space.Dist) {
		g.stroke(line, radius, func(cell int, squaredDistance int64) {
			// (1 − d²/r²)² is level at the top and at the foot.
			inside := space.RatioOf(radius.Squared()-squaredDistance, radius.Squared())
			rise[cell] = max(rise[cell], space.Scale(space.Scale(height, inside), inside))
		})
		g.stroke(line, radius, func(cell int, _ int64) {
			ground[cell] = min(ground[cell]+rise[cell], highest)
			rise[cell] = 0
		})
	}

	for _, hills := range g.Hills {
		count := int(g.grown(int64(hills.Count), g.seats))
		for i := 0; i < count; {
			var lines [][]space.Vec
			switch {
			case len(hills.At) > 0:
				lines = g.lines(points(hills.At))
			case hills.Even:
				lines = [][]space.Vec{{g.evenly(i, count)}}
			default:
				lines = g.lines([]space.Vec{g.rand.In(g.bounds)})
			}
			size := space.One - space.Between(g.rand, 0, hills.Vary)
			for _, line := range lines {
				raise(line, space.Scale(hills.Across/2, size), space.Scale(hills.Height, size))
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
	middle := func(side space.Dist, i, of int) space.Dist {
		return space.Scale(side, space.RatioOf(int32(2*i+1), int32(2*of)))
	}
	return space.Vec{X: middle(g.bounds.Max.X, i%perRow, inRow), Y: middle(g.bounds.Max.Y, row, rows)}
}
