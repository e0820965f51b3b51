// Package network simulates machines, the TCP streams between them, and a NATS cluster on top.
//
// It promises what NATS does and no more. A message arrives at most once, and one publisher's messages
// arrive in order. A subscription takes effect only as it reaches each server. A request that nobody
// subscribes to is answered with "no responders", and a server forgets a connection's subscriptions as
// soon as it learns that the connection has closed. Servers do not route around a broken link.
//
// Start at [Network]. A [Conn] is the actors.Transport of one process.
package network

import (
	"time"

	"github.com/fogline/fogline/test/simulation/scheduler"
)

// A Network is the machines of one simulation.
type Network struct {
	// Tap, if set, sees each message as it is published, and returns the data to send in its place.
	Tap func(from *Conn, subject string, data []byte) []byte

	scheduler *scheduler.Scheduler
	// clusterSize is the number of NATS servers, including those that are down.
	clusterSize int
	servers     []*Server
	blocked     map[direction]int // by how many faults
	// stalled lists the streams that wait for a blocked link.
	stalled []*Stream
}

// A Machine runs one process at a time. Faults of the network belong to it, so they outlast a restart.
type Machine struct {
	Name string
	// Delay is the most that is added to the latency of each packet to or from the machine.
	Delay time.Duration
	// Loss is the share of its incoming NATS messages that are dropped, as they are for a slow consumer.
	Loss float64
}

type direction struct{ from, to *Machine }

// An Endpoint is a process on a machine.
type Endpoint struct {
	Machine *Machine
	Process *scheduler.Process
}

func (e Endpoint) responds() bool { return !e.Process.Frozen() && !e.Process.Crashed() }

// New returns a network whose NATS cluster will have that many servers.
func New(s *scheduler.Scheduler, clusterSize int) *Network {
	return &Network{scheduler: s, clusterSize: clusterSize, blocked: map[direction]int{}}
}

// Block holds up the packets from one machine to another, but not those that go the other way, until
// unblock is called.
func (n *Network) Block(from, to *Machine) (unblock func()) {
	link := direction{from, to}
	if from == to {
		return func() {}
	}
	n.blocked[link]++
	return func() {
		n.blocked[link]--
		if n.blocked[link] > 0 {
			return
		}
		delete(n.blocked, link)
		stalled := n.stalled
		n.stalled = nil
		for _, stream := range stalled {
			stream.scheduleArrival()
		}
	}
}

// carries reports whether packets get from one machine to another.
func (n *Network) carries(from, to *Machine) bool {
	return len(n.blocked) == 0 || n.blocked[direction{from, to}] == 0
}

// answers reports whether a ping from a machine to a process would come back.
func (n *Network) answers(from *Machine, to Endpoint) bool {
	return to.responds() && n.carries(from, to.Machine) && n.carries(to.Machine, from)
}

// latency returns how long one packet takes.
func (n *Network) latency(from, to *Machine) time.Duration {
	if from == to {
		return n.scheduler.Between(10*time.Microsecond, 100*time.Microsecond)
	}
	return n.scheduler.Between(100*time.Microsecond, 600*time.Microsecond+from.Delay+to.Delay)
}

// every calls f in a process at an interval, for as long as the process lives.
func every(p *scheduler.Process, interval time.Duration, f func()) {
	p.AfterFunc(interval, func() {
		f()
		every(p, interval, f)
	})
}
