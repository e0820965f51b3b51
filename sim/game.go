// Package sim runs one battle. It has no clock, goroutines, floating point or I/O, so the rules,
// the seed and the commands decide every tick, on any CPU.
//
// A [Game] is a set of rule files and the components that they may use. [Load] checks it and
// returns [Rules]. [New] starts a [World] from those, [World.Step] runs one tick, and
// [World.Snapshot] and [Restore] save and load it.
//
// An object is only an [ID] and the components that its kind lists. To add a mechanic, start at
// [Define] and its example. A component keeps each object's state in a [Table], registers work for
// a [Phase] of the tick with [World.On], and affects other components by posting messages to a
// [Queue].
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
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/rules"
)

// A Game is a set of rule files, and the components that they may use.
type Game struct {
	Name string
	// Files holds the game's own rule files.
	Files fs.FS
	// Components run in this order within a phase.
	Components []Component
	// Dropped names stored state that was removed on purpose, so that Restore does not return a
	// LossError for it. Write "shield.left" for one field, or "shield" for a whole component.
	Dropped []string
}

// Schema returns a JSON Schema of the game's rule files, for editors.
func (g Game) Schema() ([]byte, error) { return g.document(ruleset.Schema) }

// Reference returns a page of Markdown on every setting that the game's rule files can hold.
func (g Game) Reference() ([]byte, error) { return g.document(ruleset.Reference) }

func (g Game) document(write func(string, []ruleset.Component) []byte) ([]byte, error) {
	described, err := checkComponents(g.Components)
	if err != nil {
		return nil, fmt.Errorf("game %s: %w", g.Name, err)
	}
	return write(g.Name, described), nil
}

// Rules is a game whose rule files have been parsed and checked. It is immutable, so any number of
// battles can share it.
type Rules struct {
	parsed     *ruleset.Ruleset
	components []Component
	dropped    []string
	files      []rules.File
	// hash is equal for rule files that mean the same, however they are formatted.
	hash      uint64
	wire      wireFormat
	kindInfos []kindInfo
	// kindLines and inputLines list the names of kinds, keys and commands. Every snapshot includes
	// them.
	kindLines, inputLines []byte
}

// Load reads and checks a folder of rule files. If the files have mistakes, the error is a
// rules.Faults.
func Load(game Game, folder fs.FS) (*Rules, error) {
	files, err := rules.Read(folder)
	if err != nil {
		return nil, err
	}
	return LoadFiles(game, files)
}

// LoadFiles is like Load, for files that are already in memory.
func LoadFiles(game Game, files []rules.File) (*Rules, error) {
	described, err := checkComponents(game.Components)
	if err != nil {
		return nil, fmt.Errorf("game %s: %w", game.Name, err)
	}
	parsed, err := ruleset.Read(game.Name, files, described)
	if err != nil {
		return nil, err
	}
	r := &Rules{parsed: parsed, components: game.Components, dropped: game.Dropped, files: files}
	if r.wire, err = newWireFormat(parsed.Kinds, game.Components); err != nil {
		return nil, fmt.Errorf("game %s: %w", game.Name, err)
	}
	r.kindLines = r.listKinds()
	r.inputLines = listInput(&r.wire.schema)
	r.kindInfos = r.buildKindInfos()
	canonical, err := json.Marshal(parsed)
	r.hash = xxhash.Sum64(canonical)
	return r, err
}

// Files returns the files that the rules were loaded from. The caller must not change them.
func (r *Rules) Files() []rules.File { return r.files }

// With loads other rule files for the same game and components.
func (r *Rules) With(files []rules.File) (*Rules, error) {
	return LoadFiles(Game{Name: r.parsed.Game, Components: r.components, Dropped: r.dropped}, files)
}

// GameOf returns the game that a set of rule files names in its "game" key, or "" if there is none.
func GameOf(files []rules.File) string { return ruleset.GameName(files) }

// Describe returns the game's title and its modes that are not hidden, for players to choose from.
func (r *Rules) Describe() protocol.Game {
	game := protocol.Game{Name: r.parsed.Game, Title: r.parsed.Title, Kinds: map[string]json.RawMessage{}}
	for _, mode := range r.parsed.Modes {
		if !mode.Hidden {
			described := describeMode(&mode, r.parsed.TickMillis)
			vehicles := r.vehicles(mode.Name)
			described.Vehicles = r.kindNames(vehicles)
			described.Absence = r.Absence(mode.Name)
			described.Bring = mode.Bring.Describe(&r.parsed.Economy)
			r.gatherTraits(game.Kinds, reflect.ValueOf(vehicles))
			game.Modes = append(game.Modes, described)
		}
	}
	return game
}

// Kind looks up a kind by name.
func (r *Rules) Kind(name string) (rules.Kind, bool) {
	i := slices.IndexFunc(r.parsed.Kinds, func(k ruleset.Kind) bool { return k.Name == name })
	return rules.Kind(i), i >= 0
}

// Economy returns the game's items, rewards and quests. Changing them in the rule files does not
// affect any battle's state. The caller must not modify the result.
func (r *Rules) Economy() *rules.Economy { return &r.parsed.Economy }

// Words returns the game's word list for names and chat. The caller must not modify the result.
func (r *Rules) Words() *rules.Words { return &r.parsed.Words }
