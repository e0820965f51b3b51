package codec

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// markOrder is the Exp-Golomb order of the gap between two marks, which is often a row or two.
const markOrder = 5

// writeMarks lists the marks that were removed, then those that were created.
func writeMarks(w *bitWriter, before, after []protocol.Mark) {
	writeMissing(w, before, after)
	writeMissing(w, after, before)
}

// writeMissing lists the marks that are not in others. Both must be sorted.
func writeMissing(w *bitWriter, marks, others []protocol.Mark) {
	last := protocol.Mark(0)
	for _, mark := range marks {
		for len(others) > 0 && others[0] < mark {
			others = others[1:]
		}
		if len(others) == 0 || others[0] != mark {
			w.more()
			w.unsigned(uint32(mark-last), markOrder)
			last = mark
		}
	}
	w.end()
}

// readMarks applies changes to marks, in place.
func readMarks(r *bitReader, marks []protocol.Mark) []protocol.Mark {
	kept := marks[:0]
	rest := marks
	for mark := protocol.Mark(0); r.flag(); {
		mark += protocol.Mark(r.unsigned(markOrder))
		i, held := slices.BinarySearch(rest, mark)
		if !held {
			r.fail()
			return nil
		}
		kept = append(kept, rest[:i]...)
		rest = rest[i+1:]
	}
	marks = append(kept, rest...)
	for mark := protocol.Mark(0); r.flag(); {
		mark += protocol.Mark(r.unsigned(markOrder))
		marks = append(marks, mark)
	}
	slices.Sort(marks)
	if len(slices.Compact(marks)) < len(marks) {
		r.fail()
	}
	return marks
}
