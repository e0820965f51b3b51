package cluster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// A View is the cluster as one node saw it at one moment. It is immutable, so any goroutine may read it.
type View struct {
	// Self is the id of the node whose view it is.
	Self string
	// Nodes is ordered by id, and includes the node itself and those that are down.
	Nodes []wire.Heartbeat
	// Left has the ids of the nodes that have lately shut down in good order.
	Left []string
	// BeatsListened counts the beats for which the node has been listening without interruption.
	BeatsListened int
}

// NameOf returns the name in a node's id. An id is a name, a dot, and a suffix that is new each time
// the process starts.
func NameOf(id string) string {
	name, _, _ := strings.Cut(id, ".")
	return name
}

// Find returns the node with an id, or nil.
func (v *View) Find(id string) *wire.Heartbeat {
	if i := slices.IndexFunc(v.Nodes, func(n wire.Heartbeat) bool { return n.ID == id }); i >= 0 {
		return &v.Nodes[i]
	}
	return nil
}

// IsDead reports whether the node with an id may be treated as dead: it is down, it has restarted
// under another id, or this node has listened long enough and never heard it.
func (v *View) IsDead(id string) bool {
	if node := v.Find(id); node != nil {
		return node.State == wire.NodeDown
	}
	restarted := slices.ContainsFunc(v.Nodes, func(n wire.Heartbeat) bool {
		return n.Name == NameOf(id) && n.State != wire.NodeDown
	})
	return restarted || v.listenedLongEnough()
}

// HasOutlived reports whether the node with an id was heard by this node, or by a gateway that is still there.
func (v *View) HasOutlived(id string) bool {
	return slices.ContainsFunc(v.Nodes, func(n wire.Heartbeat) bool {
		isGateway := n.State != wire.NodeDown && slices.Contains(n.Roles, wire.RoleGateway)
		return n.ID == id || (isGateway || n.ID == v.Self) && slices.Contains(n.Departed, id)
	})
}

// listenedLongEnough reports whether every living node must have been heard by now.
func (v *View) listenedLongEnough() bool { return v.BeatsListened >= downAfterBeats+graceBeats }

// WaitingForWorkers reports whether no node with the battle role is known, but one may yet be heard.
func (v *View) WaitingForWorkers() bool {
	return !v.listenedLongEnough() && len(v.ReadyNodes(wire.RoleBattle)) == 0
}

// An OwnedError says that a log may not be claimed, because its owner seems to be alive. Its value
// is that owner's id.
type OwnedError string

func (e OwnedError) Error() string {
	return fmt.Sprintf("the node %s still owns it", NameOf(string(e)))
}

// CheckClaim returns nil if this node may claim the log that ends with the record last, and an
// OwnedError otherwise. last is nil for an empty log.
func (v *View) CheckClaim(last *fencedlog.Record) error {
	if last == nil || last.Kind == fencedlog.Released || last.Kind == fencedlog.Quarantined {
		return nil
	}
	if last.Owner == v.Self || v.IsDead(last.Owner) {
		return nil
	}
	return OwnedError(last.Owner)
}

// CheckLobbyClaim is CheckClaim for the lobby's log. It also allows the claim if the owner is alive
// but is draining and runs no lobby, because that node will never take the log again.
func (v *View) CheckLobbyClaim(last *fencedlog.Record) error {
	err := v.CheckClaim(last)
	if err != nil {
		if owner := v.Find(last.Owner); owner != nil && owner.State != wire.NodeReady && owner.LobbyEpoch == 0 {
			return nil
		}
	}
	return err
}

// ReadyNodes returns the nodes that take work in a role.
func (v *View) ReadyNodes(role string) (nodes []wire.NodeInfo) {
	for _, n := range v.Nodes {
		if n.State == wire.NodeReady && slices.Contains(n.Roles, role) {
			nodes = append(nodes, n.NodeInfo)
		}
	}
	return nodes
}

// LobbyEpoch returns the highest epoch of a lobby that a living node runs, or 0.
func (v *View) LobbyEpoch() (epoch uint32) {
	for _, n := range v.Nodes {
		epoch = max(epoch, n.LobbyEpoch)
	}
	return epoch
}

// Gateways returns the URLs of the gateways that have room for players, least loaded first.
func (v *View) Gateways() (urls []string) {
	nodes := v.ReadyNodes(wire.RoleGateway)
	slices.SortStableFunc(nodes, func(a, b wire.NodeInfo) int {
		switch {
		case a.Overloaded && !b.Overloaded:
			return 1
		case b.Overloaded && !a.Overloaded:
			return -1
		}
		// This compares players per core without dividing.
		return cmp.Compare(a.Players*max(b.Cores, 1), b.Players*max(a.Cores, 1))
	})
	for _, n := range nodes {
		if n.Players < n.MaxPlayers && !slices.Contains(urls, n.URL) {
			urls = append(urls, n.URL)
		}
	}
	return urls
}

// GatewayDisruptedSince reports whether, since an earlier view, a gateway has gone or come back, or may
// have lost messages.
func (v *View) GatewayDisruptedSince(before *View) bool {
	for i := range before.Nodes {
		was := &before.Nodes[i]
		if !slices.Contains(was.Roles, wire.RoleGateway) {
			continue
		}
		wasDown := was.State == wire.NodeDown
		is := v.Find(was.ID)
		if isDown := is == nil || is.State == wire.NodeDown; isDown != wasDown {
			return true
		}
		if is != nil && (is.Reconnects != was.Reconnects || is.ServersReached != was.ServersReached) {
			return true
		}
	}
	return false
}
