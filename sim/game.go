// Package sim runs a battle. An object is an id and the components that its
// kind lists; components keep integer state and talk through queues; a step is
// a fixed list of phases. Rules, seed and commands decide every tick, on any CPU.
//
// This package is public API: programs that use it keep compiling with later releases.
package sim

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"reflect"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/sim/rules"
)

// Game is what a studio writes: rule files, and the components that they may use.
type Game struct {
	Name string
	// Files holds the game's own rule files.
	Files fs.FS
	// Components run in this order within a phase.
	Components []Component
	// Dropped names the stored state that is meant to go, as a LossError does: "shield.left", or "shield" for all of it.
	Dropped []string
}

// Schema returns a JSON Schema of the game's rule files, for editors.
func (g Game) Schema() ([]byte, error) { return g.document(book.Schema) }

// Reference returns a page of Markdown on every setting that the game's rule files can hold.
func (g Game) Reference() ([]byte, error) { return g.document(book.Reference) }

func (g Game) document(write func(string, []book.Component) []byte) ([]byte, error) {
	described, err := describe(g.Components)
	if err != nil {
		return nil, fmt.Errorf("game %s: %w", g.Name, err)
	}
	return write(g.Name, described), nil
}

// Rules is a game with checked rule files. It never changes, and any number of battles share it.
type Rules struct {
	book       *book.Book
	components []Component
	dropped    []string
	files      []rules.File
	// id is the same for files that mean the same, however they are written.
	id         uint64
	wire       wire
	blueprints []blueprint
	// kindLines and inputLines go into every snapshot.
	kindLines, inputLines []byte
}

// Load reads a folder of rule files for a game. Faults in them come as a rules.Faults.
func Load(game Game, folder fs.FS) (*Rules, error) {
	files, err := rules.Read(folder)
	if err != nil {
		return nil, err
	}
	return LoadFiles(game, files)
}

// LoadFiles is Load for files that have been read.
func LoadFiles(game Game, files []rules.File) (*Rules, error) {
	described, err := describe(game.Components)
	if err != nil {
		return nil, fmt.Errorf("game %s: %w", game.Name, err)
	}
	b, err := book.Read(game.Name, files, described)
	if err != nil {
		return nil, err
	}
	r := &Rules{book: b, components: game.Components, dropped: game.Dropped, files: files}
	if r.wire, err = newWire(b.Kinds, game.Components); err != nil {
		return nil, fmt.Errorf("game %s: %w", game.Name, err)
	}
	r.kindLines, r.inputLines, r.blueprints = r.listKinds(), listInput(&r.wire.schema), r.drawBlueprints()
	canonical, err := json.Marshal(b)
	r.id = xxhash.Sum64(canonical)
	return r, err
}

// Files returns the files that the rules were loaded from. The caller must not change them.
func (r *Rules) Files() []rules.File { return r.files }

// With returns the same game's rules from other files.
func (r *Rules) With(files []rules.File) (*Rules, error) {
	return LoadFiles(Game{Name: r.book.Game, Components: r.components, Dropped: r.dropped}, files)
}

// GameOf returns the name of the game that rule files say they are for, or "".
func GameOf(files []rules.File) string { return book.GameName(files) }

// Describe returns the game as players see it listed.
func (r *Rules) Describe() protocol.Game {
	game := protocol.Game{Name: r.book.Game, Title: r.book.Title, Kinds: map[string]json.RawMessage{}}
	for _, mode := range r.book.Modes {
		if !mode.Hidden {
			described := describeMode(&mode, r.book.TickMillis)
			vehicles := r.vehicles(mode.Name)
			described.Vehicles, described.Absence = r.kindNames(vehicles), r.Absence(mode.Name)
			r.gatherTraits(game.Kinds, reflect.ValueOf(vehicles))
			game.Modes = append(game.Modes, described)
		}
	}
	return game
}

// Kind returns the kind of that name.
func (r *Rules) Kind(name string) (rules.Kind, bool) {
	i := slices.IndexFunc(r.book.Kinds, func(k book.Kind) bool { return k.Name == name })
	return rules.Kind(i), i >= 0
}
