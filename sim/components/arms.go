package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

const (
	// A weapon is on target within this of the aim.
	onTarget = 3 * space.Degree
	// No target is led by more ticks than this.
	longestFlight = 256
)

// Arms lets a bot use a unit's weapons without knowing their sort. Its answers
// rest only on the target, which the unit's team must see, and on what else that team sees.
// A unit with no weapons has no range, and is never on target.
type Arms struct {
	world       *sim.World
	bodies      *Bodies
	units       *sim.Table[weaponsSpec, weaponsState]
	weapons     *sim.Table[weaponSpec, stateless]
	projectiles *sim.Table[projectileSpec, projectileState]
	missiles    *sim.Table[missileSpec, missileState]
	triggers    [2]sim.Keys
	hands       *hands
}

// ArmsOf returns a world's arms. Call it in Install.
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
			hands:       handsOf(w),
		}
	})
}

// Range returns how far the unit's main weapon, which is its first or the one in its hand, reaches.
func (a *Arms) Range(unit *BodyRow) space.Dist {
	if armed := a.units.Get(unit.ID); armed != nil {
		return a.mount(armed, 0).weapon.Range
	} else if held := a.hands.weaponOf(unit); held != nil {
		return held.Range
	}
	return 0
}

// Lead returns where to aim so that the main weapon's shot meets the target.
func (a *Arms) Lead(unit, target *BodyRow) space.Vec {
	armed := a.units.Get(unit.ID)
	aim := target.State.At
	v := target.State.Velocity
	if held := a.hands.weaponOf(unit); held != nil {
		ticks := a.hands.flightTime(held, aim.Sub(unit.State.At).Len())
		return aim.Add(space.Vec{X: v.X * ticks, Y: v.Y * ticks})
	}
	if armed == nil || v == (space.Vec{}) {
		return aim
	}
	// The second round allows for the shot's having further, or less far, to go.
	main := a.mount(armed, 0).weapon
	for range 2 {
		ticks := a.flightTime(main, aim.Sub(unit.State.At).Len())
		aim = target.State.At.Add(space.Vec{X: v.X * ticks, Y: v.Y * ticks})
	}
	return aim
}

// LineOfFire reports whether the main weapon can reach the target, with nothing known in
// the way of its shot. It traces the path, so ask when deciding and not every tick.
func (a *Arms) LineOfFire(unit, target *BodyRow) bool {
	armed := a.units.Get(unit.ID)
	if armed == nil {
		held := a.hands.weaponOf(unit)
		return held != nil && a.hands.lineOfFire(unit, target, held)
	}
	m := a.mount(armed, 0)
	from, to := a.pivot(m), a.bodies.middle(target)
	way := to.Sub(from.Vec)
	aloft := a.bodies.Aloft(target)
	if !way.Within(m.weapon.Range) || aloft && m.weapon.HighArc {
		return false
	}
	if !aloft {
		// A shot that is aimed at the ground itself meets the target just above it.
		to.Z = a.world.Terrain().Height(to.Vec) + max(m.weapon.AimAbove, 2*space.Px)
	}
	reach := way.Len()
	if shell := a.projectiles.SpecOf(m.weapon.Ammunition); shell != nil && !space.Carries(shell.Speed, shell.Gravity, reach, to.Z-from.Z) {
		return false
	}
	velocity, within := a.launch(m.weapon, reach, to.Z-from.Z)
	return within && a.clear(m, target, from, to, a.apex(m.weapon, reach, velocity.X))
}

// OnTarget reports whether some weapon points at aim, and reaches it.
func (a *Arms) OnTarget(unit *BodyRow, aim space.Vec) bool {
	armed := a.units.Get(unit.ID)
	for i := 0; armed != nil && i < len(armed.Spec.Slots); i++ {
		if a.bears(a.mount(armed, i), aim) {
			return true
		}
	}
	held := a.hands.weaponOf(unit)
	return held != nil && a.hands.bears(unit, aim, held)
}

// Trigger returns the keys to hold this tick in order to hit aim. Ask every tick while there
// is a line of fire. It holds a weapon that charges until that is full and on target, and then lets go.
func (a *Arms) Trigger(unit *BodyRow, aim space.Vec) sim.Keys {
	if held := a.hands.weaponOf(unit); held != nil && a.hands.bears(unit, aim, held) {
		return a.hands.trigger
	}
	var hold, release sim.Keys
	armed := a.units.Get(unit.ID)
	for i := 0; armed != nil && i < len(armed.Spec.Slots); i++ {
		m := a.mount(armed, i)
		switch key, bears := a.triggers[m.slot.Trigger], a.bears(m, aim); {
		case bears && m.charging && a.world.Tick() >= m.readyAt:
			release |= key
		case bears || m.weapon.Charge > 0:
			hold |= key
		}
	}
	return hold &^ release
}

