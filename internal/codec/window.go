package codec

import (
	"iter"

	"github.com/fogline/fogline/protocol"
)

// A camera with no size gets this one, which is what the stock client shows on a 16:9 screen.
const (
	defaultCameraWidth  = 1146
	defaultCameraHeight = 645
)

// maxColumns bounds the columns and the rows of regions.
const maxColumns = 128

func inWindow(w protocol.Window, column, row int32) bool {
	return column >= w.Left && column < w.Right && row >= w.Top && row < w.Bottom
}

// regionsOf yields the column and row of each region in a window, row by row.
func regionsOf(w protocol.Window) iter.Seq2[int32, int32] {
	return func(yield func(int32, int32) bool) {
		for row := w.Top; row < w.Bottom; row++ {
			for column := w.Left; column < w.Right; column++ {
				if !yield(column, row) {
					return
				}
			}
		}
	}
}

func appendWindow(dst []byte, w protocol.Window) []byte {
	return append(dst, sectionWindow, 4, byte(w.Left), byte(w.Top), byte(w.Right), byte(w.Bottom))
}

func parseWindow(body []byte) (protocol.Window, bool) {
	if len(body) != 4 {
		return protocol.Window{}, false
	}
	w := protocol.Window{Left: int32(body[0]), Top: int32(body[1]), Right: int32(body[2]), Bottom: int32(body[3])}
	return w, w.Left <= w.Right && w.Top <= w.Bottom && max(w.Right, w.Bottom) <= maxColumns
}

// A grid cuts a map into squares, numbered row by row.
type grid struct {
	side, columns, rows int32
	inverse             uint64 // 2³² over side, rounded up
}

func newGrid(m *protocol.Map, side int) grid {
	return grid{
		side:    int32(side),
		columns: int32((m.Width + side - 1) / side),
		rows:    int32((m.Height + side - 1) / side),
		inverse: 1<<32/uint64(side) + 1,
	}
}

func (g grid) size() int { return int(g.columns * g.rows) }

func (g grid) whole() protocol.Window { return protocol.Window{Right: g.columns, Bottom: g.rows} }

func (g grid) square(at protocol.Spot) int32 {
	// Multiplying by the inverse is exact for 16 bits. A real division would be the costliest step in
	// encoding most objects.
	divide := func(px uint16) int32 { return int32(uint64(px) * g.inverse >> 32) }
	return min(divide(at.Y), g.rows-1)*g.columns + min(divide(at.X), g.columns-1)
}

func (g grid) centre(square int32) protocol.Spot {
	column, row := square%g.columns, square/g.columns
	return protocol.Spot{X: uint16(column*g.side + g.side/2), Y: uint16(row*g.side + g.side/2)}
}

// covering returns the squares within margin of what a camera shows.
func (g grid) covering(c protocol.Camera, margin int32) (w protocol.Window) {
	along := func(centre, size, count int32) (first, end int32) {
		centre = max(0, min(centre, count*g.side))
		reach := min(size, protocol.MaxCameraSide)/2 + margin
		return min(max(0, centre-reach)/g.side, count-1), min((centre+reach)/g.side+1, count)
	}
	w.Left, w.Right = along(c.X, c.Width, g.columns)
	w.Top, w.Bottom = along(c.Y, c.Height, g.rows)
	return w
}

const (
	// margin is how far a window reaches past the screen's edge, in px. It covers objects that are
	// half on the screen, and a camera that has moved since the client last said.
	margin = 96
	// slack is how much further a region may be before it leaves the window. Without it, a camera
	// that shakes at a border would need a region's keyframe again and again.
	slack = 32
)

// follow returns a camera's next window, which stays as close to the old one as margin and slack allow.
func (g grid) follow(old protocol.Window, c protocol.Camera) protocol.Window {
	least := g.covering(c, margin)
	most := g.covering(c, margin+slack)
	return protocol.Window{
		Left: max(most.Left, min(old.Left, least.Left)), Right: min(most.Right, max(old.Right, least.Right)),
		Top: max(most.Top, min(old.Top, least.Top)), Bottom: min(most.Bottom, max(old.Bottom, least.Bottom)),
	}
}
