// Package ratelimit limits what each of any number of clients may do. A Throttle limits a rate and
// a Counter tracks what is held at once, both by key. Proxies finds the address that serves as the
// key.
//
// Fogline's one token bucket is rate.Limiter, from golang.org/x/time/rate. Use it directly to limit
// a single connection, and a Throttle to keep one for each player or address.
package ratelimit

import (
	"fmt"
	"hash/maphash"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/fogline/fogline/protocol"
)

// maxBuckets bounds a throttle's memory, however many keys it meets. Keys that hash to the same
// bucket share its tokens. The hash has a secret seed, so nobody can choose whose bucket to share.
const maxBuckets = 1 << 16

// A Throttle keeps a token bucket for each key. A key may spend a burst, and then one token per interval.
type Throttle struct {
	what     string
	burst    int
	interval time.Duration
	seed     maphash.Seed

	mu      sync.Mutex
	buckets map[uint64]*rate.Limiter
}

// New returns a throttle. what completes the message "too many ...", which players read.
func New(what string, burst int, interval time.Duration) *Throttle {
	return &Throttle{
		what:     what,
		burst:    burst,
		interval: interval,
		seed:     maphash.MakeSeed(),
		buckets:  map[uint64]*rate.Limiter{},
	}
}

// Spend takes one of a key's tokens, or returns a protocol.Error that says how long to wait.
func (t *Throttle) Spend(key string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	bucket := t.bucketOf(key)
	now := time.Now()
	if bucket.AllowN(now, 1) {
		return nil
	}
	wait := time.Duration((1 - bucket.TokensAt(now)) * float64(t.interval))
	seconds := max(1, int64(math.Ceil(wait.Seconds())))
	return protocol.Error{
		Code:       protocol.ErrorRateLimited,
		Message:    fmt.Sprintf("too many %s; try again in %s", t.what, inWords(seconds)),
		RetryAfter: seconds,
	}
}

// Refund undoes a Spend. To count only failures, spend first and refund on success. Spending after a
// failure would let any number of attempts be under way at once.
func (t *Throttle) Refund(key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	tokens := min(t.bucketOf(key).TokensAt(now)+1, float64(t.burst))
	// A rate.Limiter cannot take back a token that was used. So replace it with one that was emptied
	// just long enough ago to hold the right number now.
	refillTime := time.Duration(math.Ceil(tokens * float64(t.interval)))
	refunded := t.newBucket()
	refunded.AllowN(now.Add(-refillTime), t.burst)
	t.buckets[t.indexOf(key)] = refunded
}

func (t *Throttle) indexOf(key string) uint64 { return maphash.String(t.seed, key) % maxBuckets }

func (t *Throttle) newBucket() *rate.Limiter { return rate.NewLimiter(rate.Every(t.interval), t.burst) }

func (t *Throttle) bucketOf(key string) *rate.Limiter {
	index := t.indexOf(key)
	if t.buckets[index] == nil {
		t.buckets[index] = t.newBucket()
	}
	return t.buckets[index]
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
