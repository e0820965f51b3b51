package cluster

import (
	"slices"
	"time"
)

// maxPendingProbes bounds the heartbeats that are remembered while none comes back.
const maxPendingProbes = 256

// A QueueDelayMeter measures how long messages wait in queues on their way to a node's players. It
// uses the node's own heartbeats as probes, because they go through NATS and back just as batches
// do. Its zero value is ready to use.
type QueueDelayMeter struct {
	pending []probe
	// fastest is the quickest round trip so far. It is the network's latency, which is not counted
	// as delay, because having fewer players would not reduce it.
	fastest time.Duration
	latest  time.Duration
}

type probe struct {
	beat uint64
	sent time.Time
}

// Sent notes that a heartbeat has left.
func (m *QueueDelayMeter) Sent(beat uint64, at time.Time) {
	if len(m.pending) < maxPendingProbes {
		m.pending = append(m.pending, probe{beat: beat, sent: at})
	}
}

// Arrived notes the end of a heartbeat's trip. Any earlier one that is still out was lost.
func (m *QueueDelayMeter) Arrived(beat uint64, at time.Time) {
	if i := slices.IndexFunc(m.pending, func(p probe) bool { return p.beat == beat }); i >= 0 {
		m.latest = at.Sub(m.pending[i].sent)
		if m.fastest == 0 || m.latest < m.fastest {
			m.fastest = m.latest
		}
	}
	m.pending = slices.DeleteFunc(m.pending, func(p probe) bool { return p.beat <= beat })
}

// Latency returns the fastest round trip, or 0 before the first.
func (m *QueueDelayMeter) Latency() time.Duration { return m.fastest }

// Delay returns by how much the last trip, or one that is still under way, exceeds the fastest.
func (m *QueueDelayMeter) Delay(now time.Time) time.Duration {
	if m.fastest == 0 {
		return 0
	}
	trip := m.latest
	if len(m.pending) > 0 {
		trip = max(trip, now.Sub(m.pending[0].sent))
	}
	return trip - m.fastest
}
