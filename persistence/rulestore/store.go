// Package rulestore stores rule files, and tells a node which rules to use. Like all of
// persistence, it is not API.
//
// A [Store] keeps every set of rule files that a battle has used, under its hash, so that a battle
// has the same rules on whichever node it runs. It also keeps the [Pushes]: the rules that operators
// have given to the whole cluster. Each program has a [Loader], which compiles stored files for its
// games and keeps the [Active] rules up to date.
package rulestore

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// A Store holds rule files and pushes.
type Store struct {
	files     streams.Stream
	documents streams.Stream
}

// NewStore returns a store that keeps rule files in one stream and the pushes in another. A backup
// must copy the pushes first, so that it has all the files that they name.
func NewStore(files, documents streams.Stream) *Store {
	return &Store{files: files, documents: documents}
}

// A Version is one game's compiled rules, and the key under which their files are stored.
type Version struct {
	*sim.Rules
	Key string
}

func versionOf(game *sim.Rules) *Version {
	return &Version{Rules: game, Key: fmt.Sprintf("%x", sha256.Sum256(encodeFiles(game)))}
}

// storedFile is a rules.File with JSON names.
type storedFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

func encodeFiles(game *sim.Rules) []byte {
	var files []storedFile
	for _, file := range game.Files() {
		files = append(files, storedFile(file))
	}
	return fencedlog.EncodeJSON(files)
}

// Put stores the games' rule files without making them active, and returns their keys by game.
func (s *Store) Put(ctx context.Context, games []*sim.Rules) (map[string]string, error) {
	keys := map[string]string{}
	for _, game := range games {
		version := versionOf(game)
		if err := s.putVersion(ctx, version); err != nil {
			return nil, err
		}
		keys[game.Describe().Name] = version.Key
	}
	return keys, nil
}

// putVersion stores a version's files, unless they are stored already.
func (s *Store) putVersion(ctx context.Context, version *Version) error {
	log := fencedlog.New(s.files, version.Key)
	last, err := log.Last(ctx)
	if err == nil && last == nil {
		_, err = log.AppendAfter(ctx, 0, fencedlog.Record{Kind: fencedlog.Checkpoint, Body: encodeFiles(version.Rules)})
	}
	// Being fenced means that another node has just stored the same files.
	if err != nil && !errors.Is(err, fencedlog.ErrFenced) {
		return fmt.Errorf("store the rules: %w", err)
	}
	return nil
}

// Files returns the rule files that are stored under a key, or nil if there are none.
func (s *Store) Files(ctx context.Context, key string) ([]rules.File, error) {
	if len(key) != 2*sha256.Size {
		return nil, nil
	}
	stored, _, err := fencedlog.LastValue[[]storedFile](ctx, fencedlog.New(s.files, key))
	if err != nil {
		return nil, err
	}
	var files []rules.File
	for _, file := range stored {
		files = append(files, rules.File(file))
	}
	return files, nil
}
