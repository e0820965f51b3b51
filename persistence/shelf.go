package persistence

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// A Shelf is the rules that are in force on a node. It never changes: a change of rules makes another.
type Shelf struct {
	// Versions has one for each game that the node serves, and Games describes them in the same order.
	Versions []*Edition
	Games    []protocol.Game
	// Withheld names the games that the node does not serve, because it cannot load their pushed rules.
	Withheld []string
	// Default is the game of a request that names none, even while that game is withheld.
	Default string
}

// Unavailable returns the refusal of a request for a game that is withheld, or nil. An empty name means the default.
func (s *Shelf) Unavailable(game string) *protocol.Error {
	game = cmp.Or(game, s.Default)
	if !slices.Contains(s.Withheld, game) {
		return nil
	}
	return &protocol.Error{Code: protocol.ErrorUnavailable, Message: game + " is not available just now; try again later"}
}

// Version returns a game's, or nil.
func (s *Shelf) Version(game string) *Edition {
	if i := slices.IndexFunc(s.Games, func(g protocol.Game) bool { return g.Name == game }); i >= 0 {
		return s.Versions[i]
	}
	return nil
}

// A Source says where a node's rules for a game come from.
type Source struct {
	// Key is empty while the game is withheld.
	Key string `json:"key"`
	// Push is the number of the push that is in force, or 0 for the node's own rules.
	Push int `json:"push"`
	// Chosen is the cluster's choice, as the node last read it. If the node cannot load it, Refusal says why.
	Chosen    int    `json:"chosen"`
	LoadError string `json:"refusal,omitempty"`
}

// stock is a shelf and how it came about.
type stock struct {
	*Shelf
	sources map[string]Source // by game
	own     map[string]*Edition
	pushes  Pushes
	// unreadable is why the list of pushes could not be read. No game's rules are known then.
	unreadable error
	// retry is set if storage failed to give some rules, so that the next refresh must ask again.
	retry bool
}

// Active returns the rules in force: for each game those that were pushed or, if none were, the node's own.
func (l *Library) Active() *Shelf { return l.stock.Load().Shelf }

// Sources returns each game's. The caller must not change them.
func (l *Library) Sources() map[string]Source { return l.stock.Load().sources }

// Refresh puts in force what the cluster has chosen since it was last called.
func (l *Library) Refresh(ctx context.Context) error {
	l.restocking.Lock()
	defer l.restocking.Unlock()
	pushes, err := l.store.Pushes(ctx)
	if err != nil {
		err = fmt.Errorf("read the pushed rules: %w", err)
	}
	before := l.stock.Load()
	sameChoice := func(a, b PushHistory) bool { return a.Chosen == b.Chosen }
	if err == nil && !before.retry && maps.EqualFunc(pushes, before.pushes, sameChoice) {
		return nil
	}
	return cmp.Or(l.restock(ctx, &stock{own: before.own, pushes: pushes, unreadable: err}), err)
}

// SetOwn replaces the node's own rules for one of its games. They are stored first, since a battle may name them at once.
func (l *Library) SetOwn(ctx context.Context, game *sim.Rules) (changed bool, err error) {
	l.restocking.Lock()
	defer l.restocking.Unlock()
	before := l.stock.Load()
	edition := editionOf(game)
	name := game.Describe().Name
	if before.own[name].Key == edition.Key {
		return false, nil
	}
	if err := l.store.shelve(ctx, edition); err != nil {
		return false, err
	}
	own := maps.Clone(before.own)
	own[name] = edition
	return true, l.restock(ctx, &stock{own: own, pushes: before.pushes, unreadable: before.unreadable})
}

// restock fills the shelf of next, and puts it in force. It fails only when ctx ends.
func (l *Library) restock(ctx context.Context, next *stock) error {
	before := l.Active()
	next.Shelf = &Shelf{Games: []protocol.Game{}, Default: before.Default}
	next.sources = map[string]Source{}
	for _, game := range l.games {
		chosen := next.pushes[game].Chosen
		edition, err := l.choose(ctx, next, game)
		if ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
		if err != nil {
			next.Withheld = append(next.Withheld, game)
			next.sources[game] = Source{Chosen: chosen, LoadError: err.Error()}
			next.retry = next.retry || !errors.Is(err, ErrUnloadable)
			continue
		}
		next.Versions = append(next.Versions, edition)
		next.Games = append(next.Games, edition.Describe())
		next.sources[game] = Source{Key: edition.Key, Push: chosen, Chosen: chosen}
	}
	// Actors know a change by the pointer.
	if slices.EqualFunc(before.Versions, next.Versions, func(a, b *Edition) bool { return a.Key == b.Key }) {
		next.Shelf = before
	}
	l.stock.Store(next)
	return nil
}

// choose returns the rules that the cluster has chosen for a game. No others may stand in for them,
// because this node's prices and battles would then differ from the other nodes'.
func (l *Library) choose(ctx context.Context, from *stock, game string) (*Edition, error) {
	if from.unreadable != nil {
		return nil, from.unreadable
	}
	history := from.pushes[game]
	if history.Chosen == 0 {
		return from.own[game], nil
	}
	push := history.Push(history.Chosen)
	if push == nil {
		return nil, fmt.Errorf("push %d is not in the list of pushes", history.Chosen)
	}
	return l.fetch(ctx, from.own[game], push.Key)
}
