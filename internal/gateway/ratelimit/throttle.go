// Package ratelimit limits how often each of any number of callers may do something.
package ratelimit

import (
	"fmt"
	"hash/maphash"
	"sync"
	"time"

	"github.com/fogline/fogline/protocol"
)

// buckets fixes a throttle's memory, however many keys it meets. Keys that
// share a bucket share its allowance, and a secret seed decides which do.
const buckets = 1 << 16

// A Throttle allows each key a burst, and then one more at every interval.
type Throttle struct {
	what  string
	burst int
	every time.Duration
	seed  maphash.Seed
	born  time.Time

	mu sync.Mutex
	// paidAt is when each bucket will have its whole burst again, counted from born.
	paidAt map[uint64]time.Duration
}

// New returns a throttle. Its refusals say that there were too many of what.
func New(what string, burst int, every time.Duration) *Throttle {
	return &Throttle{what: what, burst: burst, every: every, seed: maphash.MakeSeed(), born: time.Now(), paidAt: map[uint64]time.Duration{}}
}

// Spend takes one from a key's allowance, or returns a protocol.Error that says how long to wait.
func (t *Throttle) Spend(key string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	bucket := maphash.String(t.seed, key) % buckets
	now := time.Since(t.born)
	paidAt := max(t.paidAt[bucket], now) + t.every
	if wait := paidAt - now - time.Duration(t.burst)*t.every; wait > 0 {
		seconds := int64((wait + time.Second - 1) / time.Second)
		message := fmt.Sprintf("too many %s; try again in %s", t.what, inWords(seconds))
		return protocol.Error{Code: protocol.ErrorRateLimited, Message: message, RetryAfter: seconds}
	}
	t.paidAt[bucket] = paidAt
	return nil
}

// inWords says how long a player must wait, rounded up.
func inWords(seconds int64) string {
	switch {
	case seconds == 1:
		return "a second"
	case seconds < 100:
		return fmt.Sprintf("%d seconds", seconds)
	}
	return fmt.Sprintf("%d minutes", (seconds+59)/60)
}

// Refund undoes a Spend. To count only failures, spend first and refund on
// success: otherwise any number of attempts could be under way at once.
func (t *Throttle) Refund(key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.paidAt[maphash.String(t.seed, key)%buckets] -= t.every
}
