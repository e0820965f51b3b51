package battle

import (
	"testing"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
)

// stuckVision is a vision actor that is stuck: it never gives a frame back.
type stuckVision struct{}

func (stuckVision) Receive(*actors.Context) {}

func TestTheRingIsBoundedAndNeverReusesAFrameOnLoan(t *testing.T) {
	var r frameRing
	first, _ := r.take()
	if again, _ := r.take(); again != first {
		t.Error("the ring grew while a frame was free")
	}
	stuck := actors.NewEngine(nil, actors.NewMetrics(nil), zerolog.Nop()).Spawn(stuckVision{}, actors.Options{})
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
	if len(r.frames) != ringSize || r.droppedTicks != 2*ringSize {
		t.Errorf("%d frames, %d ticks dropped", len(r.frames), r.droppedTicks)
	}
}
