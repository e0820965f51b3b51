package rulestore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/wordlist"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// Active is the rules that a node uses for new battles and for prices. It is immutable: a change of
// rules makes a new Active, so actors notice a change by comparing pointers.
type Active struct {
	// Versions has the rules of each game that the node serves.
	Versions []*Version
	// Games describes the same games, in the same order.
	Games []protocol.Game
	// Withheld names the games that the node does not serve, because it cannot load their pushed rules.
	Withheld []string
	// Default is the game of a request that names none, even while that game is withheld.
	Default string
	// Words has the word lists of all the games that the node serves.
	Words wordlist.List
}

// add serves another game.
func (a *Active) add(version *Version) {
	a.Versions = append(a.Versions, version)
	a.Games = append(a.Games, version.Describe())
	words := version.Words()
	level := wordlist.Masked
	if words.Refuse {
		level = wordlist.Refused
	}
	a.Words.Add(level, words.Banned...)
	a.Words.Add(wordlist.Reserved, words.Reserved...)
	a.Words.Allow(words.Allowed...)
}

// Unavailable returns the error for a player who asks for a withheld game, or nil for any other game.
// An empty name means the default game.
func (a *Active) Unavailable(game string) *protocol.Error {
	game = cmp.Or(game, a.Default)
	if !slices.Contains(a.Withheld, game) {
		return nil
	}
	return &protocol.Error{
		Code:    protocol.ErrorUnavailable,
		Message: game + " is not available just now; try again later",
	}
}

// Version returns a game's rules, or nil if the node does not serve that game.
func (a *Active) Version(game string) *Version {
	if i := slices.IndexFunc(a.Games, func(g protocol.Game) bool { return g.Name == game }); i >= 0 {
		return a.Versions[i]
	}
	return nil
}

// A Source says where a node's active rules for a game come from.
type Source struct {
	// Key is that of the rule files. It is empty while the game is withheld.
	Key string `json:"key"`
	// Push is the number of the active push, or 0 for the node's own rules.
	Push int `json:"push"`
	// Chosen is the number of the push that the cluster has chosen, as the node last read it.
	Chosen int `json:"chosen"`
	// LoadError says why the node cannot load the chosen rules, if it cannot.
	LoadError string `json:"refusal,omitempty"`
}

// A selection is the active rules, together with what they were selected from.
type selection struct {
	own    map[string]*Version // by game
	pushes Pushes
	// pushesError is why the pushes could not be read. Every game is withheld then.
	pushesError error

	active  *Active
	sources map[string]Source // by game
	// incomplete is set if a game is withheld because storage failed, so that Refresh must try again.
	incomplete bool
}

// Active returns the active rules: for each game the chosen push or, if there is none, the node's own.
func (l *Loader) Active() *Active { return l.current.Load().active }

// Sources returns the source of each game's rules. The caller must not change the map.
func (l *Loader) Sources() map[string]Source { return l.current.Load().sources }

// Refresh reads the cluster's choice of pushes, and activates whatever has changed.
func (l *Loader) Refresh(ctx context.Context) error {
	platform.Lock(ctx, &l.selecting)
	defer l.selecting.Unlock()
	pushes, readErr := l.store.Pushes(ctx)
	if readErr != nil {
		readErr = fmt.Errorf("read the pushed rules: %w", readErr)
	}
	previous := l.current.Load()
	sameChoice := func(a, b PushHistory) bool { return a.Chosen == b.Chosen }
	if readErr == nil && !previous.incomplete && maps.EqualFunc(pushes, previous.pushes, sameChoice) {
		return nil
	}
	if err := l.activate(ctx, &selection{own: previous.own, pushes: pushes, pushesError: readErr}); err != nil {
		return err
	}
	return readErr
}

// SetOwn replaces the node's own rules for one of its games. It stores them before it activates them,
// because a battle may refer to them at once.
func (l *Loader) SetOwn(ctx context.Context, game *sim.Rules) (changed bool, err error) {
	platform.Lock(ctx, &l.selecting)
	defer l.selecting.Unlock()
	previous := l.current.Load()
	version := versionOf(game)
	name := game.Describe().Name
	if previous.own[name].Key == version.Key {
		return false, nil
	}
	if err := l.store.putVersion(ctx, version); err != nil {
		return false, err
	}
	own := maps.Clone(previous.own)
	own[name] = version
	return true, l.activate(ctx, &selection{own: own, pushes: previous.pushes, pushesError: previous.pushesError})
}

// activate loads each game's chosen rules into next, and makes it current. A game whose rules do not
// load is withheld, so activate fails only if ctx ends.
func (l *Loader) activate(ctx context.Context, next *selection) error {
	previous := l.Active()
	active := &Active{Games: []protocol.Game{}, Default: previous.Default}
	next.sources = map[string]Source{}
	for _, game := range l.games {
		chosen := next.pushes[game].Chosen
		version, err := l.loadChosen(ctx, next, game)
		if ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
		if err != nil {
			active.Withheld = append(active.Withheld, game)
			next.sources[game] = Source{Chosen: chosen, LoadError: err.Error()}
			next.incomplete = next.incomplete || !errors.Is(err, ErrUnloadable)
			continue
		}
		active.add(version)
		next.sources[game] = Source{Key: version.Key, Push: chosen, Chosen: chosen}
	}
	// Actors compare pointers, so the pointer must stay the same if the rules do.
	if slices.EqualFunc(previous.Versions, active.Versions, func(a, b *Version) bool { return a.Key == b.Key }) {
		active = previous
	}
	next.active = active
	l.current.Store(next)
	return nil
}

// loadChosen returns the rules that the cluster has chosen for a game. It must not fall back to other
// rules, because this node's prices and battles would then differ from the other nodes'.
func (l *Loader) loadChosen(ctx context.Context, from *selection, game string) (*Version, error) {
	if from.pushesError != nil {
		return nil, from.pushesError
	}
	history := from.pushes[game]
	if history.Chosen == 0 {
		return from.own[game], nil
	}
	push := history.Push(history.Chosen)
	if push == nil {
		return nil, fmt.Errorf("push %d is not in the list of pushes", history.Chosen)
	}
	return l.load(ctx, from.own[game], push.Key)
}
