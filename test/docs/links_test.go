package docs

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// publishedRoot starts the links of pages that are also read outside the repository, such as the npm package's README.
const publishedRoot = "https://github.com/fogline/fogline/blob/main/"

func TestLinksResolve(t *testing.T) {
	for _, problem := range brokenLinks(t, repository) {
		t.Error(problem)
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	index := strings.Join([]string{
		"# Index",
		"[a](docs/a.md#the-sim-command) [b](docs/a.md#notes-1) [c](#index) [d](docs) [e](https://example.com/x)",
		"`[code](nowhere)`",
		"[f](gone.md) [g](docs/a.md#comment)",
		"[h](" + publishedRoot + "docs/gone.md)",
		"[i]: ../outside.md",
	}, "\n")
	other := "# The `sim` command\n## Notes\n## Notes\n```sh\n# comment\n```\n[up](../README.md)"
	files := fstest.MapFS{
		"README.md": {Data: []byte(index)},
		"docs/a.md": {Data: []byte(other)},
	}
	want := []string{
		"README.md:4: docs/a.md#comment: no such heading",
		"README.md:4: gone.md: no such file",
		"README.md:5: " + publishedRoot + "docs/gone.md: no such file",
		"README.md:6: ../outside.md: no such file",
	}
	if got := brokenLinks(t, files); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func brokenLinks(t *testing.T, files fs.FS) []string {
	t.Helper()
	pages := readPages(t, files)
	var problems []string
	for name, p := range pages {
		for _, l := range p.links {
			file, anchor, internal := resolve(name, l.target)
			if !internal {
				continue
			}
			if _, err := fs.Stat(files, file); err != nil {
				problems = append(problems, fmt.Sprintf("%s:%d: %s: no such file", name, l.line, l.target))
			} else if anchor != "" && !pages[file].anchors[anchor] {
				problems = append(problems, fmt.Sprintf("%s:%d: %s: no such heading", name, l.line, l.target))
			}
		}
	}
	slices.Sort(problems)
	return problems
}

// resolve returns the file and anchor that a link on the page from leads to, unless the link leaves the repository.
func resolve(from, target string) (file, anchor string, internal bool) {
	file, anchor, _ = strings.Cut(target, "#")
	switch {
	case file == "":
		return from, anchor, true
	case strings.HasPrefix(file, publishedRoot):
		return strings.TrimPrefix(file, publishedRoot), anchor, true
	case strings.Contains(file, ":"):
		return "", "", false
	}
	return path.Join(path.Dir(from), file), anchor, true
}
