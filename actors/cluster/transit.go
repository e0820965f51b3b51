package cluster

import (
	"slices"
	"time"
)

// maxInTransit bounds the heartbeats that are remembered while none comes back.
const maxInTransit = 256

// QueueDelayMeter measures how long messages queue on their way to a node's players. Its probes are the node's own
// heartbeats, which go out and come back the way that batches do. Its zero value is ready to use.
type QueueDelayMeter struct {
	pending []probe
	// fastest is the quickest trip so far. That much is the distance to NATS, which fewer players would not shorten.
	fastest time.Duration
	latest  time.Duration
}

type probe struct {
	beat uint64
	sent time.Time
}

// Sent notes that a heartbeat has left.
func (t *QueueDelayMeter) Sent(beat uint64, at time.Time) {
	if len(t.pending) < maxInTransit {
		t.pending = append(t.pending, probe{beat: beat, sent: at})
	}
}

// Arrived notes the end of a heartbeat's trip. Any earlier one that is still out was lost.
func (t *QueueDelayMeter) Arrived(beat uint64, at time.Time) {
	if i := slices.IndexFunc(t.pending, func(p probe) bool { return p.beat == beat }); i >= 0 {
		t.latest = at.Sub(t.pending[i].sent)
		if t.fastest == 0 || t.latest < t.fastest {
			t.fastest = t.latest
		}
	}
	t.pending = slices.DeleteFunc(t.pending, func(p probe) bool { return p.beat <= beat })
}

// Delay returns by how much the last trip, or one that is still under way, exceeds the fastest.
func (t *QueueDelayMeter) Delay(now time.Time) time.Duration {
	if t.fastest == 0 {
		return 0
	}
	trip := t.latest
	if len(t.pending) > 0 {
		trip = max(trip, now.Sub(t.pending[0].sent))
	}
	return trip - t.fastest
}
