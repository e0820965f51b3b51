package ranking

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
)

// memoryPages numbers its pages from 1, and counts the reads.
type memoryPages struct {
	pages [][]byte
	reads int
}

func (m *memoryPages) read(_ context.Context, seq uint64) ([]byte, error) {
	m.reads++
	if m.pages[seq-1] == nil {
		return nil, fmt.Errorf("page %d was purged", seq)
	}
	return m.pages[seq-1], nil
}

func (m *memoryPages) write(_ context.Context, page []byte) (uint64, error) {
	m.pages = append(m.pages, page)
	return uint64(len(m.pages)), nil
}

// reopened saves a tree, purges the pages that it no longer needs, and returns it with none loaded.
func reopened(t *testing.T, old *tree, pages *memoryPages) *tree {
	t.Helper()
	testutil.Check(t, old.flushRoot(t.Context()))
	clear(pages.pages[:max(old.root.oldestPage(), 1)-1])
	return &tree{root: testutil.Must(decodeNode(old.root.encode())), pages: pages}
}

func TestATreeAgreesWithAMapAsItGrowsAndShrinks(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	pages := &memoryPages{}
	paged := &tree{root: &node{}, pages: pages}
	naive := map[string]string{}
	randomKey := func() string { return fmt.Sprint(random.IntN(12_000)) }
	for round, deletions := range []float64{0, 0.3, 0.3, 0.9, 1, 1, 1, 1, 1, 0.2} {
		for step := range 15_000 {
			key := randomKey()
			_, exists := naive[key]
			switch deleting := random.Float64() < deletions; {
			case deleting && exists:
				paged.delete(key)
				delete(naive, key)
			case deleting:
			case exists:
				naive[key] = fmt.Sprint(step)
				paged.replace(key, naive[key])
			default:
				naive[key] = fmt.Sprint(step)
				paged.insert(key, naive[key])
			}
			if random.IntN(500) == 0 {
				testutil.Check(t, paged.renewOldest(t.Context(), paged.root))
				paged = reopened(t, paged, pages)
			}
		}
		keys := slices.Sorted(maps.Keys(naive))
		for range 200 {
			key := randomKey()
			before, found, err := paged.seek(t.Context(), key)
			testutil.Check(t, err)
			wantBefore, exists := slices.BinarySearch(keys, key)
			if before != wantBefore || (found != nil) != exists || exists && found.value != naive[key] {
				t.Fatalf("round %d: %s is %v after %d items, want %q after %d",
					round, key, found, before, naive[key], wantBefore)
			}
			items := testutil.Must(paged.slice(t.Context(), paged.root, before, before+300))
			isItem := func(got item, key string) bool { return got == item{key, naive[key]} }
			if !slices.EqualFunc(items, keys[before:min(before+300, len(keys))], isItem) {
				t.Fatalf("round %d: the items from %d are %v", round, before, items)
			}
		}
		if paged.root.count() != len(keys) {
			t.Fatalf("round %d: the tree counts %d of %d items", round, paged.root.count(), len(keys))
		}
	}
}

func TestALargeTreeReadsAndWritesFewPages(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	pages := &memoryPages{}
	paged := &tree{root: &node{}, pages: pages}
	insert := func(batches, size int) {
		for range batches {
			for range size {
				paged.insert(sortable(random.Uint64()), "")
			}
			paged = reopened(t, paged, pages)
		}
	}
	insert(25, 4000)

	pages.reads = 0
	testutil.Must(paged.slice(t.Context(), paged.root, 61_234, 61_254))
	if pages.reads > 6 {
		t.Errorf("20 of 100,000 items took %d reads", pages.reads)
	}
	before := len(pages.pages)
	insert(100, 50)
	if written := len(pages.pages) - before; written > 2500 {
		t.Errorf("5,000 changes took %d writes", written)
	}
}

func FuzzDecodeNode(f *testing.F) {
	f.Add((&node{items: []item{{"a", "b"}}}).encode())
	f.Add((&node{branches: []*branch{{low: "a", count: 1, seq: 2, pending: []change{{item{"a", ""}, -1}}}}}).encode())
	f.Fuzz(func(t *testing.T, page []byte) {
		n, err := decodeNode(page)
		if err != nil {
			return
		}
		if again := testutil.Must(decodeNode(n.encode())); !slices.Equal(again.encode(), n.encode()) {
			t.Errorf("%x changes when it is stored again", page)
		}
	})
}
