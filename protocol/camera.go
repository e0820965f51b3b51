package protocol

import (
	"encoding/binary"
	"errors"

	"github.com/fogline/fogline/internal/binread"
)

// A Camera is the part of the map that a player looks at: its centre and its size, in px.
// A camera with no size follows the oldest of the seat's objects that has a position.
type Camera struct{ X, Y, Width, Height int32 }

// MaxCameraSide bounds a camera's width and height. A larger camera is cropped around its centre.
const MaxCameraSide = 2048

// Append writes the camera as a binary message.
func (c Camera) Append(dst []byte) []byte {
	dst = append(dst, typeCamera)
	for _, n := range [...]int32{c.X, c.Y, c.Width, c.Height} {
		dst = binary.AppendVarint(dst, int64(n))
	}
	return dst
}

// IsCamera reports whether a player's binary message is a [Camera] rather than an [Input].
func IsCamera(message []byte) bool { return len(message) > 0 && message[0] == typeCamera }

// ParseCamera reads a binary message from a player.
func ParseCamera(message []byte) (Camera, error) {
	r := binread.New(message[min(1, len(message)):])
	c := Camera{X: r.Int32(), Y: r.Int32(), Width: r.Int32(), Height: r.Int32()}
	if !IsCamera(message) || r.Failed() || r.Len() > 0 || min(c.Width, c.Height) < 0 {
		return Camera{}, errors.New("a camera is four numbers, of which the width and height are not negative")
	}
	return c, nil
}
