package player

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
)

// A streamTranscript drives a stream, and records what it sends and asks for.
type streamTranscript struct {
	stream     stream
	now        time.Time
	last       codec.Header
	full, busy bool
	lines      []string
}

func newStreamTranscript() *streamTranscript {
	return &streamTranscript{stream: newStream(), now: time.Unix(1e9, 0)}
}

// do plays the socket's part in a step's work.
func (tr *streamTranscript) do(w *work) {
	if slices.Contains(w.actions, any(checkSocket{})) && tr.stream.shouldRequestKeyframe(tr.now, !tr.busy) {
		tr.lines = append(tr.lines, "ask")
	}
	if len(w.batch) == 0 {
		return
	}
	if tr.full {
		tr.stream.onBacklogDropped()
		return
	}
	header, sections, _ := tr.last.ParseAfter(w.batch)
	tr.last = header
	tr.lines = append(tr.lines, fmt.Sprintf("%d.%d %s", header.Epoch, header.Tick, sections))
}

func (tr *streamTranscript) deltas(epoch uint32, ticks ...uint32) {
	for _, tick := range ticks {
		tr.now = tr.now.Add(32 * time.Millisecond)
		batch := &wire.Batch{Epoch: epoch, Tick: tick, Shared: []byte("team"), Seats: []wire.SeatPart{
			{Seat: 0, Sections: []byte("+other")}, {Seat: 2, Sections: []byte("+own")},
		}}
		var w work
		tr.stream.sendDelta(batch, 2, &w)
		tr.do(&w)
	}
}

func (tr *streamTranscript) key(epoch, tick uint32) {
	var w work
	tr.stream.sendKeyframe(&wire.Keyframe{Epoch: epoch, Tick: tick, Sections: []byte("key")}, &w)
	tr.do(&w)
}

func TestAClientGetsOnlyKeyframesAndWhatFollowsThem(t *testing.T) {
	for name, c := range map[string]struct {
		events func(*streamTranscript)
		want   []string
	}{
		"steady": {func(tr *streamTranscript) {
			tr.deltas(1, 5, 6, 6, 7)
		}, []string{"1.6 team+own", "1.7 team+own"}},
		"needless keyframe": {func(tr *streamTranscript) { tr.key(1, 5) }, nil},
		"gap": {func(tr *streamTranscript) {
			tr.deltas(1, 7, 8)
			tr.key(1, 8)
			tr.deltas(1, 9)
		}, []string{"ask", "1.8 key", "1.9 team+own"}},
		"new epoch that rewinds": {func(tr *streamTranscript) {
			tr.deltas(2, 3)
			tr.key(2, 3)
			tr.deltas(1, 6)
			tr.key(1, 6)
			tr.deltas(2, 4)
		}, []string{"ask", "2.3 key", "2.4 team+own"}},
		"lost keyframe": {func(tr *streamTranscript) {
			tr.deltas(1, 7, 8, 9)
			tr.now = tr.now.Add(keyframeTimeout)
			tr.deltas(1, 10, 11)
		}, []string{"ask", "ask"}},
		"slow socket": {func(tr *streamTranscript) {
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
			tr := newStreamTranscript()
			tr.stream.expectKeyframe(tr.now)
			tr.deltas(1, 4, 5)
			tr.key(1, 5)
			c.events(tr)
			if want := append([]string{"1.5 key"}, c.want...); !slices.Equal(tr.lines, want) {
				t.Errorf("got %q, want %q", tr.lines, want)
			}
		})
	}
}

func TestKeyframesAreRateLimited(t *testing.T) {
	const seconds = 8
	tr := newStreamTranscript()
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
}
