package protocol

// shortest returns the change d as the shorter way round a wrapping field.
func (f *Field) shortest(d int32) int32 {
	spare := -f.Wrap & 31
	return d << spare >> spare
}

// wrapped brings v into the range of a wrapping field.
func (f *Field) wrapped(v int32) int32 {
	spare := -f.Wrap & 31
	return int32(uint32(v) << spare >> spare)
}

func (f *Field) isRecent() bool { return f.Recent && f.Wrap == 0 }

// write sends a whole value, as opposed to a change.
func (f *Field) write(w *bitWriter, v int32, tick uint32) {
	switch {
	case f.Wrap > 0:
		w.signed(f.shortest(v), f.Order)
	case f.Recent:
		w.signed(v-int32(tick), f.Order)
	default:
		w.signed(v, f.Order)
	}
}

func (f *Field) read(r *bitReader, tick uint32) int32 {
	v := r.signed(f.Order)
	if f.isRecent() {
		return v + int32(tick)
	}
	return f.wrapped(v)
}
