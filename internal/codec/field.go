package codec

import "github.com/fogline/fogline/protocol"

// shortest returns a change as the shorter way round a wrapping field, so that a turn of 350 degrees
// becomes one of -10. For any other field it returns the change as it is.
func shortest(f *protocol.Field, change int32) int32 {
	unusedBits := -f.Wrap & 31
	return change << unusedBits >> unusedBits
}

// wrapped brings v into the range of a wrapping field.
func wrapped(f *protocol.Field, v int32) int32 {
	unusedBits := -f.Wrap & 31
	return int32(uint32(v) << unusedBits >> unusedBits)
}

// isRecent reports whether a field's values are sent relative to the batch's tick.
func isRecent(f *protocol.Field) bool { return f.Recent && f.Wrap == 0 }

// writeWhole writes a whole value, as opposed to a change.
func writeWhole(f *protocol.Field, w *bitWriter, v int32, tick uint32) {
	switch {
	case f.Wrap > 0:
		w.signed(shortest(f, v), f.Order)
	case f.Recent:
		w.signed(v-int32(tick), f.Order)
	default:
		w.signed(v, f.Order)
	}
}

func readWhole(f *protocol.Field, r *bitReader, tick uint32) int32 {
	v := r.signed(f.Order)
	if isRecent(f) {
		return v + int32(tick)
	}
	return wrapped(f, v)
}
