package actors

// A dispatcher runs a mailbox on a new goroutine whenever it has messages.
type dispatcher struct{}

// Throughput is how many messages a mailbox handles before it yields.
func (dispatcher) Throughput() int { return 300 }

// Schedule first grows the goroutine's stack. Every actor outgrows the initial
// one, and moving a stack costs far more once it is a dozen calls deep: an
// eighth of a busy node's CPU, since a player actor wakes on every tick.
func (dispatcher) Schedule(run func()) {
	go func() {
		growStack(0)
		run()
	}()
}

//go:noinline
func growStack(i int) byte {
	var room [2 << 10]byte
	return room[i]
}
