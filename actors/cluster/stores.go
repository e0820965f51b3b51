package cluster

import (
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

// When a storage node's process ends, its routes to the others close at once. One closed route proves nothing, since
// only that link may be broken. So the storage nodes ping each other, and each says which routes it has seen close. A
// node that a majority has lost is down, because it could store nothing even if it lived.

// maxAnswerAge is how lately a storage node must have answered for a closed route to count. NATS also closes a route
// that has been silent for seconds, and that says nothing about which end is at fault.
const maxAnswerAge = HeartbeatInterval

// A RouteWatch notices when the route to another storage node closes.
type RouteWatch struct{ answeredAt time.Time }

// Record takes the outcome of a ping, and reports whether the route has just closed.
func (r *RouteWatch) Record(answered bool, now time.Time) (closed bool) {
	closed = !answered && now.Sub(r.answeredAt) <= maxAnswerAge
	r.answeredAt = time.Time{}
	if answered {
		r.answeredAt = now
	}
	return closed
}

// StoresToWatch returns the ids of the other storage nodes, if this is one.
func (v *View) StoresToWatch() (ids []string) {
	if !v.Find(v.Self).IsStorageNode() {
		return nil
	}
	for _, n := range v.Nodes {
		if n.ID != v.Self && n.AnswersPings && n.State != wire.NodeDown && n.IsStorageNode() {
			ids = append(ids, n.ID)
		}
	}
	return ids
}

// RecordClosedRoute notes that this node's route to a storage node has closed, until that is heard again.
func (m *Membership) RecordClosedRoute(id string) {
	if p := m.peers[id]; p != nil {
		p.unrouted = true
	}
}

// Unrouted lists the storage nodes to which this node's route has just closed.
func (m *Membership) Unrouted() (ids []string) {
	for id, p := range m.peers {
		if p.unrouted && p.silentBeats < 2*downAfterBeats {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// MarkUnroutedStores marks as down the storage nodes that this one and enough others have lost. It reports whether
// that changed anything.
func (m *Membership) MarkUnroutedStores() (changed bool) {
	for id, p := range m.peers {
		if p.unrouted && !p.isDown() && !m.self.InMinority && m.hasMajorityLost(id) {
			p.markLost()
			p.failedPings = true
			changed = true
		}
	}
	return changed
}

func (m *Membership) hasMajorityLost(id string) bool {
	agreeing := 1
	for _, p := range m.peers {
		if p.IsStorageNode() && !p.isDown() && !p.unrouted && slices.Contains(p.Unrouted, id) {
			agreeing++
		}
	}
	return 2*agreeing > 1+len(m.storeNames)
}

// noteNewStore takes a storage node with a new name for the replacement of those that are gone. Storage is then
// whole again, and they no longer count as lost.
func (m *Membership) noteNewStore(name string) {
	maps.DeleteFunc(m.storeNames, func(known string, _ bool) bool { return !m.hasLivingStore(known) })
	clear(m.leftStores)
	m.storeNames[name] = true
}

func (m *Membership) hasLivingStore(name string) bool {
	for _, p := range m.peers {
		if p.Name == name && p.IsStorageNode() && !p.isDown() {
			return true
		}
	}
	return false
}

// HasLostTwoNodes reports whether this node has lost most of storage after one storage node was already known to be
// gone. Two that fall silent together prove nothing, because it looks the same when this node alone is cut off.
func (m *Membership) HasLostTwoNodes() bool {
	if !m.self.InMinority {
		return false
	}
	for id, p := range m.peers {
		if _, isBack := m.departed[id]; p.isKnownLost && m.storeNames[p.Name] && !isBack {
			return true
		}
	}
	return len(m.leftStores) > 0
}
