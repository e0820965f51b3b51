package book

import (
	"fmt"
	"slices"
)

// node is a YAML value that knows where it was written. Scalars stay text,
// because only the setting that they are for knows what they mean.
type node struct {
	place
	form    form
	text    string
	items   []*node
	entries []entry
}

type place struct {
	file string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s:%d", p.file, p.line) }

type entry struct {
	place
	key   string
	value *node
}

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

// placeOf returns where a path of keys leads, or as far along it as was written.
func (n *node) placeOf(keys ...string) place {
	at := n.place
	for _, key := range keys {
		if e := n.find(key); e != nil {
			at = e.place
			n = e.value
		}
	}
	return at
}
