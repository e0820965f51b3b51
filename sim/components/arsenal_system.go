package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// arsenalSystem selects and fires hand weapons. Arms delegates to it for units with an arsenal.
type arsenalSystem struct {
	world       *sim.World
	bodies      *Bodies
	units       *sim.Table[arsenalSpec, arsenalState]
	weapons     *sim.Table[handWeaponSpec, stateless]
	projectiles *sim.Table[projectileSpec, projectileState]
	inventories Inventories
	trigger     sim.Keys
}

func newArsenalSystem(w *sim.World) *arsenalSystem {
	return &arsenalSystem{
		world:       w,
		bodies:      BodiesOf(w),
		units:       sim.TableOf[arsenalSpec, arsenalState](w),
		weapons:     sim.TableOf[handWeaponSpec, stateless](w),
		projectiles: sim.TableOf[projectileSpec, projectileState](w),
		inventories: InventoriesOf(w),
		trigger:     w.Key("fire"),
	}
}

// Select switches a unit's arsenal to a weapon. It returns false if the unit does not carry that
// weapon, or has no ammunition for it.
func (a *Arms) Select(unit *BodyRow, weapon rules.Kind) bool {
	carrier := a.arsenals.units.Get(unit.ID)
	if carrier == nil {
		return false
	}
	i := slices.Index(carrier.Spec.Weapons, weapon)
	return i >= 0 && a.arsenals.trySelect(carrier, i)
}

// weaponOf returns a unit's selected weapon, or nil if it has no arsenal.
func (h *arsenalSystem) weaponOf(unit *BodyRow) *handWeaponSpec {
	if carrier := h.units.Get(unit.ID); carrier != nil {
		return h.weapons.SpecOf(carrier.Spec.selectedWeapon(&carrier.State))
	}
	return nil
}

// hasAmmo is always true for ammunition that the unit's inventory does not list.
func (h *arsenalSystem) hasAmmo(unit *arsenalRow, weapon rules.Kind) bool {
	count, most := h.inventories.Count(unit.ID, h.weapons.SpecOf(weapon).Ammunition)
	return count > 0 || most == 0
}

func (h *arsenalSystem) trySelect(unit *arsenalRow, i int) bool {
	if !h.hasAmmo(unit, unit.Spec.Weapons[i]) {
		return false
	}
	unit.State.selected = uint8(i)
	return true
}

// cycle selects the next weapon after the index from that has ammunition. step is 1 or -1, and the
// search wraps round.
func (h *arsenalSystem) cycle(unit *arsenalRow, from, step int) {
	count := len(unit.Spec.Weapons)
	for i := 1; i <= count; i++ {
		if h.trySelect(unit, (from+count+i*step)%count) {
			return
		}
	}
}

// fire spawns a weapon's ammunition, and reports whether the battle had room for any.
func (h *arsenalSystem) fire(unit *arsenalRow, weapon *handWeaponSpec, held *Controls) (fired bool) {
	w := h.world
	b := h.bodies.Get(unit.ID)
	bearing := b.State.Heading
	reach := weapon.Range
	if way := held.Aim.Sub(b.State.At); held.Aiming && way != (space.Vec{}) {
		bearing = way.Angle()
		reach = min(reach, way.Len())
	}
	// A beam covers its whole range at once.
	speed := weapon.Range
	if ballistic := h.projectiles.SpecOf(weapon.Ammunition); ballistic != nil {
		speed = space.Dist(ballistic.Speed)
	} else if h.bodies.SpecOf(weapon.Ammunition) != nil {
		// Under constant drag, the distance that a body slides grows with the square of its speed.
		speed = space.Dist(space.Sqrt(space.Dist(weapon.Throw).Squared() * int64(reach) / int64(weapon.Range)))
	}
	for range weapon.Count {
		heading := bearing.Turned(space.Between(w.Rand(), -weapon.Spread/2, weapon.Spread/2))
		origin := sim.Origin{
			Party:    w.Party(b.ID),
			Parent:   b.ID,
			At:       h.bodies.middle(b),
			Heading:  heading,
			Velocity: heading.Dir().Times(speed).At(0),
			Reach:    weapon.Range,
		}
		if w.Spawn(weapon.Ammunition, origin) != 0 {
			fired = true
		}
	}
	return fired
}

// flightTicks estimates how many ticks a shot takes to cover the distance reach. It is 0 for
// anything but a projectile, so bots do not lead the target with those.
func (h *arsenalSystem) flightTicks(weapon *handWeaponSpec, reach space.Dist) space.Dist {
	if ballistic := h.projectiles.SpecOf(weapon.Ammunition); ballistic != nil {
		return min(maxLeadTicks, reach/space.Dist(max(ballistic.Speed, 1)))
	}
	return 0
}

// lineOfFire is Arms.LineOfFire for a hand weapon. An enemy in the way is no obstacle. The path of
// a thrown body is traced along the ground.
func (h *arsenalSystem) lineOfFire(unit, target *BodyRow, weapon *handWeaponSpec) bool {
	from := h.bodies.middle(unit)
	party := h.world.Party(unit.ID)
	if !target.State.At.Sub(from.Vec).Within(weapon.Range) {
		return false
	}
	if h.bodies.SpecOf(weapon.Ammunition) != nil {
		from.Z = h.world.Terrain().Height(from.Vec) + space.Px
	}
	to := target.State.At.At(from.Z)
	obstacle, _ := h.bodies.Pierce(from, to, func(b *BodyRow) bool {
		return b != unit && b != target && !h.world.Party(b.ID).Opposes(party) && h.world.Sees(party.Team, b.ID)
	})
	_, hitsGround := h.world.Terrain().Pierce(from, to)
	return obstacle == nil && !hitsGround
}

// isAimedAt reports whether aim is in range and the unit roughly faces it. A hand weapon could fire
// in any direction, but making a bot turn first gives its victim time to react.
func (*arsenalSystem) isAimedAt(unit *BodyRow, aim space.Vec, weapon *handWeaponSpec) bool {
	const tolerance = 20 * space.Degree
	way := aim.Sub(unit.State.At)
	return way.Within(weapon.Range) && space.Abs(unit.State.Heading.To(way.Angle())) <= tolerance
}
