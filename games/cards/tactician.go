package cards

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var difficulties = []string{"easy", "normal", "hard"}

var tactician = sim.Define[tacticianSpec, stateless](sim.Definition{
	Name:       "tactician",
	Doc:        "Plays a seat's cards while no player does. It knows its own hand and what is on the map, and no more.",
	Needs:      []string{"deck"},
	Parameters: []rules.Parameter{{Name: "difficulty", Type: rules.Choice, Choices: difficulties, PerTeam: true, Doc: "How well bots play."}},
	Install:    installTactician,
})

type tacticianSpec struct {
	Easy   skill `rule:"easy" secret:"true" doc:"How it plays when the difficulty is easy."`
	Normal skill `rule:"normal" secret:"true" doc:"When it is normal, or the mode has none."`
	Hard   skill `rule:"hard" secret:"true" doc:"When it is hard."`
}

type skill struct {
	Think   space.Ticks `rule:"think" min:"1ms" doc:"The time between two decisions."`
	Blunder space.Ratio `rule:"blunder" default:"0" max:"1" doc:"How often it plays any card anywhere."`
	Saves   int32       `rule:"saves" default:"9" max:"100" doc:"The energy that it gathers before it attacks."`
	Shrewd  bool        `rule:"shrewd" default:"false" doc:"It answers a threat with the card that suits it best, and leads moving targets with spells."`
}

// turn is one decision of a bot.
type turn struct {
	*dealer
	healths  *sim.Table[components.HealthSpec, components.Health]
	fighters *sim.Table[fighterSpec, fighterState]
	strikers *sim.Table[strikesSpec, strikesState]
	spells   *sim.Table[spellSpec, spellState]
	prizes   *sim.Table[prizeSpec, stateless]

	deck  *deckRow
	party sim.Party
	skill *skill
}

func installTactician(w *sim.World) {
	bots := sim.TableOf[tacticianSpec, stateless](w)
	t := &turn{
		dealer: dealerOf(w), healths: sim.TableOf[components.HealthSpec, components.Health](w),
		fighters: sim.TableOf[fighterSpec, fighterState](w), strikers: sim.TableOf[strikesSpec, strikesState](w),
		spells: sim.TableOf[spellSpec, spellState](w), prizes: sim.TableOf[prizeSpec, stateless](w),
	}
	levels := slices.Repeat([]int{1}, w.Teams())
	for team := range levels {
		if level := slices.Index(difficulties, w.Parameter("difficulty", team).Text); level >= 0 {
			levels[team] = level
		}
	}
	w.On(sim.PhaseThink, func() {
		for bot := range bots.All() {
			t.party = w.Party(bot.ID)
			if t.party.Seat == sim.Nobody || w.Attendance(int(t.party.Seat)) != sim.ByBot {
				continue
			}
			t.deck, t.skill = t.decks.Get(bot.ID), [...]*skill{&bot.Spec.Easy, &bot.Spec.Normal, &bot.Spec.Hard}[levels[t.party.Team]]
			if w.Tick() >= space.Tick(t.skill.Think) && w.Due(bot.ID, t.skill.Think) {
				t.take()
			}
		}
	})
}

func (t *turn) take() {
	dice := t.world.Rand()
	if space.Between(dice, 0, space.One-1) < t.skill.Blunder {
		t.place(t.deck.State.hand()[dice.Below(handSize)], dice.In(t.world.Terrain().Bounds()))
	} else if !t.cast() && !t.defend() {
		t.attack()
	}
}

// place plays a card on its own ground, as near to a point as it finds room.
func (t *turn) place(kind rules.Kind, at space.Vec) bool {
	const tries = 6
	for try := range space.Dist(tries) {
		spot := at.Add(t.world.Rand().Disc(try * space.Cell))
		if over := t.advance(t.party.Team, spot) - t.deck.State.front + space.Px; over > 0 && t.bodies.SpecOf(kind) != nil {
			spot = spot.Sub(t.ahead[t.party.Team].Times(over))
		}
		if why := t.play(t.deck, kind, spot); why != noRoomThere && why != notOwnGround {
			return why == 0
		}
	}
	return false
}

