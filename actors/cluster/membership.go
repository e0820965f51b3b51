// Package cluster works out from heartbeats which nodes are alive, which are overloaded, and where a
// battle should run. Its answers are only advice: a battle's fenced log decides who owns the battle.
//
// It reads no clock and does no I/O. The node actor feeds a [Membership] with heartbeats and shares
// the resulting [View], from which the lobby makes a [Placement]. A [Watch] finds a dead worker sooner
// than its heartbeats would. It is not API.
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

// A node measures another's silence in beats: the number of its own heartbeats that have come back
// to it through NATS since it last heard the other. So no clocks are compared, and a node that is
// frozen or disconnected does not count the others as silent.
const (
	// downAfterBeats is the silence after which a node counts as down.
	downAfterBeats = 6
	// graceBeats is added after this node's own interruption, since others may take longer to recover.
	graceBeats = 4
	// departedForBeats is how long a process is remembered once it has departed. It outlasts an election.
	departedForBeats = int(time.Minute / HeartbeatInterval)
	// forgetAfterBeats is the silence after which a node is dropped from the list.
	forgetAfterBeats = int(time.Hour / HeartbeatInterval)
)

// maxOwnGap is the longest normal gap between two of a node's own heartbeats. A longer one means
// that the node was frozen or disconnected.
const maxOwnGap = 3 * HeartbeatInterval

// Membership is what one node knows of the others.
type Membership struct {
	self  wire.Heartbeat
	peers map[string]*peer // by id
	// departed has the ids of the peers that have restarted or shut down, left those of only the latter, and
	// leftStores the names of the storage nodes among them. Each has this node's beat at that time.
	departed, left, leftStores map[string]uint64
	// storeNames has the names of the other storage nodes, dead or alive, unless they have been replaced.
	storeNames map[string]bool

	// These detect interruptions of this node itself.
	beatsListened int       // since the last interruption
	lastOwnAt     time.Time // when its own heartbeat last came back
	reconnects    uint64    // the NATS connection's count at that time
}

// A peer is another node, with its last heartbeat.
type peer struct {
	wire.Heartbeat
	silentBeats int  // negative while the peer has extra time
	extended    bool // whether extendDeadlines has given it extra time in this silence
	failedPings bool // whether this node's own pings have found it lost
	unrouted    bool // whether this node's route to it has closed
	// isKnownLost is set if it was found lost by nodes that still had a majority.
	isKnownLost bool
}

func (p *peer) isDown() bool { return p.silentBeats >= downAfterBeats }

func (p *peer) markLost() {
	p.silentBeats = downAfterBeats
	p.isKnownLost = true
}

// NewMembership returns the Membership of a node that has heard no other yet.
func NewMembership(self wire.Heartbeat) *Membership {
	return &Membership{
		self: self, peers: map[string]*peer{}, storeNames: map[string]bool{},
		departed: map[string]uint64{}, left: map[string]uint64{}, leftStores: map[string]uint64{},
	}
}

// RecordPeer takes another node's heartbeat, and reports whether that node is new.
func (m *Membership) RecordPeer(beat *wire.Heartbeat) (isNew bool) {
	if beat.State == wire.NodeLeft {
		delete(m.peers, beat.ID)
		m.departed[beat.ID] = m.self.Beat
		m.left[beat.ID] = m.self.Beat
		if beat.IsStorageNode() {
			m.leftStores[beat.Name] = m.self.Beat
		}
		return false
	}
	isNew = m.peers[beat.ID] == nil
	if isNew {
		m.noteRestart(beat.Name)
	}
	m.peers[beat.ID] = &peer{Heartbeat: *beat}
	if beat.IsStorageNode() && !m.storeNames[beat.Name] {
		m.noteNewStore(beat.Name)
	}
	return isNew
}

// noteRestart is called before a new process of a node is listed.
func (m *Membership) noteRestart(name string) {
	delete(m.leftStores, name)
	for id, p := range m.peers {
		if p.Name == name {
			m.departed[id] = m.self.Beat
		}
	}
}

// Departed lists the peers that have lately restarted or shut down.
func (m *Membership) Departed() []string { return slices.Sorted(maps.Keys(m.departed)) }

// RecordFailedPings marks a worker as down because this node's Watch has found it lost. It reports
// whether it did so, which it does not if this node has reconnected since its last heartbeat.
func (m *Membership) RecordFailedPings(id string, reconnects uint64) bool {
	p := m.peers[id]
	if p == nil || p.isDown() || reconnects != m.reconnects {
		return false
	}
	p.markLost()
	p.failedPings = true
	return true
}

