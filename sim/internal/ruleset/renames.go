package ruleset

import "slices"

// renameComponents replaces the former names of components in kinds. Stored battles, replays and
// pushed rules keep their original files, so those names must stay readable.
func (r *reader) renameComponents(kinds *section, components []Component) {
	currentNames := map[string]string{}
	for _, c := range components {
		for _, former := range c.Formerly {
			currentNames[former] = c.Name
		}
	}
	for _, kind := range kinds.entries {
		for i, e := range kind.value.entries {
			name, renamed := currentNames[e.key]
			switch {
			case renamed && kind.value.find(name) != nil:
				r.report(e.location, "%s has both %s and its former name %s", kind.key, name, e.key)
			case renamed:
				kind.value.entries[i].key = name
			case e.key == "without":
				kind.value.entries[i].value = renameItems(e.value, currentNames)
			}
		}
	}
}

// renameItems returns a renamed copy of a list. It must not change the original, which a YAML alias
// may share.
func renameItems(names *node, currentNames map[string]string) *node {
	renamed := &node{location: names.location, form: list, items: slices.Clone(names.asList())}
	for i, item := range renamed.items {
		if name, found := currentNames[item.text]; found {
			renamed.items[i] = &node{location: item.location, form: scalar, text: name}
		}
	}
	return renamed
}
