package protocol

import (
	"encoding/binary"
	"errors"
)

// ErrMalformed means that a batch does not follow the protocol or its schema.
var ErrMalformed = errors.New("malformed batch")

// Header starts a batch. Sections follow it to the end of the message.
type Header struct {
	// Keyframe batches stand alone. The others are changes since the tick before.
	Keyframe bool
	// Epoch rises whenever the battle gets a new owner, whose ticks may start earlier.
	Epoch uint32
	Tick  uint32
}

// The types of section.
const (
	sectionObjects = iota + 1
	sectionMarks
	sectionEvents
	sectionPrivate
	sectionPrivateEvents
	sectionTypes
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

// IsBatch tells a batch from a binary message of a later release, which a client ignores.
func IsBatch(message []byte) bool {
	return len(message) > 0 && (message[0] == typeDelta || message[0] == typeKeyframe)
}

// ParseHeader splits a batch into its header and its sections.
func ParseHeader(batch []byte) (Header, []byte, error) {
	if !IsBatch(batch) {
		return Header{}, nil, ErrMalformed
	}
	r := byteReader{rest: batch[1:]}
	h := Header{Keyframe: batch[0] == typeKeyframe, Epoch: r.uvarint(), Tick: r.uvarint()}
	if r.failed {
		return Header{}, nil, ErrMalformed
	}
	return h, r.rest, nil
}

// appendSection moves what w holds, if anything, into a section.
func appendSection(dst []byte, sectionType byte, w *bitWriter) []byte {
	if w.empty() {
		return dst
	}
	body := w.finish()
	dst = binary.AppendUvarint(append(dst, sectionType), uint64(len(body)))
	dst = append(dst, body...)
	w.reset()
	return dst
}

// splitSections finds the body of each known type of section, and skips the others.
func splitSections(sections []byte) (bodies [sectionTypes][]byte, err error) {
	r := byteReader{rest: sections}
	for len(r.rest) > 0 {
		sectionType := r.take(1)[0]
		body := r.take(r.uvarint())
		known := sectionType > 0 && sectionType < sectionTypes
		if r.failed || known && bodies[sectionType] != nil {
			return bodies, ErrMalformed
		}
		if known {
			bodies[sectionType] = body
		}
	}
	return bodies, nil
}
