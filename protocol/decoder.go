package protocol

import "errors"

// Batches that a Decoder passes over.
var (
	// ErrStale means a batch of an earlier epoch, or a delta that was already applied. Ignore it.
	ErrStale = errors.New("batch is out of date")
	// ErrGap means a delta that does not follow the view. Only a keyframe helps.
	ErrGap = errors.New("batch does not follow the last one")
)

// Decoder rebuilds a team's view, as one seat knows it, from batches.
type Decoder struct {
	events []Signal
	synced bool
	last   Header

	shared, private             objectDecoder
	sharedEvents, privateEvents eventList
	view                        View
}

// NewDecoder returns a decoder that waits for a keyframe.
func NewDecoder(schema *Schema, seat int) *Decoder {
	d := &Decoder{events: schema.Events, view: View{Seats: []Private{{Seat: seat}}}}
	d.shared.layer, d.private.layer = layers(schema)
	return d
}

// Apply decodes one batch. After ErrGap or ErrMalformed it takes only a keyframe.
func (d *Decoder) Apply(batch []byte) (Header, error) {
	h, sections, err := ParseHeader(batch)
	switch {
	case err != nil:
	case h.Epoch < d.last.Epoch, !h.Keyframe && d.synced && h.Epoch == d.last.Epoch && h.Tick <= d.last.Tick:
		return h, ErrStale
	case !h.Keyframe && (!d.synced || h.Epoch != d.last.Epoch || h.Tick != d.last.Tick+1):
		err = ErrGap
	default:
		err = d.read(h, sections)
	}
	if d.synced = err == nil; d.synced {
		d.last = h
	}
	return h, err
}

func (d *Decoder) read(h Header, sections []byte) error {
	bodies, err := splitSections(sections)
	if err != nil {
		return err
	}
	var r [sectionTypes]bitReader
	for i, body := range bodies {
		if r[i].bytes = body; body == nil {
			r[i].bytes = unchanged
		}
	}

	own := &d.view.Seats[0]
	if h.Keyframe {
		d.shared.held.clear()
		d.private.held.clear()
		d.view.Marks, own.Ack = d.view.Marks[:0], 0
	}
	d.shared.read(&r[sectionObjects], h.Tick)
	d.view.Marks = readMarks(&r[sectionMarks], d.view.Marks)
	d.sharedEvents.read(&r[sectionEvents], d.events, h.Tick)
	d.private.read(&r[sectionPrivate], h.Tick)
	if bodies[sectionPrivate] != nil {
		own.Ack += uint32(r[sectionPrivate].signed(0))
	}
	d.privateEvents.read(&r[sectionPrivateEvents], d.events, h.Tick)

	for i := range r {
		if r[i].failed {
			return ErrMalformed
		}
	}
	return nil
}

// View returns what the last Apply decoded, if it succeeded. It is valid until the next.
func (d *Decoder) View() *View {
	own := &d.view.Seats[0]
	d.view.Tick = d.last.Tick
	d.view.Objects, d.view.Events = d.shared.appendObjects(d.view.Objects[:0]), d.sharedEvents.events
	own.Objects, own.Events = d.private.appendObjects(own.Objects[:0]), d.privateEvents.events
	return &d.view
}
