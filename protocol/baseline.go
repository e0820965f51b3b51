package protocol

// baseline is a list of objects as both ends of the wire hold it. Each
// object's cells are its values, then each value's slope: how much a smooth
// one changed in the last tick.
type baseline struct {
	objects []tracked
	cells   []int32
}

type tracked struct {
	id   uint32
	kind int32
	at   int32
}

// layer gives each kind's fields in one list of objects: the shared or the private ones.
type layer []Fields

func layers(schema *Schema) (shared, private layer) {
	for _, kind := range schema.Kinds {
		shared, private = append(shared, kind.Fields), append(private, kind.Private)
	}
	return shared, private
}

func (b *baseline) clear() {
	b.objects, b.cells = b.objects[:0], b.cells[:0]
}

// add appends an object whose cells are all zero.
func (b *baseline) add(id uint32, kind int32, l layer) (values, slopes []int32) {
	object := tracked{id: id, kind: kind, at: int32(len(b.cells))}
	b.objects = append(b.objects, object)
	for range 2 * len(l[kind]) {
		b.cells = append(b.cells, 0)
	}
	return b.of(object, l)
}

// carry appends a copy of an object of another baseline.
func (b *baseline) carry(from *baseline, object tracked, l layer) (values, slopes []int32) {
	cells := from.cells[object.at:][:2*len(l[object.kind])]
	object.at = int32(len(b.cells))
	b.objects, b.cells = append(b.objects, object), append(b.cells, cells...)
	return b.of(object, l)
}

func (b *baseline) of(object tracked, l layer) (values, slopes []int32) {
	n := len(l[object.kind])
	cells := b.cells[object.at:]
	return cells[:n:n], cells[n : 2*n]
}

// highest is the id from which the ids of created objects count.
func (b *baseline) highest() uint32 {
	if len(b.objects) == 0 {
		return 0
	}
	return b.objects[len(b.objects)-1].id
}
