package ratelimit

import "sync"

// A Counter counts what each key holds now, and forgets those that hold nothing. Its zero value is ready to use.
type Counter struct {
	mu     sync.Mutex
	counts map[string]int
}

// Add returns the key's new count.
func (t *Counter) Add(key string, n int) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	t.counts[key] += n
	if t.counts[key] == 0 {
		delete(t.counts, key)
	}
	return t.counts[key]
}
