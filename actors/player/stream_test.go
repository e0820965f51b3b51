package player

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/platform"
)

// A transcript drives a stream, and records what it sends and asks for.
type transcript struct {
	Conn
	stream     stream
	last       codec.Header
	full, busy bool
	lines      []string
}

func (tr *transcript) Idle() bool { return !tr.busy }

func (tr *transcript) SendBatch(batch []byte) bool {
	header, sections, _ := tr.last.ParseAfter(batch)
	if !tr.full {
		tr.last = header
		tr.lines = append(tr.lines, fmt.Sprintf("%d.%d %s", header.Epoch, header.Tick, sections))
	}
	return !tr.full
}

func (tr *transcript) deltas(epoch uint32, ticks ...uint32) {
	for _, tick := range ticks {
		time.Sleep(32 * time.Millisecond)
		batch := &wire.Batch{Epoch: epoch, Tick: tick, Shared: []byte("team"), Seats: []wire.SeatPart{
			{Seat: 0, Sections: []byte("+other")}, {Seat: 2, Sections: []byte("+own")},
		}}
		if tr.stream.sendDelta(tr, batch, 2) {
			tr.lines = append(tr.lines, "ask")
		}
	}
}

func (tr *transcript) key(epoch, tick uint32) {
	tr.stream.sendKeyframe(tr, &wire.Keyframe{Epoch: epoch, Tick: tick, Sections: []byte("key")})
}

func TestAClientGetsOnlyKeyframesAndWhatFollowsThem(t *testing.T) {
	for name, c := range map[string]struct {
		events func(*transcript)
		want   []string
	}{
		"steady": {func(tr *transcript) {
			tr.deltas(1, 5, 6, 6, 7)
		}, []string{"1.6 team+own", "1.7 team+own"}},
		"needless keyframe": {func(tr *transcript) { tr.key(1, 5) }, nil},
		"gap": {func(tr *transcript) {
			tr.deltas(1, 7, 8)
			tr.key(1, 8)
			tr.deltas(1, 9)
		}, []string{"ask", "1.8 key", "1.9 team+own"}},
		"new epoch that rewinds": {func(tr *transcript) {
			tr.deltas(2, 3)
			tr.key(2, 3)
			tr.deltas(1, 6)
			tr.key(1, 6)
			tr.deltas(2, 4)
		}, []string{"ask", "2.3 key", "2.4 team+own"}},
		"lost keyframe": {func(tr *transcript) {
			tr.deltas(1, 7, 8, 9)
			time.Sleep(keyframeTimeout)
			tr.deltas(1, 10, 11)
		}, []string{"ask", "ask"}},
		"slow socket": {func(tr *transcript) {
			tr.full = true
			tr.busy = true
			tr.deltas(1, 6)
			tr.full = false
			tr.deltas(1, 7, 8)
			tr.lines = append(tr.lines, "drained")
			tr.busy = false
			tr.deltas(1, 9)
			tr.key(1, 9)
		}, []string{"drained", "ask", "1.9 key"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				tr := &transcript{stream: newStream(platform.Real{})}
				tr.stream.expectKeyframe()
				tr.deltas(1, 4, 5)
				tr.key(1, 5)
				c.events(tr)
				if want := append([]string{"1.5 key"}, c.want...); !slices.Equal(tr.lines, want) {
					t.Errorf("got %q, want %q", tr.lines, want)
				}
			})
		})
	}
}

func TestKeyframesAreRateLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const seconds = 8
		tr := &transcript{stream: newStream(platform.Real{})}
		for tick := range uint32(seconds * 1000 / 32) {
			tr.stream.loseSync()
			before := len(tr.lines)
			tr.deltas(1, tick)
			if len(tr.lines) > before {
				tr.key(1, tick)
			}
		}
		got := tr.stream.keyframes
		if got < seconds*keyframesPerSecond || got > seconds*keyframesPerSecond+keyframeBurst {
			t.Errorf("%d keyframes in %d s of asking every tick", got, seconds)
		}
	})
}
