package codec

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
)

// bitWriter packs Exp-Golomb codes, most significant bit first.
type bitWriter struct {
	bytes []byte
	// The low width bits of pending are not in bytes yet.
	pending uint64
	width   uint
}

// put writes v in width bits, which must be at most 32. Masking a shift count with 63, here and
// below, lets the compiler leave out its check for a shift that is too large.
func (w *bitWriter) put(v uint64, width uint) {
	w.pending = w.pending<<(width&63) | v
	w.width += width
	if w.width >= 32 {
		w.width -= 32
		w.bytes = binary.BigEndian.AppendUint32(w.bytes, uint32(w.pending>>(w.width&63)))
	}
}

// more announces another entry of a list, and end closes the list.
func (w *bitWriter) more() { w.put(1, 1) }
func (w *bitWriter) end()  { w.put(0, 1) }

func (w *bitWriter) flag(set bool) {
	var bit uint64
	if set {
		bit = 1
	}
	w.put(bit, 1)
}

// codeWidth returns how many bits the Exp-Golomb code of v takes.
func codeWidth(v uint32, order uint8) uint {
	return 2*uint(bits.Len64(uint64(v)+1<<(order&63))) - 1 - uint(order)
}

func (w *bitWriter) unsigned(v uint32, order uint8) {
	code := uint64(v) + 1<<(order&63)
	width := codeWidth(v, order)
	for ; width > 32; width -= 16 {
		w.put(code>>(width-16)&math.MaxUint16, 16)
	}
	w.put(code&(1<<width-1), width)
}

func (w *bitWriter) signed(v int32, order uint8) { w.unsigned(zigzag(v), order) }

// step writes a change that is not zero. A change of 1 is the most common, and gets the shortest code.
func (w *bitWriter) step(v int32) { w.unsigned(zigzag(-v)-1, 0) }

// take empties the writer, and returns its bytes, which are valid until the next write. It leaves
// out trailing zeros, because a reader supplies them.
func (w *bitWriter) take() []byte {
	w.put(0, -w.width&31)
	written := w.bytes
	w.bytes = written[:0]
	return bytes.TrimRight(written, "\x00")
}

// bitReader reads what a bitWriter wrote. Past the end, and after a failure, it reads zeros. A zero
// ends any list, so a caller can check for failure once, at the end.
type bitReader struct {
	bytes  []byte
	at     uint
	failed bool
}

func (r *bitReader) fail() { *r = bitReader{failed: true} }

// peek returns at least the next 57 bits, starting at the most significant bit.
func (r *bitReader) peek() uint64 {
	rest := r.bytes[min(r.at>>3, uint(len(r.bytes))):]
	if len(rest) < 8 {
		var padded [8]byte
		copy(padded[:], rest)
		return binary.BigEndian.Uint64(padded[:]) << (r.at & 7)
	}
	return binary.BigEndian.Uint64(rest) << (r.at & 7)
}

func (r *bitReader) flag() bool {
	at := r.at
	r.at++
	return at>>3 < uint(len(r.bytes)) && r.bytes[at>>3]<<(at&7) >= 0x80
}

func (r *bitReader) unsigned(order uint8) uint32 {
	zeros := uint(bits.LeadingZeros64(r.peek()))
	width := zeros + uint(order) + 1
	r.at += zeros
	v := r.peek()>>(64-min(width, 64)) - 1<<order
	r.at += width
	if width > 33 || v > math.MaxUint32 {
		r.fail()
		return 0
	}
	return uint32(v)
}

func (r *bitReader) signed(order uint8) int32 { return unzigzag(r.unsigned(order)) }

func (r *bitReader) step() int32 { return -unzigzag(r.unsigned(0) + 1) }

// index reads a number that must be below limit.
func (r *bitReader) index(limit int, order uint8) int {
	v := r.unsigned(order)
	if int64(v) >= int64(limit) {
		r.fail()
		return 0
	}
	return int(v)
}

// zigzag maps 0, -1, 1, -2 and so on to 0, 1, 2, 3, so that small negative numbers get short codes.
func zigzag(v int32) uint32   { return uint32(v<<1) ^ uint32(v>>31) }
func unzigzag(v uint32) int32 { return int32(v>>1) ^ -int32(v&1) }
