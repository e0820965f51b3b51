package protocol

import (
	"math"
	"math/bits"
)

// bitWriter packs Exp-Golomb codes, most significant bit first.
type bitWriter struct {
	bytes   []byte
	pending uint64
	width   uint
}

func (w *bitWriter) reset() { *w = bitWriter{bytes: w.bytes[:0]} }

func (w *bitWriter) empty() bool { return len(w.bytes) == 0 && w.width == 0 }

// put writes the low width bits of v, at most 56.
func (w *bitWriter) put(v uint64, width uint) {
	w.pending = w.pending<<width | v
	for w.width += width; w.width >= 8; {
		w.width -= 8
		w.bytes = append(w.bytes, byte(w.pending>>w.width))
	}
}

// more announces another entry of a list, and end closes the list.
func (w *bitWriter) more() { w.put(1, 1) }
func (w *bitWriter) end()  { w.put(0, 1) }

func (w *bitWriter) unsigned(v uint32, order uint8) {
	code := uint64(v) + 1<<order
	width := uint(bits.Len64(code))
	zeros := width - 1 - uint(order)
	if zeros+width > 56 {
		w.put(0, zeros)
		zeros = 0
	}
	w.put(code, zeros+width)
}

func (w *bitWriter) signed(v int32, order uint8) { w.unsigned(zigzag(v), order) }

// finish pads the last byte with zeros.
func (w *bitWriter) finish() []byte {
	w.put(0, -w.width&7)
	return w.bytes
}

// bitReader gives zeros after its first failure, which ends every list.
type bitReader struct {
	bytes  []byte
	at     int
	failed bool
}

func (r *bitReader) more() bool {
	if r.failed || r.at >= 8*len(r.bytes) {
		r.failed = true
		return false
	}
	bit := r.bytes[r.at>>3] >> (7 - r.at&7) & 1
	r.at++
	return bit == 1
}

func (r *bitReader) unsigned(order uint8) uint32 {
	width := int(order)
	for !r.more() {
		if width++; r.failed || width > 32 {
			r.failed = true
			return 0
		}
	}
	code := uint64(1)
	for range width {
		code <<= 1
		if r.more() {
			code |= 1
		}
	}
	v := code - 1<<order
	if r.failed || v > math.MaxUint32 {
		r.failed = true
		return 0
	}
	return uint32(v)
}

func (r *bitReader) signed(order uint8) int32 { return unzigzag(r.unsigned(order)) }

// index reads a number that must be below limit.
func (r *bitReader) index(limit int) int {
	v := r.unsigned(0)
	if int64(v) >= int64(limit) {
		r.failed = true
		return 0
	}
	return int(v)
}

func zigzag(v int32) uint32   { return uint32(v<<1) ^ uint32(v>>31) }
func unzigzag(v uint32) int32 { return int32(v>>1) ^ -int32(v&1) }
