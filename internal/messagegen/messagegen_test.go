package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/gosource"
)

func TestTheGeneratedFilesAreCurrent(t *testing.T) {
	model, err := load(os.DirFS(filepath.Join(gosource.Root, "protocol")))
	testutil.Check(t, err)
	for _, output := range outputs {
		committed, err := os.ReadFile(filepath.Join(gosource.Root, output.path))
		testutil.Check(t, err)
		if string(committed) != output.emit(model) {
			t.Errorf("%s is out of date; run go generate ./protocol ./web", output.path)
		}
	}
}

// loadSample loads a package of one file, in which ' stands for a backquote.
func loadSample(source string) (*Model, error) {
	source = "package protocol\n" + strings.ReplaceAll(source, "'", "`")
	return load(fstest.MapFS{"sample.go": {Data: []byte(source)}})
}

func TestARequestReachesEveryOutput(t *testing.T) {
	model, err := loadSample(`
// Gift sends up to [MaxGifts] items.
type Gift struct {
	// Items must fit in Wrapping.
	Items    []string 'json:"items"'
	Wrapping string   'json:"wrap,omitempty" enum:"Wrapping"'
	After    uint64   'json:"after,string"'
}
type Thanks struct{}
func (Gift) Op() (string, Thanks) { return "gift", Thanks{} }
const MaxGifts = 1 << 3
//protocol:enum Wrapping
const (
	// WrappingBox means that it comes in a box.
	WrappingBox = "box"
)`)
	testutil.Check(t, err)
	generated := emitTypeScriptTypes(model) + emitTypeScriptConstants(model) + emitMarkdown(model)
	for _, want := range []string{
		"gift: [Gift, Thanks];",
		"/** `gift` sends up to 8 items. */",
		"/** `items` must fit in `wrap`. */\n  items: string[] | null;\n  wrap?: Wrapping;\n  after: string;",
		`export type Wrapping = "box" | (string & {});`,
		"export const maxGifts = 8;",
		"| [`gift`](#request-gift) | `Gift` | `Gift` | [`Thanks`](#thanks) |",
		"| `items` | list of string | Must fit in `wrap`. |",
		"| `box` | `WrappingBox` | It comes in a box. |",
	} {
		if !strings.Contains(generated, want) {
			t.Errorf("missing %s", want)
		}
	}
}

func TestMistakesAreReportedWithTheirPosition(t *testing.T) {
	const method = "\nfunc (M) messageType() string { return \"m\" }"
	const directive = "//protocol:to player\n"
	for source, want := range map[string]string{
		"type M struct{}":                                           "needs a //protocol:from",
		"//protocol:to server\ntype M struct{}":                     "a player or a viewer",
		"// M follows [Nothing].\n" + directive + "type M struct{}": "[Nothing] is neither",
		directive + "type M struct{ A int }":                        "json tag",
		directive + `type M struct{ A float64 'json:"a"' }`:         "cannot hold the type float64",
		directive + `type M struct{ A string 'json:"a" enum:"E"' }`: "//protocol:enum E",
		directive + "type M struct{}\nconst C = iota + D":           "written with literals",
	} {
		_, err := loadSample(source + method)
		if err == nil || !strings.HasPrefix(err.Error(), "sample.go:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}
