package wire

import (
	"encoding/binary"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
)

// A chunk's body is the message's id (8 bytes), the chunk's offset (4 bytes), the message's size
// (4 bytes), and then a piece of the message.
const (
	kindChunk       = 0
	chunkHeaderSize = 16
	// maxPartialMessages bounds the messages being reassembled. Beyond it, the oldest is dropped.
	maxPartialMessages = 16
)

var errChunkLost = errors.New("part of a large message was lost")

// Split cuts an encoded message into payloads of at most limit bytes. They share one buffer, so
// each is valid only until the next is yielded.
func Split(encoded []byte, limit int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		id := rand.Uint64()
		offset := 0
		chunk := make([]byte, 0, limit)
		for piece := range slices.Chunk(encoded, limit-2-chunkHeaderSize) {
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

// A partialMessage holds the chunks of a message that have arrived so far.
type partialMessage struct {
	id   uint64
	data []byte
}

// addChunk takes the body of a chunk. It returns the whole message if that was its last chunk.
func (d *Decoder) addChunk(body []byte) ([]byte, error) {
	if len(body) < chunkHeaderSize {
		return nil, errMalformed
	}
	id := binary.BigEndian.Uint64(body)
	offset := binary.BigEndian.Uint32(body[8:])
	size := binary.BigEndian.Uint32(body[12:])
	var data []byte
	if i := slices.IndexFunc(d.partials, func(p partialMessage) bool { return p.id == id }); i >= 0 {
		data = d.partials[i].data
		d.partials = slices.Delete(d.partials, i, i+1)
	}
	if uint32(len(data)) != offset {
		return nil, errChunkLost
	}
	data = append(data, body[chunkHeaderSize:]...)
	switch {
	// Chunks within chunks are refused, because each level of nesting would cost another copy.
	case size > MaxMessage || len(data) > int(size) || len(data) > 1 && data[1] == kindChunk:
		return nil, errMalformed
	case len(data) == int(size):
		return data, nil
	case len(d.partials) == maxPartialMessages:
		d.partials = slices.Delete(d.partials, 0, 1)
	}
	d.partials = append(d.partials, partialMessage{id, data})
	return nil, nil
}
