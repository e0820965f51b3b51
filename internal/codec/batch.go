package codec

import (
	"encoding/binary"

	"github.com/fogline/fogline/internal/binread"

	"github.com/fogline/fogline/protocol"
)

// The first byte of a batch.
const (
	typeDelta    = 0x01
	typeKeyframe = 0x02
	// typeNext is a whole header in one byte: the next tick's delta, with the tick's low seven bits added.
	typeNext = 0x80
)

// Header starts a batch. Sections follow it to the end of the message.
type Header struct {
	// Keyframe is set if the batch holds the whole view. Otherwise it is a delta from the tick before.
	Keyframe bool
	// Epoch rises whenever the battle gets a new owner, whose ticks may start earlier.
	Epoch uint32
	Tick  uint32
}

// The types of section. The last four appear only in a big battle.
const (
	sectionTeam     = iota + 1 // the team's piece
	sectionSeat                // the seat's acknowledgement, and its private piece
	sectionOverview            // the counts for the minimap
	sectionOwn                 // the seat's own objects, wherever they are
	sectionWindow              // which regions the seat gets, when that changes
	sectionRegions             // one piece for each region in the window
	sectionTypes               // one more than the highest type
)

// Append writes the header.
func (h Header) Append(dst []byte) []byte {
	first := byte(typeDelta)
	if h.Keyframe {
		first = typeKeyframe
	}
	dst = binary.AppendUvarint(append(dst, first), uint64(h.Epoch))
	return binary.AppendUvarint(dst, uint64(h.Tick))
}

// AppendAfter writes the header for a client whose previous batch had the header last. If this is
// the next tick's delta, it takes only one byte.
func (h Header) AppendAfter(dst []byte, last Header) []byte {
	if h != last.next() {
		return h.Append(dst)
	}
	return append(dst, typeNext|byte(h.Tick))
}

func (h Header) next() Header { return Header{Epoch: h.Epoch, Tick: h.Tick + 1} }

// IsBatch reports whether a binary message is a batch. A client ignores any other, because it comes
// from a later release.
func IsBatch(message []byte) bool {
	return len(message) > 0 && (message[0] == typeDelta || message[0] == typeKeyframe || message[0] >= typeNext)
}

// ParseAfter splits a batch into its header and its sections. h is the header of the previous batch.
func (h Header) ParseAfter(batch []byte) (Header, []byte, error) {
	switch {
	case !IsBatch(batch):
		return Header{}, nil, protocol.ErrMalformed
	case batch[0] == typeNext|byte(h.Tick+1):
		return h.next(), batch[1:], nil
	case batch[0] >= typeNext:
		return Header{}, nil, protocol.ErrGap
	}
	r := binread.New(batch[1:])
	h = Header{Keyframe: batch[0] == typeKeyframe, Epoch: r.Uint32(), Tick: r.Uint32()}
	if r.Failed() {
		return Header{}, nil, protocol.ErrMalformed
	}
	return h, r.Rest(), nil
}

// appendSized writes the body's length, and then the body.
func appendSized(dst, body []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(body))), body...)
}

// appendSection empties w into a section. It writes nothing if the bits are all zero, because that
// is how the decoder reads a missing section.
func appendSection(dst []byte, sectionType byte, w *bitWriter) []byte {
	if body := w.take(); len(body) > 0 {
		return appendSized(append(dst, sectionType), body)
	}
	return dst
}

// splitSections finds the body of each known type of section, and skips the others.
func splitSections(sections []byte) (bodies [sectionTypes][]byte, err error) {
	r := binread.New(sections)
	for r.Len() > 0 {
		sectionType := r.Byte()
		body := r.Bytes()
		known := sectionType > 0 && sectionType < sectionTypes
		if r.Failed() || known && bodies[sectionType] != nil {
			return bodies, protocol.ErrMalformed
		}
		if known {
			bodies[sectionType] = body
		}
	}
	return bodies, nil
}
