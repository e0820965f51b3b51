package docs

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A Go block in a Markdown file must be either a whole file, which this test compiles, or an excerpt of a Go file in
// the repository, which the build compiles. So no example can fall behind the API.
func TestGoExamplesCompile(t *testing.T) {
	sources := readFiles(t, repository, ".go")
	for name, source := range sources {
		sources[name] = withoutIndentation(source)
	}
	for name, p := range readPages(t, repository) {
		for _, block := range p.goBlocks {
			if strings.HasPrefix(strings.TrimSpace(block.code), "package ") {
				if err := compile(t, block.code); err != nil {
					t.Errorf("%s:%d: the example does not compile: %v", name, block.line, err)
				}
			} else if !isExcerpt(block.code, sources) {
				t.Errorf("%s:%d: no Go file has these lines; copy them again from the source", name, block.line)
			}
		}
	}
}

func TestExcerptsMatchWholeConsecutiveLines(t *testing.T) {
	sources := map[string]string{"f.go": withoutIndentation("func f() {\n\ta := 1\n\tb := 22\n\tg(a, b)\n}\n")}
	for code, want := range map[string]bool{
		"a := 1\nb := 22\n": true,
		"    g(a, b)\n}\n":  true,
		"b := 2\n":          false,
		"a := 1\ng(a, b)\n": false,
	} {
		if got := isExcerpt(code, sources); got != want {
			t.Errorf("isExcerpt(%q) = %v, want %v", code, got, want)
		}
	}
}

func TestWholeFilesAreCheckedAgainstTheAPI(t *testing.T) {
	const file = "package game\n\nimport \"github.com/fogline/fogline/space\"\n\nvar _ space."
	if err := compile(t, file+"Dist\n"); err != nil {
		t.Errorf("a correct file was rejected: %v", err)
	}
	if err := compile(t, file+"NoSuchType\n"); err == nil {
		t.Error("a file that names a missing type was accepted")
	}
}

// withoutIndentation trims every line, and puts a newline on both sides of each so that only whole lines can match.
func withoutIndentation(code string) string {
	var trimmed strings.Builder
	trimmed.WriteString("\n")
	for line := range strings.Lines(code) {
		trimmed.WriteString(strings.TrimSpace(line) + "\n")
	}
	return trimmed.String()
}

// isExcerpt reports whether one of the sources, which must have been through withoutIndentation, contains the code.
func isExcerpt(code string, sources map[string]string) bool {
	code = withoutIndentation(code)
	for _, source := range sources {
		if strings.Contains(source, code) {
			return true
		}
	}
	return false
}

// compile type-checks one file against this module. The file lies outside the module, so like a studio's code it
// cannot import internal packages.
func compile(t *testing.T, code string) error {
	t.Helper()
	file := filepath.Join(t.TempDir(), "example.go")
	if err := os.WriteFile(file, []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	vet := exec.CommandContext(t.Context(), "go", "vet", file)
	vet.Dir = repositoryRoot
	if output, err := vet.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
}
