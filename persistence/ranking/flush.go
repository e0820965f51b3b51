package ranking

import (
	"cmp"
	"context"
	"slices"
)

// These keep a page under about 20 kB. A tree of 100,000 entrants has three levels below its root.
const (
	maxItems    = 128
	maxBranches = 32
	maxPending  = 256
)

// size returns the number of a node's items or branches, and the most that a page may hold.
func (n *node) size() (size, limit int) {
	if n.isLeaf() {
		return len(n.items), maxItems
	}
	return len(n.branches), maxBranches
}

func (n *node) pendingCount() (count int) {
	for _, b := range n.branches {
		count += len(b.pending)
	}
	return count
}

// oldestPage returns the lowest Seq of the pages below a node, or 0 for a leaf.
func (n *node) oldestPage() uint64 {
	if n.isLeaf() {
		return 0
	}
	return slices.MinFunc(n.branches, byOldest).oldest
}

func byOldest(a, b *branch) int  { return cmp.Compare(a.oldest, b.oldest) }
func byPending(a, b *branch) int { return cmp.Compare(len(a.pending), len(b.pending)) }

// flushRoot writes pages until the root fits in one. The caller stores the root.
func (t *tree) flushRoot(ctx context.Context) error {
	for {
		if err := t.flush(ctx, t.root); err != nil {
			return err
		}
		size, limit := t.root.size()
		switch {
		case len(t.root.branches) == 1:
			only, err := t.load(ctx, t.root.branches[0])
			if err != nil {
				return err
			}
			t.root = only
		case size > limit:
			branches, err := t.writePages(ctx, t.root, "")
			if err != nil {
				return err
			}
			t.root = &node{branches: branches}
		default:
			return nil
		}
	}
}

// flush moves pending changes down, from the branches that have most, until a node has few enough.
func (t *tree) flush(ctx context.Context, n *node) error {
	for n.pendingCount() > maxPending {
		if err := t.rewrite(ctx, n, slices.MaxFunc(n.branches, byPending)); err != nil {
			return err
		}
	}
	return nil
}

// rewrite replaces a branch's page by up-to-date ones. It merges a page that has become small with
// its neighbour, and splits one that has become too big.
func (t *tree) rewrite(ctx context.Context, parent *node, b *branch) error {
	child, err := t.load(ctx, b)
	if err != nil {
		return err
	}
	from := slices.Index(parent.branches, b)
	to := from + 1
	size, limit := child.size()
	if size < limit/4 && len(parent.branches) > 1 {
		from = max(from-1, 0)
		to = from + 2
		child, err = t.merge(ctx, parent.branches[from:to])
		if err != nil {
			return err
		}
	}
	if err := t.flush(ctx, child); err != nil {
		return err
	}
	written, err := t.writePages(ctx, child, parent.branches[from].low)
	if err != nil {
		return err
	}
	parent.branches = slices.Replace(parent.branches, from, to, written...)
	return nil
}

func (t *tree) merge(ctx context.Context, neighbours []*branch) (*node, error) {
	merged := &node{}
	for _, b := range neighbours {
		n, err := t.load(ctx, b)
		if err != nil {
			return nil, err
		}
		merged.items = append(merged.items, n.items...)
		merged.branches = append(merged.branches, n.branches...)
	}
	return merged, nil
}

// writePages stores a node whose keys start at low in as few equal pages as it fits in.
func (t *tree) writePages(ctx context.Context, n *node, low string) ([]*branch, error) {
	size, limit := n.size()
	branches := make([]*branch, max((size+limit-1)/limit, 1))
	for i := range branches {
		part := n.part(size*i/len(branches), size*(i+1)/len(branches))
		if i > 0 {
			low = part.firstKey()
		}
		seq, err := t.pages.write(ctx, part.encode())
		if err != nil {
			return nil, err
		}
		t.written++
		branches[i] = &branch{
			low: low, count: part.count(), seq: seq, oldest: cmp.Or(part.oldestPage(), seq), loaded: part,
		}
	}
	return branches, nil
}

func (n *node) part(from, to int) *node {
	if n.isLeaf() {
		return &node{items: slices.Clone(n.items[from:to])}
	}
	return &node{branches: slices.Clone(n.branches[from:to])}
}

func (n *node) firstKey() string {
	if n.isLeaf() {
		return n.items[0].key
	}
	return n.branches[0].low
}

// renewOldest rewrites the oldest leaf below a node, and its siblings. Storage can purge only all the
// pages before some Seq, so a leaf that never changed would otherwise keep every later page on disk.
func (t *tree) renewOldest(ctx context.Context, n *node) error {
	if n.isLeaf() {
		return nil
	}
	oldest := slices.MinFunc(n.branches, byOldest)
	child, err := t.load(ctx, oldest)
	if err != nil {
		return err
	}
	if !child.isLeaf() {
		if err := t.renewOldest(ctx, child); err != nil {
			return err
		}
		return t.rewrite(ctx, n, oldest)
	}
	for _, b := range slices.Clone(n.branches) {
		if !slices.Contains(n.branches, b) {
			continue // It was merged with its neighbour.
		}
		if err := t.rewrite(ctx, n, b); err != nil {
			return err
		}
	}
	return nil
}
