package node

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
)

// What nodes tell an operator. The JSON keys are those of `fogline admin`.
type (
	// A Census is what one node runs.
	Census = wire.NodeReport
	// Info describes a node.
	Info = wire.NodeInfo
	// BattleInfo describes a battle.
	BattleInfo = wire.BattleInfo
	// PlayerInfo describes a connected player.
	PlayerInfo = wire.PlayerInfo
	// ActorInfo describes an actor.
	ActorInfo = wire.ActorInfo
	// An Inspection is an actor's own account of its state.
	Inspection = wire.Inspection
	// Detail says what a census lists besides battles.
	Detail = wire.NodeQuery
)

// The states that an operator's tools act on.
const (
	// Down is the state of a node that does not answer.
	Down = wire.NodeDown
	// Quarantined is the state of a battle that waits for an operator.
	Quarantined = wire.BattleQuarantined
)

// surveyTimeout is how long a node that the others take for alive has to answer. It may first wait
// for a stuck actor, which must not make the whole node look down.
const surveyTimeout = inspectTimeout + time.Second

// Survey returns a census of every node, ordered by name. A node that the
// others know of and that does not answer is there too, as Down and with nothing listed.
func Survey(ctx context.Context, bus *actors.Bus, detail Detail) ([]*Census, error) {
	ctx, cancel := context.WithTimeout(ctx, surveyTimeout)
	defer cancel()
	all, err := actors.Gather(ctx, bus, wire.AllNodesSubject, &detail, func(answers []*Census) bool {
		return !slices.ContainsFunc(absent(answers), func(peer Info) bool { return peer.State != Down })
	})
	for _, peer := range absent(all) {
		peer.State = Down
		peer.HasLobby = false
		peer.Battles = 0
		peer.Players = 0
		peer.Cost = 0
		all = append(all, &Census{Node: peer})
	}
	slices.SortFunc(all, func(a, b *Census) int { return strings.Compare(a.Node.ID, b.Node.ID) })
	return all, err
}

// absent returns the nodes that answers name and that are not among them. A restarted node stands for its former self.
func absent(answers []*Census) (peers []Info) {
	present := map[string]bool{}
	for _, census := range answers {
		present[census.Node.Name] = true
	}
	for _, census := range answers {
		for _, peer := range census.Peers {
			i := slices.IndexFunc(peers, func(known Info) bool { return known.Name == peer.Name })
			if i >= 0 && peer.State != Down {
				peers[i] = peer
			} else if i < 0 && !present[peer.Name] {
				peers = append(peers, peer)
			}
		}
	}
	return peers
}

// Inspect asks an actor that a survey listed for its state.
func Inspect(ctx context.Context, bus *actors.Bus, actor ActorInfo) (*Inspection, error) {
	return actors.Request[Inspection](ctx, bus, wire.NodeSubject(actor.NodeID), &wire.Inspect{Kind: actor.Kind, ID: actor.ID})
}
