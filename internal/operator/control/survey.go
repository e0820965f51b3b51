// Package control sends an operator's queries and orders to nodes, battles and players over the bus.
//
// It works with whole ids, checks no scope and writes no audit log. Anything that acts for an
// operator or an API key must therefore go through package operator, which adds all three.
// The nodes' side of these messages is in actors/node.
package control

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
)

// surveyTimeout is how long a live node has to answer. A node waits up to 2 s for a stuck actor
// before it answers, and that must not make the whole node look down.
const surveyTimeout = 3 * time.Second

// Survey returns a report from every node, ordered by name. A node that the others know of but
// that does not answer is included, marked as down and with nothing listed.
func Survey(ctx context.Context, bus *actors.Bus, query wire.NodeQuery) ([]*wire.NodeReport, error) {
	ctx, cancel := platform.WithTimeout(ctx, surveyTimeout)
	defer cancel()
	reports, err := actors.Gather(ctx, bus, wire.AllNodesSubject, &query, allLiveNodesAnswered)
	for _, peer := range missingNodes(reports) {
		peer.State = wire.NodeDown
		peer.HasLobby = false
		peer.Battles = 0
		peer.Players = 0
		peer.Cost = 0
		reports = append(reports, &wire.NodeReport{Node: peer})
	}
	slices.SortFunc(reports, func(a, b *wire.NodeReport) int { return strings.Compare(a.Node.ID, b.Node.ID) })
	return reports, err
}

func allLiveNodesAnswered(reports []*wire.NodeReport) bool {
	return !slices.ContainsFunc(missingNodes(reports), func(peer wire.NodeInfo) bool {
		return peer.State != wire.NodeDown
	})
}

// missingNodes returns the nodes that the reports name as peers but that sent no report themselves.
// It compares names, not ids, so a node that has restarted under a new id is not missing.
func missingNodes(reports []*wire.NodeReport) []wire.NodeInfo {
	answered := map[string]bool{}
	for _, report := range reports {
		answered[report.Node.Name] = true
	}
	var missing []wire.NodeInfo
	for _, report := range reports {
		for _, peer := range report.Peers {
			i := slices.IndexFunc(missing, func(known wire.NodeInfo) bool { return known.Name == peer.Name })
			if i >= 0 && peer.State != wire.NodeDown {
				missing[i] = peer // One node that still hears the peer is reason to wait for it.
			} else if i < 0 && !answered[peer.Name] {
				missing = append(missing, peer)
			}
		}
	}
	return missing
}

// Inspect returns the state of an actor that a survey listed.
func Inspect(ctx context.Context, bus *actors.Bus, actor wire.ActorInfo) (*wire.Inspection, error) {
	query := &wire.Inspect{Kind: actor.Kind, ID: actor.ID}
	return actors.Request[wire.Inspection](ctx, bus, wire.NodeSubject(actor.NodeID), query)
}