func (a *Arms) mount(unit *weaponsRow, i int) mount {
	slot := &unit.Spec.Slots[i]
	return mount{&unit.State[i], slot, a.weapons.SpecOf(slot.Weapon), a.bodies.At(unit.ID.Slot())}
}

// pivot returns the point that a weapon turns about, on top of the body.
func (a *Arms) pivot(m mount) space.Vec3 {
	top := a.bodies.Top(m.body)
	if anchor := (space.Vec{X: m.slot.X, Y: m.slot.Y}); anchor != (space.Vec{}) {
		top.Vec = top.Add(anchor.Scale(m.body.Spec.Scale).Rotated(a.bodies.Solid(m.body).Facing))
	}
	return top
}

func (a *Arms) bears(m mount, aim space.Vec) bool {
	way := aim.Sub(a.pivot(m).Vec)
	return way.Within(m.weapon.Range) && space.Abs(m.bearing.To(way.Angle())) <= onTarget
}

func (a *Arms) hostileInSight(to sim.Party, b *BodyRow) bool {
	return a.world.Party(b.ID).Opposes(to) && a.world.Sees(to.Team, b.ID)
}

// launch returns the velocity, over the ground and upwards, with which a weapon sends its shot at
// a point that is reach away and rise higher, and whether it can point there. A beam covers its whole range at once.
func (a *Arms) launch(w *weaponSpec, reach, rise space.Dist) (_ space.Vec, within bool) {
	if shell := a.projectiles.SpecOf(w.Ammunition); shell != nil {
		over, up := space.Launch(shell.Speed, shell.Gravity, reach, rise, w.HighArc)
		return w.tilt(space.Vec{X: space.Dist(over), Y: space.Dist(up)})
	}
	if missile := a.missiles.SpecOf(w.Ammunition); missile != nil {
		return space.Vec{X: space.Dist(missile.Speed)}, true
	}
	dir, _ := space.Vec{X: reach, Y: rise}.Split()
	return w.tilt(dir.Times(w.Range))
}

// flightTime returns about how many ticks a weapon's shot takes to go reach.
func (a *Arms) flightTime(w *weaponSpec, reach space.Dist) space.Dist {
	var speed space.Speed
	if missile := a.missiles.SpecOf(w.Ammunition); missile != nil {
		speed = missile.Speed
	} else if shell := a.projectiles.SpecOf(w.Ammunition); shell == nil {
		return 0
	} else if speed = shell.Speed; w.HighArc {
		speed, _ = space.Launch(shell.Speed, shell.Gravity, reach, 0, true)
	}
	return min(longestFlight, (reach+space.Dist(speed/2))/space.Dist(max(speed, 1)))
}

// apex returns how far a shot rises above the straight line to where it is going: gt²/8.
func (a *Arms) apex(w *weaponSpec, reach, over space.Dist) space.Dist {
	shell := a.projectiles.SpecOf(w.Ammunition)
	if shell == nil {
		return 0
	}
	sixteenths := min(16*longestFlight, 16*int64(reach)/int64(max(over, 1)))
	return space.Dist(min(int64(shell.Gravity)*sixteenths*sixteenths/(8*16*16), int64(space.MaxSide)))
}

// clear follows a shot's path in straight legs. A hostile in the way is as good as the target.
func (a *Arms) clear(m mount, target *BodyRow, from, to space.Vec3, apex space.Dist) bool {
	const legs = 4
	party := a.world.Party(m.body.ID)
	follows := a.missiles.SpecOf(m.weapon.Ammunition) != nil
	inTheWay := func(b *BodyRow) bool {
		return b != m.body && b != target && !a.world.Party(b.ID).Opposes(party) && a.world.Sees(party.Team, b.ID)
	}
	start := from
	for part := space.One / legs; part <= space.One; part += space.One / legs {
		end := from.Towards(to, part)
		end.Z += space.Scale(apex, 4*space.Scale(part, space.One-part))
		if follows {
			end.Z = a.world.Terrain().Height(end.Vec) + a.missiles.SpecOf(m.weapon.Ammunition).Altitude
		} else if _, grounded := a.world.Terrain().Pierce(start, end); grounded {
			return false
		}
		if obstacle, _ := a.bodies.Pierce(start, end, inTheWay); obstacle != nil {
			return false
		}
		start = end
	}
	return true
}
