package cards

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// maxLeavers is how many players' cards a duel keeps.
const maxLeavers = 16

// A leaver is the cards of a player who has given up a seat, in the order that they left them in.
type leaver struct {
	holder  uint64
	cards   [mostCards]rules.Kind
	size    uint8
	brought bool
}

func (l *leaver) Fields(f *sim.Fields) {
	f.Add("holder", &l.holder)
	f.Add("cards", &l.cards)
	f.Add("size", &l.size)
	f.Add("brought", &l.brought)
}

// leavers has the latest first. With it, a player who leaves and comes back to any seat does not get a new hand.
type leavers []leaver

func leaversOf(w *sim.World) leavers {
	all := sim.Keep[leaver](w, "leavers", maxLeavers)
	for i := range all {
		all[i] = nobody()
	}
	return all
}

func nobody() (l leaver) {
	for i := range l.cards {
		l.cards[i] = -1 // 0 would count as a use of the first kind.
	}
	return l
}

// keep puts a deck aside for its holder.
func (ls leavers) keep(d *deckState) {
	if d.holder == 0 {
		return
	}
	copy(ls[1:], ls)
	ls[0] = leaver{holder: d.holder, cards: d.cards, size: d.size, brought: d.brought}
}

// giveBack restores the cards that a deck's holder left with, and reports whether there were any.
func (ls leavers) giveBack(d *deckState) bool {
	i := slices.IndexFunc(ls, func(l leaver) bool { return l.holder == d.holder })
	if i < 0 || d.holder == 0 {
		return false
	}
	d.cards = ls[i].cards
	d.size = ls[i].size
	d.brought = ls[i].brought
	copy(ls[i:], ls[i+1:])
	ls[len(ls)-1] = nobody()
	return true
}
