package rulesdir

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
)

func text(game, title string) string {
	return fmt.Sprintf("game: %s\ntitle: %s\nkinds: {none: {}}\nmaps: {yard: {size: 512}}\n"+
		"modes: {idle: {seats: 2, map: yard, match: none, team: none, seat: none}}\n", game, title)
}

// A watchedFolder is a watcher, and a temporary folder with the rules of two games.
type watchedFolder struct {
	watcher
	t        *testing.T
	reported []string
}

func newWatchedFolder(t *testing.T) *watchedFolder {
	d := &watchedFolder{t: t}
	d.dir = t.TempDir()
	for _, name := range []string{"red", "blue"} {
		files := fstest.MapFS{"game.yaml": {Data: []byte(text(name, "own"))}}
		d.games = append(d.games, sim.Game{Name: name, Files: files})
	}
	d.changed = func(loaded []*sim.Rules, err error) {
		for _, rules := range loaded {
			d.reported = append(d.reported, rules.Describe().Name+"="+rules.Describe().Title)
		}
		if err != nil {
			d.reported = append(d.reported, filepath.ToSlash(strings.ReplaceAll(err.Error(), d.dir, "")))
		}
	}
	d.write("first/game.yaml", text("blue", "B"))
	d.write("second/game.yaml", text("red", "R"))
	d.settle("red=R blue=B")
	return d
}

func (d *watchedFolder) path(name string) string { return filepath.Join(d.dir, name) }

// write is one step of a save, which the watcher sees.
func (d *watchedFolder) write(name, text string) {
	testutil.Check(d.t, os.MkdirAll(filepath.Dir(d.path(name)), 0o777))
	testutil.Check(d.t, os.WriteFile(d.path(name), []byte(text), 0o666))
	d.poll()
}

func (d *watchedFolder) rename(from, to string) {
	testutil.Check(d.t, os.Rename(d.path(from), d.path(to)))
	d.poll()
}

// settle polls until the files count as saved, and compares what was reported since its last call with
// want. If want has an error, which a colon marks, the report need only begin with it.
func (d *watchedFolder) settle(want string) {
	d.t.Helper()
	for range 4 {
		d.poll()
	}
	reported := strings.Join(d.reported, " ")
	d.reported = nil
	if !strings.HasPrefix(reported, want) || len(reported) > len(want) && !strings.Contains(want, ":") {
		d.t.Errorf("reported %q, want %q", reported, want)
	}
}

func TestASaveInStepsCountsOnce(t *testing.T) {
	d := newWatchedFolder(t)
	for _, ignored := range []string{".game.yaml.swp", "#game.yaml#", "game.yaml.bak", "4913", ".git/x.yaml"} {
		d.write("first/"+ignored, "{{")
	}
	testutil.Check(d.t, os.Symlink("nobody@nowhere.1", d.path("first/.#game.yaml")))
	d.settle("")

	d.rename("first/game.yaml", "first/game.yaml~")
	d.write("first/game.yaml", "")
	d.write("first/game.yaml", text("blue", "B2")[:20])
	d.write("first/game.yaml", text("blue", "B2"))
	d.settle("red=R blue=B2")

	d.write("first/game.yaml.tmp", text("blue", "B3"))
	d.rename("first/game.yaml.tmp", "first/game.yaml")
	d.settle("red=R blue=B3")
	d.write("first/game.yaml", text("blue", "B3"))
	d.settle("")
}

func TestABrokenGameHoldsUpNoOther(t *testing.T) {
	d := newWatchedFolder(t)
	d.write("first/more.yml", "colour: blue\n")
	d.settle("red=R /first/more.yml:1: ")
	d.write("second/game.yaml", text("red", "R2"))
	d.settle("red=R2 /first/more.yml:1: ")

	d.rename("first", ".first")
	d.settle("red=R2 blue=own")
	testutil.Check(d.t, os.Symlink(".first", d.path("link")))
	testutil.Check(d.t, os.Remove(d.path(".first/more.yml")))
	d.settle("red=R2 blue=B")

	testutil.Check(d.t, os.RemoveAll(d.dir))
	d.settle("cannot read rules: ")
}

func TestAFolderMustNameItsGame(t *testing.T) {
	d := newWatchedFolder(t)
	d.write("first/game.yaml", "kinds: {rock: {colour: blue}}\n")
	_, err := Check(d.games, d.path("first"))
	const want = "game.yaml:1: no file says which game these rules are for; add a line such as game: red"
	if err == nil || !strings.HasSuffix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v", err)
	}
}
