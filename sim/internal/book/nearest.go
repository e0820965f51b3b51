package book

import (
	"fmt"
	"strings"
)

// nearest returns the known name that name is likeliest to be a slip for, or "".
func nearest(name string, known []string) string {
	best, bestDistance := "", min(len(name)/3+2, 4)
	for _, candidate := range known {
		if max(len(name)-len(candidate), len(candidate)-len(name)) >= bestDistance {
			continue
		}
		if distance := editDistance(strings.ToLower(name), strings.ToLower(candidate)); distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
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

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
