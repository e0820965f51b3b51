package cards

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// refusal is why a card was not played. Clients know these by number.
type refusal int32

const (
	notInHand refusal = iota + 1
	tooLittleEnergy
	notOwnGround
	noRoomThere
	arenaFull
	battleOver
)

// dealer keeps the rules of play, for players and bots alike.
type dealer struct {
	*arena
	decks  *sim.Table[deckSpec, deckState]
	cards  *sim.Table[cardSpec, stateless]
	played sim.Event
}

func dealerOf(w *sim.World) *dealer {
	return sim.Shared(w, func(w *sim.World) *dealer {
		return &dealer{arenaOf(w), sim.TableOf[deckSpec, deckState](w), sim.TableOf[cardSpec, stateless](w), w.Event("played")}
	})
}

func (d *dealer) deckOf(seat int) *deckRow {
	for row := range d.decks.All() {
		if int(d.world.Party(row.ID).Seat) == seat {
			return row
		}
	}
	return nil
}

// deal shuffles the cards among kinds into a new deck.
func (d *dealer) deal(row *deckRow, kinds []rules.Kind) {
	for i := range row.State.cards {
		row.State.cards[i] = -1 // 0 would count as a use of the first kind, which the rules could then not drop.
	}
	dealt := row.State.cards[:0]
	for _, kind := range kinds {
		if d.cards.SpecOf(kind) != nil && len(dealt) < mostCards {
			dealt = append(dealt, kind)
		}
	}
	if len(dealt) < leastCards {
		dealt = append(dealt, row.Spec.Stock[0].Cards[len(dealt):]...)
	}
	dice := d.world.Dice(row.ID)
	for i := range dealt {
		j := dice.Below(i + 1)
		dealt[i], dealt[j] = dealt[j], dealt[i]
	}
	row.State.size = uint8(len(dealt))
}

// play puts a card on the map and draws the next, or changes nothing and says why.
func (d *dealer) play(row *deckRow, kind rules.Kind, at space.Vec) refusal {
	s := &row.State
	party := d.world.Party(row.ID)
	held := slices.Index(s.hand(), kind)
	if d.world.Finished() {
		return battleOver
	} else if held < 0 || d.cards.SpecOf(kind) == nil {
		return notInHand
	}
	card := d.cards.SpecOf(kind)
	body := d.bodies.SpecOf(kind)
	switch {
	case s.energy < card.Cost*unit:
		return tooLittleEnergy
	case !d.world.Terrain().Bounds().Contains(at), body != nil && d.advance(party.Team, at) > s.front:
		return notOwnGround
	case body != nil && !d.fits(body, at):
		return noRoomThere
	case !d.muster(kind, card.Count, party, at):
		return arenaFull
	}
	s.energy = s.energy - card.Cost*unit
	s.played++
	s.cards[held] = s.cards[handSize]
	copy(s.cards[handSize:], s.cards[handSize+1:s.size])
	s.cards[s.size-1] = kind
	d.played.Emit(sim.ToEveryone(), int32(party.Seat), int32(kind), at.X.Pixels(), at.Y.Pixels())
	return 0
}
