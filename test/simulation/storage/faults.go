package storage

import (
	"fmt"
	"strings"
	"time"

	"github.com/fogline/fogline/persistence/streams"
)

// Faults is what is wrong with storage. The zero value is healthy. The other faults are an election
// ([Storage.Elect]) and a process that is cut off ([Storage.Reachable]).
type Faults struct {
	// Slow is the most by which a write takes longer. It takes at least half of that.
	Slow time.Duration
	// Full rejects appends.
	Full bool
	// BackingUp rejects purges and erasures.
	BackingUp bool

	// These are the probabilities that a request is lost, that it takes seconds to arrive, and that
	// it takes effect but its reply is lost.
	LostRequests, LateRequests, LostReplies float64
	// StaleReads is the probability that the former leader answers a read just after an election.
	StaleReads float64
}

// Mishaps counts requests by what went wrong with them.
type Mishaps struct {
	LostRequests, LateRequests, LostReplies int
	// CutOff counts the requests and replies that met a partition.
	CutOff int
	// Rejected counts the appends that met a full disk.
	Rejected int
	// Interrupted counts the writes that an election cut short, and Leaderless the requests during one.
	Interrupted, Leaderless int
	Stale                   int
}

func (s *Storage) slowness() time.Duration {
	if s.Faults.Slow == 0 {
		return 0
	}
	return s.scheduler.Between(s.Faults.Slow/2, s.Faults.Slow)
}

// Disturb starts a random fault that ends by itself after a time, and describes it.
func (s *Storage) Disturb(lasts time.Duration) string {
	probability := []float64{0.05, 0.2, 0.5}[s.scheduler.Rand.IntN(3)]
	percent := int(100 * probability)
	switch s.scheduler.Rand.IntN(8) {
	case 0:
		slow := s.scheduler.Between(20*time.Millisecond, 1500*time.Millisecond).Round(time.Millisecond)
		setFor(s, lasts, &s.Faults.Slow, slow)
		return fmt.Sprintf("storage takes up to %v for a write", slow)
	case 1:
		setFor(s, lasts, &s.Faults.Full, true)
		return "storage is full"
	case 2:
		setFor(s, lasts, &s.Faults.BackingUp, true)
		return "a backup runs"
	case 3:
		setFor(s, lasts, &s.Faults.LostRequests, probability)
		return fmt.Sprintf("storage loses %d%% of requests", percent)
	case 4:
		setFor(s, lasts, &s.Faults.LateRequests, probability)
		return fmt.Sprintf("storage gets %d%% of requests seconds late", percent)
	case 5:
		setFor(s, lasts, &s.Faults.LostReplies, probability)
		return fmt.Sprintf("storage loses %d%% of replies", percent)
	}
	setFor(s, lasts, &s.Faults.StaleReads, probability)
	return s.loseServer(max(0, lasts-formerLeaderLingers))
}

// setFor sets a fault, and clears it after a time. If two of a kind overlap, the first to end clears both.
func setFor[T any](s *Storage, lasts time.Duration, fault *T, value T) {
	*fault = value
	s.scheduler.After(lasts, func() {
		var healthy T
		*fault = healthy
	})
}

// loseServer starts an election for each of the streams that one server happened to lead.
func (s *Storage) loseServer(lasts time.Duration) string {
	var names []string
	certain := s.scheduler.Rand.IntN(len(streams.All))
	for i, spec := range streams.All {
		if i == certain || s.scheduler.Chance(0.5) {
			s.Elect(spec, lasts)
			names = append(names, spec.Name)
		}
	}
	return "storage elects leaders for " + strings.Join(names, ", ")
}
