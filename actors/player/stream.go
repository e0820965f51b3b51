package player

import (
	"time"

	"golang.org/x/time/rate"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

const (
	keyframesPerSecond = 2
	keyframeBurst      = 3
	// keyframeTimeout is how long a request may go unanswered before the next.
	keyframeTimeout = time.Second
	// keptBuffer is the largest batch whose buffer is worth keeping.
	keptBuffer = 4 << 10
)

// A stream passes a team's batches to one client, and only ever a keyframe or
// the tick after the last. A join, a gap, a new epoch, a slow socket and the
// client's own request all come to the same: no deltas until a keyframe.
type stream struct {
	synced      bool
	epoch, tick uint32
	// congested is set from a dropped backlog until the socket has drained.
	congested bool
	askedAt   time.Time // zero unless a keyframe is on its way
	allowance *rate.Limiter
	buffer    []byte

	keyframes, overflows int
	uncounted            struct{ bytes, overflows int }
}

func newStream() stream {
	return stream{allowance: rate.NewLimiter(keyframesPerSecond, keyframeBurst)}
}

func (s *stream) lose() { s.synced = false }

// await expects a keyframe that needs no asking.
func (s *stream) await() { s.synced, s.askedAt = false, time.Now() }

// delta passes a batch on if it fits, and reports whether to ask for a keyframe.
func (s *stream) delta(conn Conn, batch *wire.Batch, seat int) (ask bool) {
	sameEpoch := batch.Epoch == s.epoch
	switch {
	case batch.Epoch < s.epoch, s.synced && sameEpoch && batch.Tick <= s.tick:
		return false
	case s.synced && sameEpoch && batch.Tick == s.tick+1:
		header := protocol.Header{Epoch: batch.Epoch, Tick: batch.Tick}
		s.send(conn, header, batch.AppendSections(header.AppendAfter(s.buffer[:0], protocol.Header{Epoch: s.epoch, Tick: s.tick}), seat))
		return false
	}
	s.lose()
	s.congested = s.congested && !conn.Idle()
	now := time.Now()
	if s.congested || now.Sub(s.askedAt) < keyframeTimeout || !s.allowance.AllowN(now, 1) {
		return false
	}
	s.askedAt = now
	return true
}

func (s *stream) keyframe(conn Conn, key *wire.Keyframe) {
	if s.synced && key.Epoch == s.epoch || key.Epoch < s.epoch {
		return
	}
	s.askedAt = time.Time{}
	s.keyframes++
	header := protocol.Header{Keyframe: true, Epoch: key.Epoch, Tick: key.Tick}
	s.send(conn, header, append(header.Append(s.buffer[:0]), key.Sections...))
}

func (s *stream) send(conn Conn, header protocol.Header, batch []byte) {
	if cap(batch) <= keptBuffer {
		s.buffer = batch
	}
	s.epoch, s.tick = header.Epoch, header.Tick
	s.synced = conn.SendBatch(batch)
	s.congested = !s.synced
	if s.congested {
		s.overflows++
		s.uncounted.overflows++
	} else {
		s.uncounted.bytes += len(batch)
	}
}

// count adds what has happened since it was last called to the node's metrics.
func (s *stream) count(metrics *actors.Metrics) {
	metrics.SentBytes.Add(float64(s.uncounted.bytes))
	if s.uncounted.overflows > 0 {
		metrics.BacklogsDropped.Add(float64(s.uncounted.overflows))
	}
	s.uncounted.bytes, s.uncounted.overflows = 0, 0
}
