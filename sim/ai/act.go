package ai

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

const (
	onTarget = 4 * space.Degree
	onCourse = 8 * space.Degree
	// A bot drives on while its goal is within this of straight ahead, and otherwise turns on the spot.
	roughlyAhead = 70 * space.Degree
	arrived      = 32 * space.Px
	feelerLength = 44 * space.Px
	feelEvery    = space.Ticks(4)
)

// aim leads the target for as long as the team sees it.
func (c *crew) aim(u *unit) sim.Controls {
	target, at := c.bodies.Get(u.target), u.body.State.At
	if target == nil || !c.world.Sees(u.party.Team, u.target) {
		return sim.Controls{Aim: u.goal, Aiming: u.traveling}
	}
	shot := c.projectiles.SpecOf(u.gun.Ammunition)
	distance := target.State.At.Sub(at).Len()
	ticks := distance / space.Dist(shot.Speed)
	if u.gun.HighArc && shot.Gravity > 0 {
		// A steep shot is up for nearly as long as one fired straight up.
		ticks = space.Dist(shot.Speed) * 9 / 5 / space.Dist(shot.Gravity)
	}
	ticks = min(ticks, 256)
	lead := space.Vec{X: target.State.Velocity.X * ticks, Y: target.State.Velocity.Y * ticks}

	controls := sim.Controls{Aim: target.State.At.Add(lead).Add(u.aimError), Aiming: true}
	off := c.turrets.Get(u.body.ID).State.Bearing.To(controls.Aim.Sub(at).Angle())
	if u.clearShot && distance <= u.gun.Range && space.Abs(off) <= onTarget {
		controls.Keys = c.fire
	}
	return controls
}

func (c *crew) drive(u *unit) sim.Keys {
	now, way := c.world.Tick(), u.goal.Sub(u.body.State.At)
	if now < u.backUntil {
		return c.back | c.steer(space.Turn(u.swerve))
	}
	if u.traveling = u.traveling && !way.Within(arrived); !u.traveling {
		return 0
	}
	off := u.body.State.Heading.To(way.Angle())
	if c.due(u, feelEvery) {
		c.feel(u, off)
	}
	switch {
	case now < u.swerveUntil:
		return c.forward | c.steer(space.Turn(u.swerve))
	case space.Abs(off) <= onCourse:
		return c.forward
	case space.Abs(off) <= roughlyAhead:
		return c.forward | c.steer(off)
	}
	return c.steer(off)
}

func (c *crew) steer(turn space.Turn) sim.Keys {
	if turn < 0 {
		return c.left
	}
	return c.right
}

// feel swerves from what lies ahead of either side, unless that is light enough to push away.
func (c *crew) feel(u *unit, off space.Turn) {
	solid, radius := c.bodies.Solid(u.body), u.body.Spec.Radius()
	blocked := func(side space.Dist) bool {
		from := solid.At.Add(solid.Facing.Right().Times(side))
		to := from.Add(solid.Facing.Times(radius + feelerLength))
		obstacle, _ := c.bodies.Pierce(from.At(0), to.At(0), func(b *components.BodyRow) bool {
			heavy := b.Spec.Still() || b.Spec.Mass > u.body.Spec.Mass/4
			return heavy && b != u.body && c.world.Sees(u.party.Team, b.ID)
		})
		return obstacle != nil
	}
	left, right := blocked(-radius*2/3), blocked(radius*2/3)
	if !left && !right {
		return
	}
	// A bot that is already swerving keeps to its side, or it would dither between two obstacles.
	if now := c.world.Tick(); now > u.swerveUntil {
		if u.swerve = 1; right && (!left || off < 0) {
			u.swerve = -1
		}
	}
	u.swerveUntil = c.world.Tick().After(2 * feelEvery)
}
