package node

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/actors/wire"
)

// takesNewcomers reports whether a player who has no seat would be let in here.
func (n *node) takesNewcomers() bool {
	isGateway := slices.Contains(n.Roles, RoleGateway)
	return isGateway && n.handle.Ready() && !n.self.Overloaded && n.self.Players < n.MaxPlayers
}

// GatewaysWithRoom returns the URLs of the other gateways that last said that they take newcomers, those with
// the fewest players first. This node's own URL is among them if one of those is behind the same proxy.
func (h *Handle) GatewaysWithRoom() (urls []string) {
	view := h.view.Load()
	var open []*wire.Heartbeat
	for i := range view.Nodes {
		if other := &view.Nodes[i]; other.AcceptsPlayers && other.State == wire.NodeReady && other.ID != view.Self {
			open = append(open, other)
		}
	}
	slices.SortStableFunc(open, func(a, b *wire.Heartbeat) int { return cmp.Compare(a.Players, b.Players) })
	for _, other := range open {
		if !slices.Contains(urls, other.URL) {
			urls = append(urls, other.URL)
		}
	}
	return urls
}
