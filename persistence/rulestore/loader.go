package rulestore

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/sim"
)

// ErrNoGame means that this program was built without a game.
var ErrNoGame = errors.New("this program does not have the game")

// ErrUnloadable means that this build cannot compile some rule files, for example because they use a
// component that it lacks.
var ErrUnloadable = errors.New("this build cannot load the rules")

// maxCached limits the compiled versions in a Loader's cache, since every saved edit of a rule file
// makes a new one.
const maxCached = 32

// A Loader compiles stored rule files for one program's games, and knows which rules are active.
// A program's "own" rules are those that it was built or started with. It is safe for concurrent use.
type Loader struct {
	store *Store
	// games names the program's games. The first is the default.
	games []string

	current atomic.Pointer[selection]
	// selecting is held while the next selection is being made.
	selecting sync.Mutex

	cacheMu sync.Mutex
	cache   map[string]*Version // by key
}

// NewLoader returns a loader for a program whose own rules are these. They are the active rules until
// Refresh finds that others were pushed.
func (s *Store) NewLoader(games []*sim.Rules) *Loader {
	l := &Loader{store: s, cache: map[string]*Version{}}
	first := &selection{active: &Active{}, sources: map[string]Source{}, own: map[string]*Version{}}
	for _, game := range games {
		version := versionOf(game)
		description := game.Describe()
		first.active.add(version)
		first.own[description.Name] = version
		first.sources[description.Name] = Source{Key: version.Key}
		l.games = append(l.games, description.Name)
	}
	if len(l.games) > 0 {
		first.active.Default = l.games[0]
	}
	l.current.Store(first)
	return l
}

// StoreOwn stores the program's own rules, so that other nodes can take over its battles. On a full
// disk it waits for room.
func (l *Loader) StoreOwn(ctx context.Context) error {
	own := l.current.Load().own
	for _, game := range l.games {
		put := func(ctx context.Context) error { return l.store.putVersion(ctx, own[game]) }
		err := put(ctx)
		if errors.Is(err, streams.ErrFull) {
			zerolog.Ctx(ctx).Warn().Err(err).Msg("waiting for storage")
			err = streams.RetryEvenIfFull(ctx, put)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Version returns a game's rules with a key, or its active rules if the key is empty. If it cannot
// load them it fails, and never substitutes other rules.
func (l *Loader) Version(ctx context.Context, game, key string) (*Version, error) {
	current := l.current.Load()
	own := current.own[game]
	active := current.active.Version(game)
	switch {
	case own == nil:
		return nil, fmt.Errorf("%w %.70q", ErrNoGame, game)
	case active != nil && (key == "" || key == active.Key):
		return active, nil
	case key == "":
		return nil, fmt.Errorf("%s is withheld: %s", game, current.sources[game].LoadError)
	}
	return l.load(ctx, own, key)
}

// load returns the version with a key, compiled with the components of the program's own version.
func (l *Loader) load(ctx context.Context, own *Version, key string) (*Version, error) {
	if key == own.Key {
		return own, nil
	}
	if version := l.cached(key); version != nil {
		return version, nil
	}
	files, err := l.store.Files(ctx, key)
	if err != nil {
		return nil, err
	}
	if files == nil {
		return nil, errors.New("the rule files are not in storage")
	}
	// A studio's component may panic on unexpected settings. Every node loads a push, so such a panic
	// would otherwise take down the whole cluster.
	version := &Version{Key: key}
	err = panics.Catch(func() (err error) {
		version.Rules, err = own.With(files)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnloadable, err)
	}
	l.addToCache(version)
	return version, nil
}

func (l *Loader) cached(key string) *Version {
	l.cacheMu.Lock()
	defer l.cacheMu.Unlock()
	return l.cache[key]
}

func (l *Loader) addToCache(version *Version) {
	l.cacheMu.Lock()
	defer l.cacheMu.Unlock()
	if len(l.cache) == maxCached {
		clear(l.cache)
	}
	l.cache[version.Key] = version
}
