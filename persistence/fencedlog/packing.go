package fencedlog

import (
	"cmp"
	"context"
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/s2"

	"github.com/fogline/fogline/internal/binread"
	"github.com/fogline/fogline/persistence/streams"
)

// packing is how a record's body is stored. The numbers are stored too, so they must not change.
type packing byte

const (
	plain packing = iota
	compressed
	// A chunked body is compressed and split over messages on the log's chunk subject. The record
	// holds a checksum and their Seqs, so chunks that no record lists are ignored.
	chunked
)

const (
	// compressFrom is the size of the smallest body that is compressed.
	compressFrom = 1 << 10
	// chunkSize is well under NATS's limit on a payload, which is 1 MiB by default.
	chunkSize = 256 << 10
	// maxBody is many times the largest checkpoint. It limits the memory that a damaged record can
	// make a reader allocate.
	maxBody = 256 << 20
)

// pack replaces a record's body with its stored form, and stores its chunks if it needs any.
// It returns the Seq of the first chunk, or 0, and the packed size in bytes.
func (l *Log) pack(ctx context.Context, record *Record, retry retrier) (firstChunk uint64, size int, err error) {
	if len(record.Body) < compressFrom {
		return 0, len(record.Body), nil
	}
	packed := s2.Encode(nil, record.Body)
	if len(packed) <= chunkSize {
		record.Body = packed
		record.packing = compressed
		return 0, len(packed), nil
	}
	record.Body = binary.AppendUvarint(nil, xxhash.Sum64(packed))
	record.packing = chunked
	for chunk := range slices.Chunk(packed, chunkSize) {
		seq, err := l.storeChunk(ctx, append([]byte{l.Format}, chunk...), retry)
		if err != nil {
			return 0, 0, err
		}
		record.Body = binary.AppendUvarint(record.Body, seq)
		firstChunk = cmp.Or(firstChunk, seq)
	}
	return firstChunk, len(packed), nil
}

// storeChunk needs no fence. A chunk that is stored twice only wastes space, because the record
// lists the copy that counts.
func (l *Log) storeChunk(ctx context.Context, data []byte, retry retrier) (seq uint64, err error) {
	err = retry(ctx, func(ctx context.Context) (err error) {
		seq, err = l.stream.Append(ctx, l.chunkSubject(), data, streams.Condition{})
		return err
	})
	return seq, err
}

// unpack undoes pack.
func (l *Log) unpack(ctx context.Context, record *Record) error {
	var packed []byte
	switch record.packing {
	case plain:
		return nil
	case compressed:
		packed = record.Body
	case chunked:
		var err error
		if packed, err = l.joinChunks(ctx, record.Body); err != nil {
			return err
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
	record.Body = body
	record.packing = plain
	return nil
}

// joinChunks reads the chunks that a chunked body lists, and checks them against its checksum.
func (l *Log) joinChunks(ctx context.Context, list []byte) ([]byte, error) {
	in := binread.New(list)
	checksum := in.Uint64()
	var packed []byte
	var previous uint64
	for in.Len() > 0 {
		chunk, err := l.firstMessage(ctx, l.chunkSubject(), in.Uint64())
		if err != nil {
			return nil, err
		}
		if chunk == nil || len(chunk.Data) == 0 || chunk.Seq <= previous || len(packed) > maxBody {
			return nil, ErrDamaged
		}
		packed = append(packed, chunk.Data[1:]...) // The first byte is the format.
		previous = chunk.Seq
	}
	if xxhash.Sum64(packed) != checksum {
		return nil, ErrDamaged
	}
	return packed, nil
}
