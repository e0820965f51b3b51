package book

import "slices"

// renameComponents gives components their present names wherever kinds use former ones.
// Stored battles, replays and pushed rules keep the files that they were made with.
func (r *reader) renameComponents(kinds *section, components []Component) {
	present := map[string]string{}
	for _, c := range components {
		for _, former := range c.Formerly {
			present[former] = c.Name
		}
	}
	for _, kind := range kinds.entries {
		for i, e := range kind.value.entries {
			name, renamed := present[e.key]
			switch {
			case renamed && kind.value.find(name) != nil:
				r.add(e.place, "%s has both %s and its former name %s", kind.key, name, e.key)
			case renamed:
				kind.value.entries[i].key = name
			case e.key == "without":
				kind.value.entries[i].value = renameItems(e.value, present)
			}
		}
	}
}

// renameItems returns a copy of a list, since through an anchor its items may stand elsewhere too.
func renameItems(names *node, present map[string]string) *node {
	renamed := &node{place: names.place, form: list, items: slices.Clone(names.asList())}
	for i, item := range renamed.items {
		if name, found := present[item.text]; found {
			renamed.items[i] = &node{place: item.place, form: scalar, text: name}
		}
	}
	return renamed
}
