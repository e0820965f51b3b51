package nav

// A heap is a binary min-heap of cells. Each entry has the cost in its high bits and the cell in
// its low bits, so the order is deterministic.
type heap []uint64

func (h *heap) push(cost int32, cell int) {
	entry := uint64(cost)<<32 | uint64(cell)
	*h = append(*h, entry)
	entries := *h
	i := len(*h) - 1
	for ; i > 0 && entries[(i-1)/2] > entry; i = (i - 1) / 2 {
		entries[i] = entries[(i-1)/2]
	}
	entries[i] = entry
}

func (h *heap) pop() (cell int) {
	entries := *h
	last := len(*h) - 1
	first := entries[0]
	sinking := entries[last]
	i := 0
	for child := 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && entries[child+1] < entries[child] {
			child++
		}
		if sinking <= entries[child] {
			break
		}
		entries[i] = entries[child]
	}
	entries[i] = sinking
	*h = entries[:last]
	return int(uint32(first))
}
