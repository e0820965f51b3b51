package node

import (
	"context"
	"errors"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/rulestore"
)

// A node withholds a game if it cannot load the rules that were pushed for it, as may happen during an
// upgrade. It goes on serving its other games.

// updateGames makes heartbeats name only the games that the node serves, so that it is sent no battle of a
// game that it withholds.
func (n *node) updateGames() {
	n.self.Games = []string{}
	for _, game := range n.RuleLoader.Active().Games {
		n.self.Games = append(n.self.Games, game.Name)
	}
}

// defersTo reports whether the node should leave a role to another node, which serves all of this node's
// games and also one that this node withholds.
func (n *node) defersTo(role string) bool {
	active := n.RuleLoader.Active()
	if len(active.Withheld) == 0 {
		return false
	}
	return slices.ContainsFunc(n.view().ReadyNodes(role), func(other wire.NodeInfo) bool {
		has := func(game string) bool { return slices.Contains(other.Games, game) }
		lacks := func(game string) bool { return !has(game) }
		return other.ID != n.self.ID &&
			slices.ContainsFunc(active.Withheld, has) && !slices.ContainsFunc(n.self.Games, lacks)
	})
}

// tryRules returns why this build cannot load a stored rules version. It returns "" if it can, and also if
// storage could not be read.
func tryRules(ctx context.Context, loader *rulestore.Loader, game, key string) string {
	if _, err := loader.Version(ctx, game, key); errors.Is(err, rulestore.ErrUnloadable) {
		return err.Error()
	}
	return ""
}
