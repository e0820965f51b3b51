// Package rulesdir loads games' rules from a folder on disk, and writes a game's own out to one.
package rulesdir

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// Load returns the rules of each game, in order: those in dir where it has
// some for the game, and otherwise the game's own. dir may be empty.
func Load(games []sim.Game, dir string) ([]*sim.Rules, error) {
	var edited []*sim.Rules
	if dir != "" {
		var err error
		if edited, err = Check(games, dir); err != nil {
			return nil, err
		}
	}
	return withBuiltInRules(games, edited)
}

// withBuiltInRules returns rules for every game: the edited ones where there are any, and otherwise the built-in ones.
func withBuiltInRules(games []sim.Game, edited []*sim.Rules) ([]*sim.Rules, error) {
	loaded := make([]*sim.Rules, len(games))
	for i, game := range games {
		if indexOf(loaded[:i], game.Name) >= 0 {
			return nil, fmt.Errorf("this program was built with two games named %.70q", game.Name)
		}
		if at := indexOf(edited, game.Name); at >= 0 {
			loaded[i] = edited[at]
			continue
		}
		builtIn, err := sim.Load(game, game.Files)
		if err != nil {
			return nil, err
		}
		loaded[i] = builtIn
	}
	return loaded, nil
}

func indexOf(loaded []*sim.Rules, game string) int {
	return slices.IndexFunc(loaded, func(r *sim.Rules) bool { return r.Describe().Name == game })
}

// Check loads the rules at path: one game's folder, a folder of such folders,
// or a file, which is read with the rest of its game.
func Check(games []sim.Game, path string) ([]*sim.Rules, error) {
	sets, err := findFileSets(path)
	if err != nil {
		return nil, err
	}
	return loadSets(games, sets)
}

func loadSets(games []sim.Game, sets []fileSet) (loaded []*sim.Rules, err error) {
	for _, set := range sets {
		r, loadErr := set.load(games)
		if loadErr == nil && indexOf(loaded, r.Describe().Name) >= 0 {
			loadErr = fmt.Errorf("%s holds a second set of rules for %s; keep one", set.dir, r.Describe().Name)
		}
		err = errors.Join(err, loadErr)
		if loadErr == nil {
			loaded = append(loaded, r)
		}
	}
	return loaded, err
}

// Find returns the game of that name.
func Find(games []sim.Game, name string) (sim.Game, error) {
	var names []string
	for _, game := range games {
		if game.Name == name {
			return game, nil
		}
		names = append(names, game.Name)
	}
	return sim.Game{}, fmt.Errorf("there is no game %.70q; this program has %s", name, strings.Join(names, ", "))
}

// schemaName is the file that Export writes beside the rule files.
const schemaName = "rules.schema.json"

// Export writes a game's own rule files and their schema into dir, unless that would overwrite a file.
func Export(game sim.Game, dir string) ([]string, error) {
	files, err := rules.Read(game.Files)
	if err != nil {
		return nil, err
	}
	schema, err := game.Schema()
	if err != nil {
		return nil, err
	}
	out := []rules.File{{Name: schemaName, Data: schema}}
	for _, file := range files {
		// Editors that use the YAML language server find the schema by this line.
		toTop := strings.Repeat("../", strings.Count(file.Name, "/"))
		pointer := "# yaml-language-server: $schema=./" + toTop + schemaName + "\n"
		text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file.Data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
		out = append(out, rules.File{Name: file.Name, Data: append([]byte(pointer), text...)})
	}
	return Write(out, dir)
}

// Write puts files into dir and returns their paths, unless that would overwrite one.
func Write(files []rules.File, dir string) ([]string, error) {
	out := fstest.MapFS{}
	for _, file := range files {
		out[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(out)) {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err == nil {
			return nil, fmt.Errorf("%s already exists; choose another folder", path)
		}
		paths = append(paths, path)
	}
	return paths, os.CopyFS(dir, out)
}

// fileSet is the rule files of one game.
type fileSet struct {
	dir   string
	files []rules.File
}

func findFileSets(path string) ([]fileSet, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read rules: %w", err)
	}
	if !info.IsDir() {
		set, err := filesOfSameGame(path)
		return []fileSet{set}, err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read rules: %w", err)
	}
	dirs := []string{path}
	if !slices.ContainsFunc(entries, isRuleFile) {
		dirs = nil
		for _, entry := range entries {
			dir := filepath.Join(path, entry.Name())
			// A game's folder may be a link to where its source is.
			if info, err := os.Stat(dir); err == nil && info.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				dirs = append(dirs, dir)
			}
		}
	}
	var sets []fileSet
	for _, dir := range dirs {
		set, err := read(dir)
		if err != nil {
			return nil, err
		}
		if len(set.files) > 0 {
			sets = append(sets, set)
		}
	}
	if len(sets) == 0 {
		return nil, fmt.Errorf("%s holds no .yaml files; "+
			"`fogline rules export GAME DIR` writes some to start from", path)
	}
	return sets, nil
}

func isRuleFile(entry fs.DirEntry) bool {
	return !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && rules.IsFileName(entry.Name())
}

func read(dir string) (fileSet, error) {
	files, err := rules.Read(os.DirFS(dir))
	return fileSet{dir, files}, inFolder(dir, err)
}

// maxFoldersUp is how many folders above a file its game's folder may be.
const maxFoldersUp = 2

// filesOfSameGame returns the rule files of the game that a file belongs to: those of
// the nearest folder at or above it that names a game, or else of its own.
func filesOfSameGame(path string) (fileSet, error) {
	if !rules.IsFileName(path) {
		return fileSet{}, fmt.Errorf("%s is not a rule file: its name must end in .yaml or .yml", path)
	}
	dir := filepath.Dir(path)
	for climbed := range maxFoldersUp + 1 {
		if above := filepath.Join(dir, strings.Repeat("../", climbed)); namesGame(above) {
			return read(above)
		}
	}
	return read(dir)
}

// namesGame reports whether a rule file directly in dir says which game it belongs to. It does not descend,
// because dir may be any folder, and it ignores what it cannot read.
func namesGame(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		if !isRuleFile(entry) {
			return false
		}
		file, _ := rules.ReadFile(os.DirFS(dir), entry.Name())
		return sim.GameOf([]rules.File{file}) != ""
	})
}

func (s fileSet) load(games []sim.Game) (*sim.Rules, error) {
	// If the files name no game, loading them as any game reports that.
	game := games[0]
	if name := sim.GameOf(s.files); name != "" {
		var err error
		if game, err = Find(games, name); err != nil {
			return nil, fmt.Errorf("%s: %w", s.dir, err)
		}
	}
	// A studio's components may panic at an edit, which a serving node must survive.
	var r *sim.Rules
	err := panics.Catch(func() (err error) {
		r, err = sim.LoadFiles(game, s.files)
		return err
	})
	return r, inFolder(s.dir, err)
}

// inFolder adds dir to the paths in an error, so that they are the paths that the user typed.
func inFolder(dir string, err error) error {
	faults, ok := errors.AsType[rules.Faults](err)
	if err != nil && !ok {
		return fmt.Errorf("%s: %w", dir, err)
	}
	for i := range faults {
		faults[i].File = filepath.Join(dir, faults[i].File)
	}
	return err
}
