package codec

// A new object or event is sent whole, or as its difference from a model: an earlier entry of
// its list. A shell is much like the last from the same gun.

const (
	kindOrder  = 3
	modelOrder = 2
	// The search for a model ends after so many entries, or so many of the right kind.
	modelReach, modelTries = 48, 12
)

// model returns how far before entry i its cheapest model is, or 0 if it is cheaper whole.
func (b *baseline) model(i, tries int) (back int) {
	entry := b.list[i]
	fields := b.layer[entry.kind]
	values, _ := b.of(entry)
	least := codeWidth(uint32(entry.kind), kindOrder)
	for f := range fields {
		if !isRecent(&fields[f]) {
			least += codeWidth(zigzag(shortest(&fields[f], values[f])), fields[f].Order)
		}
	}
	for j := i - 1; j >= max(0, i-modelReach) && tries > 0; j-- {
		if b.list[j].kind != entry.kind {
			continue
		}
		tries--
		theirs := b.cells[b.list[j].at:][:len(fields)]
		cost := codeWidth(uint32(i-j-1), modelOrder)
		for f := 0; f < len(fields) && cost < least; f++ {
			if field := &fields[f]; !isRecent(field) {
				cost += codeWidth(zigzag(shortest(field, values[f]-theirs[f])), field.Near)
			}
		}
		if cost < least {
			least = cost
			back = i - j
		}
	}
	return back
}

// writeEntry sends entry i. One that is new has no slopes yet, and takes its model's as a guess.
func (b *baseline) writeEntry(w *bitWriter, i int, tick uint32, isNew bool) {
	tries := modelTries
	if !isNew {
		tries /= 4 // A keyframe has many entries, and is sent seldom.
	}
	entry := &b.list[i]
	back := b.model(i, tries)
	fields := b.layer[entry.kind]
	values, slopes := b.of(*entry)
	w.flag(back > 0)
	if back == 0 {
		w.unsigned(uint32(entry.kind), kindOrder)
		for f := range fields {
			writeWhole(&fields[f], w, values[f], tick)
			if fields[f].Smooth {
				w.signed(slopes[f], 0)
			}
		}
		return
	}
	w.unsigned(uint32(back-1), modelOrder)
	theirs, theirSlopes := b.of(b.list[i-back])
	if isNew {
		copy(slopes, theirSlopes)
		entry.moving = anySlope(slopes)
	}
	for f := range fields {
		field := &fields[f]
		if isRecent(field) {
			writeWhole(field, w, values[f], tick)
		} else {
			w.signed(shortest(field, values[f]-theirs[f]), field.Near)
		}
		if field.Smooth {
			w.signed(shortest(field, slopes[f]-theirSlopes[f]), 0)
		}
	}
}

// readEntry appends what writeEntry sent.
func (b *baseline) readEntry(r *bitReader, id, tick uint32) {
	var kind int32
	model := -1
	if r.flag() {
		model = len(b.list) - 1 - r.index(len(b.list), modelOrder)
		if !r.failed {
			kind = b.list[model].kind
		}
	} else {
		kind = int32(r.index(len(b.layer), kindOrder))
	}
	if r.failed {
		return
	}
	values, slopes := b.add(id, kind)
	if model >= 0 {
		theirs, theirSlopes := b.of(b.list[model])
		copy(values, theirs)
		copy(slopes, theirSlopes)
	}
	for f := range values {
		field := &b.layer[kind][f]
		if model < 0 || isRecent(field) {
			values[f] = readWhole(field, r, tick)
		} else {
			values[f] = wrapped(field, values[f]+r.signed(field.Near))
		}
		if field.Smooth {
			slopes[f] = shortest(field, slopes[f]+r.signed(0))
		}
	}
	b.list[len(b.list)-1].moving = anySlope(slopes)
}
