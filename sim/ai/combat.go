package ai

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var combatRules = []Rule{
	simpleRule("find_hostile",
		"Targets an enemy that the team sees, and fires at it while there is a clear shot. Fails if there is none.",
		findHostile),
	simpleRule("follow_target",
		"Closes on the target until it has a clear shot from near enough. Fails without a target.",
		followTarget),
	simpleRule("retreat",
		"Moves away from the target, veering towards its spawn point. Fails without a target.",
		retreat),
	simpleRule("defend",
		"Stays near the team's base, or else its spawn point, and attacks a target that comes near "+
			"that. Always passes.",
		defend),
	simpleRule("assault",
		"Marches on the nearest enemy base, and attacks the structures there. Fails if none is left.",
		assault),
}

type preference uint8

const (
	nearest preference = iota
	weakest
)

type findHostileParameters struct {
	Within space.Dist `rule:"within" default:"700" max:"4096" doc:"How far away an enemy may be."`
	Prefer preference `rule:"prefer" default:"nearest" of:"nearest,weakest" doc:"Which enemy to pick. In either case it first prefers those that it can hit, and then those that are armed."`
}

func findHostile(b *Bot, p *findHostileParameters) bool {
	hostile := b.findHostile(p.Within, p.Prefer)
	b.Engage(hostile)
	return hostile != nil
}

func (b *Bot) findHostile(within space.Dist, prefer preference) (best *components.BodyRow) {
	// The lowest rank wins. Each of these penalties outweighs the ones after it, and any squared
	// distance.
	const blocked, unarmed, perPoint = 1 << 62, 1 << 61, 1 << 36
	c := b.system
	bestRank := int64(0)
	c.bodies.HostilesInSight(b.Party.Team, space.Around(b.At(), within), func(other *components.BodyRow) {
		if !b.near(other.State.At, within) {
			return
		}
		health := c.healths.Get(other.ID)
		rank := other.State.At.Sub(b.At()).Squared()
		if health == nil {
			return
		}
		// The current target counts as half as far away, or the bot would keep switching between
		// two enemies at a similar distance.
		if other.ID == b.state.target {
			rank /= 4
		}
		if prefer == weakest {
			rank = rank>>10 + int64(health.State.Points)*perPoint
		}
		if c.arms.Range(other) == 0 {
			rank += unarmed
		}
		// Tracing a line of fire is slow, so do it only for an enemy that could win.
		if (best == nil || rank < bestRank) && !c.arms.LineOfFire(b.Body, other) {
			rank += blocked
		}
		if best == nil || rank < bestRank {
			best = other
			bestRank = rank
		}
	})
	return best
}

type followParameters struct {
	Closer   space.Ratio `rule:"closer" default:"100%" doc:"How near it goes, as a fraction of its weapon's range."`
	Restless space.Ratio `rule:"restless" default:"50%" doc:"The chance, at each decision, that it sidesteps once it is near enough."`
	Sidestep space.Dist  `rule:"sidestep" default:"120" max:"1024" doc:"How far it sidesteps."`
}

func followTarget(b *Bot, p *followParameters) bool {
	target := b.Target()
	switch {
	case target == nil:
		return false
	case !b.Engage(target) || !b.near(target.State.At, space.Scale(b.Range(), p.Closer)):
		b.approach(target)
	case b.isSidestepping(p.Sidestep):
	// Let it finish.
	case b.chance(p.Restless):
		// Going across the line of fire spoils the target's aim, and keeps the distance.
		across, _ := target.State.At.Sub(b.At()).Split()
		b.sidestep(across.Right().Times(p.Sidestep))
	default:
		b.Stop()
	}
	return true
}

// isSidestepping reports whether the bot's current journey looks like a sidestep of that length.
func (b *Bot) isSidestepping(length space.Dist) bool {
	radius := b.Body.Spec.Radius()
	return b.Traveling() && b.near(b.state.route.goal, length+radius) && b.state.route.within == radius
}

// sidestep moves by step or by its opposite. It prefers a direction that is clear, and then the one
// that needs less turning.
func (b *Bot) sidestep(step space.Vec) {
	ahead := b.At().Add(step)
	behind := b.At().Sub(step)
	if step.Along(b.system.bodies.Solid(b.Body).Facing) < 0 {
		ahead, behind = behind, ahead
	}
	if !b.clearTo(ahead) && b.clearTo(behind) {
		ahead = behind
	}
	b.GoTo(ahead, 0)
}

