package load

import (
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// A Report is what the players saw. Rates are per player, and a gap is the
// time between two frames of one player.
type Report struct {
	Players         int     `json:"players"`
	Battles         int     `json:"battles"`
	Seconds         float64 `json:"seconds"`
	FramesPerS      float64 `json:"frames_per_s"`
	InputsPerS      float64 `json:"inputs_per_s"`
	GapP50          float64 `json:"gap_p50_ms"`
	GapP99          float64 `json:"gap_p99_ms"`
	GapMax          float64 `json:"gap_max_ms"`
	BytesPerPlayerS float64 `json:"bytes_per_player_s"`

	// These count from the first connection, not only while measuring.
	Disconnects    int `json:"disconnects"`
	MaxRewindTicks int `json:"max_rewind_ticks"`
	DecodeErrors   int `json:"decode_errors"`
	// Resyncs counts batches that did not follow the one before.
	Resyncs int `json:"resyncs"`
}

// Gaps are counted in buckets, so that a long run takes no more memory than a
// short one. The last bucket holds all that are longer.
const (
	gapBucket  = 100 * time.Microsecond
	gapBuckets = 100_000
)

// A meter adds up what happens to all the players.
type meter struct {
	bytes, inputs atomic.Int64

	mu      sync.Mutex
	began   time.Time
	streams map[*stream]bool
	frames  int64
	gaps    [gapBuckets]int64
	longest time.Duration
	faults  Report
}

// A stream is one player's last frame, on whichever connection and in whichever epoch.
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
	m.began, m.frames, m.longest = now, 0, 0
	clear(m.gaps[:])
	m.bytes.Store(0)
	m.inputs.Store(0)
}

func (m *meter) frame(s *stream, now time.Time, tick uint32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	gap := now.Sub(s.at)
	m.frames++
	m.gaps[min(gap/gapBucket, gapBuckets-1)]++
	m.longest = max(m.longest, gap)
	if tick < s.tick {
		m.faults.MaxRewindTicks = max(m.faults.MaxRewindTicks, int(s.tick-tick))
	}
	*s = stream{now, tick}
}

func (m *meter) desynced(malformed bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if malformed {
		m.faults.DecodeErrors++
	} else {
		m.faults.Resyncs++
	}
}

// disconnected keeps the player's stream, so that the outage counts as a gap and a rewind behind it is seen.
func (m *meter) disconnected() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.faults.Disconnects++
}

// forget stops the wait for the frames of a player who was sent away.
func (m *meter) forget(s *stream) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.streams, s)
}

func (m *meter) report(now time.Time, players int) *Report {
	m.mu.Lock()
	defer m.mu.Unlock()
	longest := m.longest
	for s := range m.streams {
		longest = max(longest, now.Sub(s.at)) // A stall counts even if it has not ended.
	}
	seconds := max(now.Sub(m.began), time.Microsecond).Seconds()
	rate := func(count int64) float64 { return round(float64(count) / seconds / float64(players)) }

	report := m.faults
	report.Players, report.Seconds = players, round(seconds)
	report.FramesPerS, report.InputsPerS, report.BytesPerPlayerS = rate(m.frames), rate(m.inputs.Load()), rate(m.bytes.Load())
	report.GapP50, report.GapP99, report.GapMax = millis(m.percentile(50)), millis(m.percentile(99)), millis(longest)
	return &report
}

// percentile rounds down to a bucket.
func (m *meter) percentile(percent int64) time.Duration {
	counted := int64(0)
	for bucket, count := range m.gaps[:gapBuckets-1] {
		if counted += count; 100*counted >= percent*m.frames {
			return time.Duration(bucket) * gapBucket
		}
	}
	return m.longest
}

func millis(d time.Duration) float64 { return round(d.Seconds() * 1000) }

func round(v float64) float64 { return math.Round(v*100) / 100 }
