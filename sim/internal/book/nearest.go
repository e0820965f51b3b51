package book

import (
	"fmt"
	"strings"
)

// nearest returns the known name that name is likeliest to be a slip for, or "".
func nearest(name string, known []string) string {
	name = strings.ToLower(name)
	best := ""
	most := min(len(name)/3+1, 3)
	for _, candidate := range known {
		for lower := strings.ToLower(candidate); most >= 0 && within(most, name, lower); most-- {
			best = candidate
		}
	}
	return best
}

// within reports whether so many edits can make a into b.
func within(edits int, a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= edits
	}
	return edits > 0 && (within(edits-1, a[1:], b[1:]) || within(edits-1, a[1:], b) || within(edits-1, a, b[1:]))
}

// suggest ends a message about an unknown name with the likeliest of the known ones.
func suggest(name string, known []string) string {
	switch best := nearest(name, known); {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= 12:
		return "; use one of " + strings.Join(known, ", ")
	}
	return ""
}

// suggest is for names of which a game may have thousands. Every heir of a fault searches them again, so that counts as work.
func (f *faults) suggest(at place, name string, known []string) string {
	if !f.afford(at, int64(len(known))/4) {
		return ""
	}
	return suggest(name, known)
}