// Lost lists the nodes that have just failed this node's pings. Several heartbeats repeat each, in case
// one is lost.
func (m *Membership) Lost() (lost []wire.LostNode) {
	for id, p := range m.peers {
		if p.failedPings && p.isDown() && p.silentBeats < 2*downAfterBeats {
			lost = append(lost, wire.LostNode{ID: id, Beat: p.Beat})
		}
	}
	slices.SortFunc(lost, func(a, b wire.LostNode) int { return strings.Compare(a.ID, b.ID) })
	return lost
}

// RecordLost marks as down the nodes that a peer's heartbeat lists as lost, unless they have been heard
// since. It reports whether that changed anything.
func (m *Membership) RecordLost(beat *wire.Heartbeat) (changed bool) {
	for _, lost := range beat.Lost {
		if p := m.peers[lost.ID]; p != nil && !p.isDown() && p.Beat <= lost.Beat && !beat.InMinority {
			p.markLost()
			changed = true
		}
	}
	return changed
}

// RecordOwn takes the node's own heartbeat as it comes back from NATS, and the connection's count of
// reconnections. It reports whether that was a regular beat, rather than an extra heartbeat that
// announced a change. Only regular beats add to the peers' silence.
func (m *Membership) RecordOwn(beat *wire.Heartbeat, now time.Time, reconnects uint64) bool {
	isExtra := beat.Beat == m.self.Beat
	m.self = *beat
	if isExtra {
		return false
	}
	interrupted := now.Sub(m.lastOwnAt) > maxOwnGap || reconnects != m.reconnects || beat.InMinority
	m.lastOwnAt = now
	m.reconnects = reconnects
	m.beatsListened++
	if interrupted {
		m.beatsListened = 0
	}
	m.extendDeadlines()
	m.countSilence(interrupted)
	m.forgetDeadPeers()
	return true
}

// countSilence adds a beat to each peer's silence, or starts the count again if the silence may be
// due to this node's own trouble.
func (m *Membership) countSilence(interrupted bool) {
	for _, p := range m.peers {
		// A node may mark its peers down just before it finds that it is the one in the minority.
		wronglyDown := m.self.InMinority && p.silentBeats < downAfterBeats+graceBeats
		if interrupted && !p.isDown() || wronglyDown {
			p.silentBeats = -graceBeats
		} else {
			p.silentBeats++
			p.isKnownLost = p.isKnownLost || !m.self.InMinority && p.silentBeats >= downAfterBeats+graceBeats
		}
	}
}

// forgetDeadPeers drops the peers that have been down for long, or have restarted under a new id.
func (m *Membership) forgetDeadPeers() {
	livingNames := map[string]bool{m.self.Name: true}
	for _, p := range m.peers {
		if !p.isDown() {
			livingNames[p.Name] = true
		}
	}
	maps.DeleteFunc(m.peers, func(_ string, p *peer) bool {
		return p.silentBeats >= forgetAfterBeats || p.isDown() && livingNames[p.Name]
	})
	olderThan := func(beats int) func(string, uint64) bool {
		return func(_ string, at uint64) bool { return m.self.Beat-at >= uint64(beats) }
	}
	maps.DeleteFunc(m.departed, olderThan(departedForBeats))
	maps.DeleteFunc(m.left, olderThan(departedForBeats))
	maps.DeleteFunc(m.leftStores, olderThan(forgetAfterBeats))
}

// extendDeadlines doubles the time allowed to a peer that fell silent together with the storage node
// that it is connected to. Such a peer is probably alive: it needs about as long as everybody else
// to notice that its server has died, and then connects to another.
func (m *Membership) extendDeadlines() {
	fallingSilent := map[string]bool{} // by name
	for _, p := range m.peers {
		// A node that has just restarted is listed twice, and its clients fell silent with the old process.
		fallingSilent[p.Name] = fallingSilent[p.Name] || p.silentBeats >= downAfterBeats/2
	}
	for _, p := range m.peers {
		nearlyDown := p.silentBeats == downAfterBeats-1
		if nearlyDown && !p.extended && !p.IsStorageNode() && fallingSilent[p.NATSServer] {
			p.silentBeats -= downAfterBeats
			p.extended = true
		}
	}
}

// View returns what is known at this moment. Later calls on the Membership do not change it.
func (m *Membership) View() *View {
	v := &View{Self: m.self.ID, BeatsListened: m.beatsListened, Nodes: []wire.Heartbeat{m.self}}
	v.Left = slices.Sorted(maps.Keys(m.left))
	v.Nodes[0].Departed = m.Departed() // Its last heartbeat may be too old for that.
	for _, p := range m.peers {
		node := p.Heartbeat
		if p.isDown() {
			node.State = wire.NodeDown
			node.LobbyEpoch = 0
			node.HasLobby = false
		}
		v.Nodes = append(v.Nodes, node)
	}
	slices.SortFunc(v.Nodes, func(a, b wire.Heartbeat) int { return strings.Compare(a.ID, b.ID) })
	return v
}
