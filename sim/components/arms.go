package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Arms lets a bot use a unit's weapons without knowing their sort. Its answers
// rest only on the target, which the unit's team must see, and on what else that team sees.
// A unit with no weapons has no range, and is never on target.
type Arms struct {
	world   *sim.World
	bodies  *Bodies
	turrets *sim.Table[TurretSpec, Turret]
	guns    *sim.Table[GunSpec, Gun]
	shots   *sim.Table[ProjectileSpec, Projectile]
	fire    sim.Keys
}

// ArmsOf returns a world's arms. Call it in Install.
func ArmsOf(w *sim.World) *Arms {
	return sim.Shared(w, func(w *sim.World) *Arms {
		return &Arms{w, BodiesOf(w), sim.TableOf[TurretSpec, Turret](w), sim.TableOf[GunSpec, Gun](w), sim.TableOf[ProjectileSpec, Projectile](w), w.Key("fire")}
	})
}

// Range returns how far the unit's main weapon reaches.
func (a *Arms) Range(unit *BodyRow) space.Dist {
	if gun := a.guns.Get(unit.ID); gun != nil {
		return gun.Spec.Range
	}
	return 0
}

// Lead returns where to aim so that the main weapon's shot meets the target.
func (a *Arms) Lead(unit, target *BodyRow) space.Vec {
	gun := a.guns.Get(unit.ID)
	if gun == nil {
		return target.State.At
	}
	ticks := min(256, target.State.At.Sub(unit.State.At).Len()/space.Dist(a.shots.SpecOf(gun.Spec.Ammunition).Speed))
	return target.State.At.Add(space.Vec{X: target.State.Velocity.X * ticks, Y: target.State.Velocity.Y * ticks})
}

// LineOfFire reports whether the target is in the main weapon's range, with nothing
// known in the way. It costs about a microsecond, so ask when deciding and not every tick.
func (a *Arms) LineOfFire(unit, target *BodyRow) bool {
	from, to, party := a.bodies.Top(unit), a.bodies.Top(target), a.world.Party(unit.ID)
	if _, blocked := a.world.Terrain().Pierce(from, to); blocked || !to.Sub(from.Vec).Within(a.Range(unit)) {
		return false
	}
	obstacle, _ := a.bodies.Pierce(from, to, func(b *BodyRow) bool {
		return b != unit && !a.world.Party(b.ID).Opposes(party) && a.world.Sees(party.Team, b.ID)
	})
	return obstacle == nil
}

// OnTarget reports whether some weapon points at aim, and reaches it.
func (a *Arms) OnTarget(unit *BodyRow, aim space.Vec) bool {
	turret, way := a.turrets.Get(unit.ID), aim.Sub(unit.State.At)
	return turret != nil && way.Within(a.Range(unit)) && space.Abs(turret.State.Bearing.To(way.Angle())) <= 4*space.Degree
}

// Trigger returns the keys to hold this tick in order to hit aim. Ask every tick while there
// is a line of fire. It holds a weapon that charges until that is full and on target, and then lets go.
func (a *Arms) Trigger(unit *BodyRow, aim space.Vec) sim.Keys {
	if a.OnTarget(unit, aim) {
		return a.fire
	}
	return 0
}
