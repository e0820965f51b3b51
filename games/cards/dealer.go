package cards

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A playRejection says why a card was not played. Clients receive the number, so the order must not
// change.
type playRejection int32

const (
	notInHand playRejection = iota + 1
	tooLittleEnergy
	notOwnGround
	noRoomThere
	arenaFull
	battleOver
)

// dealer deals and plays cards. Players and bots both go through it, so they follow the same rules.
type dealer struct {
	*arena
	decks  *sim.Table[deckSpec, deckState]
	cards  *sim.Table[cardSpec, stateless]
	played sim.Event
}

func dealerOf(w *sim.World) *dealer {
	return sim.Shared(w, func(w *sim.World) *dealer {
		return &dealer{
			arena:  arenaOf(w),
			decks:  sim.TableOf[deckSpec, deckState](w),
			cards:  sim.TableOf[cardSpec, stateless](w),
			played: w.Event("played"),
		}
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

// deal makes a shuffled deck from those of kinds that are cards. A deck that is too short is filled
// up from the first stock deck.
func (d *dealer) deal(row *deckRow, kinds []rules.Kind) {
	for i := range row.State.cards {
		// Mark empty entries with -1. A 0 would name the first kind, which new rules could then not
		// remove.
		row.State.cards[i] = -1
	}
	dealt := row.State.cards[:0]
	for _, kind := range kinds {
		if d.cards.SpecOf(kind) != nil && len(dealt) < maxCards {
			dealt = append(dealt, kind)
		}
	}
	if len(dealt) < minCards {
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
func (d *dealer) play(row *deckRow, kind rules.Kind, at space.Vec) playRejection {
	s := &row.State
	party := d.world.Party(row.ID)
	held := slices.Index(s.hand(), kind)
	if d.world.Finished() {
		return battleOver
	}
	if held < 0 || d.cards.SpecOf(kind) == nil {
		return notInHand
	}
	card := d.cards.SpecOf(kind)
	body := d.bodies.SpecOf(kind)
	switch {
	case s.energy < card.Cost*energyUnit:
		return tooLittleEnergy
	case !d.world.Terrain().Bounds().Contains(at), body != nil && d.depth(party.Team, at) > s.front:
		return notOwnGround
	case body != nil && !d.fits(body, at):
		return noRoomThere
	case !d.spawnGroup(kind, card.Count, party, at):
		return arenaFull
	}
	s.energy -= card.Cost * energyUnit
	s.played++
	// The next card takes the played one's position, and the played card goes to the back of the
	// deck.
	s.cards[held] = s.cards[handSize]
	copy(s.cards[handSize:], s.cards[handSize+1:s.size])
	s.cards[s.size-1] = kind
	d.played.Emit(sim.ToEveryone(), int32(party.Seat), int32(kind), at.X.Pixels(), at.Y.Pixels())
	return 0
}
