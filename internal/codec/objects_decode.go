package codec

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// objectDecoder mirrors an objectEncoder.
type objectDecoder struct {
	baseline
	idOrder uint8
}

func (d *objectDecoder) read(r *bitReader, tick uint32) {
	id := d.highest()
	for i := range d.list {
		if entry := &d.list[i]; entry.moving {
			values, slopes := d.of(*entry)
			predict(d.layer[entry.kind], values, slopes)
			if r.flag() {
				d.readUpdate(r, entry)
			}
		}
	}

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
	kept := lowest + len(slices.DeleteFunc(d.list[lowest:], func(entry tracked) bool { return entry.at == removed }))
	d.list = d.list[:kept]

	for r.flag() {
		id += uint32(r.signed(d.idOrder)) + 1
		d.readEntry(r, id, tick)
	}
	if !d.settle(kept) {
		r.fail()
	}
}

func (d *objectDecoder) readUpdate(r *bitReader, entry *tracked) {
	fields := d.layer[entry.kind]
	values, slopes := d.of(*entry)
	for i := range fields {
		if f := &fields[i]; f.Smooth {
			miss := r.signed(0)
			values[i], slopes[i] = wrapped(f, values[i]+miss), shortest(f, slopes[i]+miss)
		}
	}
	entry.moving = anySlope(slopes)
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
		values, _ := d.of(entry)
		dst = append(dst, protocol.Object{ID: entry.id, Kind: int(entry.kind), Values: values})
	}
	return dst
}
