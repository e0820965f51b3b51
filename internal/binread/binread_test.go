package binread_test

import (
	"encoding/binary"
	"math"
	"testing"

	"github.com/fogline/fogline/internal/binread"
)

func TestItReadsWhatEncodingBinaryWritesWithoutAllocating(t *testing.T) {
	data := binary.AppendUvarint([]byte{7}, math.MaxUint64)
	data = binary.AppendUvarint(data, math.MaxUint32)
	data = binary.AppendVarint(data, math.MinInt64)
	data = binary.AppendVarint(data, math.MinInt32)
	data = append(data, "\x03fog"...)

	allocations := testing.AllocsPerRun(1, func() {
		r := binread.New(data)
		unsigned := r.Byte() == 7 && r.Uint64() == math.MaxUint64 && r.Uint32() == math.MaxUint32
		signed := r.Int64() == math.MinInt64 && r.Int32() == math.MinInt32
		if !unsigned || !signed || string(r.Bytes()) != "fog" || r.Failed() || r.Len() != 0 {
			t.Error("the values came back changed")
		}
	})
	if allocations != 0 {
		t.Errorf("reading made %v allocations", allocations)
	}
}

func TestAFailedReadEmptiesTheReader(t *testing.T) {
	overflow := append(binary.AppendUvarint(nil, math.MaxUint32+1), 1)
	for name, test := range map[string]struct {
		data []byte
		read func(*binread.Reader)
	}{
		"no byte":               {nil, func(r *binread.Reader) { r.Byte() }},
		"half a varint":         {[]byte{0x80}, func(r *binread.Reader) { r.Uint64() }},
		"an unsigned overflow":  {overflow, func(r *binread.Reader) { r.Uint32() }},
		"a signed overflow":     {overflow, func(r *binread.Reader) { r.Int32() }},
		"more items than bytes": {[]byte{2, 1}, func(r *binread.Reader) { r.Count() }},
		"bytes that are cut":    {[]byte{2, 1}, func(r *binread.Reader) { r.Bytes() }},
	} {
		r := binread.New(test.data)
		test.read(&r)
		if !r.Failed() || r.Len() != 0 || r.Uint64() != 0 || r.Bytes() != nil {
			t.Errorf("%s: the reader is %+v", name, r)
		}
	}
}
