package player

import (
	"time"

	"golang.org/x/time/rate"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
)

const (
	keyframesPerSecond = 2
	keyframeBurst      = 3
	// keyframeTimeout is how long to wait for a keyframe before requesting another.
	keyframeTimeout = time.Second
)

// A stream passes a team's batches to one client. It sends only a keyframe, or the delta for the tick
// after the last one. A join, a gap, a new epoch, a slow socket and the client's own request all have
// the same effect: no deltas are sent until a keyframe has been.
type stream struct {
	state streamState
	// epoch and tick are those of the last batch sent.
	epoch, tick uint32
	// keyframeRequestedAt is zero unless a keyframe is on its way.
	keyframeRequestedAt time.Time
	keyframeLimit       *rate.Limiter

	keyframes, backlogsDropped int
}

type streamState uint8

const (
	// streamNeedsKeyframe means that the client cannot use a delta.
	streamNeedsKeyframe streamState = iota
	// streamInSync means that the client has every batch since the last keyframe.
	streamInSync
	// streamCongested means that the socket dropped its backlog. A keyframe is needed once it has drained.
	streamCongested
)

func newStream() stream {
	return stream{keyframeLimit: rate.NewLimiter(keyframesPerSecond, keyframeBurst)}
}

func (s *stream) loseSync() {
	if s.state == streamInSync {
		s.state = streamNeedsKeyframe
	}
}

// expectKeyframe stops the deltas for a keyframe that the battle sends unasked, as after a Join.
func (s *stream) expectKeyframe(now time.Time) {
	s.loseSync()
	s.keyframeRequestedAt = now
}

// sendDelta sends a batch if it follows the last one. If the client needs a keyframe instead, it has
// the socket checked, and shouldRequestKeyframe then decides.
func (s *stream) sendDelta(batch *wire.Batch, seat int, w *work) {
	inSync := s.state == streamInSync && batch.Epoch == s.epoch
	if batch.Epoch < s.epoch || inSync && batch.Tick <= s.tick {
		return
	}
	if !inSync || batch.Tick != s.tick+1 {
		s.loseSync()
		w.add(checkSocket{})
		return
	}
	header := codec.Header{Epoch: batch.Epoch, Tick: batch.Tick}
	w.batch = header.AppendAfter(w.batch, codec.Header{Epoch: s.epoch, Tick: s.tick})
	w.batch = batch.AppendSections(w.batch, seat)
	s.tick = batch.Tick
}

func (s *stream) shouldRequestKeyframe(now time.Time, socketIdle bool) bool {
	if s.state == streamCongested && !socketIdle {
		return false
	}
	s.state = streamNeedsKeyframe
	if now.Sub(s.keyframeRequestedAt) < keyframeTimeout || !s.keyframeLimit.AllowN(now, 1) {
		return false
	}
	s.keyframeRequestedAt = now
	return true
}

// sendKeyframe sends a keyframe, unless the client has no need of it.
func (s *stream) sendKeyframe(key *wire.Keyframe, w *work) {
	if s.state == streamInSync && key.Epoch == s.epoch || key.Epoch < s.epoch {
		return
	}
	header := codec.Header{Keyframe: true, Epoch: key.Epoch, Tick: key.Tick}
	w.batch = append(header.Append(w.batch), key.Sections...)
	s.state = streamInSync
	s.epoch = key.Epoch
	s.tick = key.Tick
	s.keyframeRequestedAt = time.Time{}
	s.keyframes++
}

func (s *stream) onBacklogDropped() {
	s.state = streamCongested
	s.backlogsDropped++
}
