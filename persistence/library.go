package persistence

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// maxKnown bounds the loaded editions that are kept at hand, since each saved edit makes one.
const maxKnown = 32

// A Library keeps every set of rule files that a battle has used, so that a battle keeps its
// rules on whichever node it runs, and knows which are in force. It is safe for concurrent use.
type Library struct {
	store *Store
	// games names the program's games, the default first.
	games []string
	stock atomic.Pointer[stock]
	// restocking is held while the next stock is made.
	restocking sync.Mutex

	mu    sync.Mutex
	known map[string]*Edition // by key
}

// An Edition is rules, and the key under which their files are stored.
type Edition struct {
	*sim.Rules
	Key string
}

func editionOf(game *sim.Rules) *Edition {
	return &Edition{game, fmt.Sprintf("%x", sha256.Sum256(filesBody(game)))}
}

type storedFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Library returns the library of a program that has these games as its own.
func (s *Store) Library(games []*sim.Rules) *Library {
	l := &Library{store: s, known: map[string]*Edition{}}
	first := &stock{Shelf: &Shelf{}, sources: map[string]Source{}, own: map[string]*Edition{}}
	for _, game := range games {
		edition := editionOf(game)
		described := game.Describe()
		first.Versions = append(first.Versions, edition)
		first.Games = append(first.Games, described)
		first.own[described.Name] = edition
		first.sources[described.Name] = Source{Key: edition.Key}
		l.games = append(l.games, described.Name)
		first.Default = l.games[0]
	}
	l.stock.Store(first)
	return l
}

func filesBody(game *sim.Rules) []byte {
	var files []storedFile
	for _, file := range game.Files() {
		files = append(files, storedFile(file))
	}
	return JSON(files)
}

func (s *Store) rulesLog(key string) *Log {
	return &Log{store: s, stream: s.rules, prefix: "fogline.store.rules." + key}
}

// StoreOwn stores the program's own rules, unless they are there already.
func (l *Library) StoreOwn(ctx context.Context) error {
	for _, edition := range l.stock.Load().own {
		// A node that starts on a full disk waits for room.
		err := l.store.shelve(ctx, edition)
		if errors.Is(err, ErrFull) {
			zerolog.Ctx(ctx).Warn().Err(err).Msg("waiting for storage")
			err = retrying(func(error) {})(ctx, func(ctx context.Context) error { return l.store.shelve(ctx, edition) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) shelve(ctx context.Context, edition *Edition) error {
	log := s.rulesLog(edition.Key)
	record := &Record{Kind: Checkpoint}
	last, err := log.Last(ctx)
	if err == nil && last == nil {
		if _, _, err = log.pack(ctx, record, filesBody(edition.Rules), retry); err == nil {
			_, err = log.appendAfter(ctx, 0, record, retry)
		}
	}
	if err != nil && !errors.Is(err, ErrFenced) {
		return fmt.Errorf("store the rules: %w", err)
	}
	return nil
}

// RuleFiles returns the files that are stored under a key, or none.
func (s *Store) RuleFiles(ctx context.Context, key string) (files []rules.File, err error) {
	if len(key) != 2*sha256.Size {
		return nil, nil
	}
	record, err := s.rulesLog(key).Last(ctx)
	if err != nil || record == nil {
		return nil, err
	}
	stored, err := Parse[[]storedFile](record.Body)
	for _, file := range stored {
		files = append(files, rules.File(file))
	}
	return files, err
}

// ErrNoGame means that this program was built without a game.
var ErrNoGame = errors.New("this program does not have the game")

// ErrUnloadable means that this build cannot compile some rule files, as when they use a component that it lacks.
var ErrUnloadable = errors.New("this build cannot load the rules")

// Version returns a game's rules under a key, or those in force for no key. It never returns others in their place.
func (l *Library) Version(ctx context.Context, game, key string) (*Edition, error) {
	current := l.stock.Load()
	own := current.own[game]
	inForce := current.Version(game)
	switch {
	case own == nil:
		return nil, fmt.Errorf("%w %.70q", ErrNoGame, game)
	case inForce != nil && (key == "" || key == inForce.Key):
		return inForce, nil
	case key == "":
		return nil, fmt.Errorf("%s is withheld: %s", game, current.sources[game].LoadError)
	}
	return l.fetch(ctx, own, key)
}

// fetch returns the edition under a key, of the same game as another.
func (l *Library) fetch(ctx context.Context, other *Edition, key string) (*Edition, error) {
	if key == other.Key {
		return other, nil
	}
	l.mu.Lock()
	edition := l.known[key]
	l.mu.Unlock()
	if edition != nil {
		return edition, nil
	}
	files, err := l.store.RuleFiles(ctx, key)
	if err != nil {
		return nil, err
	}
	if files == nil {
		return nil, errors.New("the rule files are not in storage")
	}
	// A studio's components may panic at files that they have never met, and every node loads a push.
	var loaded *sim.Rules
	err = panics.Catch(func() (err error) {
		loaded, err = other.With(files)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnloadable, err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.known) == maxKnown {
		clear(l.known)
	}
	l.known[key] = &Edition{loaded, key}
	return l.known[key], nil
}
