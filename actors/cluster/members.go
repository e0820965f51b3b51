// Package cluster works out from heartbeats who is alive, and where a battle
// should run. It only guides: a battle's log is what decides who owns it.
package cluster

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

// HeartbeatInterval is the time between two heartbeats.
const HeartbeatInterval = 250 * time.Millisecond

// These count a node's own heartbeats as they come back to it. No clock is
// compared with another, and a node that is cut off or frozen counts nothing.
const (
	downAfter = 6
	// grace is added after a break, from which others may take longer to come back.
	grace       = 4
	forgetAfter = int(time.Hour / HeartbeatInterval)
)

// A gap this long between two of its own heartbeats means that a node was frozen or cut off.
const longestGap = 3 * HeartbeatInterval

// Membership is one node's knowledge of the others.
type Membership struct {
	self  wire.Heartbeat
	peers map[string]*peer
	// unbroken counts its own heartbeats since the last break.
	unbroken   int
	lastEcho   time.Time
	reconnects uint64
}

type peer struct {
	wire.Heartbeat
	silent  int
	excused bool
}

// NewMembership returns the knowledge of a node that has heard nobody.
func NewMembership(self wire.Heartbeat) *Membership {
	return &Membership{self: self, peers: map[string]*peer{}}
}

// RecordPeer takes another node's heartbeat, and reports whether that node is new.
func (m *Membership) RecordPeer(beat *wire.Heartbeat) (isNew bool) {
	if beat.State == wire.NodeLeft {
		delete(m.peers, beat.ID)
		return false
	}
	isNew = m.peers[beat.ID] == nil
	m.peers[beat.ID] = &peer{Heartbeat: *beat}
	return isNew
}

// RecordOwn takes the node's own heartbeat, back from NATS, with its link's count
// of reconnections. It reports whether that was a new beat.
func (m *Membership) RecordOwn(beat *wire.Heartbeat, now time.Time, reconnects uint64) bool {
	repeated := beat.Beat == m.self.Beat
	m.self = *beat
	if repeated {
		return false
	}
	broken := now.Sub(m.lastEcho) > longestGap || reconnects != m.reconnects || beat.InMinority
	m.lastEcho = now
	m.reconnects = reconnects
	m.unbroken++
	if broken {
		m.unbroken = 0
	}
	m.excuse()
	living := map[string]bool{m.self.Name: true}
	for _, p := range m.peers {
		// A node may miss its peers a moment before it finds that it is the one that is cut off.
		if broken && p.silent < downAfter || beat.InMinority && p.silent < downAfter+grace {
			p.silent = -grace
		} else {
			p.silent++
		}
		living[p.Name] = living[p.Name] || p.silent < downAfter
	}
	maps.DeleteFunc(m.peers, func(_ string, p *peer) bool {
		return p.silent >= forgetAfter || p.silent >= downAfter && living[p.Name]
	})
	return true
}

// excuse gives twice the time to a node that fell silent together with the
// storage node that it speaks through. It needs about as long to notice as the others do, and will then dial another.
func (m *Membership) excuse() {
	fading := map[string]bool{}
	for _, p := range m.peers {
		fading[p.Name] = p.silent >= downAfter/2
	}
	for _, p := range m.peers {
		if p.silent == downAfter-1 && !p.excused && p.NATSServer != p.Name && fading[p.NATSServer] {
			p.silent = p.silent - downAfter
			p.excused = true
		}
	}
}

// View returns what is known now. It shares nothing that Members will change.
func (m *Membership) View() *View {
	v := &View{Self: m.self.ID, BeatsListened: m.unbroken, Nodes: []wire.Heartbeat{m.self}}
	for _, p := range m.peers {
		node := p.Heartbeat
		if p.silent >= downAfter {
			node.State = wire.NodeDown
			node.LobbyEpoch = 0
			node.HasLobby = false
		}
		v.Nodes = append(v.Nodes, node)
	}
	slices.SortFunc(v.Nodes, func(a, b wire.Heartbeat) int { return strings.Compare(a.ID, b.ID) })
	return v
}
