package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

const (
	// A weapon counts as on target while its bearing is within this angle of the aim.
	aimTolerance = 3 * space.Degree
	// maxLeadTicks caps the flight time that is used to lead a moving target.
	maxLeadTicks = 256
)

// Arms lets a bot or turret aim and fire a unit's weapons, whether those come from the weapons
// component or from an arsenal. A unit with no weapons has a range of 0 and is never on target.
//
// The answers respect fog of war: they depend only on the target, which the unit's team must see,
// and on the other objects that this team sees.
type Arms struct {
	world       *sim.World
	bodies      *Bodies
	units       *sim.Table[weaponsSpec, weaponsState]
	weapons     *sim.Table[weaponSpec, stateless]
	projectiles *sim.Table[projectileSpec, projectileState]
	missiles    *sim.Table[missileSpec, missileState]
	triggers    [2]sim.Keys
	arsenals    *arsenalSystem
}

// ArmsOf returns the world's Arms. Call it in Install.
func ArmsOf(w *sim.World) *Arms {
	return sim.Shared(w, func(w *sim.World) *Arms {
		return &Arms{
			world:       w,
			bodies:      BodiesOf(w),
			units:       sim.TableOf[weaponsSpec, weaponsState](w),
			weapons:     sim.TableOf[weaponSpec, stateless](w),
			projectiles: sim.TableOf[projectileSpec, projectileState](w),
			missiles:    sim.TableOf[missileSpec, missileState](w),
			triggers:    [2]sim.Keys{w.Key("fire"), w.Key("alt_fire")},
			arsenals:    newArsenalSystem(w),
		}
	})
}

// Range returns the range of the unit's main weapon: the one in its first slot, or the one that is
// selected in its arsenal.
func (a *Arms) Range(unit *BodyRow) space.Dist {
	if carrier := a.units.Get(unit.ID); carrier != nil {
		return a.mount(carrier, 0).weapon.Range
	}
	if held := a.arsenals.weaponOf(unit); held != nil {
		return held.Range
	}
	return 0
}

// Lead returns where to aim so that the main weapon's shot meets the target.
func (a *Arms) Lead(unit, target *BodyRow) space.Vec {
	carrier := a.units.Get(unit.ID)
	aim := target.State.At
	v := target.State.Velocity
	if held := a.arsenals.weaponOf(unit); held != nil {
		ticks := a.arsenals.flightTicks(held, aim.Sub(unit.State.At).Len())
		return aim.Add(space.Vec{X: v.X * ticks, Y: v.Y * ticks})
	}
	if carrier == nil || v == (space.Vec{}) {
		return aim
	}
	// Leading the target changes the distance, and so the flight time. A second pass corrects for
	// that.
	main := a.mount(carrier, 0).weapon
	for range 2 {
		ticks := a.flightTicks(main, aim.Sub(unit.State.At).Len())
		aim = target.State.At.Add(space.Vec{X: v.X * ticks, Y: v.Y * ticks})
	}
	return aim
}

// LineOfFire reports whether the main weapon can reach the target with no known obstacle in the
// way. It traces the shot's path, which is slow, so call it once for each decision and not every
// tick.
func (a *Arms) LineOfFire(unit, target *BodyRow) bool {
	carrier := a.units.Get(unit.ID)
	if carrier == nil {
		held := a.arsenals.weaponOf(unit)
		return held != nil && a.arsenals.lineOfFire(unit, target, held)
	}
	m := a.mount(carrier, 0)
	from := a.pivot(m)
	to := a.bodies.middle(target)
	way := to.Sub(from.Vec)
	aloft := a.bodies.Aloft(target)
	if !way.Within(m.weapon.Range) || aloft && m.weapon.HighArc {
		return false
	}
	if !aloft {
		// Aim a little above the ground, or the traced path would hit the terrain before the
		// target.
		to.Z = a.world.Terrain().Height(to.Vec) + max(m.weapon.AimAbove, 2*space.Px)
	}
	reach := way.Len()
	ballistic := a.projectiles.SpecOf(m.weapon.Ammunition)
	if ballistic != nil && !space.Carries(ballistic.Speed, ballistic.Gravity, reach, to.Z-from.Z) {
		return false
	}
	velocity, within := a.launchVelocity(m.weapon, reach, to.Z-from.Z)
	return within && a.pathIsClear(m, target, from, to, a.arcHeight(m.weapon, reach, velocity.X))
}

// OnTarget reports whether any of the unit's weapons points at aim and has it in range.
func (a *Arms) OnTarget(unit *BodyRow, aim space.Vec) bool {
	carrier := a.units.Get(unit.ID)
	for i := 0; carrier != nil && i < len(carrier.Spec.Slots); i++ {
		if a.isAimedAt(a.mount(carrier, i), aim) {
			return true
		}
	}
	held := a.arsenals.weaponOf(unit)
	return held != nil && a.arsenals.isAimedAt(unit, aim, held)
}

