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
	Name: "tactician",
	Doc: "A bot that plays a seat's cards while no player does. It knows only its own hand " +
		"and what is on the map.",
	Needs: []string{"deck"},
	Parameters: []rules.Parameter{
		{Name: "difficulty", Type: rules.Choice, Choices: difficulties, PerTeam: true, Doc: "How well bots play."},
	},
	Install: installTactician,
})

type tacticianSpec struct {
	Easy   skill `rule:"easy" secret:"true" doc:"How it plays when the difficulty is easy."`
	Normal skill `rule:"normal" secret:"true" doc:"When it is normal, or the mode has none."`
	Hard   skill `rule:"hard" secret:"true" doc:"When it is hard."`
}

type skill struct {
	Think   space.Ticks `rule:"think" min:"1ms" doc:"The time between two decisions."`
	Blunder space.Ratio `rule:"blunder" default:"0" max:"1" doc:"The chance that a decision plays a random card at a random point."`
	Saves   int32       `rule:"saves" default:"9" max:"100" doc:"The energy that it gathers before it attacks."`
	Shrewd  bool        `rule:"shrewd" default:"false" doc:"Counters a threat with its best card, and leads moving targets with spells."`
}

// A decision holds what a bot needs to choose a card. One value is reused for every bot, so that
// deciding allocates nothing.
type decision struct {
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
	t := &decision{
		dealer:   dealerOf(w),
		healths:  sim.TableOf[components.HealthSpec, components.Health](w),
		fighters: sim.TableOf[fighterSpec, fighterState](w),
		strikers: sim.TableOf[strikesSpec, strikesState](w),
		spells:   sim.TableOf[spellSpec, spellState](w),
		prizes:   sim.TableOf[prizeSpec, stateless](w),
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
			skills := [...]*skill{&bot.Spec.Easy, &bot.Spec.Normal, &bot.Spec.Hard}
			t.deck = t.decks.Get(bot.ID)
			t.skill = skills[levels[t.party.Team]]
			if w.Tick() >= space.Tick(t.skill.Think) && w.Due(bot.ID, t.skill.Think) {
				t.decide()
			}
		}
	})
}

func (t *decision) decide() {
	dice := t.world.Rand()
	if space.Between(dice, 0, space.One-1) < t.skill.Blunder {
		t.playNear(t.deck.State.hand()[dice.Below(handSize)], dice.In(t.world.Terrain().Bounds()))
	} else if !t.castSpell() && !t.defend() {
		t.attack()
	}
}

// playNear plays a card as near to a point as its own territory and free space allow.
func (t *decision) playNear(kind rules.Kind, at space.Vec) bool {
	const tries = 6
	for try := range space.Dist(tries) {
		spot := at.Add(t.world.Rand().Disc(try * space.Cell))
		over := t.depth(t.party.Team, spot) - t.deck.State.front + space.Px
		if over > 0 && t.bodies.SpecOf(kind) != nil {
			spot = spot.Sub(t.ahead[t.party.Team].Times(over))
		}
		if why := t.play(t.deck, kind, spot); why != noRoomThere && why != notOwnGround {
			return why == 0
		}
	}
	return false
}

// castSpell plays a spell where it would destroy more than three quarters of its cost, or finish a
// prize. It reports whether it did.
func (t *decision) castSpell() bool {
	for _, kind := range t.deck.State.hand() {
		spec := t.spells.SpecOf(kind)
		card := t.cards.SpecOf(kind)
		if spec == nil || card == nil || t.deck.State.energy < card.Cost*energyUnit {
			continue
		}
		best := card.Cost * energyUnit * 3 / 4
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
		if at != (space.Vec{}) && t.playNear(kind, at) {
			return true
		}
	}
	return false
}

// defend counters the enemy that is furthest into its half, if the attackers there outweigh the
// defenders. It reports whether it found a card to do so.
func (t *decision) defend() bool {
	const alarmDepth, fightRadius = 48 * space.Px, 220 * space.Px
	depthOf := func(b *components.BodyRow) space.Dist { return t.depth(t.party.Team, b.State.At) }
	invader := t.findLeading(alarmDepth, depthOf, true)
	if invader == nil {
		return false
	}
	foes, friends, crowd := t.forces(invader.State.At, fightRadius)
	if foes <= friends+energyUnit {
		return false
	}
	counter := rules.Kind(-1)
	best := int64(0)
	for _, kind := range t.deck.State.hand() {
		if fit := t.counterScore(kind, invader, crowd); fit > best {
			counter = kind
			best = fit
		}
	}
	if counter < 0 {
		return false
	}
	// Play it between the invader and the base, where the towers help, and further back if it has a
	// long range.
	standOff := max(5*space.Cell, t.fighters.SpecOf(counter).Range+2*space.Cell)
	at := invader.State.At.Sub(t.ahead[t.party.Team].Times(standOff))
	at = at.Add(t.centre.Sub(at).Limited(2 * space.Cell))
	if excess := t.depth(t.party.Team, at) + 9*space.Cell; excess > 0 {
		at = at.Sub(t.ahead[t.party.Team].Times(excess))
	}
	t.playNear(counter, t.world.Terrain().Bounds().Grown(-2*space.Cell).Nearest(at))
	return true
}

// attack supports its leading fighter with a ranged card. With no fighter on the map, it sends its
// toughest card at the weakest prize.
func (t *decision) attack() {
	if t.deck.State.energy < min(t.skill.Saves, t.deck.Spec.Most)*energyUnit {
		return
	}
	goal := t.weakestPrize()
	if goal == nil {
		return
	}
	distanceBehind := func(b *components.BodyRow) space.Dist { return -t.depth(t.party.Team, b.State.At) }
	leader := t.findLeading(space.MaxSide, distanceBehind, false)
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
	body := t.bodies.SpecOf(choice)
	switch {
	case body == nil:
	// A spell goes on the prize itself.
	case leader != nil && !body.Still():
		at = leader.State.At.Add(back.Times(4 * space.Cell))
	default:
		at = at.Add(back.Times(t.depth(t.party.Team, at) + 12*space.Cell))
	}
	t.playNear(choice, at)
}
