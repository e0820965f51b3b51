package load

import (
	"context"
	"math"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// A Report is what the players saw. Rates are per player, and a gap is the
// time between two frames of one player.
type Report struct {
	Players         int     `json:"players"`
	Battles         int     `json:"battles"`
	Decoding        int     `json:"decoding"`
	Seconds         float64 `json:"seconds"`
	FramesPerS      float64 `json:"frames_per_s"`
	InputsPerS      float64 `json:"inputs_per_s"`
	GapP50          float64 `json:"gap_p50_ms"`
	GapP99          float64 `json:"gap_p99_ms"`
	GapMax          float64 `json:"gap_max_ms"`
	BytesPerPlayerS float64 `json:"bytes_per_player_s"`
	// These are from sending an input to reading its acknowledgement, for those who decode.
	AckP50 float64 `json:"ack_p50_ms"`
	AckP99 float64 `json:"ack_p99_ms"`

	// These count from the first connection, not only while measuring.
	Disconnects    int `json:"disconnects"`
	MaxRewindTicks int `json:"max_rewind_ticks"`
	DecodeErrors   int `json:"decode_errors"`
	// Resyncs counts batches that did not follow the one before.
	Resyncs int `json:"resyncs"`
}

// A meter adds up what happens to all the players.
type meter struct {
	bytes, inputs atomic.Int64

	mu         sync.Mutex
	began      time.Time
	streams    map[*stream]bool
	gaps, acks histogram
	totals     Report
}

// counting wraps dial so that every byte received is counted, websocket framing and control messages included.
func (m *meter) counting(dial Dial) Dial {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return meteredConn{conn, m}, nil
	}
}

type meteredConn struct {
	net.Conn
	meter *meter
}

func (c meteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.meter.bytes.Add(int64(n))
	return n, err
}

// A stream holds the time and tick of one player's last frame. It lasts across reconnections and epochs.
type stream struct {
	at   time.Time
	tick uint32
}

func (m *meter) newStream(now time.Time, tick uint32) *stream {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.streams == nil {
		m.streams = map[*stream]bool{}
	}
	s := &stream{now, tick}
	m.streams[s] = true
	return s
}

// start forgets the rates and gaps of the time before all were in.
func (m *meter) start(now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.began = now
	m.gaps = histogram{}
	m.acks = histogram{}
	m.bytes.Store(0)
	m.inputs.Store(0)
}

func (m *meter) frame(s *stream, now time.Time, tick uint32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.gaps.add(now.Sub(s.at))
	if tick < s.tick {
		m.totals.MaxRewindTicks = max(m.totals.MaxRewindTicks, int(s.tick-tick))
	}
	*s = stream{now, tick}
}

func (m *meter) acknowledged(after time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.acks.add(after)
}

func (m *meter) desynced(malformed bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if malformed {
		m.totals.DecodeErrors++
	} else {
		m.totals.Resyncs++
	}
}

// disconnected keeps the player's stream, so that the outage counts as a gap and a rewind behind it is seen.
func (m *meter) disconnected() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.totals.Disconnects++
}

// forget stops counting the gap of a player who was kicked.
func (m *meter) forget(s *stream) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.streams, s)
}

func (m *meter) report(now time.Time, players int) *Report {
	m.mu.Lock()
	defer m.mu.Unlock()
	longest := m.gaps.longest
	for s := range m.streams {
		longest = max(longest, now.Sub(s.at)) // A stall counts even if it has not ended.
	}
	seconds := max(now.Sub(m.began), time.Microsecond).Seconds()
	rate := func(count int64) float64 { return round(float64(count) / seconds / float64(players)) }

	report := m.totals
	report.Players = players
	report.Seconds = round(seconds)
	report.FramesPerS = rate(m.gaps.count)
	report.InputsPerS = rate(m.inputs.Load())
	report.BytesPerPlayerS = rate(m.bytes.Load())
	report.GapP50 = millis(m.gaps.percentile(50))
	report.GapP99 = millis(m.gaps.percentile(99))
	report.GapMax = millis(longest)
	report.AckP50 = millis(m.acks.percentile(50))
	report.AckP99 = millis(m.acks.percentile(99))
	return &report
}

// A histogram counts times in buckets, so that a long run takes no more memory than
// a short one. The last bucket holds all that are longer.
type histogram struct {
	buckets [100_000]int64
	count   int64
	longest time.Duration
}

const bucketWidth = 100 * time.Microsecond

func (t *histogram) add(d time.Duration) {
	t.buckets[min(int(d/bucketWidth), len(t.buckets)-1)]++
	t.count++
	t.longest = max(t.longest, d)
}

// percentile rounds down to a bucket.
func (t *histogram) percentile(percent int64) time.Duration {
	counted := int64(0)
	for bucket, count := range t.buckets[:len(t.buckets)-1] {
		counted += count
		if 100*counted >= percent*t.count {
			return time.Duration(bucket) * bucketWidth
		}
	}
	return t.longest
}

func millis(d time.Duration) float64 { return round(d.Seconds() * 1000) }

func round(v float64) float64 { return math.Round(v*100) / 100 }
