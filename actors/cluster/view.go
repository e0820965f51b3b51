package cluster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
)

// A View is the cluster as one node saw it at one moment. Nobody changes it.
type View struct {
	Self string
	// Nodes is ordered by id, and includes the node itself and those that are down.
	Nodes []wire.Heartbeat
	// BeatsListened counts the beats for which the node has been listening without a break.
	BeatsListened int
}

// NameOf returns the name in a node's id.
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

// IsDead reports whether a node may be taken for dead: it fell silent, it has
// been started again, or nothing has been heard of it in all the time that it should have spoken.
func (v *View) IsDead(id string) bool {
	if node := v.Find(id); node != nil {
		return node.State == wire.NodeDown
	}
	restarted := slices.ContainsFunc(v.Nodes, func(n wire.Heartbeat) bool { return n.Name == NameOf(id) && n.State != wire.NodeDown })
	return restarted || v.hasHeardAll()
}

// hasHeardAll reports whether the node has listened for as long as any living node takes to speak.
func (v *View) hasHeardAll() bool { return v.BeatsListened >= downAfter+grace }

// WaitingForWorkers reports whether the node knows none that runs battles, but has not listened for long enough to be sure.
func (v *View) WaitingForWorkers() bool {
	return !v.hasHeardAll() && len(v.ReadyNodes(wire.RoleBattle)) == 0
}

// OwnedError is the refusal to claim a log whose owner, with this id, seems to be alive.
type OwnedError string

func (h OwnedError) Error() string {
	return fmt.Sprintf("the node %s still owns it", NameOf(string(h)))
}

// CheckClaim returns nil if this node may claim the log whose last record is given, or else Held.
func (v *View) CheckClaim(last *persistence.Record) error {
	if last == nil || last.Kind == persistence.Released || last.Kind == persistence.Quarantined || last.Owner == v.Self || v.IsDead(last.Owner) {
		return nil
	}
	return OwnedError(last.Owner)
}

// CheckLobbyClaim is Vacant for the lobby's log, which a node that is draining and has lost its lobby will not take again.
func (v *View) CheckLobbyClaim(last *persistence.Record) error {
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

// Gateways returns the URLs that take players, least loaded first.
func (v *View) Gateways() (urls []string) {
	nodes := v.ReadyNodes(wire.RoleGateway)
	slices.SortStableFunc(nodes, func(a, b wire.NodeInfo) int {
		switch {
		case a.Overloaded && !b.Overloaded:
			return 1
		case b.Overloaded && !a.Overloaded:
			return -1
		}
		return cmp.Compare(a.Players*max(b.Cores, 1), b.Players*max(a.Cores, 1))
	})
	for _, n := range nodes {
		if n.Players < n.MaxPlayers && !slices.Contains(urls, n.URL) {
			urls = append(urls, n.URL)
		}
	}
	return urls
}
