package persistence

import (
	"context"
	"slices"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/s2"
)

// packing is how a record holds its body.
type packing byte

const (
	plain packing = iota
	compressed
	// chunked bodies are a checksum and the Seqs of the compressed body's
	// pieces, which lie on another subject. They count only once the record is in.
	chunked
)

const (
	compressFrom = 1 << 10
	// chunkSize is well under NATS's limit on a payload, which is 1 MiB by default.
	chunkSize = 256 << 10
	// maxBody is many times the largest checkpoint. It bounds what a few damaged bytes can ask for.
	maxBody = 256 << 20
)

// pack sets a record's body. It returns the Seq of its first chunk, if any, and the bytes that it takes.
func (l *Log) pack(ctx context.Context, r *Record, body []byte, retry retrier) (firstChunk uint64, size int, err error) {
	r.Body = body
	if len(body) < compressFrom {
		return 0, len(body), nil
	}
	packed := s2.Encode(nil, body)
	r.Body = packed
	r.packing = compressed
	if len(packed) <= chunkSize {
		return 0, len(packed), nil
	}
	r.Body = appendNumbers(nil, xxhash.Sum64(packed))
	r.packing = chunked
	for piece := range slices.Chunk(packed, chunkSize) {
		var seq uint64
		// A piece that is stored twice is only waste: the record names the one that counts.
		err := retry(ctx, func(ctx context.Context) (err error) {
			seq, err = l.store.publish(ctx, l.chunks(), append([]byte{l.format()}, piece...))
			return err
		})
		if err != nil {
			return 0, 0, err
		}
		r.Body = appendNumbers(r.Body, seq)
		if firstChunk == 0 {
			firstChunk = seq
		}
	}
	return firstChunk, len(packed), nil
}

func (l *Log) unpack(ctx context.Context, r *Record) error {
	packed := r.Body
	switch r.packing {
	case plain:
		return nil
	case compressed:
	case chunked:
		in := reader{rest: r.Body}
		sum := in.number()
		var last uint64
		for packed = nil; len(in.rest) > 0; {
			chunk, err := l.message(ctx, l.chunks(), in.number())
			if err != nil {
				return err
			}
			if chunk == nil || len(chunk.Data) == 0 || chunk.Sequence <= last || len(packed) > maxBody {
				return ErrDamaged
			}
			packed = append(packed, chunk.Data[1:]...)
			last = chunk.Sequence
		}
		if xxhash.Sum64(packed) != sum {
			return ErrDamaged
		}
	default:
		return ErrDamaged
	}
	if size, err := s2.DecodedLen(packed); err != nil || size > maxBody {
		return ErrDamaged
	}
	body, err := s2.Decode(nil, packed)
	if err != nil {
		return ErrDamaged
	}
	r.Body = body
	r.packing = plain
	return nil
}
