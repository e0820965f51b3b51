package protocol

import (
	"cmp"
	"slices"
)

// objectDecoder mirrors an objectEncoder.
type objectDecoder struct {
	layer      layer
	held, next baseline
}

// unchanged stands in for an absent section: two empty lists.
var unchanged = []byte{0}

func (d *objectDecoder) read(r *bitReader, tick uint32) {
	d.next.clear()
	old := d.held.objects
	for r.more() {
		skip := r.index(len(old))
		if r.failed {
			return
		}
		for _, object := range old[:skip] {
			d.carry(object)
		}
		if removed := r.more(); !removed {
			values, slopes := d.carry(old[skip])
			readUpdate(r, d.layer[old[skip].kind], values, slopes)
		}
		old = old[skip+1:]
	}
	for _, object := range old {
		d.carry(object)
	}
	d.readCreates(r, tick)
	d.held, d.next = d.next, d.held
}

func (d *objectDecoder) carry(object tracked) (values, slopes []int32) {
	values, slopes = d.next.carry(&d.held, object, d.layer)
	predict(d.layer[object.kind], values, slopes, values)
	return values, slopes
}

func readUpdate(r *bitReader, fields Fields, values, slopes []int32) {
	for i := range fields {
		if f := &fields[i]; f.Smooth {
			miss := r.signed(0)
			values[i], slopes[i] = f.wrapped(values[i]+miss), f.shortest(slopes[i]+miss)
		}
	}
	for i := 0; r.more(); i++ {
		for skip := r.unsigned(0); i < len(fields) && (fields[i].Smooth || skip > 0); i++ {
			if !fields[i].Smooth {
				skip--
			}
		}
		if i == len(fields) {
			r.failed = true
			return
		}
		values[i] = fields[i].wrapped(values[i] + r.signed(0))
	}
}

func (d *objectDecoder) readCreates(r *bitReader, tick uint32) {
	id, ordered := d.held.highest(), true
	for r.more() {
		id += uint32(r.signed(0)) + 1
		kind := r.index(len(d.layer))
		if r.failed {
			return
		}
		ordered = ordered && id > d.next.highest()
		values, slopes := d.next.add(id, int32(kind), d.layer)
		for i := range values {
			f := &d.layer[kind][i]
			values[i] = f.read(r, tick)
			if f.Smooth {
				slopes[i] = f.shortest(r.signed(0))
			}
		}
	}
	if !ordered {
		objects := d.next.objects
		slices.SortFunc(objects, func(a, b tracked) int { return cmp.Compare(a.id, b.id) })
		distinct := slices.CompactFunc(objects, func(a, b tracked) bool { return a.id == b.id })
		r.failed = r.failed || len(distinct) < len(objects)
	}
}

func (d *objectDecoder) appendObjects(dst []Object) []Object {
	for _, object := range d.held.objects {
		values, _ := d.held.of(object, d.layer)
		dst = append(dst, Object{ID: object.id, Kind: int(object.kind), Values: values})
	}
	return dst
}
