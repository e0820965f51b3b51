package protocol

import (
	"encoding/binary"
	"errors"
	"iter"

	"github.com/fogline/fogline/internal/binread"
)

// A Camera is the part of the map that a player looks at: its middle and its size, in px.
// One with no size follows the oldest of the seat's objects that has a place.
type Camera struct{ X, Y, Width, Height int32 }

// MaxCameraSide bounds a camera's width and height. A larger one is cut down around its middle.
const MaxCameraSide = 2048

// The size of a camera that has none is what the stock client shows of the map in a window of 16 by 9.
const usualWidth, usualHeight = 1146, 645

// Append writes the camera as a binary message.
func (c Camera) Append(dst []byte) []byte {
	dst = append(dst, typeCamera)
	for _, n := range [...]int32{c.X, c.Y, c.Width, c.Height} {
		dst = binary.AppendVarint(dst, int64(n))
	}
	return dst
}

// IsCamera tells a camera from input.
func IsCamera(message []byte) bool { return len(message) > 0 && message[0] == typeCamera }

// ParseCamera reads a binary message from a player.
func ParseCamera(message []byte) (Camera, error) {
	r := binread.New(message[min(1, len(message)):])
	c := Camera{r.Int32(), r.Int32(), r.Int32(), r.Int32()}
	if !IsCamera(message) || r.Failed() || r.Len() > 0 || min(c.Width, c.Height) < 0 {
		return Camera{}, errors.New("a camera is four numbers, of which the width and height are not negative")
	}
	return c, nil
}

// A Window is a block of regions: its first column and row, and those after its last.
type Window struct{ Left, Top, Right, Bottom int32 }

// maxColumns bounds the columns and the rows of regions.
const maxColumns = 128

func (w Window) has(column, row int32) bool {
	return column >= w.Left && column < w.Right && row >= w.Top && row < w.Bottom
}

// cells yields each column and row, row by row.
func (w Window) cells() iter.Seq2[int32, int32] {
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

func (w Window) appendSection(dst []byte) []byte {
	return append(dst, sectionWindow, 4, byte(w.Left), byte(w.Top), byte(w.Right), byte(w.Bottom))
}

func parseWindow(body []byte) (Window, bool) {
	if len(body) != 4 {
		return Window{}, false
	}
	w := Window{int32(body[0]), int32(body[1]), int32(body[2]), int32(body[3])}
	return w, w.Left <= w.Right && w.Top <= w.Bottom && max(w.Right, w.Bottom) <= maxColumns
}

// A grid cuts a map into squares, numbered row by row.
type grid struct {
	side, columns, rows int32
	inverse             uint64 // 2³² over side, rounded up
}

func newGrid(m *Map, side int) grid {
	return grid{int32(side), int32((m.Width + side - 1) / side), int32((m.Height + side - 1) / side), 1<<32/uint64(side) + 1}
}

func (g grid) size() int { return int(g.columns * g.rows) }

func (g grid) whole() Window { return Window{Right: g.columns, Bottom: g.rows} }

func (g grid) square(at Spot) int32 {
	// A division would take longer than all else that most objects need. This is exact for 16 bits.
	divide := func(px uint16) int32 { return int32(uint64(px) * g.inverse >> 32) }
	return min(divide(at.Y), g.rows-1)*g.columns + min(divide(at.X), g.columns-1)
}

func (g grid) middle(square int32) Spot {
	return Spot{uint16(square%g.columns*g.side + g.side/2), uint16(square/g.columns*g.side + g.side/2)}
}

// under returns the squares within margin of what a camera shows.
func (g grid) under(c Camera, margin int32) (w Window) {
	along := func(middle, size, count int32) (first, end int32) {
		middle = max(0, min(middle, count*g.side))
		reach := min(size, MaxCameraSide)/2 + margin
		return min(max(0, middle-reach)/g.side, count-1), min((middle+reach)/g.side+1, count)
	}
	w.Left, w.Right = along(c.X, c.Width, g.columns)
	w.Top, w.Bottom = along(c.Y, c.Height, g.rows)
	return w
}

// A window reaches past the screen's edge, for things that stand half on it and for a camera
// that is on its way. It may lag by a little more, so that a trembling camera costs no keyframes.
const margin, slack = 96, 32

// follow returns the window that a camera gets after one.
func (g grid) follow(old Window, c Camera) Window {
	least := g.under(c, margin)
	most := g.under(c, margin+slack)
	return Window{
		Left: max(most.Left, min(old.Left, least.Left)), Right: min(most.Right, max(old.Right, least.Right)),
		Top: max(most.Top, min(old.Top, least.Top)), Bottom: min(most.Bottom, max(old.Bottom, least.Bottom)),
	}
}
