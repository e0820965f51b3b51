package architecture_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/internal/testutil/gosource"
)

// gameNeutral lists the folders that must serve every game alike.
var gameNeutral = []string{
	"space", "protocol", "visibility", "sim", "persistence", "actors", "client", "web/sdk", "internal", "host",
}

// word matches a word of prose, or one part of an identifier in camel case.
var word = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// mentions lists where a folder's sources name a game, and counts the files that it read.
func mentions(tree fs.FS, folder string, games []string) (problems []string, read int, err error) {
	err = fs.WalkDir(tree, folder, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.Name() == "testdata":
			return fs.SkipDir
		case err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go"):
			return err
		case !slices.Contains([]string{".go", ".ts", ".json"}, path.Ext(name)):
			return nil
		}
		text, err := fs.ReadFile(tree, name)
		read++
		for i, line := range strings.Split(string(text), "\n") {
			for _, found := range word.FindAllString(line, -1) {
				if slices.Contains(games, strings.ToLower(found)) {
					problems = append(problems, fmt.Sprintf("%s:%d names the game %s", name, i+1, found))
				}
			}
		}
		return err
	})
	return problems, read, err
}

func TestNoStockGameIsNamedInTheEngineTheActorsOrTheSDKs(t *testing.T) {
	tree := os.DirFS(gosource.Root)
	games, err := fs.Glob(tree, "games/*/rules")
	if err != nil || len(games) == 0 {
		t.Fatalf("found the games %v: %v", games, err)
	}
	for i := range games {
		games[i] = gameOf(games[i])
	}
	for _, folder := range gameNeutral {
		problems, read, err := mentions(tree, folder, games)
		if err != nil || read == 0 {
			t.Errorf("%s: read %d files: %v", folder, read, err)
		}
		for _, problem := range problems {
			t.Error(problem)
		}
	}
}

func TestNameCheckOnSamples(t *testing.T) {
	for _, sample := range []struct{ file, text, want string }{
		{"sim/a.go", "\nif game == \"cards\" {", "sim/a.go:2 names the game cards"},
		{"sim/a.go", "func playsCardsWell()", "names the game Cards"},
		{"sim/b/a.ts", "const MAX_CARDS = 4", "names the game CARDS"},
		{"sim/a.go", "// It discards a card.", ""},
		{"sim/a_test.go", "cards.Game()", ""},
		{"sim/testdata/a.json", `"cards"`, ""},
	} {
		problems, _, err := mentions(fstest.MapFS{sample.file: {Data: []byte(sample.text)}}, "sim", []string{"cards"})
		if err != nil {
			t.Fatal(err)
		}
		expectProblem(t, sample.text, problems, sample.want)
	}
}
