package ruleset

import (
	"fmt"
	"slices"
)

// A node is a YAML value with its location. Scalars stay as text, because their meaning depends on
// the setting that they are read into.
type node struct {
	location
	form    form
	text    string
	items   []*node
	entries []entry
}

// A location is a line of a rule file.
type location struct {
	file string
	line int
}

func (l location) String() string { return fmt.Sprintf("%s:%d", l.file, l.line) }

// An entry is one key of a mapping, with its value.
type entry struct {
	location
	key   string
	value *node
}

// A form is the type of a node.
type form uint8

const (
	blank form = iota
	scalar
	list
	mapping
)

func (n *node) find(key string) *entry {
	if i := slices.IndexFunc(n.entries, func(e entry) bool { return e.key == key }); i >= 0 {
		return &n.entries[i]
	}
	return nil
}

// locationOf returns the location of a nested key, or of the deepest key on its path that exists.
func (n *node) locationOf(keys ...string) location {
	at := n.location
	for _, key := range keys {
		if e := n.find(key); e != nil {
			at = e.location
			n = e.value
		}
	}
	return at
}

// only returns a mapping of the given keys.
func (n *node) only(keys ...string) *node {
	return n.where(func(key string) bool { return slices.Contains(keys, key) })
}

// except returns a mapping of all other keys.
func (n *node) except(keys ...string) *node {
	return n.where(func(key string) bool { return !slices.Contains(keys, key) })
}

func (n *node) where(keep func(key string) bool) *node {
	kept := slices.DeleteFunc(slices.Clone(n.entries), func(e entry) bool { return !keep(e.key) })
	return &node{location: n.location, form: mapping, entries: kept}
}

// asList returns a list's items. A single value counts as a list of one.
func (n *node) asList() []*node {
	if n.form == scalar || n.form == mapping {
		return []*node{n}
	}
	return n.items
}
