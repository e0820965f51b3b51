package ai

import (
	"reflect"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Rule is something that a behaviour tree can check or do. Give a game's own to Stock.
type Rule struct {
	declared rules.Rule
	install  func(*sim.World) func(*Bot, any) bool
}

// DefineRule makes a rule. Parameters is a struct with the tags of a spec, which package rules describes.
// install is called for each new or restored world, to look up tables. What it returns is called when a
// bot's decision gets to the rule, and reports whether to go on by the pass branch or the fail branch.
func DefineRule[Parameters any](name, doc string, install func(*sim.World) func(*Bot, *Parameters) bool) Rule {
	return Rule{
		declared: rules.Rule{Name: name, Doc: doc, Parameters: reflect.TypeFor[Parameters]()},
		install: func(w *sim.World) func(*Bot, any) bool {
			try := install(w)
			return func(b *Bot, parameters any) bool { return try(b, parameters.(*Parameters)) }
		},
	}
}

// plain makes a rule that has nothing to look up.
func plain[Parameters any](name, doc string, try func(*Bot, *Parameters) bool) Rule {
	return DefineRule(name, doc, func(*sim.World) func(*Bot, *Parameters) bool { return try })
}

// Bot is a unit as a rule meets it. It is valid until the rule returns.
// Its target and its journey last from one decision to the next, until a rule changes them.
type Bot struct {
	Party      sim.Party
	Body       *components.BodyRow
	Memory     *Memory
	Difficulty Difficulty

	crew     *crew
	spec     *botSpec
	mind     *mind
	handling *components.Handling
	pressed  sim.Keys
}

// Memory is what a bot keeps for as long as it lives. Rules may change it.
type Memory struct {
	// Home is where it was spawned.
	Home space.Vec
	// LastSeen is where its latest target was. Lost says that it has yet to go and look there.
	LastSeen space.Vec
	Lost     bool
	// Razed holds the teams whose base it has found gone.
	Razed visibility.Teams
	// Notes holds the tick until which each note of the rule remember holds.
	Notes [4]space.Tick
	// Values are for a game's own rules.
	Values [2]int32
}

// At returns where the bot is.
func (b *Bot) At() space.Vec { return b.Body.State.At }

// Range returns how far its main weapon reaches.
func (b *Bot) Range() space.Dist { return b.crew.arms.Range(b.Body) }

// Known returns what its team sees, remembers and has on radar. The caller must not change it.
// Of a contact that is not in sight, Object and Slot are more than the team knows.
func (b *Bot) Known() *visibility.Knowledge { return b.crew.world.Fog().Knowledge(int(b.Party.Team)) }

// Target returns what it aims at, or nil if there is nothing or its team has lost sight of that.
func (b *Bot) Target() *components.BodyRow {
	if id := b.mind.target; id != 0 && b.sees(id) {
		return b.crew.bodies.Get(id)
	}
	return nil
}

// Engage makes it aim at a body, and fire if it has a clear shot, which it reports.
// With nil, or a body that its team does not see, it holds its fire.
func (b *Bot) Engage(target *components.BodyRow) (clearShot bool) {
	if target == nil || !b.sees(target.ID) {
		b.mind.target = 0
		b.mind.clearShot = false
		return false
	}
	b.mind.target, b.mind.clearShot = target.ID, b.crew.arms.LineOfFire(b.Body, target)
	return b.mind.clearShot
}

// Press holds keys down for this tick, beside those with which it drives and fires.
func (b *Bot) Press(keys sim.Keys) { b.pressed |= keys }

func (b *Bot) sees(id sim.ID) bool { return b.crew.world.Sees(b.Party.Team, id) }

// inSight returns a contact's body, or nil unless the team sees it.
func (b *Bot) inSight(contact *visibility.Contact) *components.BodyRow {
	if !contact.InSight {
		return nil
	}
	return b.crew.bodies.Get(sim.ID(contact.Object))
}

func (b *Bot) near(at space.Vec, within space.Dist) bool { return at.Sub(b.At()).Within(within) }

func (b *Bot) chance(odds space.Ratio) bool {
	return space.Between(b.crew.world.Rand(), 1, space.One) <= odds
}

// closest picks the nearest of the places that it is shown.
type closest struct {
	to, at space.Vec
	found  bool
}

// beaten reports whether at is the nearest so far, and if so keeps it.
func (c *closest) beaten(at space.Vec) bool {
	if c.found && at.Sub(c.to).Squared() >= c.at.Sub(c.to).Squared() {
		return false
	}
	c.at = at
	c.found = true
	return true
}
