// Package compat holds every build to what earlier releases promised. testdata has a folder for each release,
// with records of its interfaces and samples of what it stored. docs/contributing/releasing.md says how to add one.
package compat

import (
	"embed"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

//go:embed testdata/waived.txt testdata/v*/*.txt
var records embed.FS

// NewRelease is the folder that .ci/record is filling, or "" in an ordinary test.
var NewRelease = os.Getenv("RECORD_RELEASE_IN")

// Hold fails a test for each fact in a release's record that the present facts do not bear out.
// A fact is one line, so additions need no new record.
func Hold(t *testing.T, record string, facts []string) {
	t.Helper()
	facts = slices.Compact(slices.Sorted(slices.Values(facts)))
	if len(facts) == 0 {
		t.Fatalf("found nothing for %s", record)
	}
	if NewRelease != "" {
		if err := os.WriteFile(filepath.Join(NewRelease, record), []byte(strings.Join(facts, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	files, _ := fs.Glob(records, "testdata/v*/"+record) // Only a malformed pattern fails.
	if len(files) == 0 {
		t.Fatalf("no release has %s", record)
	}
	facts = append(facts, lines("testdata/waived.txt")...)
	for _, file := range files {
		if lost := broken(lines(file), facts); len(lost) > 0 {
			t.Errorf("this breaks what %s promised in %s (see docs/contributing/releasing.md):\n%s", path.Base(path.Dir(file)), record, strings.Join(lost, "\n"))
		}
	}
}

func lines(file string) []string {
	text, _ := records.ReadFile(file) // It is embedded.
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// A fact may end in a caveat, which a later release can drop, or in a bound, which it can widen.
var (
	caveat = regexp.MustCompile(` \((optional|by pointer)\)$`)
	bound  = regexp.MustCompile(`^(.* (from|up to)) (-?[\d.]+)$`)
)

func broken(promised, facts []string) (lost []string) {
	known := map[string]bool{}
	reach := map[string]float64{}
	for _, fact := range facts {
		known[fact] = true
		if subject, far, bounded := parseBound(fact); bounded {
			if other, has := reach[subject]; !has || far > other {
				reach[subject] = far
			}
		}
	}
	for _, fact := range promised {
		subject, far, _ := parseBound(fact)
		if now, bounded := reach[subject]; (!bounded || now < far) && !known[fact] && !known[caveat.ReplaceAllString(fact, "")] {
			lost = append(lost, fact)
		}
	}
	return lost
}

// parseBound negates a lower bound, so that further is always wider.
func parseBound(fact string) (subject string, far float64, bounded bool) {
	parts := bound.FindStringSubmatch(fact)
	if parts == nil {
		return "", 0, false
	}
	far, err := strconv.ParseFloat(parts[3], 64)
	if parts[2] == "from" {
		far = -far
	}
	return parts[1], far, err == nil
}
