// Package compat checks that this build keeps the promises of every earlier release.
//
// testdata has a folder for each release, which never changes once the release is tagged. It holds
// records, which list an interface as one fact a line, and samples of the data that the release
// stored. A record that was made after the tag goes in testdata/added instead.
//
// Start at [CheckFacts] for the records, and at open_test.go for the samples.
// docs/contributing/releasing.md says how to add a release.
package compat

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The records are embedded because tests in other folders use them too.
//
//go:embed testdata/waived.txt testdata/v*/*.txt* testdata/added
var records embed.FS

// NewRelease is the folder that .ci/record is filling, or "" in an ordinary test run.
var NewRelease = os.Getenv("RECORD_RELEASE_IN")

// CheckFacts fails the test if a release's record has a fact that the current facts lack. Extra facts
// are allowed, so an addition needs no new record. During a release, it writes the record instead.
func CheckFacts(t *testing.T, record string, facts []string) {
	t.Helper()
	facts = slices.Compact(slices.Sorted(slices.Values(facts)))
	if len(facts) == 0 {
		t.Fatalf("found nothing for %s", record)
	}
	if NewRelease != "" {
		text := strings.Join(facts, "\n") + "\n"
		if err := os.WriteFile(filepath.Join(NewRelease, record), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	facts = append(facts, readLines("testdata/waived.txt")...)
	for _, file := range recordsNamed(t, record) {
		if lost := lostFacts(readLines(file), facts); len(lost) > 0 {
			t.Errorf("this breaks what %s promised (see docs/contributing/releasing.md):\n%s",
				file, strings.Join(lost, "\n"))
		}
	}
}

// recordsNamed returns the path of each release's record of that name.
func recordsNamed(t *testing.T, name string) []string {
	t.Helper()
	original, _ := fs.Glob(records, "testdata/v*/"+name) // Only a malformed pattern fails.
	added, _ := fs.Glob(records, "testdata/added/v*/"+name)
	if len(original)+len(added) == 0 {
		t.Fatalf("no release has %s", name)
	}
	return append(original, added...)
}

func readLines(file string) []string {
	text, _ := records.ReadFile(file) // The file is embedded, so reading cannot fail.
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

// optionalSuffix ends a fact about a key that may be absent. A later release may always send the key.
const optionalSuffix = " (optional)"

// boundPattern matches a fact that ends in a bound, which a later release may widen.
var boundPattern = regexp.MustCompile(`^(.* (from|up to)) (-?[\d.]+)$`)

// lostFacts returns the promised facts that the current ones neither repeat nor improve on.
func lostFacts(promised, current []string) (lost []string) {
	isCurrent := map[string]bool{}
	widest := map[string]float64{}
	for _, fact := range current {
		isCurrent[fact] = true
		if subject, limit, isBound := parseBound(fact); isBound {
			if other, seen := widest[subject]; !seen || limit > other {
				widest[subject] = limit
			}
		}
	}
	for _, fact := range promised {
		subject, promisedLimit, _ := parseBound(fact)
		limit, isBound := widest[subject]
		isAsWide := isBound && limit >= promisedLimit
		if !isAsWide && !isCurrent[fact] && !isCurrent[strings.TrimSuffix(fact, optionalSuffix)] {
			lost = append(lost, fact)
		}
	}
	return lost
}

// parseBound negates a lower bound, so that a greater limit is always a wider one.
func parseBound(fact string) (subject string, limit float64, isBound bool) {
	parts := boundPattern.FindStringSubmatch(fact)
	if parts == nil {
		return "", 0, false
	}
	limit, err := strconv.ParseFloat(parts[3], 64)
	if parts[2] == "from" {
		limit = -limit
	}
	return parts[1], limit, err == nil
}
