package persistence

import (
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
	// Editions has one for each game, the default first, and Games describes them in the same order.
	Editions []*Edition
	Games    []protocol.Game
}

// Edition returns a game's, or nil.
func (s *Shelf) Edition(game string) *Edition {
	if i := slices.IndexFunc(s.Games, func(g protocol.Game) bool { return g.Name == game }); i >= 0 {
		return s.Editions[i]
	}
	return nil
}

// A Source says where a node's rules for a game come from.
type Source struct {
	Key string `json:"key"`
	// Push is the number of the push that is in force, or 0 for the node's own rules.
	Push int `json:"push"`
	// Chosen is the cluster's choice, as the node last read it. If that is not Push, Refusal says why.
	Chosen  int    `json:"chosen"`
	Refusal string `json:"refusal,omitempty"`
}

// stock is a shelf and how it came about.
type stock struct {
	*Shelf
	sources map[string]Source // by game
	own     map[string]*Edition
	pushes  Pushes
}

// Shelf returns the rules in force: for each game those that were pushed, or else the node's own.
func (l *Library) Shelf() *Shelf { return l.stock.Load().Shelf }

// Sources returns each game's. The caller must not change them.
func (l *Library) Sources() map[string]Source { return l.stock.Load().sources }

// Refresh puts in force what the cluster has chosen since it was last called.
func (l *Library) Refresh(ctx context.Context) error {
	l.restocking.Lock()
	defer l.restocking.Unlock()
	pushes, err := l.store.Pushes(ctx)
	if err != nil {
		return fmt.Errorf("read the pushed rules: %w", err)
	}
	before := l.stock.Load()
	if maps.EqualFunc(pushes, before.pushes, func(a, b PushHistory) bool { return a.Chosen == b.Chosen }) {
		return nil
	}
	return l.restock(ctx, before.own, pushes)
}

// SetOwn replaces the node's own rules for one of its games. They are stored first, since a battle may name them at once.
func (l *Library) SetOwn(ctx context.Context, game *sim.Rules) (changed bool, err error) {
	l.restocking.Lock()
	defer l.restocking.Unlock()
	before, edition, name := l.stock.Load(), editionOf(game), game.Describe().Name
	if before.own[name].Key == edition.Key {
		return false, nil
	}
	if err := l.store.shelve(ctx, edition); err != nil {
		return false, err
	}
	own := maps.Clone(before.own)
	own[name] = edition
	return true, l.restock(ctx, own, before.pushes)
}

func (l *Library) restock(ctx context.Context, own map[string]*Edition, pushes Pushes) error {
	before := l.Shelf()
	next := &stock{Shelf: &Shelf{}, sources: map[string]Source{}, own: own, pushes: pushes}
	for _, game := range before.Games {
		edition, source, err := l.choose(ctx, own[game.Name], pushes[game.Name])
		if err != nil {
			return err
		}
		next.Editions, next.Games = append(next.Editions, edition), append(next.Games, edition.Describe())
		next.sources[game.Name] = source
	}
	// Actors know a change by the pointer.
	if slices.EqualFunc(before.Editions, next.Editions, func(a, b *Edition) bool { return a.Key == b.Key }) {
		next.Shelf = before
	}
	l.stock.Store(next)
	return nil
}

// choose goes back from the chosen push to the first that this build can take. So a node
// that refuses one keeps what it had, and has the same again after a restart.
func (l *Library) choose(ctx context.Context, own *Edition, history PushHistory) (*Edition, Source, error) {
	source := Source{Key: own.Key, Chosen: history.Chosen}
	for push := history.Push(history.Chosen); push != nil; push = history.Push(push.Replaced) {
		edition, err := l.fetch(ctx, own, push.Key)
		if _, unfit := errors.AsType[unfit](err); !unfit {
			source.Key, source.Push = push.Key, push.Number
			return edition, source, err
		}
		if source.Refusal == "" {
			source.Refusal = err.Error()
		}
	}
	return own, source, nil
}
