package codec

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// A baseline is a list of objects or of events, as both the encoder and the decoder hold it.
type baseline struct {
	layout layout
	list   []entry
	// cells holds each entry's values, followed by the slope of each value. A slope is how much a
	// smooth value changed in the last tick. The cells of removed entries stay until compact runs.
	cells []int32
	// spare is the buffer that compact copies into.
	spare []int32
}

// An entry is one object or event in a baseline. An event has no id.
type entry struct {
	id   uint32
	kind int32
	// at is the index of the entry's first cell.
	at int32
	// moving is set while any slope is not zero.
	moving bool
}

// A layout lists, for each kind, the fields that an entry of that kind has.
type layout []protocol.Fields

// layouts holds the layouts of a schema's shared objects, private objects and events.
type layouts struct{ shared, private, events layout }

func layoutsOf(schema *protocol.Schema) (l layouts) {
	for _, kind := range schema.Kinds {
		l.shared = append(l.shared, kind.Fields)
		l.private = append(l.private, kind.Private)
	}
	for _, event := range schema.Events {
		// An event lasts one tick, so there is nothing to predict.
		fields := slices.Clone(event.Fields)
		for i := range fields {
			fields[i].Smooth = false
		}
		l.events = append(l.events, fields)
	}
	return l
}

// cellsPerEntry is a generous estimate of the average, for sizing buffers.
const cellsPerEntry = 24

// reserve makes room for n entries at once, so that no later tick allocates.
func (b *baseline) reserve(n int) {
	if cap(b.list) < n {
		b.list = slices.Grow(b.list, n)
		b.cells = slices.Grow(b.cells, n*cellsPerEntry)
		b.spare = make([]int32, 0, n*cellsPerEntry)
	}
}

func (b *baseline) clear() {
	b.list = b.list[:0]
	b.cells = b.cells[:0]
}

// add appends an entry whose cells are all zero.
func (b *baseline) add(id uint32, kind int32) (values, slopes []int32) {
	width := 2 * len(b.layout[kind])
	if len(b.cells)+width > cap(b.cells) {
		b.compact(width)
	}
	added := entry{id: id, kind: kind, at: int32(len(b.cells))}
	b.list = append(b.list, added)
	b.cells = b.cells[:len(b.cells)+width]
	clear(b.cells[added.at:])
	return b.cellsOf(added)
}

// compact drops the cells of removed entries. It leaves a third of the buffer free, besides the room
// that is asked for, so that it is seldom needed.
func (b *baseline) compact(room int) {
	live := b.spare[:0]
	for i := range b.list {
		entry := &b.list[i]
		cells := b.cells[entry.at:][:2*len(b.layout[entry.kind])]
		entry.at = int32(len(live))
		live = append(live, cells...)
	}
	b.spare = b.cells
	b.cells = slices.Grow(live, room+len(live)/2)
}

// cellsOf returns an entry's values and slopes, which are valid until the next add.

func (b *baseline) cellsOf(entry entry) (values, slopes []int32) {
	n := len(b.layout[entry.kind])
	cells := b.cells[entry.at:]
	return cells[:n:n], cells[n : 2*n]
}

// highestID returns the id relative to which the next new object's id is sent.
func (b *baseline) highestID() uint32 {
	if len(b.list) == 0 {
		return 0
	}
	return b.list[len(b.list)-1].id
}

func byID(a, b entry) int { return cmp.Compare(a.id, b.id) }

// sortAdded sorts the list by id, given that its first n entries are sorted. It reports whether all
// the ids are distinct.
func (b *baseline) sortAdded(n int) bool {
	for i := max(n, 1); i < len(b.list); i++ {
		if b.list[i-1].id >= b.list[i].id {
			slices.SortFunc(b.list, byID)
			before := len(b.list)
			b.list = slices.CompactFunc(b.list, func(a, b entry) bool { return a.id == b.id })
			return len(b.list) == before
		}
	}
	return true
}

func (b *baseline) dropFirst(n int) { b.list = b.list[:copy(b.list, b.list[n:])] }

// predict advances each value by its slope.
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
