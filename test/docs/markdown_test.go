package docs

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

const repositoryRoot = "../.."

var repository = os.DirFS(repositoryRoot)

// readFiles returns the text of every file with the given extension, by path. It skips hidden folders, the folders that
// tools create, and test data that is not Go.
func readFiles(t *testing.T, files fs.FS, extension string) map[string]string {
	t.Helper()
	skipped := []string{"node_modules", "dist", "fogline-data"}
	if extension != ".go" { // The games in testdata are compiled by their tests, so the docs may quote them.
		skipped = append(skipped, "testdata")
	}
	texts := map[string]string{}
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || slices.Contains(skipped, entry.Name())) {
			return fs.SkipDir
		}
		if entry.IsDir() || path.Ext(name) != extension {
			return nil
		}
		data, err := fs.ReadFile(files, name)
		texts[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(texts) == 0 {
		t.Fatalf("found no %s files", extension)
	}
	return texts
}

// A page is what the tests need to know about one Markdown file.
type page struct {
	anchors  map[string]bool
	links    []link
	goBlocks []codeBlock
}

type link struct {
	line   int
	target string
}

type codeBlock struct {
	line int
	code string
}

var (
	headingPattern        = regexp.MustCompile(`^#{1,6} +(.*)`)
	codeSpanPattern       = regexp.MustCompile("`[^`]*`")
	inlineLinkPattern     = regexp.MustCompile(`\]\(([^)\s]+)[^)]*\)`)
	linkDefinitionPattern = regexp.MustCompile(`^\[[^\]]+\]: +(\S+)`)
)

func parsePage(text string) page {
	p := page{anchors: map[string]bool{}}
	inCode := false
	inGo := false
	for i, line := range strings.Split(text, "\n") {
		language, isFence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case isFence:
			inCode = !inCode
			inGo = inCode && language == "go"
			if inGo {
				p.goBlocks = append(p.goBlocks, codeBlock{line: i + 1})
			}
		case inGo:
			p.goBlocks[len(p.goBlocks)-1].code += line + "\n"
		case !inCode:
			p.parseProse(i+1, line)
		}
	}
	return p
}

func (p *page) parseProse(number int, line string) {
	if heading := headingPattern.FindStringSubmatch(line); heading != nil {
		p.addAnchor(heading[1])
	}
	line = codeSpanPattern.ReplaceAllString(line, "")
	for _, pattern := range []*regexp.Regexp{inlineLinkPattern, linkDefinitionPattern} {
		for _, match := range pattern.FindAllStringSubmatch(line, -1) {
			p.links = append(p.links, link{number, match[1]})
		}
	}
}

// addAnchor names a heading as GitHub does: in lower case, without punctuation, and with a number if it is a repeat.
func (p *page) addAnchor(heading string) {
	heading = inlineLinkPattern.ReplaceAllString(strings.TrimSpace(heading), "")
	base := strings.Map(anchorRune, heading)
	anchor := base
	for repeat := 1; p.anchors[anchor]; repeat++ {
		anchor = fmt.Sprintf("%s-%d", base, repeat)
	}
	p.anchors[anchor] = true
}

func anchorRune(r rune) rune {
	switch {
	case r == ' ':
		return '-'
	case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
		return unicode.ToLower(r)
	}
	return -1
}

func readPages(t *testing.T, files fs.FS) map[string]page {
	t.Helper()
	pages := map[string]page{}
	for name, text := range readFiles(t, files, ".md") {
		pages[name] = parsePage(text)
	}
	return pages
}
