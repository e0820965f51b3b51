package space

// An Index is a spatial grid that finds the circles near an area. The caller numbers its items,
// from 1 up.
//
// The order of results depends only on the items' current positions and ranks, not on their
// history, so a restored battle behaves like the original.
type Index struct {
	lattice Lattice
	// first holds the head of each cell's linked list of the items centred there. A list is sorted
	// by rank, and ends with item 0.
	first  []int32
	items  []indexEntry
	widest Dist
}

type indexEntry struct {
	at     Vec
	radius Dist
	next   int32
	rank   uint64
}

// NewIndex returns an empty index for a map of the given size, and for item numbers below limit.
// Its cells are 2^pxShift px wide, which should be about the size of the areas that are queried.
func NewIndex(size Vec, pxShift uint8, limit int) *Index {
	lattice := NewLattice(size, pxShift)
	return &Index{lattice: lattice, first: make([]int32, lattice.Len()), items: make([]indexEntry, limit)}
}

// Add inserts an item that is not yet in the index. The item's number is also its rank.
func (x *Index) Add(item int, at Vec, radius Dist) { x.AddRanked(item, uint64(item), at, radius) }

// AddRanked is like Add, with a rank that no other item has. Within a cell, lower ranks are found
// first.
func (x *Index) AddRanked(item int, rank uint64, at Vec, radius Dist) {
	link := x.link(rank, at)
	x.items[item] = indexEntry{at: at, radius: radius, next: *link, rank: rank}
	*link = int32(item)
	x.widest = max(x.widest, radius)
}

// Remove takes out an item that is in the index.
func (x *Index) Remove(item int) {
	*x.link(x.items[item].rank, x.items[item].at) = x.items[item].next
}

// Move gives an item a new centre.
func (x *Index) Move(item int, to Vec) {
	entry := &x.items[item]
	if x.lattice.Cell(entry.at) == x.lattice.Cell(to) {
		entry.at = to
		return
	}
	x.Remove(item)
	x.AddRanked(item, entry.rank, to, entry.radius)
}

// link returns the link in a cell's list that points to the item with this rank, or to where it
// would be inserted.
func (x *Index) link(rank uint64, at Vec) *int32 {
	link := &x.first[x.lattice.Cell(at)]
	for *link != 0 && x.items[*link].rank < rank {
		link = &x.items[*link].next
	}
	return link
}

// AppendNear appends the items whose circle's bounding square touches area.
func (x *Index) AppendNear(dst []int32, area Rect) []int32 {
	w := x.lattice.Under(area.Grown(x.widest))
	for row := w.Top; row <= w.Bottom; row++ {
		for _, item := range x.first[row*x.lattice.Cols:][w.Left : w.Right+1] {
			for item != 0 {
				entry := &x.items[item]
				if area.Grown(entry.radius).Contains(entry.at) {
					dst = append(dst, item)
				}
				item = entry.next
			}
		}
	}
	return dst
}
