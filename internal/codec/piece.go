package codec

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// A piece is a part of a view that has a baseline of its own: the team's, a seat's or a region's.
type piece struct {
	objects []protocol.Object
	events  []protocol.Event
	marks   []protocol.Mark
}

type pieceEncoder struct {
	objects objectEncoder
	// events holds the last tick's events, which the next tick's use as models.
	events baseline
	marks  []protocol.Mark
}

func (e *Encoder) newPiece(objects, events layout, idOrder uint8) pieceEncoder {
	return pieceEncoder{
		objects: objectEncoder{baseline: baseline{layout: objects}, idOrder: idOrder, scratch: &e.scratch},
		events:  baseline{layout: events},
	}
}

func (e *pieceEncoder) writeDelta(w *bitWriter, p piece, tick uint32) {
	e.objects.writeDelta(w, p.objects, tick)

	e.events.reserve(cap(p.events))
	before := len(e.events.list)
	for _, event := range p.events {
		values, _ := e.events.add(0, int32(event.Kind))
		copy(values, event.Values)
	}
	e.writeEvents(w, before, tick)
	e.events.dropFirst(before)

	writeMarks(w, e.marks, p.marks)
	e.marks = append(slices.Grow(e.marks[:0], cap(p.marks)), p.marks...)
}

// writeKeyframe gives the last piece to a client that has nothing.
func (e *pieceEncoder) writeKeyframe(w *bitWriter, tick uint32) {
	e.objects.writeKeyframe(w, tick)
	e.writeEvents(w, 0, tick)
	writeMarks(w, nil, e.marks)
}

func (e *pieceEncoder) writeEvents(w *bitWriter, first int, tick uint32) {
	for i := first; i < len(e.events.list); i++ {
		w.more()
		e.events.writeEntry(w, i, tick, true)
	}
	w.end()
}

type pieceDecoder struct {
	objects objectDecoder
	events  baseline
	marks   []protocol.Mark
}

func newPieceDecoder(objects, events layout, idOrder uint8) pieceDecoder {
	return pieceDecoder{
		objects: objectDecoder{baseline: baseline{layout: objects}, idOrder: idOrder},
		events:  baseline{layout: events},
	}
}

func (d *pieceDecoder) clear() {
	d.objects.clear()
	d.events.clear()
	d.marks = d.marks[:0]
}

// read applies one tick's changes, and reports whether the bits were well formed.
func (d *pieceDecoder) read(r *bitReader, tick uint32) bool {
	d.objects.read(r, tick)
	before := len(d.events.list)
	for r.flag() {
		d.events.readEntry(r, 0, tick)
	}
	d.events.dropFirst(before)
	d.marks = readMarks(r, d.marks)
	return !r.failed
}

func (d *pieceDecoder) appendTo(p piece) piece {
	for _, entry := range d.events.list {
		values, _ := d.events.cellsOf(entry)
		p.events = append(p.events, protocol.Event{Kind: int(entry.kind), Values: values})
	}
	p.objects = d.objects.appendObjects(p.objects)
	p.marks = append(p.marks, d.marks...)
	return p
}
