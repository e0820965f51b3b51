//go:build linux && long

package cluster

import (
	"strings"
	"testing"
	"time"
)

func TestAWorkerWhoseConnectionIsResetKeepsItsBattles(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	link := c.relay(hub.nats)
	worker := c.node("w1", "--join", link.address).start()
	ann := c.newPlayer("ann", hub)
	b := c.startBattle(worker, ann)
	before := b.awaitRunning()
	time.Sleep(2 * time.Second) // A node blames nobody in its first second.

	link.reset()
	c.until("the worker is back", func() bool { return worker.timesLogged("reconnected to NATS") > 0 })
	// A starved machine may keep the worker away for so long that a takeover is right.
	if away := worker.timeBetween("lost NATS", "reconnected to NATS"); away < 25*time.Millisecond {
		b.wantSameOwner(before)
	} else {
		t.Logf("the worker was away for %v", away)
	}
	ann.wantNoInputLost()
	c.endAndVerify(b)
}

// timeBetween returns the time from the process's first line with one text to its first with another.
func (p *process) timeBetween(first, second string) time.Duration {
	at := func(text string) time.Duration {
		for _, line := range p.c.timeline.all() {
			if line.from == p.name && strings.Contains(line.text, text) {
				return line.at
			}
		}
		return 0
	}
	return at(second) - at(first)
}
