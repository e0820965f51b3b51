package ranking

import (
	"context"
	"slices"
	"strings"
)

// A tree is a sorted map in pages, which loads only the pages that it needs. It is a B+tree with two
// additions. Each branch counts its items, so a rank takes as few reads as a lookup. And a change
// waits in the branch above its leaf until enough have gathered to be worth a new page, as in a Bε-tree.
type tree struct {
	root  *node
	pages pageStore
	// written counts the pages that the tree has stored.
	written int
}

// A pageStore keeps pages, which never change. Later pages get higher Seqs.
type pageStore interface {
	read(ctx context.Context, seq uint64) ([]byte, error)
	write(ctx context.Context, page []byte) (seq uint64, err error)
}

// A node is the contents of a page: the items of a leaf, or else branches.
type node struct {
	items    []item
	branches []*branch
}

type item struct{ key, value string }

// A branch refers to the page that holds the keys from low up to the next branch's low.
type branch struct {
	low string
	// count is the number of items below the branch, with the pending changes applied.
	count int
	// seq is that of the page, and oldest the lowest of any page below the branch.
	seq, oldest uint64
	// pending are the changes that the stored page lacks, in order.
	pending []change
	// loaded is nil, or the page with the pending changes applied.
	loaded *node
}

// A change inserts, replaces or deletes an item.
type change struct {
	item
	// delta is what the change does to the number of items: 1, 0 or -1.
	delta int
}

func (n *node) isLeaf() bool { return len(n.branches) == 0 }

func (n *node) count() int {
	count := len(n.items)
	for _, b := range n.branches {
		count += b.count
	}
	return count
}

func (n *node) itemIndex(key string) (index int, found bool) {
	return slices.BinarySearchFunc(n.items, key, func(i item, key string) int { return strings.Compare(i.key, key) })
}

// branchIndex returns the branch that holds a key. The key must be in the node's range.
func (n *node) branchIndex(key string) int {
	index, found := slices.BinarySearchFunc(n.branches, key, func(b *branch, key string) int {
		return strings.Compare(b.low, key)
	})
	if found {
		return index
	}
	return max(index-1, 0)
}

// apply makes a change without loading any page. Its delta must be right.
func (n *node) apply(c change) {
	if !n.isLeaf() {
		b := n.branches[n.branchIndex(c.key)]
		b.count += c.delta
		b.pending = append(b.pending, c)
		if b.loaded != nil {
			b.loaded.apply(c)
		}
		return
	}
	index, found := n.itemIndex(c.key)
	switch {
	case found && c.delta < 0:
		n.items = slices.Delete(n.items, index, index+1)
	case found:
		n.items[index] = c.item
	case c.delta >= 0:
		n.items = slices.Insert(n.items, index, c.item)
	}
}

// insert adds an item whose key the tree does not have.
func (t *tree) insert(key, value string) { t.root.apply(change{item{key, value}, 1}) }

// replace changes the value of a key that the tree has.
func (t *tree) replace(key, value string) { t.root.apply(change{item{key, value}, 0}) }

// delete removes a key that the tree has.
func (t *tree) delete(key string) { t.root.apply(change{item{key: key}, -1}) }

func (t *tree) load(ctx context.Context, b *branch) (*node, error) {
	if b.loaded != nil {
		return b.loaded, nil
	}
	page, err := t.pages.read(ctx, b.seq)
	if err != nil {
		return nil, err
	}
	n, err := decodeNode(page)
	if err != nil {
		return nil, err
	}
	for _, c := range b.pending {
		n.apply(c)
	}
	b.loaded = n
	return n, nil
}

// seek returns the number of items before a key, and the item that has the key or nil.
func (t *tree) seek(ctx context.Context, key string) (before int, found *item, err error) {
	n := t.root
	for !n.isLeaf() {
		index := n.branchIndex(key)
		for _, b := range n.branches[:index] {
			before += b.count
		}
		n, err = t.load(ctx, n.branches[index])
		if err != nil {
			return 0, nil, err
		}
	}
	index, exact := n.itemIndex(key)
	if exact {
		found = new(n.items[index])
	}
	return before + index, found, nil
}

// slice returns the items below a node from one position up to, but not including, another.
func (t *tree) slice(ctx context.Context, n *node, from, to int) ([]item, error) {
	if n.isLeaf() {
		to = max(min(to, len(n.items)), 0)
		return slices.Clone(n.items[min(max(from, 0), to):to]), nil
	}
	var items []item
	for _, b := range n.branches {
		if from < b.count && to > 0 {
			child, err := t.load(ctx, b)
			if err != nil {
				return nil, err
			}
			part, err := t.slice(ctx, child, from, to)
			if err != nil {
				return nil, err
			}
			items = append(items, part...)
		}
		from -= b.count
		to -= b.count
	}
	return items, nil
}
