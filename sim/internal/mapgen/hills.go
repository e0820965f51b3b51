package mapgen

import "github.com/fogline/fogline/space"

// heights returns each cell's height in px: the height map, plus the hills.
func (g *generator) heights() []byte {
	ground := make([]space.Dist, g.cells.Len())
	for i := range ground {
		ground[i] = g.Heights.height(g.cells.Centre(i%g.cells.Cols, i/g.cells.Cols), g.bounds.Max)
	}
	rise := make([]space.Dist, len(ground))

	for _, hills := range g.Hills {
		count := int(g.scaleToSeats(int64(hills.Count), g.seats))
		for i := 0; i < count; {
			var lines [][]space.Vec
			switch {
			case len(hills.At) > 0:
				lines = g.mirroredLines(points(hills.At))
			case hills.Even:
				lines = [][]space.Vec{{g.gridPoint(i, count)}}
			default:
				lines = g.mirroredLines([]space.Vec{g.rand.In(g.bounds)})
			}
			size := space.One - space.Between(g.rand, 0, hills.Vary)
			for _, line := range lines {
				g.raiseHill(ground, rise, line, space.Scale(hills.Across/2, size), space.Scale(hills.Height, size))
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

// raiseHill adds a hill or a ridge along a line to ground. rise is scratch space, which must be all
// zeros and is left so. It keeps the segments of one ridge from adding up where they meet.
func (g *generator) raiseHill(ground, rise []space.Dist, line []space.Vec, radius, height space.Dist) {
	const highest = 255 * space.Px
	g.stroke(line, radius, func(cell int, squaredDistance int64) {
		// The profile (1 − d²/r²)² is level at the top and at the foot.
		inside := space.RatioOf(radius.Squared()-squaredDistance, radius.Squared())
		rise[cell] = max(rise[cell], space.Scale(space.Scale(height, inside), inside))
	})
	g.stroke(line, radius, func(cell int, _ int64) {
		ground[cell] = min(ground[cell]+rise[cell], highest)
		rise[cell] = 0
	})
}

// gridPoint returns point i of count points that are spread evenly over the map, in rows.
func (g *generator) gridPoint(i, count int) space.Vec {
	perRow := int(space.Sqrt(int64(count-1))) + 1
	rows := (count + perRow - 1) / perRow
	row := i / perRow
	inRow := min(perRow, count-row*perRow)
	middle := func(side space.Dist, i, of int) space.Dist {
		return space.Scale(side, space.RatioOf(int32(2*i+1), int32(2*of)))
	}
	return space.Vec{X: middle(g.bounds.Max.X, i%perRow, inRow), Y: middle(g.bounds.Max.Y, row, rows)}
}
