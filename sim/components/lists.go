package components

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

// This file serves states that have a part for each entry of a list in their spec.

// pastTheList reports whether a field's name starts with a number that a list of that length lacks.
func pastTheList(field string, length int) bool {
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

// rearrange moves parts to where sim.OnRelist says that their entries now are. The others become blank.
func rearrange[Part any](parts []Part, was []int, blank Part) {
	old := slices.Clone(parts)
	for i := range parts {
		parts[i] = blank
		if i < len(was) && was[i] >= 0 && was[i] < len(old) {
			parts[i] = old[was[i]]
		}
	}
}
