package persistence

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// A Library keeps every set of rule files that a battle has used, so that a
// battle keeps its rules on whichever node it runs. It is safe for concurrent use.
type Library struct {
	store *Store
	own   map[string]*Edition // by game

	mu    sync.Mutex
	known map[string]*Edition // by key
}

// An Edition is rules, and the key under which their files are stored.
type Edition struct {
	*sim.Rules
	Key string
}

type storedFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Library returns the library of a program that has these games.
func (s *Store) Library(games []*sim.Rules) *Library {
	l := &Library{store: s, own: map[string]*Edition{}, known: map[string]*Edition{}}
	for _, game := range games {
		edition := &Edition{game, fmt.Sprintf("%x", sha256.Sum256(filesBody(game)))}
		l.own[game.Describe().Name], l.known[edition.Key] = edition, edition
	}
	return l
}

func filesBody(game *sim.Rules) []byte {
	var files []storedFile
	for _, file := range game.Files() {
		files = append(files, storedFile(file))
	}
	return JSON(files)
}

func (l *Library) log(key string) *Log {
	return &Log{store: l.store, stream: l.store.rules, prefix: "fogline.store.rules." + key}
}

// Shelve stores the program's own rules, unless they are there already.
func (l *Library) Shelve(ctx context.Context) error {
	for _, edition := range l.own {
		log, record := l.log(edition.Key), &Record{Kind: Checkpoint}
		last, err := log.Last(ctx)
		if err == nil && last == nil {
			if _, _, err = log.pack(ctx, record, filesBody(edition.Rules), retry); err == nil {
				_, err = log.appendAfter(ctx, 0, record, retry)
			}
		}
		if err != nil && !errors.Is(err, ErrFenced) {
			return fmt.Errorf("store the rules: %w", err)
		}
	}
	return nil
}

// ErrNoGame means that this program was built without a game.
var ErrNoGame = errors.New("this program does not have the game")

// Edition returns a game's rules under a key, or the program's own for no key.
// It also gives its own if this build's components cannot take the stored
// files, as after going back a release: a snapshot adapts to them.
func (l *Library) Edition(ctx context.Context, game, key string) (*Edition, error) {
	own := l.own[game]
	if own == nil {
		return nil, fmt.Errorf("%w %.70q", ErrNoGame, game)
	}
	l.mu.Lock()
	edition := l.known[key]
	l.mu.Unlock()
	if edition != nil {
		return edition, nil
	}
	if len(key) != 2*sha256.Size {
		return own, nil
	}

	record, err := l.log(key).Last(ctx)
	if err != nil || record == nil {
		return own, err
	}
	stored, err := Parse[[]storedFile](record.Body)
	if err != nil {
		return nil, err
	}
	var files []rules.File
	for _, file := range stored {
		files = append(files, rules.File(file))
	}
	edition = own
	if loaded, err := own.With(files); err == nil {
		edition = &Edition{loaded, key}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.known[key] = edition
	return edition, nil
}