func (b *Bot) approach(target *components.BodyRow) {
	b.GoTo(target.State.At, 2*b.Body.Spec.Radius()+target.Spec.Radius())
}

type retreatParameters struct {
	Distance space.Dist `rule:"distance" default:"300" max:"4096" doc:"How far it falls back."`
}

func retreat(b *Bot, p *retreatParameters) bool {
	target := b.Target()
	if target == nil {
		return false
	}
	away, _ := b.At().Sub(target.State.At).Split()
	way := away.Times(p.Distance)
	if home, distance := b.Memory.Home.Sub(b.At()).Split(); distance > p.Distance {
		lean, _ := way.Add(home.Times(p.Distance / 2)).Split()
		way = lean.Times(p.Distance)
	}
	b.GoTo(b.At().Add(way), 0)
	return true
}

type defendParameters struct {
	Radius space.Dist  `rule:"radius" default:"400" max:"4096" doc:"How far from its post it goes after a target. It patrols half as far."`
	Patrol space.Ratio `rule:"patrol" default:"25%" doc:"The chance, at each decision with no target, that it patrols to another point."`
}

func defend(b *Bot, p *defendParameters) bool {
	post := nearestPoint{to: b.At(), at: b.Memory.Home}
	for _, place := range b.system.world.Places() {
		if place.Serves(rules.Base, int(b.Party.Team)) {
			post.consider(place.At)
		}
	}
	target := b.Target()
	guarded := func(at space.Vec) bool { return at.Sub(post.at).Within(p.Radius) }
	switch {
	case target != nil && b.Engage(target) && guarded(b.At()):
		b.Stop()
	case target != nil && guarded(target.State.At):
		b.approach(target)
	case b.Traveling() && guarded(b.state.route.goal):
	// Let it finish its patrol.
	case !guarded(b.At()) || b.chance(p.Patrol):
		b.GoTo(post.at.Add(b.system.world.Rand().Disc(p.Radius/2)), b.Body.Spec.Radius())
	default:
		b.Stop()
	}
	return true
}

type assaultParameters struct {
	Closer space.Ratio `rule:"closer" default:"70%" doc:"How near it goes to a structure, as a fraction of its weapon's range."`
}

func assault(b *Bot, p *assaultParameters) bool {
	base := rules.Place{}
	pick := nearestPoint{to: b.At()}
	for _, place := range b.system.world.Places() {
		isEnemyBase := place.Use == rules.Base && place.Team != b.Party.Team
		if isEnemyBase && !b.Memory.Razed.Has(int(place.Team)) && pick.consider(place.At) {
			base = place
		}
	}
	if !pick.found {
		return false
	}
	structure := b.structureAt(base)
	if structure == nil {
		b.GoTo(base.At, base.Radius/2)
		if b.near(base.At, base.Radius) {
			b.Memory.Razed |= visibility.Only(int(base.Team))
		}
		return true
	}
	// Until it has a clear shot at the structure, keep firing at the target that an earlier rule
	// found.
	other := b.Target()
	body := b.inSight(structure)
	if b.Engage(body) && b.near(body.State.At, space.Scale(b.Range(), p.Closer)+body.Spec.Radius()) {
		b.Stop()
		return true
	}
	if !b.state.clearShot && other != nil {
		b.Engage(other)
	}
	b.GoTo(structure.Place.At.Vec, 0)
	return true
}

// structureAt returns the known, destructible structure of a base's team that is nearest to the
// base's centre, or nil.
func (b *Bot) structureAt(base rules.Place) (structure *visibility.Contact) {
	contacts := b.Known().Contacts
	pick := nearestPoint{to: base.At}
	for i := range contacts {
		contact := &contacts[i]
		kind := rules.Kind(contacts[i].Kind)
		if contact.Team != base.Team || b.system.grids.immovable[kind] == nil || b.system.healths.SpecOf(kind) == nil {
			continue
		}
		if contact.Place.At.Sub(base.At).Within(base.Radius) && pick.consider(contact.Place.At.Vec) {
			structure = contact
		}
	}
	return structure
}

// canAttack reports whether a team may be told to attack something that it knows of.
func (c *botSystem) canAttack(by sim.Party, contact *visibility.Contact) bool {
	return contact.Team != by.Team && c.healths.SpecOf(rules.Kind(contact.Kind)) != nil
}
