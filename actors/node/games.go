package node

import (
	"context"
	"errors"
	"slices"

	"github.com/fogline/fogline/persistence/rulestore"
)

// followRules has heartbeats name only the games that the node serves, so that it gets no battle of one that
// it withholds.
func (n *node) followRules() {
	n.self.Games = []string{}
	for _, game := range n.Library.Active().Games {
		n.self.Games = append(n.self.Games, game.Name)
	}
}

// defersTo reports whether the node should leave a role to another, which serves all of its games and one that
// it withholds. With no such node it keeps the role, for the sake of its other games.
func (n *node) defersTo(role string) bool {
	shelf := n.Library.Active()
	if len(shelf.Withheld) == 0 {
		return false
	}
	return slices.ContainsFunc(n.view().ReadyNodes(role), func(other Info) bool {
		has := func(game string) bool { return slices.Contains(other.Games, game) }
		lacks := func(game string) bool { return !has(game) }
		return other.ID != n.self.ID &&
			slices.ContainsFunc(shelf.Withheld, has) && !slices.ContainsFunc(n.self.Games, lacks)
	})
}

// tryRules returns why this build cannot load a game's stored rules, or "" if nothing is known against them.
func tryRules(ctx context.Context, library *rulestore.Loader, game, key string) string {
	if _, err := library.Version(ctx, game, key); errors.Is(err, rulestore.ErrUnloadable) {
		return err.Error()
	}
	return ""
}