// Trigger returns the keys to hold this tick in order to hit aim. Call it every tick while there is
// a line of fire. For a weapon that charges, it holds the key until the charge is full and the
// weapon is on target, and then releases it.
func (a *Arms) Trigger(unit *BodyRow, aim space.Vec) sim.Keys {
	if held := a.arsenals.weaponOf(unit); held != nil && a.arsenals.isAimedAt(unit, aim, held) {
		return a.arsenals.trigger
	}
	var hold, release sim.Keys
	carrier := a.units.Get(unit.ID)
	for i := 0; carrier != nil && i < len(carrier.Spec.Slots); i++ {
		m := a.mount(carrier, i)
		key := a.triggers[m.slot.Trigger]
		aimed := a.isAimedAt(m, aim)
		switch {
		case aimed && m.charging && a.world.Tick() >= m.readyAt:
			release |= key
		case aimed || m.weapon.Charge > 0:
			hold |= key
		}
	}
	return hold &^ release
}

func (a *Arms) mount(unit *weaponsRow, i int) mount {
	slot := &unit.Spec.Slots[i]
	return mount{
		slotState: &unit.State[i],
		slot:      slot,
		weapon:    a.weapons.SpecOf(slot.Weapon),
		body:      a.bodies.At(unit.ID.Slot()),
	}
}

// pivot returns the point that a weapon turns about, on top of the body.
func (a *Arms) pivot(m mount) space.Vec3 {
	top := a.bodies.Top(m.body)
	if anchor := (space.Vec{X: m.slot.X, Y: m.slot.Y}); anchor != (space.Vec{}) {
		top.Vec = top.Add(anchor.Scale(m.body.Spec.Scale).Rotated(a.bodies.Solid(m.body).Facing))
	}
	return top
}

func (a *Arms) isAimedAt(m mount, aim space.Vec) bool {
	way := aim.Sub(a.pivot(m).Vec)
	return way.Within(m.weapon.Range) && space.Abs(m.bearing.To(way.Angle())) <= aimTolerance
}

func (a *Arms) hostileInSight(to sim.Party, b *BodyRow) bool {
	return a.world.Party(b.ID).Opposes(to) && a.world.Sees(to.Team, b.ID)
}

// launchVelocity returns the velocity of a shot at a point that is reach away and rise higher. X is
// the speed over the ground and Y the speed upwards. within reports whether the weapon's limits of
// elevation allow the shot. A beam's velocity is its whole range, since it arrives at once.
func (a *Arms) launchVelocity(w *weaponSpec, reach, rise space.Dist) (_ space.Vec, within bool) {
	if ballistic := a.projectiles.SpecOf(w.Ammunition); ballistic != nil {
		groundSpeed, up := space.Launch(ballistic.Speed, ballistic.Gravity, reach, rise, w.HighArc)
		return w.clampElevation(space.Vec{X: space.Dist(groundSpeed), Y: space.Dist(up)})
	}
	if missile := a.missiles.SpecOf(w.Ammunition); missile != nil {
		return space.Vec{X: space.Dist(missile.Speed)}, true
	}
	dir, _ := space.Vec{X: reach, Y: rise}.Split()
	return w.clampElevation(dir.Times(w.Range))
}

// flightTicks estimates how many ticks a weapon's shot takes to cover the distance reach.
func (a *Arms) flightTicks(w *weaponSpec, reach space.Dist) space.Dist {
	var speed space.Speed
	if missile := a.missiles.SpecOf(w.Ammunition); missile != nil {
		speed = missile.Speed
	} else if ballistic := a.projectiles.SpecOf(w.Ammunition); ballistic == nil {
		return 0 // A beam arrives at once.
	} else if w.HighArc {
		speed, _ = space.Launch(ballistic.Speed, ballistic.Gravity, reach, 0, true)
	} else {
		speed = ballistic.Speed
	}
	return min(maxLeadTicks, (reach+space.Dist(speed/2))/space.Dist(max(speed, 1)))
}

// arcHeight returns how far a shot rises above the straight line to its target, which is gt²/8. The
// flight time t is counted in sixteenths of a tick, for precision.
func (a *Arms) arcHeight(w *weaponSpec, reach, groundSpeed space.Dist) space.Dist {
	ballistic := a.projectiles.SpecOf(w.Ammunition)
	if ballistic == nil {
		return 0
	}
	sixteenths := min(16*maxLeadTicks, 16*int64(reach)/int64(max(groundSpeed, 1)))
	return space.Dist(min(int64(ballistic.Gravity)*sixteenths*sixteenths/(8*16*16), int64(space.MaxSide)))
}

// pathIsClear reports whether a shot's arc, approximated by straight segments, misses the terrain
// and every known obstacle. An enemy in the way is no obstacle, since hitting it is just as useful.
func (a *Arms) pathIsClear(m mount, target *BodyRow, from, to space.Vec3, apex space.Dist) bool {
	const segments = 4
	party := a.world.Party(m.body.ID)
	followsGround := a.missiles.SpecOf(m.weapon.Ammunition) != nil
	inTheWay := func(b *BodyRow) bool {
		return b != m.body && b != target && !a.world.Party(b.ID).Opposes(party) && a.world.Sees(party.Team, b.ID)
	}
	start := from
	for part := space.One / segments; part <= space.One; part += space.One / segments {
		end := from.Towards(to, part)
		end.Z += space.Scale(apex, 4*space.Scale(part, space.One-part))
		if followsGround {
			end.Z = a.world.Terrain().Height(end.Vec) + a.missiles.SpecOf(m.weapon.Ammunition).Altitude
		} else if _, hitsGround := a.world.Terrain().Pierce(start, end); hitsGround {
			return false
		}
		if obstacle, _ := a.bodies.Pierce(start, end, inTheWay); obstacle != nil {
			return false
		}
		start = end
	}
	return true
}
