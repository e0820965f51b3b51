package ai

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

const (
	// A bot that kept driving and got no further than stalled between two decisions backs off.
	stalled       = 6 * space.Px
	backOffMillis = 900
	sidestep      = 120 * space.Px
	// Goals keep this far from the map's edge.
	margin = 48 * space.Px
)

func (c *crew) decide(u *unit) {
	w, at := c.world, u.body.State.At
	if u.drove >= u.spec.Think*3/4 && at.Sub(u.wasAt).Within(stalled) {
		u.backUntil, u.swerve = w.Tick().After(w.Ticks(backOffMillis)), int8(2*w.Rand().Below(2)-1)
		u.traveling = false
	}
	u.wasAt, u.drove, u.target, u.clearShot = at, 0, 0, false

	if enemy, clear := c.pickEnemy(u); enemy != nil {
		u.target, u.clearShot, u.aimError = enemy.ID, clear, w.Rand().Disc(u.spec.AimError)
		switch {
		case !clear:
			c.head(u, enemy.State.At)
		case space.Between(w.Rand(), 1, space.One) <= u.spec.Restless:
			c.head(u, at.Add(u.body.State.Heading.Turned(space.Between(w.Rand(), -space.QuarterTurn, space.QuarterTurn)).Dir().Times(sidestep)))
		default:
			u.traveling = false
		}
	} else if mark, marked := c.nearestMark(u); marked {
		c.head(u, mark)
	} else if !u.traveling {
		c.head(u, w.Rand().In(w.Terrain().Bounds()))
	}
}

func (c *crew) head(u *unit, goal space.Vec) {
	u.goal, u.traveling = c.world.Terrain().Bounds().Grown(-margin).Nearest(goal), true
}

// pickEnemy returns the nearest enemy that the bot can hit, or else the nearest of all.
func (c *crew) pickEnemy(u *unit) (best *components.BodyRow, clear bool) {
	w, top := c.world, c.bodies.Top(u.body)
	bestDistance := int64(0)
	c.bodies.Near(space.Around(top.Vec, u.spec.Alert), func(b *components.BodyRow) {
		if !w.Party(b.ID).Opposes(u.party) || !w.Sees(u.party.Team, b.ID) {
			return
		}
		distance := b.State.At.Sub(top.Vec).Squared()
		nearer := best == nil || distance < bestDistance
		if distance > u.spec.Alert.Squared() || clear && !nearer {
			return
		}
		canHit := distance <= u.gun.Range.Squared() && (u.gun.HighArc || c.lineOfFire(u, b))
		if canHit && !clear || canHit == clear && nearer {
			best, clear, bestDistance = b, canHit, distance
		}
	})
	return best, clear
}

// lineOfFire reports whether neither the ground nor anything that the team sees lies between two tops.
func (c *crew) lineOfFire(u *unit, target *components.BodyRow) bool {
	from, to := c.bodies.Top(u.body), c.bodies.Top(target)
	if _, blocked := c.world.Terrain().Pierce(from, to); blocked {
		return false
	}
	obstacle, _ := c.bodies.Pierce(from, to, func(b *components.BodyRow) bool {
		return b != u.body && !c.world.Party(b.ID).Opposes(u.party) && c.world.Sees(u.party.Team, b.ID)
	})
	return obstacle == nil
}

func (c *crew) nearestMark(u *unit) (nearest space.Vec, marked bool) {
	at := u.body.State.At
	for _, mark := range c.world.Fog().Knowledge(int(u.party.Team)).Marks {
		centre := c.world.Fog().MarkCentre(mark)
		if !marked || centre.Sub(at).Squared() < nearest.Sub(at).Squared() {
			nearest, marked = centre, true
		}
	}
	// The contact may be anywhere in its square.
	return nearest.Add(c.world.Rand().Disc(visibility.MarkSize / 2)), marked
}
