package ruleset

import (
	"fmt"
	"strings"
)

// nearest returns the known name of which name is most likely a misspelling, or "".
func nearest(name string, known []string) string {
	name = strings.ToLower(name)
	best := ""
	maxEdits := min(len(name)/3+1, 3)
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		for maxEdits >= 0 && withinEdits(maxEdits, name, lower) {
			best = candidate
			maxEdits--
		}
	}
	return best
}

// withinEdits reports whether the edit distance between a and b is at most edits.
func withinEdits(edits int, a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= edits
	}
	return edits > 0 &&
		(withinEdits(edits-1, a[1:], b[1:]) || withinEdits(edits-1, a[1:], b) || withinEdits(edits-1, a, b[1:]))
}

// suggest returns the end of a message about an unknown name: the closest known name, or else a
// short list of all of them.
func suggest(name string, known []string) string {
	best := nearest(name, known)
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= 12:
		return "; use one of " + strings.Join(known, ", ")
	}
	return ""
}

// suggest is like the function suggest, for lists that may hold thousands of names. Every kind that
// inherits a mistake repeats the search, so the search counts as work.
func (l *errorList) suggest(at location, name string, known []string) string {
	if !l.spendWork(at, int64(len(known))/4) {
		return ""
	}
	return suggest(name, known)
}
