package codec

// A new object or event is sent either whole, or as its difference from a model, which is an earlier
// entry of the same kind. A shell, for example, is much like the last one from the same gun.

const (
	// These are the Exp-Golomb orders of a kind, and of the distance back to a model.
	kindOrder  = 3
	modelOrder = 2
	// The search for a model looks at no more than modelReach entries, and compares at most modelTries.
	modelReach = 48
	modelTries = 12
)

// findModel returns how far before entry i the model is that costs the fewest bits, or 0 if the
// entry is cheaper to send whole.
func (b *baseline) findModel(i, tries int) (back int) {
	entry := b.list[i]
	fields := b.layout[entry.kind]
	values, _ := b.cellsOf(entry)
	cheapest := codeWidth(uint32(entry.kind), kindOrder)
	for f := range fields {
		if !isRecent(&fields[f]) {
			cheapest += codeWidth(zigzag(shortest(&fields[f], values[f])), fields[f].Order)
		}
	}
	for j := i - 1; j >= max(0, i-modelReach) && tries > 0; j-- {
		if b.list[j].kind != entry.kind {
			continue
		}
		tries--
		modelValues := b.cells[b.list[j].at:][:len(fields)]
		cost := codeWidth(uint32(i-j-1), modelOrder)
		for f := 0; f < len(fields) && cost < cheapest; f++ {
			if field := &fields[f]; !isRecent(field) {
				cost += codeWidth(zigzag(shortest(field, values[f]-modelValues[f])), field.Near)
			}
		}
		if cost < cheapest {
			cheapest = cost
			back = i - j
		}
	}
	return back
}

// writeEntry writes entry i. A new entry has no slopes yet, so it takes its model's as a guess.
func (b *baseline) writeEntry(w *bitWriter, i int, tick uint32, isNew bool) {
	tries := modelTries
	if !isNew {
		tries /= 4 // A keyframe has many entries and is rare, so speed matters more than size.
	}
	entry := &b.list[i]
	back := b.findModel(i, tries)
	fields := b.layout[entry.kind]
	values, slopes := b.cellsOf(*entry)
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
	modelValues, modelSlopes := b.cellsOf(b.list[i-back])
	if isNew {
		copy(slopes, modelSlopes)
		entry.moving = anySlope(slopes)
	}
	for f := range fields {
		field := &fields[f]
		if isRecent(field) {
			writeWhole(field, w, values[f], tick)
		} else {
			w.signed(shortest(field, values[f]-modelValues[f]), field.Near)
		}
		if field.Smooth {
			w.signed(shortest(field, slopes[f]-modelSlopes[f]), 0)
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
		kind = int32(r.index(len(b.layout), kindOrder))
	}
	if r.failed {
		return
	}
	values, slopes := b.add(id, kind)
	if model >= 0 {
		modelValues, modelSlopes := b.cellsOf(b.list[model])
		copy(values, modelValues)
		copy(slopes, modelSlopes)
	}
	for f := range values {
		field := &b.layout[kind][f]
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
