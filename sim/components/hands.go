package components

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// hands works arsenals, and is the part of Arms that answers for them.
type hands struct {
	world       *sim.World
	bodies      *Bodies
	units       *sim.Table[arsenalSpec, arsenalState]
	weapons     *sim.Table[handWeaponSpec, stateless]
	projectiles *sim.Table[projectileSpec, projectileState]
	inventories Inventories
	trigger     sim.Keys
}

func handsOf(w *sim.World) *hands {
	return &hands{
		w, BodiesOf(w), sim.TableOf[arsenalSpec, arsenalState](w), sim.TableOf[handWeaponSpec, stateless](w),
		sim.TableOf[projectileSpec, projectileState](w), InventoriesOf(w), w.Key("fire"),
	}
}

// Select puts a weapon of a unit's arsenal in its hand, unless it lacks the weapon or ammunition for it.
func (a *Arms) Select(unit *BodyRow, weapon rules.Kind) bool {
	armed := a.hands.units.Get(unit.ID)
	if armed == nil {
		return false
	}
	i := slices.Index(armed.Spec.Weapons, weapon)
	return i >= 0 && a.hands.pick(armed, i)
}

// weaponOf returns what a unit has in its hand, or nil if it has no arsenal.
func (h *hands) weaponOf(unit *BodyRow) *handWeaponSpec {
	if armed := h.units.Get(unit.ID); armed != nil {
		return h.weapons.SpecOf(armed.Spec.held(&armed.State))
	}
	return nil
}

func (h *hands) loaded(unit *arsenalRow, weapon rules.Kind) bool {
	count, most := h.inventories.Count(unit.ID, h.weapons.SpecOf(weapon).Ammunition)
	return count > 0 || most == 0
}

func (h *hands) pick(unit *arsenalRow, i int) (picked bool) {
	picked = h.loaded(unit, unit.Spec.Weapons[i])
	if picked {
		unit.State.selected = uint8(i)
	}
	return picked
}

// cycle picks the nearest loaded weapon past from, going round by step.
func (h *hands) cycle(unit *arsenalRow, from, step int) {
	count := len(unit.Spec.Weapons)
	for i := 1; i <= count && !h.pick(unit, (from+count+i*step)%count); i++ {
	}
}

// use spawns a weapon's ammunition, and reports whether the battle had room for any.
func (h *hands) use(unit *arsenalRow, weapon *handWeaponSpec, held *Controls) (used bool) {
	w := h.world
	b := h.bodies.Get(unit.ID)
	bearing := b.State.Heading
	reach := weapon.Range
	if way := held.Aim.Sub(b.State.At); held.Aiming && way != (space.Vec{}) {
		bearing, reach = way.Angle(), min(reach, way.Len())
	}
	// A beam covers its whole range at once.
	speed := weapon.Range
	if shell := h.projectiles.SpecOf(weapon.Ammunition); shell != nil {
		speed = space.Dist(shell.Speed)
	} else if h.bodies.SpecOf(weapon.Ammunition) != nil {
		// Against a steady drag, a body slides as far as the square of its speed.
		speed = space.Dist(space.Sqrt(space.Dist(weapon.Throw).Squared() * int64(reach) / int64(weapon.Range)))
	}
	for range weapon.Count {
		heading := bearing.Turned(space.Between(w.Rand(), -weapon.Spread/2, weapon.Spread/2))
		used = w.Spawn(weapon.Ammunition, sim.Origin{
			Party: w.Party(b.ID), Parent: b.ID, At: h.bodies.middle(b), Heading: heading, Velocity: heading.Dir().Times(speed).At(0), Reach: weapon.Range,
		}) != 0 || used
	}
	return used
}

// flightTime returns about how many ticks a shot takes to go reach. Nothing but a projectile is led.
func (h *hands) flightTime(weapon *handWeaponSpec, reach space.Dist) space.Dist {
	if shell := h.projectiles.SpecOf(weapon.Ammunition); shell != nil {
		return min(longestFlight, reach/space.Dist(max(shell.Speed, 1)))
	}
	return 0
}

// lineOfFire takes a hostile in the way to be as good as the target. A thrown body goes along the ground.
func (h *hands) lineOfFire(unit, target *BodyRow, weapon *handWeaponSpec) bool {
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
	_, grounded := h.world.Terrain().Pierce(from, to)
	return obstacle == nil && !grounded
}

// bears asks that the unit has turned to its aim, which gives a bot's victim a moment.
func (*hands) bears(unit *BodyRow, aim space.Vec, weapon *handWeaponSpec) bool {
	const facing = 20 * space.Degree
	way := aim.Sub(unit.State.At)
	return way.Within(weapon.Range) && space.Abs(unit.State.Heading.To(way.Angle())) <= facing
}
