package player

import (
	"time"

	"golang.org/x/time/rate"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/platform"
)

const (
	keyframesPerSecond = 2
	keyframeBurst      = 3
	// keyframeTimeout is how long to wait for a keyframe before requesting another.
	keyframeTimeout = time.Second
	// keptBuffer is the largest batch whose buffer is worth keeping.
	keptBuffer = 4 << 10
)

// A stream passes a team's batches to one client. It sends only a keyframe, or the delta for the tick
// after the last one. A join, a gap, a new epoch, a slow socket and the client's own request all have
// the same effect: no deltas are sent until a keyframe has been.
type stream struct {
	runtime platform.Runtime
	state   streamState
	// epoch and tick are those of the last batch sent.
	epoch, tick uint32
	// keyframeRequestedAt is zero unless a keyframe is on its way.
	keyframeRequestedAt time.Time
	keyframeLimit       *rate.Limiter
	buffer              []byte

	keyframes, backlogsDropped int
	// unreported is what has not been added to the node's metrics yet.
	unreported struct{ bytes, backlogsDropped int }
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

func newStream(runtime platform.Runtime) stream {
	return stream{runtime: runtime, keyframeLimit: rate.NewLimiter(keyframesPerSecond, keyframeBurst)}
}

func (s *stream) loseSync() {
	if s.state == streamInSync {
		s.state = streamNeedsKeyframe
	}
}

// expectKeyframe stops the deltas for a keyframe that the battle sends unasked, as after a Join.
func (s *stream) expectKeyframe() {
	s.loseSync()
	s.keyframeRequestedAt = s.runtime.Now()
}

// sendDelta sends a batch if it follows the last one, and reports whether to request a keyframe.
func (s *stream) sendDelta(conn Conn, batch *wire.Batch, seat int) (requestKeyframe bool) {
	inSync := s.state == streamInSync && batch.Epoch == s.epoch
	if batch.Epoch < s.epoch || inSync && batch.Tick <= s.tick {
		return false
	}
	if inSync && batch.Tick == s.tick+1 {
		header := codec.Header{Epoch: batch.Epoch, Tick: batch.Tick}
		encoded := header.AppendAfter(s.buffer[:0], codec.Header{Epoch: s.epoch, Tick: s.tick})
		s.send(conn, header, batch.AppendSections(encoded, seat))
		return false
	}

	if s.state == streamCongested && !conn.Idle() {
		return false
	}
	s.state = streamNeedsKeyframe
	now := s.runtime.Now()
	if now.Sub(s.keyframeRequestedAt) < keyframeTimeout || !s.keyframeLimit.AllowN(now, 1) {
		return false
	}
	s.keyframeRequestedAt = now
	return true
}

// sendKeyframe sends a keyframe, unless the client has no need of it.
func (s *stream) sendKeyframe(conn Conn, key *wire.Keyframe) {
	if s.state == streamInSync && key.Epoch == s.epoch || key.Epoch < s.epoch {
		return
	}
	s.keyframeRequestedAt = time.Time{}
	s.keyframes++
	header := codec.Header{Keyframe: true, Epoch: key.Epoch, Tick: key.Tick}
	s.send(conn, header, append(header.Append(s.buffer[:0]), key.Sections...))
}

func (s *stream) send(conn Conn, header codec.Header, batch []byte) {
	if cap(batch) <= keptBuffer {
		s.buffer = batch
	}
	s.epoch = header.Epoch
	s.tick = header.Tick
	queued := conn.SendBatch(batch)
	if !queued {
		s.state = streamCongested
		s.backlogsDropped++
		s.unreported.backlogsDropped++
		return
	}
	s.state = streamInSync
	s.unreported.bytes += len(batch)
}

// flushMetrics adds what has happened since its last call to the node's metrics.
func (s *stream) flushMetrics(metrics *actors.Metrics) {
	metrics.SentBytes.Add(float64(s.unreported.bytes))
	if s.unreported.backlogsDropped > 0 {
		metrics.BacklogsDropped.Add(float64(s.unreported.backlogsDropped))
	}
	s.unreported.bytes = 0
	s.unreported.backlogsDropped = 0
}
