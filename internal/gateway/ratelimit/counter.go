package ratelimit

import "sync"

// A Counter counts what each key holds at present, such as open connections, and forgets the keys
// that hold nothing. Its zero value is ready to use.
type Counter struct {
	mu     sync.Mutex
	counts map[string]int
}

// Add adds n, which may be negative, and returns the key's new count.
func (c *Counter) Add(key string, n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	c.counts[key] += n
	if c.counts[key] == 0 {
		delete(c.counts, key)
	}
	return c.counts[key]
}

// Count returns what a key holds.
func (c *Counter) Count(key string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.counts[key]
}
