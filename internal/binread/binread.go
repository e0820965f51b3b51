// Package binread reads the varints and length-prefixed byte strings that Fogline's binary formats
// are made of: client input, messages between nodes, snapshots and stored records.
// It is pure and never allocates, so it may be used on the tick's path.
package binread

import (
	"encoding/binary"
	"math"
)

// A Reader consumes a byte slice from the front. After a read fails, the Reader is empty and every
// later read returns zero, so a parser can read all its fields and check Failed once at the end.
// The slices that it returns refer to the original bytes.
type Reader struct {
	rest   []byte
	failed bool
}

// New returns a Reader of data.
func New(data []byte) Reader { return Reader{rest: data} }

// Failed reports whether any read has met a malformed number or the end of the data.
func (r *Reader) Failed() bool { return r.failed }

// Fail marks the data as malformed, for a parser that has found a value it cannot accept.
func (r *Reader) Fail() { *r = Reader{failed: true} }

// Len returns the number of unread bytes.
func (r *Reader) Len() int { return len(r.rest) }

// Rest returns the unread bytes without consuming them.
func (r *Reader) Rest() []byte { return r.rest }

// Uint64 reads an unsigned varint.
func (r *Reader) Uint64() uint64 { return r.upTo(math.MaxUint64) }

// Uint32 reads an unsigned varint, and fails if it does not fit in 32 bits.
func (r *Reader) Uint32() uint32 { return uint32(r.upTo(math.MaxUint32)) }

// Int64 reads a signed (zigzag) varint.
func (r *Reader) Int64() int64 {
	zigzag := r.Uint64()
	return int64(zigzag>>1) ^ -int64(zigzag&1)
}

// Int32 reads a signed (zigzag) varint, and fails if it does not fit in 32 bits.
func (r *Reader) Int32() int32 {
	zigzag := r.Uint32()
	return int32(zigzag>>1) ^ -int32(zigzag&1)
}

// Count reads the number of items that follow, each of which takes at least one byte. It fails if
// fewer bytes than that remain, so the result is safe to allocate for.
func (r *Reader) Count() int {
	count := r.Uint64()
	if count > uint64(len(r.rest)) {
		r.Fail()
		return 0
	}
	return int(count)
}

// Byte reads one byte.
func (r *Reader) Byte() byte {
	if len(r.rest) == 0 {
		r.Fail()
		return 0
	}
	first := r.rest[0]
	r.rest = r.rest[1:]
	return first
}

// Bytes reads a length and then that many bytes. Appending to the result never overwrites the data.
func (r *Reader) Bytes() []byte {
	size := r.Count()
	data := r.rest[:size:size]
	r.rest = r.rest[size:]
	return data
}

func (r *Reader) upTo(limit uint64) uint64 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value > limit {
		r.Fail()
		return 0
	}
	r.rest = r.rest[size:]
	return value
}
