package ai

import (
	"reflect"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// A Rule is a step that a behaviour tree can use: a condition to check or an action to take. Pass a
// game's own rules to Stock.
type Rule struct {
	declared rules.Rule
	install  func(*sim.World) func(*Bot, any) bool
}

// DefineRule makes a rule. Parameters is a struct whose tags declare the rule's settings, as
// package rules describes.
//
// install is called once for each new or restored world, to look up tables. The function that it
// returns is called whenever a bot's decision reaches the rule. Returning true takes the tree's
// pass branch, and false its fail branch.
func DefineRule[Parameters any](name, doc string, install func(*sim.World) func(*Bot, *Parameters) bool) Rule {
	return Rule{
		declared: rules.Rule{Name: name, Doc: doc, Parameters: reflect.TypeFor[Parameters]()},
		install: func(w *sim.World) func(*Bot, any) bool {
			try := install(w)
			return func(b *Bot, parameters any) bool { return try(b, parameters.(*Parameters)) }
		},
	}
}

// simpleRule makes a rule that needs no install step.
func simpleRule[Parameters any](name, doc string, try func(*Bot, *Parameters) bool) Rule {
	return DefineRule(name, doc, func(*sim.World) func(*Bot, *Parameters) bool { return try })
}

// Bot is a rule's handle on the unit that is deciding. It is valid only until the rule returns. The
// bot's target and journey last from one decision to the next, until a rule changes them.
type Bot struct {
	Party      sim.Party
	Body       *components.BodyRow
	Memory     *Memory
	Difficulty Difficulty

	system   *botSystem
	spec     *botSpec
	state    *botState
	handling *components.Handling
	pressed  sim.Keys
}

// Memory is what a bot keeps for as long as it lives. Rules may change it.
type Memory struct {
	// Home is where it was spawned.
	Home space.Vec
	// LastSeen is where its latest target was last seen. Lost is set until the rule investigate has
	// taken the bot there.
	LastSeen space.Vec
	Lost     bool
	// Razed holds the teams whose base it has found destroyed.
	Razed visibility.Teams
	// Notes holds the tick at which each flag of the rule remember expires.
	Notes [4]space.Tick
	// Values are for a game's own rules.
	Values [2]int32
}

// At returns where the bot is.
func (b *Bot) At() space.Vec { return b.Body.State.At }

// Range returns the range of the bot's main weapon.
func (b *Bot) Range() space.Dist { return b.system.arms.Range(b.Body) }

// Known returns what the bot's team sees, remembers and has on radar. The caller must not change
// it. For a contact that is not in sight, do not use Object or Slot, which would reveal hidden
// state.
func (b *Bot) Known() *visibility.Knowledge { return b.system.world.Fog().Knowledge(int(b.Party.Team)) }

// Target returns the body that the bot aims at. It is nil if there is none, or the team has lost
// sight of it.
func (b *Bot) Target() *components.BodyRow {
	if id := b.state.target; id != 0 && b.sees(id) {
		return b.system.bodies.Get(id)
	}
	return nil
}

// Engage makes the bot aim at a body, and fire if it has a clear shot. It reports whether it has.
// If target is nil or the team does not see it, the bot drops its target and holds its fire.
func (b *Bot) Engage(target *components.BodyRow) (clearShot bool) {
	if target == nil || !b.sees(target.ID) {
		b.state.target = 0
		b.state.clearShot = false
		return false
	}
	b.state.target = target.ID
	b.state.clearShot = b.system.arms.LineOfFire(b.Body, target)
	return b.state.clearShot
}

// Press holds keys down for this tick, in addition to those with which the bot drives and fires.
func (b *Bot) Press(keys sim.Keys) { b.pressed |= keys }

func (b *Bot) sees(id sim.ID) bool { return b.system.world.Sees(b.Party.Team, id) }

// inSight returns a contact's body, or nil unless the team sees it.
func (b *Bot) inSight(contact *visibility.Contact) *components.BodyRow {
	if !contact.InSight {
		return nil
	}
	return b.system.bodies.Get(sim.ID(contact.Object))
}

func (b *Bot) near(at space.Vec, within space.Dist) bool { return at.Sub(b.At()).Within(within) }

func (b *Bot) chance(odds space.Ratio) bool {
	return space.Between(b.system.world.Rand(), 1, space.One) <= odds
}

// nearestPoint finds which of the points given to consider is nearest to the point to. The answer
// is at, if found is set.
type nearestPoint struct {
	to, at space.Vec
	found  bool
}

// consider reports whether at is the nearest so far, and if so keeps it.
func (c *nearestPoint) consider(at space.Vec) bool {
	if c.found && at.Sub(c.to).Squared() >= c.at.Sub(c.to).Squared() {
		return false
	}
	c.at = at
	c.found = true
	return true
}
