package sim

import (
	"iter"
	"math/bits"
)

// A slotSet is a set of slots, with a bit for each.
type slotSet []uint64

func newSlotSet(slots int) slotSet { return make(slotSet, (slots+63)/64) }

func (s slotSet) add(slot int) { s[slot/64] |= 1 << (slot % 64) }

func (s slotSet) remove(slot int) { s[slot/64] &^= 1 << (slot % 64) }

func (s slotSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// firstFree returns the lowest slot that is not in the set, which may be beyond the battle's last
// slot.
func (s slotSet) firstFree() int {
	for i, word := range s {
		if ^word != 0 {
			return i*64 + bits.TrailingZeros64(^word)
		}
	}
	return 64 * len(s)
}
