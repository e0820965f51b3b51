package cards

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// maxSavedDecks is how many players' cards a duel keeps.
const maxSavedDecks = 16

// A savedDeck holds the cards of a player who has given up a seat, in their order at the time.
type savedDeck struct {
	holder  uint64
	cards   [maxCards]rules.Kind
	size    uint8
	brought bool
}

func (deck *savedDeck) Fields(f *sim.Fields) {
	f.Add("holder", &deck.holder)
	f.Add("cards", &deck.cards)
	f.Add("size", &deck.size)
	f.Add("brought", &deck.brought)
}

// savedDecks lists the most recent first. It stops a player from drawing a new hand by leaving and
// coming back to any seat.
type savedDecks []savedDeck

func savedDecksOf(w *sim.World) savedDecks {
	all := sim.Keep[savedDeck](w, "leavers", maxSavedDecks)
	for i := range all {
		all[i] = emptySavedDeck()
	}
	return all
}

func emptySavedDeck() (deck savedDeck) {
	for i := range deck.cards {
		deck.cards[i] = -1 // A 0 would name the first kind.
	}
	return deck
}

// save stores a deck for its player, dropping the oldest saved deck if the list is full.
func (decks savedDecks) save(d *deckState) {
	if d.holder == 0 {
		return
	}
	copy(decks[1:], decks)
	decks[0] = savedDeck{holder: d.holder, cards: d.cards, size: d.size, brought: d.brought}
}

// restore restores the cards that a deck's holder left with, and reports whether there were any.
func (decks savedDecks) restore(d *deckState) bool {
	i := slices.IndexFunc(decks, func(deck savedDeck) bool { return deck.holder == d.holder })
	if i < 0 || d.holder == 0 {
		return false
	}
	d.cards = decks[i].cards
	d.size = decks[i].size
	d.brought = decks[i].brought
	copy(decks[i:], decks[i+1:])
	decks[len(decks)-1] = emptySavedDeck()
	return true
}
