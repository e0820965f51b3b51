package protocol

import (
	"cmp"
	"slices"
)

// Encoder turns one team's successive views into sections. A player's delta
// batch is a Header, then Shared, then that seat's Private.
type Encoder struct {
	events       []Signal
	privateLayer layer

	tick    uint32
	objects objectEncoder
	marks   []Mark
	seats   []seatEncoder

	w bitWriter
	// out holds the last tick's sections: the shared ones, then each seat's.
	out    []byte
	shared span
}

type seatEncoder struct {
	seat    int
	ack     uint32
	objects objectEncoder
	span    span
}

// span locates sections in Encoder.out. Events come last, so that a keyframe can copy them.
type span struct{ start, events, end int }

// bytesPerObject is more than the busiest tick takes, so that buffers are sized once.
const bytesPerObject = 16

// NewEncoder returns an encoder that has sent nothing yet.
func NewEncoder(schema *Schema) *Encoder {
	shared, private := layers(schema)
	return &Encoder{events: schema.Events, privateLayer: private, objects: objectEncoder{layer: shared}}
}

// Encode takes the team's next view, which must list the same seats as the
// ones before. After a skipped tick every client needs a keyframe.
func (e *Encoder) Encode(view *View) {
	e.tick = view.Tick
	e.out = slices.Grow(e.out[:0], bytesPerObject*cap(view.Objects))
	e.w.bytes = slices.Grow(e.w.bytes, bytesPerObject*cap(view.Objects))

	e.objects.writeDelta(&e.w, view.Objects, e.tick)
	e.out = appendSection(e.out, sectionObjects, &e.w)
	if !slices.Equal(e.marks, view.Marks) {
		writeMarks(&e.w, e.marks, view.Marks)
		e.out = appendSection(e.out, sectionMarks, &e.w)
		e.marks = append(slices.Grow(e.marks[:0], cap(view.Marks)), view.Marks...)
	}
	e.shared = e.appendEvents(0, sectionEvents, view.Events)

	for i := range view.Seats {
		if i == len(e.seats) {
			e.seats = append(e.seats, seatEncoder{seat: view.Seats[i].Seat, objects: objectEncoder{layer: e.privateLayer}})
		}
		e.encodeSeat(&e.seats[i], &view.Seats[i])
	}
}

func (e *Encoder) encodeSeat(seat *seatEncoder, private *Private) {
	start := len(e.out)
	seat.objects.writeDelta(&e.w, private.Objects, e.tick)
	if e.w.empty() && private.Ack != seat.ack {
		e.w.end()
		e.w.end()
	}
	if !e.w.empty() {
		e.w.signed(int32(private.Ack-seat.ack), 0)
		seat.ack = private.Ack
	}
	e.out = appendSection(e.out, sectionPrivate, &e.w)
	seat.span = e.appendEvents(start, sectionPrivateEvents, private.Events)
}

// appendEvents closes the run of sections that began at start.
func (e *Encoder) appendEvents(start int, sectionType byte, events []Event) span {
	at := len(e.out)
	writeEvents(&e.w, e.events, events, e.tick)
	e.out = appendSection(e.out, sectionType, &e.w)
	return span{start, at, len(e.out)}
}

// Shared returns the sections for the whole team, valid until the next Encode.
func (e *Encoder) Shared() []byte { return e.out[:e.shared.end:e.shared.end] }

// Private returns the sections for one seat, often none, valid until the next Encode.
func (e *Encoder) Private(seat int) []byte {
	if s := e.seat(seat); s != nil {
		return e.out[s.span.start:s.span.end:s.span.end]
	}
	return nil
}

// AppendKeyframe writes the sections that give the last view to a client that
// has nothing. A seat outside the team gets the shared ones alone.
func (e *Encoder) AppendKeyframe(dst []byte, seat int) []byte {
	e.objects.writeKeyframe(&e.w, e.tick)
	dst = appendSection(dst, sectionObjects, &e.w)
	writeMarks(&e.w, nil, e.marks)
	dst = appendSection(dst, sectionMarks, &e.w)
	dst = append(dst, e.out[e.shared.events:e.shared.end]...)

	s := e.seat(seat)
	if s == nil {
		return dst
	}
	s.objects.writeKeyframe(&e.w, e.tick)
	e.w.signed(int32(s.ack), 0)
	dst = appendSection(dst, sectionPrivate, &e.w)
	return append(dst, e.out[s.span.events:s.span.end]...)
}

func (e *Encoder) seat(seat int) *seatEncoder {
	// A team's seats are evenly spaced in any battle, which tells where to look first.
	if len(e.seats) > 1 {
		if i := (seat - e.seats[0].seat) / (e.seats[1].seat - e.seats[0].seat); i >= 0 && i < len(e.seats) && e.seats[i].seat == seat {
			return &e.seats[i]
		}
	}
	i, found := slices.BinarySearchFunc(e.seats, seat, func(s seatEncoder, seat int) int { return cmp.Compare(s.seat, seat) })
	if !found {
		return nil
	}
	return &e.seats[i]
}
