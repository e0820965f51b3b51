package ai

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var combatRules = []Rule{
	plain("find_hostile", "Takes a hostile that the team sees as the target, and fires on it while there is a clear shot. Fails if there is none.", findHostile),
	plain("follow_target", "Closes on the target until it has a clear shot from near enough. Fails without a target.", followTarget),
	plain("retreat", "Falls back from the target, leaning towards home. Fails without a target.", retreat),
	plain("defend", "Stays by the team's base, or else its own home, and goes for a target that comes near that. Always passes.", defend),
	plain("assault", "Marches on the nearest enemy base, and attacks the structures there. Fails if none is left.", assault),
}

type preference uint8

const (
	nearest preference = iota
	weakest
)

type findHostileParameters struct {
	Within space.Dist `rule:"within" default:"700" max:"4096" doc:"How far away it takes notice."`
	Prefer preference `rule:"prefer" default:"nearest" of:"nearest,weakest" doc:"Which to pick. One that it can hit comes first in any case, and then one that is armed."`
}

func findHostile(b *Bot, p *findHostileParameters) bool {
	hostile := b.findHostile(p.Within, p.Prefer)
	b.Engage(hostile)
	return hostile != nil
}

func (b *Bot) findHostile(within space.Dist, prefer preference) (best *components.BodyRow) {
	// A rank is the lower the better. These outweigh any squared distance, and health outweighs the rest.
	const blocked, unarmed, perPoint = 1 << 62, 1 << 61, 1 << 36
	c := b.crew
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
		// Its present target counts as half as far, or two at about one distance would keep it turning between them.
		if other.ID == b.mind.target {
			rank /= 4
		}
		if prefer == weakest {
			rank = rank>>10 + int64(health.State.Points)*perPoint
		}
		if c.arms.Range(other) == 0 {
			rank += unarmed
		}
		// The line of fire is dear, so it is looked at only if it matters.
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
	Closer   space.Ratio `rule:"closer" default:"100%" doc:"How near it goes, as a part of its weapon's range."`
	Restless space.Ratio `rule:"restless" default:"50%" doc:"The chance that it shifts its ground once it is there."`
	Sidestep space.Dist  `rule:"sidestep" default:"120" max:"1024" doc:"How far it shifts."`
}

func followTarget(b *Bot, p *followParameters) bool {
	target := b.Target()
	switch {
	case target == nil:
		return false
	case !b.Engage(target) || !b.near(target.State.At, space.Scale(b.Range(), p.Closer)):
		b.approach(target)
	case b.Traveling() && b.near(b.mind.route.goal, p.Sidestep+b.Body.Spec.Radius()) && b.mind.route.within == b.Body.Spec.Radius():
		// It has yet to finish its last shift.
	case b.chance(p.Restless):
		// Going across the line of fire spoils the target's aim, and keeps the distance.
		across, _ := target.State.At.Sub(b.At()).Split()
		b.sidestep(across.Right().Times(p.Sidestep))
	default:
		b.Stop()
	}
	return true
}

// sidestep goes by step or its opposite: whichever has a clear way and, of two, needs less turning.
func (b *Bot) sidestep(step space.Vec) {
	ahead := b.At().Add(step)
	behind := b.At().Sub(step)
	if step.Along(b.crew.bodies.Solid(b.Body).Facing) < 0 {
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
	Patrol space.Ratio `rule:"patrol" default:"25%" doc:"The chance that it moves on, while all is quiet."`
}

func defend(b *Bot, p *defendParameters) bool {
	post := closest{to: b.At(), at: b.Memory.Home}
	for _, place := range b.crew.world.Places() {
		if place.Serves(rules.Base, int(b.Party.Team)) {
			post.beaten(place.At)
		}
	}
	target := b.Target()
	guarded := func(at space.Vec) bool { return at.Sub(post.at).Within(p.Radius) }
	switch {
	case target != nil && b.Engage(target) && guarded(b.At()):
		b.Stop()
	case target != nil && guarded(target.State.At):
		b.approach(target)
	case b.Traveling() && guarded(b.mind.route.goal):
	case !guarded(b.At()) || b.chance(p.Patrol):
		b.GoTo(post.at.Add(b.crew.world.Rand().Disc(p.Radius/2)), b.Body.Spec.Radius())
	default:
		b.Stop()
	}
	return true
}

type assaultParameters struct {
	Closer space.Ratio `rule:"closer" default:"70%" doc:"How near it goes to a structure, as a part of its weapon's range."`
}

func assault(b *Bot, p *assaultParameters) bool {
	base := rules.Place{}
	pick := closest{to: b.At()}
	for _, place := range b.crew.world.Places() {
		if place.Use == rules.Base && place.Team != b.Party.Team && !b.Memory.Razed.Has(int(place.Team)) && pick.beaten(place.At) {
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
	// A target that an earlier rule found, and that can be hit, keeps the guns until the base is in reach.
	other, body := b.Target(), b.inSight(structure)
	if b.Engage(body) && b.near(body.State.At, space.Scale(b.Range(), p.Closer)+body.Spec.Radius()) {
		b.Stop()
		return true
	}
	if !b.mind.clearShot && other != nil {
		b.Engage(other)
	}
	b.GoTo(structure.Place.At.Vec, 0)
	return true
}

// structureAt returns the destructible structure of a base's team that is known to stand nearest to its middle.
func (b *Bot) structureAt(base rules.Place) (structure *visibility.Contact) {
	contacts := b.Known().Contacts
	pick := closest{to: base.At}
	for i := range contacts {
		contact := &contacts[i]
		kind := rules.Kind(contacts[i].Kind)
		if contact.Team == base.Team && b.crew.charts.fixed[kind] != nil && b.crew.healths.SpecOf(kind) != nil &&
			contact.Place.At.Sub(base.At).Within(base.Radius) && pick.beaten(contact.Place.At.Vec) {
			structure = contact
		}
	}
	return structure
}

// attackable reports whether a team may be told to attack something that it knows of.
func (c *crew) attackable(by sim.Party, contact *visibility.Contact) bool {
	return contact.Team != by.Team && c.healths.SpecOf(rules.Kind(contact.Kind)) != nil
}
