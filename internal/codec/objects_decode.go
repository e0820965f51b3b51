package codec

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// objectDecoder applies the changes that an objectEncoder wrote.
type objectDecoder struct {
	baseline
	idOrder uint8
}

func (d *objectDecoder) read(r *bitReader, tick uint32) {
	id := d.highestID()
	d.readMoving(r)
	d.readChanges(r)

	kept := len(d.list)
	for r.flag() {
		id += uint32(r.signed(d.idOrder)) + 1
		d.readEntry(r, id, tick)
	}
	if !d.sortAdded(kept) {
		r.fail()
	}
}

// readMoving predicts each moving object, and corrects it if the prediction missed.
func (d *objectDecoder) readMoving(r *bitReader) {
	for i := range d.list {
		if entry := &d.list[i]; entry.moving {
			values, slopes := d.cellsOf(*entry)
			predict(d.layout[entry.kind], values, slopes)
			if r.flag() {
				d.readUpdate(r, entry)
			}
		}
	}
}

// readChanges updates or removes other objects, from the end of the list backwards.
func (d *objectDecoder) readChanges(r *bitReader) {
	lowest := len(d.list)
	for r.flag() {
		skip := r.index(lowest, skipOrder)
		if r.failed {
			break
		}
		lowest -= 1 + skip
		if r.flag() {
			d.list[lowest].at = removed
		} else {
			d.readUpdate(r, &d.list[lowest])
		}
	}
	remaining := slices.DeleteFunc(d.list[lowest:], func(e entry) bool { return e.at == removed })
	d.list = d.list[:lowest+len(remaining)]
}

func (d *objectDecoder) readUpdate(r *bitReader, entry *entry) {
	fields := d.layout[entry.kind]
	values, slopes := d.cellsOf(*entry)
	for i := range fields {
		if f := &fields[i]; f.Smooth {
			miss := r.signed(0)
			values[i] = wrapped(f, values[i]+miss)
			slopes[i] = shortest(f, slopes[i]+miss)
		}
	}
	entry.moving = anySlope(slopes)
	// Each change says how many of the fields that are not smooth to skip, going backwards.
	for i := len(fields) - 1; r.flag(); i-- {
		for skip := r.unsigned(0); i >= 0 && (fields[i].Smooth || skip > 0); i-- {
			if !fields[i].Smooth {
				skip--
			}
		}
		if i < 0 {
			r.fail()
			return
		}
		values[i] = wrapped(&fields[i], values[i]+r.step())
	}
}

func (d *objectDecoder) appendObjects(dst []protocol.Object) []protocol.Object {
	for _, entry := range d.list {
		values, _ := d.cellsOf(entry)
		dst = append(dst, protocol.Object{ID: entry.id, Kind: int(entry.kind), Values: values})
	}
	return dst
}
