package codec

import (
	"math"
	"testing"

	"github.com/fogline/fogline/protocol"
)

// FuzzWindow checks that any camera that a client can send gets a bounded window inside the map.
func FuzzWindow(f *testing.F) {
	f.Add(protocol.Camera{X: math.MinInt32, Y: math.MaxInt32, Width: math.MaxInt32}.Append(nil))
	squares := newGrid(&protocol.Map{Width: 4000, Height: 3000}, 256)
	f.Fuzz(func(t *testing.T, message []byte) {
		camera, err := protocol.ParseCamera(message)
		if err != nil {
			return
		}
		const widest = (protocol.MaxCameraSide+2*(margin+slack))/256 + 2
		w := squares.follow(protocol.Window{}, camera)
		inside := inWindow(squares.whole(), w.Left, w.Top) && inWindow(squares.whole(), w.Right-1, w.Bottom-1)
		if !inside || max(w.Right-w.Left, w.Bottom-w.Top) > widest {
			t.Fatalf("%+v is sent the regions %+v", camera, w)
		}
	})
}
