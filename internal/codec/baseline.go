package codec

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// baseline is a list of objects or events as both ends of the wire hold it. Each
// one's cells are its values, then each value's slope: how much a smooth one
// changed in the last tick.
type baseline struct {
	layer layer
	list  []tracked
	// cells also has those of entries that are gone, until it is full.
	cells, spare []int32
}

type tracked struct {
	id       uint32
	kind, at int32
	// moving is set while any slope is not zero.
	moving bool
}

// layer gives the fields of each kind in a list.
type layer []protocol.Fields

// layers are those of a schema's shared objects, private objects and events.
type layers struct{ shared, private, events layer }

func layersOf(schema *protocol.Schema) (l layers) {
	for _, kind := range schema.Kinds {
		l.shared = append(l.shared, kind.Fields)
		l.private = append(l.private, kind.Private)
	}
	for _, event := range schema.Events {
		fields := slices.Clone(event.Fields)
		for i := range fields {
			fields[i].Smooth = false
		}
		l.events = append(l.events, fields)
	}
	return l
}

// usualCells is more than an entry takes on average.
const usualCells = 24

// reserve makes room for n entries at once, so that no later tick allocates.
func (b *baseline) reserve(n int) {
	if cap(b.list) < n {
		b.list = slices.Grow(b.list, n)
		b.cells = slices.Grow(b.cells, n*usualCells)
		b.spare = make([]int32, 0, n*usualCells)
	}
}

func (b *baseline) clear() { b.list, b.cells = b.list[:0], b.cells[:0] }

// add appends an entry whose cells are all zero.
func (b *baseline) add(id uint32, kind int32) (values, slopes []int32) {
	width := 2 * len(b.layer[kind])
	if len(b.cells)+width > cap(b.cells) {
		b.compact(width)
	}
	entry := tracked{id: id, kind: kind, at: int32(len(b.cells))}
	b.list = append(b.list, entry)
	b.cells = b.cells[:len(b.cells)+width]
	clear(b.cells[entry.at:])
	return b.of(entry)
}

// compact drops the cells of entries that are gone, and leaves a third free, so that it is seldom needed.
func (b *baseline) compact(room int) {
	live := b.spare[:0]
	for i := range b.list {
		entry := &b.list[i]
		cells := b.cells[entry.at:][:2*len(b.layer[entry.kind])]
		entry.at = int32(len(live))
		live = append(live, cells...)
	}
	b.cells, b.spare = slices.Grow(live, room+len(live)/2), b.cells
}

func (b *baseline) of(entry tracked) (values, slopes []int32) {
	n := len(b.layer[entry.kind])
	cells := b.cells[entry.at:]
	return cells[:n:n], cells[n : 2*n]
}

// highest is the id from which the ids of created objects count.
func (b *baseline) highest() uint32 {
	if len(b.list) == 0 {
		return 0
	}
	return b.list[len(b.list)-1].id
}

func byID(a, b tracked) int { return cmp.Compare(a.id, b.id) }

// settle puts the list in order after entries were added to its first n, and reports whether their ids differ.
func (b *baseline) settle(n int) bool {
	for i := max(n, 1); i < len(b.list); i++ {
		if b.list[i-1].id >= b.list[i].id {
			slices.SortFunc(b.list, byID)
			before := len(b.list)
			b.list = slices.CompactFunc(b.list, func(a, b tracked) bool { return a.id == b.id })
			return len(b.list) == before
		}
	}
	return true
}

// forget drops the first n entries.
func (b *baseline) forget(n int) { b.list = b.list[:copy(b.list, b.list[n:])] }

// predict moves values along their slopes.
func predict(fields protocol.Fields, values, slopes []int32) {
	for i, slope := range slopes {
		if slope != 0 {
			values[i] = wrapped(&fields[i], values[i]+slope)
		}
	}
}

func anySlope(slopes []int32) bool {
	var union int32
	for _, slope := range slopes {
		union |= slope
	}
	return union != 0
}
