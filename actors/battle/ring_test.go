package battle

import (
	"testing"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
)

// hoarder is a vision actor that is stuck: it never gives a frame back.
type hoarder struct{}

func (hoarder) Receive(*actors.Context) {}

func TestTheRingIsBoundedAndNeverReusesAFrameOnLoan(t *testing.T) {
	var r ring
	first, _ := r.take()
	if again, _ := r.take(); again != first {
		t.Error("the ring grew while a frame was free")
	}
	stuck := actors.NewEngine(nil, actors.NewMetrics(nil), zerolog.Nop()).Spawn(hoarder{}, actors.Options{})
	defer stuck.Poison()
	for tick := range 3 * ringSize {
		frame, lendable := r.take()
		if !frame.IsFree() || lendable != (tick < ringSize) {
			t.Fatalf("tick %d: free %v, lendable %v", tick, frame.IsFree(), lendable)
		}
		if lendable {
			frame.Lend(stuck)
		}
	}
	if len(r.frames) != ringSize || r.unsent != 2*ringSize {
		t.Errorf("%d frames, %d ticks unsent", len(r.frames), r.unsent)
	}
}
