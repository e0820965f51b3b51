package codec

import (
	"cmp"
	"slices"
	"sort"

	"github.com/fogline/fogline/protocol"
)

// Encoder turns one team's successive views into sections. After [Encoder.Encode], a seat's delta
// batch is a [Header], then [Encoder.Shared], then [Encoder.Private], and then the parts of
// [Encoder.Regions] that [Encoder.Spans] lists.
type Encoder struct {
	layouts layouts
	tick    uint32
	team    pieceEncoder
	seats   []seatEncoder
	// regions is nil unless this is a big battle.
	regions *regions

	w       bitWriter
	scratch scratch
	// out holds the last tick's sections: the shared ones, then each seat's.
	out       []byte
	sharedEnd int
	// teamKeyframe caches the team's section of this tick's keyframes, once one is asked for.
	teamKeyframe []byte
}

type seatEncoder struct {
	seat    int
	ack     uint32
	private pieceEncoder
	// span is the seat's part of Encoder.out.
	span Span
	seatWindow
}

// A Span is a range of bytes.
type Span struct{ Start, End int }

// bytesPerObject is more than an object takes in the busiest tick, so that buffers are sized once.
const bytesPerObject = 16

// NewEncoder returns an encoder that gives every seat the whole view, and uses no regions.
func NewEncoder(schema *protocol.Schema) *Encoder {
	e := &Encoder{layouts: layoutsOf(schema)}
	e.team = e.newPiece(e.layouts.shared, e.layouts.events, 0)
	return e
}

// Encode takes the team's next view, which must list the same seats as the
// ones before. After a skipped tick every client needs a keyframe.
func (e *Encoder) Encode(view *protocol.View) {
	e.tick = view.Tick
	e.teamKeyframe = e.teamKeyframe[:0]
	e.out = slices.Grow(e.out[:0], bytesPerObject*cap(view.Objects))
	e.w.bytes = slices.Grow(e.w.bytes, bytesPerObject*cap(view.Objects))
	for _, private := range view.Seats[min(len(e.seats), len(view.Seats)):] {
		e.addSeat(private.Seat)
	}

	teamPiece := piece{objects: view.Objects, events: view.Events, marks: view.Marks}
	if e.regions != nil {
		teamPiece = e.encodeRegions(view)
	}
	e.team.writeDelta(&e.w, teamPiece, e.tick)
	e.out = appendSection(e.out, sectionTeam, &e.w)
	if e.regions != nil && e.tick%overviewInterval == 0 {
		e.out = e.regions.overview.appendSection(e.out, &e.w)
	}
	e.sharedEnd = len(e.out)
	for i := range view.Seats {
		e.encodeSeat(&e.seats[i], &view.Seats[i])
	}
	if e.regions != nil {
		e.encodeSpectator()
	}
}

func (e *Encoder) addSeat(seat int) {
	e.seats = append(e.seats, seatEncoder{
		seat:       seat,
		private:    e.newPiece(e.layouts.private, e.layouts.events, 0),
		seatWindow: seatWindow{ownEncoder: e.newPiece(e.layouts.shared, nil, 0)},
	})
}

func (e *Encoder) encodeSeat(seat *seatEncoder, private *protocol.Private) {
	start := len(e.out)
	writeAck(&e.w, private.Ack-seat.ack)
	seat.ack = private.Ack
	seat.private.writeDelta(&e.w, piece{objects: private.Objects, events: private.Events}, e.tick)
	e.out = appendSection(e.out, sectionSeat, &e.w)
	if e.regions != nil {
		e.encodeWindow(&seat.seatWindow)
	}
	seat.span = Span{start, len(e.out)}
}

func writeAck(w *bitWriter, change uint32) {
	w.flag(change != 0)
	if change != 0 {
		w.step(int32(change))
	}
}

// Shared returns the sections for the whole team, valid until the next Encode.
func (e *Encoder) Shared() []byte { return e.out[:e.sharedEnd:e.sharedEnd] }

// Private returns the sections for one seat, often none, valid until the next Encode.
func (e *Encoder) Private(seat int) []byte {
	var span Span
	if s := e.seat(seat); s != nil {
		span = s.span
	} else if e.regions != nil {
		span = e.regions.spectator
	}
	return e.out[span.Start:span.End:span.End]
}

// AppendDelta writes all the sections of a seat's delta batch.
func (e *Encoder) AppendDelta(dst []byte, seat int) []byte {
	dst = append(append(dst, e.Shared()...), e.Private(seat)...)
	for _, span := range e.Spans(seat) {
		dst = append(dst, e.regions.out[span.Start:span.End]...)
	}
	return dst
}

// AppendKeyframe writes the sections that give the last view to a client that
// has nothing. A seat outside the team gets all that the team shares.
func (e *Encoder) AppendKeyframe(dst []byte, seat int) []byte {
	if len(e.teamKeyframe) == 0 {
		e.team.writeKeyframe(&e.w, e.tick)
		e.teamKeyframe = appendSection(e.teamKeyframe, sectionTeam, &e.w)
	}
	dst = append(dst, e.teamKeyframe...)
	s := e.seat(seat)
	if s != nil {
		writeAck(&e.w, s.ack)
		s.private.writeKeyframe(&e.w, e.tick)
		dst = appendSection(dst, sectionSeat, &e.w)
	}
	if e.regions != nil {
		dst = e.appendRegionKeyframes(dst, s)
	}
	return dst
}

// seat returns a seat's encoder, or nil for a seat outside the team.
func (e *Encoder) seat(seat int) *seatEncoder {
	// A team's seats are normally evenly spaced, so one division usually saves the search.
	if len(e.seats) > 1 {
		i := (seat - e.seats[0].seat) / (e.seats[1].seat - e.seats[0].seat)
		if i >= 0 && i < len(e.seats) && e.seats[i].seat == seat {
			return &e.seats[i]
		}
	}
	i, found := sort.Find(len(e.seats), func(i int) int { return cmp.Compare(seat, e.seats[i].seat) })
	if !found {
		return nil
	}
	return &e.seats[i]
}