// cast plays a spell where it would destroy more than it costs, or finish a prize.
func (t *turn) cast() bool {
	for _, kind := range t.deck.State.hand() {
		spec := t.spells.SpecOf(kind)
		card := t.cards.SpecOf(kind)
		if spec == nil || card == nil || t.deck.State.energy < card.Cost*unit {
			continue
		}
		best := card.Cost * unit * 3 / 4
		at := space.Vec{}
		for b := range t.bodies.All() {
			if !t.hostile(b) {
				continue
			}
			if worth := t.spellWorth(spec, b.State.At); worth > best {
				best = worth
				at = b.State.At
				if t.skill.Shrewd {
					at = at.Add(b.State.Velocity.Scale(space.Ratio(min(spec.Delay, 100)) * space.One))
				}
			}
		}
		if at != (space.Vec{}) && t.place(kind, at) {
			return true
		}
	}
	return false
}

// defend answers the foremost invader, and reports whether there is one that outweighs the defenders near it.
func (t *turn) defend() bool {
	const alarm, fray = 48 * space.Px, 220 * space.Px
	invader := t.foremost(alarm, func(b *components.BodyRow) space.Dist { return t.advance(t.party.Team, b.State.At) }, true)
	if invader == nil {
		return false
	}
	foes, friends, crowd := t.forces(invader.State.At, fray)
	if foes <= friends+unit {
		return false
	}
	answer := rules.Kind(-1)
	best := int64(0)
	for _, kind := range t.deck.State.hand() {
		if fit := t.fitness(kind, invader, crowd); fit > best {
			answer = kind
			best = fit
		}
	}
	if answer < 0 {
		return false
	}
	// Between the invader and home, where the towers help, and at arm's length if the answer has a long arm.
	stand := max(5*space.Cell, t.fighters.SpecOf(answer).Range+2*space.Cell)
	at := invader.State.At.Sub(t.ahead[t.party.Team].Times(stand))
	at = at.Add(t.centre.Sub(at).Limited(2 * space.Cell))
	if short := t.advance(t.party.Team, at) + 9*space.Cell; short > 0 {
		at = at.Sub(t.ahead[t.party.Team].Times(short))
	}
	t.place(answer, t.world.Terrain().Bounds().Grown(-2*space.Cell).Nearest(at))
	return true
}

// attack follows up its leading fighter, or else starts on the weakest prize with its toughest card.
func (t *turn) attack() {
	if t.deck.State.energy < min(t.skill.Saves, t.deck.Spec.Most)*unit {
		return
	}
	goal := t.weakestPrize()
	if goal == nil {
		return
	}
	leader := t.foremost(space.MaxSide, func(b *components.BodyRow) space.Dist { return -t.advance(t.party.Team, b.State.At) }, false)
	choice := t.deck.State.hand()[t.world.Rand().Below(handSize)]
	best := int32(0)
	for _, kind := range t.deck.State.hand() {
		f := t.fighters.SpecOf(kind)
		health := t.healths.SpecOf(kind)
		if f == nil || health == nil || t.bodies.SpecOf(kind).Still() && t.strikers.SpecOf(kind) != nil {
			continue
		}
		merit := health.Points
		if leader != nil {
			merit = 1 + f.Range.Pixels()
		}
		if merit > best {
			choice = kind
			best = merit
		}
	}
	at := goal.State.At
	back := t.ahead[t.party.Team].Back()
	switch body := t.bodies.SpecOf(choice); {
	case body == nil:
	case leader != nil && !body.Still():
		at = leader.State.At.Add(back.Times(4 * space.Cell))
	default:
		at = at.Add(back.Times(t.advance(t.party.Team, at) + 12*space.Cell))
	}
	t.place(choice, at)
}
