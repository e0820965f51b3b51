package wire

import (
	"encoding/binary"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
)

// A chunk's body is the message's id (8 bytes), the chunk's offset and the
// message's size (4 each), and then the piece.
const (
	kindChunk   = 0
	chunkHeader = 16
	// maxPartials bounds the messages being joined; the oldest makes room.
	maxPartials = 16
)

var errChunkLost = errors.New("part of a large message was lost")

// Split cuts an encoded message into payloads of at most limit bytes. Each is
// valid until the next.
func Split(encoded []byte, limit int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		id := rand.Uint64()
		offset := 0
		chunk := make([]byte, 0, limit)
		for piece := range slices.Chunk(encoded, limit-2-chunkHeader) {
			chunk = append(chunk[:0], Version, kindChunk)
			chunk = binary.BigEndian.AppendUint64(chunk, id)
			chunk = binary.BigEndian.AppendUint32(chunk, uint32(offset))
			chunk = binary.BigEndian.AppendUint32(chunk, uint32(len(encoded)))
			if !yield(append(chunk, piece...)) {
				return
			}
			offset += len(piece)
		}
	}
}

type partial struct {
	id   uint64
	data []byte
}

// join returns the whole message once body completes it.
func (d *Decoder) join(body []byte) ([]byte, error) {
	if len(body) < chunkHeader {
		return nil, errMalformed
	}
	id := binary.BigEndian.Uint64(body)
	offset := binary.BigEndian.Uint32(body[8:])
	size := binary.BigEndian.Uint32(body[12:])
	var data []byte
	if i := slices.IndexFunc(d.partials, func(p partial) bool { return p.id == id }); i >= 0 {
		data = d.partials[i].data
		d.partials = slices.Delete(d.partials, i, i+1)
	}
	if uint32(len(data)) != offset {
		return nil, errChunkLost
	}
	data = append(data, body[chunkHeader:]...)
	switch {
	// Each level of chunks within chunks would be copied again.
	case size > MaxMessage || len(data) > int(size) || len(data) > 1 && data[1] == kindChunk:
		return nil, errMalformed
	case len(data) == int(size):
		return data, nil
	case len(d.partials) == maxPartials:
		d.partials = slices.Delete(d.partials, 0, 1)
	}
	d.partials = append(d.partials, partial{id, data})
	return nil, nil
}
