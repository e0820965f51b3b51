package cards

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

func (t *decision) hostile(b *components.BodyRow) bool {
	return t.party.Opposes(t.world.Party(b.ID)) && t.world.Sees(t.party.Team, b.ID)
}

// worth values a body in energy: its share of its card's cost, scaled by the health that it has
// left.
func (t *decision) worth(b *components.BodyRow) int32 {
	health := t.healths.Get(b.ID)
	worth := int32(energyUnit)
	if health == nil || t.prizes.Get(b.ID) != nil {
		return 0
	}
	if card := t.cards.Get(b.ID); card != nil {
		worth = card.Spec.Cost * energyUnit / card.Spec.Count
	}
	return space.Scale(worth, space.RatioOf(health.State.Points, health.Spec.Points))
}

// forces returns the total worth of enemies and of friends around a point, and the number of
// enemies.
func (t *decision) forces(at space.Vec, radius space.Dist) (foes, friends, crowd int32) {
	for b := range t.bodies.All() {
		worth := t.worth(b)
		if worth == 0 || !b.State.At.Sub(at).Within(radius) {
			continue
		}
		switch {
		case t.hostile(b):
			foes += worth
			crowd++
		case t.world.Party(b.ID).Team == t.party.Team:
			friends += worth
		}
	}
	return foes, friends, crowd
}

// findLeading returns the mobile fighter, hostile or friendly, for which measure is lowest. It
// returns nil if none is under limit.
func (t *decision) findLeading(
	limit space.Dist,
	measure func(*components.BodyRow) space.Dist,
	hostile bool,
) (found *components.BodyRow) {
	for f := range t.fighters.All() {
		b := t.bodies.Get(f.ID)
		onThatSide := hostile && t.hostile(b) || !hostile && t.world.Party(b.ID).Team == t.party.Team
		if !b.Spec.Still() && onThatSide && measure(b) < limit {
			found = b
			limit = measure(b)
		}
	}
	return found
}

func (t *decision) weakestPrize() (found *components.BodyRow) {
	var least int32
	for p := range t.prizes.All() {
		b := t.bodies.Get(p.ID)
		left := t.healths.Get(p.ID).State.Points
		if t.hostile(b) && (found == nil || left < least || left == least && t.world.Rand().Below(2) == 0) {
			found = b
			least = left
		}
	}
	return found
}

// spellWorth returns the worth that a spell at that point would destroy. Finishing off a prize
// outweighs everything else.
func (t *decision) spellWorth(spec *spellSpec, at space.Vec) (sum int32) {
	for b := range t.bodies.All() {
		health := t.healths.Get(b.ID)
		if health == nil || !t.hostile(b) || !b.State.At.Sub(at).Within(spec.Radius) {
			continue
		}
		if t.prizes.Get(b.ID) != nil && health.State.Points <= space.Scale(spec.Damage, spec.OnPrize) {
			return 1000 * energyUnit
		}
		share := space.RatioOf(min(spec.Damage, health.State.Points), health.State.Points)
		if f := t.fighters.Get(b.ID); spec.Freeze > 0 && f != nil && f.State.engaged {
			share = max(share, space.One/3)
		}
		sum += space.Scale(t.worth(b), share)
	}
	return sum
}

// counterScore rates a card as a counter to an invader that is one of crowd enemies. It is 0 if the
// card cannot attack the invader, or costs too much.
func (t *decision) counterScore(kind rules.Kind, invader *components.BodyRow, crowd int32) int64 {
	card := t.cards.SpecOf(kind)
	fighter := t.fighters.SpecOf(kind)
	attack := t.strikers.SpecOf(kind)
	health := t.healths.SpecOf(kind)
	switch {
	case card == nil || attack == nil || health == nil:
		return 0
	case !fighter.Targets.include(invader.Spec) || t.deck.State.energy < card.Cost*energyUnit:
		return 0
	case !t.skill.Shrewd:
		return 1 + int64(t.world.Rand().Below(100))
	}
	// Damage beyond what kills the invader is wasted.
	damage := int64(attack.Damage)
	if victim := t.healths.Get(invader.ID); victim != nil {
		damage = min(damage, int64(victim.Spec.Points))
	}
	if attack.Splash > 0 {
		damage *= int64(min(crowd, 5))
	}
	fit := 1000 * damage * int64(card.Count) / int64(attack.Every) / int64(card.Cost)
	foe := t.fighters.Get(invader.ID)
	foeAttack := t.strikers.Get(invader.ID)
	switch {
	case foeAttack == nil || !foe.Spec.Targets.include(t.bodies.SpecOf(kind)):
		fit *= 2
	case foeAttack.Spec.Splash > 0 && card.Count > 2:
		fit /= 8
	case health.Points > 6*foeAttack.Spec.Damage:
		fit += fit / 2
	}
	return 1 + fit
}
