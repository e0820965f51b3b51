package components

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

// This file has helpers for components that keep some state for each entry of a list in their spec.

// isPastListEnd reports whether a field such as "3.ammo" belongs to an index that a list of that
// length does not have.
func isPastListEnd(field string, length int) bool {
	number, _, _ := strings.Cut(field, ".")
	i, err := strconv.Atoi(number)
	return err == nil && i >= length
}

// kindsOf returns the kind that each entry names.
func kindsOf[Entry any](list []Entry, kind func(Entry) rules.Kind) []rules.Kind {
	kinds := make([]rules.Kind, len(list))
	for i, entry := range list {
		kinds[i] = kind(entry)
	}
	return kinds
}

// rearrange reorders parts after the rules have changed their list. was comes from sim.OnRelist:
// was[i] is the old index of entry i, or -1 if it is new. Parts with no old entry become blank.
func rearrange[Part any](parts []Part, was []int, blank Part) {
	old := slices.Clone(parts)
	for i := range parts {
		parts[i] = blank
		if i < len(was) && was[i] >= 0 && was[i] < len(old) {
			parts[i] = old[was[i]]
		}
	}
}
