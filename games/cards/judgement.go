package cards

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

func (t *turn) hostile(b *components.BodyRow) bool {
	return t.party.Opposes(t.world.Party(b.ID)) && t.world.Sees(t.party.Team, b.ID)
}

// worth is the energy that is left in a body: its share of its card's cost, by its health.
func (t *turn) worth(b *components.BodyRow) int32 {
	health := t.healths.Get(b.ID)
	worth := int32(unit)
	if health == nil || t.prizes.Get(b.ID) != nil {
		return 0
	}
	if card := t.cards.Get(b.ID); card != nil {
		worth = card.Spec.Cost * unit / card.Spec.Count
	}
	return space.Scale(worth, space.RatioOf(health.State.Points, health.Spec.Points))
}

// forces returns the worth of each side round a place, and how many the enemy are.
func (t *turn) forces(at space.Vec, radius space.Dist) (foes, friends, crowd int32) {
	for b := range t.bodies.All() {
		switch worth := t.worth(b); {
		case worth == 0 || !b.State.At.Sub(at).Within(radius):
		case t.hostile(b):
			foes, crowd = foes+worth, crowd+1
		case t.world.Party(b.ID).Team == t.party.Team:
			friends += worth
		}
	}
	return foes, friends, crowd
}

// foremost returns the marcher of one side that measures least, if that is under limit.
func (t *turn) foremost(limit space.Dist, measure func(*components.BodyRow) space.Dist, hostile bool) (found *components.BodyRow) {
	for f := range t.fighters.All() {
		b := t.bodies.Get(f.ID)
		if !b.Spec.Still() && (hostile && t.hostile(b) || !hostile && t.world.Party(b.ID).Team == t.party.Team) && measure(b) < limit {
			found, limit = b, measure(b)
		}
	}
	return found
}

func (t *turn) weakestPrize() (found *components.BodyRow) {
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

// spellWorth is the energy that a spell would take from the enemy at a place.
func (t *turn) spellWorth(spec *spellSpec, at space.Vec) (sum int32) {
	for b := range t.bodies.All() {
		health := t.healths.Get(b.ID)
		if health == nil || !t.hostile(b) || !b.State.At.Sub(at).Within(spec.Radius) {
			continue
		}
		if t.prizes.Get(b.ID) != nil && health.State.Points <= space.Scale(spec.Damage, spec.OnPrize) {
			return 1000 * unit
		}
		share := space.RatioOf(min(spec.Damage, health.State.Points), health.State.Points)
		if f := t.fighters.Get(b.ID); spec.Freeze > 0 && f != nil && f.State.engaged {
			share = max(share, space.One/3)
		}
		sum += space.Scale(t.worth(b), share)
	}
	return sum
}

// fitness says how well a card answers an invader in a crowd, or is 0 if it cannot.
func (t *turn) fitness(kind rules.Kind, invader *components.BodyRow, crowd int32) int64 {
	card := t.cards.SpecOf(kind)
	mind := t.fighters.SpecOf(kind)
	arm := t.strikers.SpecOf(kind)
	health := t.healths.SpecOf(kind)
	switch {
	case card == nil || arm == nil || health == nil || !mind.Targets.include(invader.Spec) || t.deck.State.energy < card.Cost*unit:
		return 0
	case !t.skill.Shrewd:
		return 1 + int64(t.world.Rand().Below(100))
	}
	// Damage past what kills is wasted.
	blow := int64(arm.Damage)
	if victim := t.healths.Get(invader.ID); victim != nil {
		blow = min(blow, int64(victim.Spec.Points))
	}
	if arm.Splash > 0 {
		blow *= int64(min(crowd, 5))
	}
	fit := 1000 * blow * int64(card.Count) / int64(arm.Every) / int64(card.Cost)
	foe := t.fighters.Get(invader.ID)
	foeArm := t.strikers.Get(invader.ID)
	switch {
	case foeArm == nil || !foe.Spec.Targets.include(t.bodies.SpecOf(kind)):
		fit *= 2
	case foeArm.Spec.Splash > 0 && card.Count > 2:
		fit /= 8
	case health.Points > 6*foeArm.Spec.Damage:
		fit += fit / 2
	}
	return 1 + fit
}
