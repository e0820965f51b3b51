package cards

import (
	"fmt"
	"strconv"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var deck = sim.Define[deckSpec, deckState](sim.Definition{
	Name: "deck",
	Doc: "Deals a seat a hand from its player's kit, and gives it energy to play cards with. " +
		"Other seats see neither.",
	Commands: []protocol.Signal{
		{Name: "play", Fields: protocol.Fields{kindField("card"), coordinate("x"), coordinate("y")}},
	},
	Events: []protocol.Signal{
		{
			Name:   "played",
			Fields: protocol.Fields{{Name: "seat", Order: 1}, kindField("card"), coordinate("x"), coordinate("y")},
		},
		{Name: "play_refused", Fields: protocol.Fields{{Name: "reason", Order: 2}}},
	},
	Parameters: []rules.Parameter{
		{
			Name:    "deck",
			Type:    rules.Choice,
			PerTeam: true,
			Doc:     "The stock deck for a seat with no kit. An unknown name picks one at random.",
		},
	},
	Statistics: []string{"cards"},
	Install:    installDeck,
})

const (
	handSize = 4
	// The smallest deck is a hand and the next card.
	minCards = handSize + 1
	maxCards = 16
	// Energy is stored in fixed point, with energyUnit standing for 1.
	energyUnit = 1 << 16
)

type deckSpec struct {
	Stock     []stockDeck `rule:"stock" named:"true" secret:"true" doc:"The decks of bots, by name. A kit that is too short is filled up from the first."`
	Energy    int32       `rule:"energy" default:"5" max:"100" doc:"The energy at the start."`
	Most      int32       `rule:"most" default:"10" min:"1" max:"100" doc:"The most energy that a seat can hold."`
	Every     space.Ticks `rule:"every" default:"2.5s" min:"1ms" doc:"The time in which it gains one energy."`
	RushAfter space.Ticks `rule:"rush_after" default:"2m" doc:"After this long, it gains energy twice as fast."`
	Front     space.Dist  `rule:"front" default:"-32" min:"-4096" max:"4096" doc:"How far past the middle of the map its own territory reaches."`
	Gain      space.Dist  `rule:"gain" default:"96" max:"4096" doc:"How much its territory grows for each enemy prize that is destroyed."`
}

type stockDeck struct {
	Name   string
	Cards  []rules.Kind `rule:"cards" with:"card" doc:"From 5 to 16 cards."`
	Random bool         `rule:"random" default:"true" doc:"Whether a random pick may choose this deck."`
}

func (d *stockDeck) Check() error {
	if len(d.Cards) < minCards || len(d.Cards) > maxCards {
		return fmt.Errorf("has %d cards; a deck has from %d to %d", len(d.Cards), minCards, maxCards)
	}
	return nil
}

func (s *deckSpec) Check() error {
	if len(s.Stock) == 0 {
		return fmt.Errorf("needs a stock deck of %d cards or more", minCards)
	}
	return nil
}

// stock returns the stock deck of that name, or a random one if there is no such deck.
func (s *deckSpec) stock(name string, dice *space.Rand) []rules.Kind {
	cards := s.Stock[0].Cards
	seen := 0
	for _, deck := range s.Stock {
		if deck.Name == name {
			return deck.Cards
		}
		if !deck.Random {
			continue
		}
		seen++
		if dice.Below(seen) == 0 {
			cards = deck.Cards
		}
	}
	return cards
}

func (*deckSpec) Places() []rules.Use { return []rules.Use{rules.Base} }

type deckState struct {
	// cards holds the hand, and then the rest in the order that they will be drawn.
	cards [maxCards]rules.Kind
	size  uint8
	// brought is set once the player's kit has been dealt. Later kits are ignored, or a player
	// could change their loadout to draw a new hand.
	brought bool
	energy  int32
	// front is how far past the middle of the map the seat may play fighters.
	front  space.Dist
	rushAt space.Tick
	played int32
	// holder is the player whose cards these are, or 0 for a bot.
	holder uint64
}

func (d *deckState) Fields(f *sim.Fields) {
	asKind := sim.Format{Field: kindField("")}
	for i := range d.cards {
		// Even its player sees only the hand and the next card.
		name := "cards." + strconv.Itoa(i)
		if i <= handSize {
			f.Show(name, &d.cards[i], sim.Owner, asKind)
		} else {
			f.Add(name, &d.cards[i])
		}
	}
	f.Add("size", &d.size)
	f.Add("brought", &d.brought)
	f.Show("energy", &d.energy, sim.Owner,
		sim.Format{Shift: 10, Field: protocol.Field{Per: energyUnit >> 10, Order: 8}})
	f.Show("front", &d.front, sim.Watchers, sim.AsPlace)
	f.Show("rush_at", &d.rushAt, sim.Watchers, sim.AsTick)
	f.Add("played", &d.played)
	f.Add("holder", &d.holder)
}

func (d *deckState) hand() []rules.Kind { return d.cards[:handSize] }

type deckRow = sim.Row[deckSpec, deckState]

func installDeck(w *sim.World) {
	d := dealerOf(w)
	refused := w.Event("play_refused")
	taken := sim.QueueOf[prizeTaken](w)
	deckNames := make([]string, w.Teams())
	for team := range deckNames {
		deckNames[team] = w.Parameter("deck", team).Text
	}
	dealStock := func(row *deckRow) {
		name := ""
		if team := w.Party(row.ID).Team; team != sim.Nobody {
			name = deckNames[team]
		}
		d.deal(row, row.Spec.stock(name, w.Rand()))
	}
	d.decks.OnSpawn(func(row *deckRow, _ sim.Origin) {
		row.State = deckState{
			energy: row.Spec.Energy * energyUnit,
			front:  row.Spec.Front,
			rushAt: w.Tick().After(max(1, row.Spec.RushAfter)),
		}
		dealStock(row)
	})
	saved := savedDecksOf(w)
	w.OnHolder(func(seat int) {
		row := d.deckOf(seat)
		if row == nil {
			return
		}
		saved.save(&row.State)
		row.State.holder = w.Holder(seat)
		if !saved.restore(&row.State) {
			row.State.brought = false
			dealStock(row)
		}
	})
	w.OnKit(func(seat int) {
		if row := d.deckOf(seat); row != nil && !row.State.brought {
			row.State.brought = true
			d.deal(row, w.Kit(seat))
		}
	})
	w.OnCommand("play", func(seat int, args []int32) {
		why := notInHand
		if row := d.deckOf(seat); row != nil {
			at := space.Vec{X: space.Dist(args[1]) * space.Px, Y: space.Dist(args[2]) * space.Px}
			why = d.play(row, rules.Kind(args[0]), at)
		}
		if why != 0 {
			refused.Emit(sim.ToSeat(int16(seat)), int32(why))
		}
	})
	w.On(sim.PhaseScore, func() {
		for row := range d.decks.All() {
			gain := (energyUnit + int32(row.Spec.Every) - 1) / int32(row.Spec.Every)
			if w.Tick() >= row.State.rushAt {
				gain *= 2
			}
			row.State.energy = min(row.State.energy+gain, row.Spec.Most*energyUnit)
			for _, prize := range taken.Delivered() {
				if prize.from.Opposes(w.Party(row.ID)) {
					row.State.front = min(row.State.front+row.Spec.Gain, space.MaxSide)
				}
			}
		}
	})
	w.OnResult(func(result *protocol.Result) {
		for seat, statistics := range result.Seats {
			if row := d.deckOf(seat); row != nil {
				statistics["cards"] = row.State.played
			}
		}
	})
}
