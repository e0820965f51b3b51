package components

import (
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var weapons = sim.Define[weaponsSpec, weaponsState](sim.Definition{
	Name:     "weapons",
	Doc:      "Carries weapons in slots. Each turns towards the aim, and fires on its slot's trigger.",
	Needs:    []string{"body", "controls"},
	Keys:     []string{"fire", "alt_fire"},
	Commands: []protocol.Signal{{Name: "reload"}},
	Events: []protocol.Signal{
		emptyEvent,
		{Name: "cooling", Fields: protocol.Fields{{Name: "slot"}}},
	},
	Install: installWeapons,
})

var emptyEvent = protocol.Signal{Name: "empty", Fields: protocol.Fields{{Name: "slot"}}}

const maxWeaponSlots = 4

type weaponsSpec struct {
	Slots []slotSpec `rule:"slots" doc:"From one to four slots. Bots use the first slot's weapon to judge range and to lead their target."`
}

type slotSpec struct {
	Weapon  rules.Kind `rule:"weapon" with:"weapon" doc:"What it holds."`
	X       space.Dist `rule:"x" default:"0" min:"-128" max:"128" doc:"Ahead of the body's centre, before the body's scale."`
	Y       space.Dist `rule:"y" default:"0" min:"-128" max:"128" doc:"Right of the body's centre, before the body's scale."`
	Facing  space.Turn `rule:"facing" default:"0" min:"-180" max:"180" doc:"The middle of its arc, to the right of the body's heading."`
	Arc     space.Turn `rule:"arc" default:"360" doc:"The whole angle through which the weapon can turn. With 0 it is fixed."`
	Trigger uint8      `rule:"trigger" default:"fire" of:"fire,alt_fire" doc:"The key that fires it."`
}

func (s *weaponsSpec) Check() error {
	if len(s.Slots) == 0 || len(s.Slots) > maxWeaponSlots {
		return fmt.Errorf("needs from 1 to %d slots, not %d", maxWeaponSlots, len(s.Slots))
	}
	return nil
}

// Omits keeps the fields of unused slots from being sent to clients.
func (s *weaponsSpec) Omits(field string) bool { return isPastListEnd(field, len(s.Slots)) }

func (s *weaponsSpec) kinds() []rules.Kind {
	return kindsOf(s.Slots, func(slot slotSpec) rules.Kind { return slot.Weapon })
}

type weaponsState [maxWeaponSlots]slotState

type slotState struct {
	ammo int32
	// readyAt is when it may next fire or, while it is charging, when the charge is full.
	readyAt space.Tick
	bearing space.Angle
	// salvoes counts the ticks in which it fired, and wraps round. burst is the number of shots
	// left in the current burst.
	salvoes, burst uint8
	// pulled says that the trigger is held, so that the next tick can detect a new press.
	reloading, charging, pulled bool
}

func (w *weaponsState) Fields(f *sim.Fields) {
	for i := range w {
		s := &w[i]
		slot := fmt.Sprint(i, ".")
		f.Show(slot+"bearing", &s.bearing, sim.Watchers, sim.AsTurningAngle)
		f.Show(slot+"shots", &s.salvoes, sim.Watchers, sim.AsPulse)
		f.Show(slot+"charging", &s.charging, sim.Watchers, sim.AsFlag)
		f.Show(slot+"ammo", &s.ammo, sim.Owner, sim.AsCount)
		f.Show(slot+"ready_at", &s.readyAt, sim.Owner, sim.AsTick)
		f.Show(slot+"reloading", &s.reloading, sim.Owner, sim.AsFlag)
		f.Add(slot+"burst", &s.burst)
		f.Add(slot+"pulled", &s.pulled)
	}
}

type weaponsRow = sim.Row[weaponsSpec, weaponsState]

// A mount gathers the state and settings of one weapon slot of one unit.
type mount struct {
	*slotState
	slot   *slotSpec
	weapon *weaponSpec
	body   *BodyRow
}

// weaponSystem turns, fires and reloads the weapons in slots.
type weaponSystem struct {
	*Arms
	empty, cooling sim.Event
	shots          *int64
}

func installWeapons(w *sim.World) {
	g := &weaponSystem{Arms: ArmsOf(w), empty: w.Event("empty"), cooling: w.Event("cooling"), shots: w.Tally("shots")}
	controls := sim.TableOf[ControlsSpec, Controls](w)

	g.units.OnSpawn(func(unit *weaponsRow, origin sim.Origin) {
		for i, slot := range unit.Spec.Slots {
			unit.State[i] = g.loadedSlot(slot, origin.Heading)
		}
	})
	sim.OnRelist(w, "weapons.slots", (*weaponsSpec).kinds, func(unit *weaponsRow, was []int) {
		rearrange(unit.State[:], was, slotState{})
		for i, slot := range unit.Spec.Slots {
			if was[i] < 0 {
				unit.State[i] = g.loadedSlot(slot, g.bodies.Get(unit.ID).State.Heading)
			}
		}
	})
	w.OnCommand("reload", func(seat int, _ []int32) {
		for unit := range g.units.All() {
			if int(w.Party(unit.ID).Seat) != seat {
				continue
			}
			for i := range unit.Spec.Slots {
				if m := g.mount(unit, i); m.ammo < m.weapon.Magazine && !m.reloading && !m.charging {
					m.reload(w.Tick())
				}
			}
		}
	})
	w.On(sim.PhaseAim, func() {
		for unit := range g.units.All() {
			held := &controls.Get(unit.ID).State
			for i := range unit.Spec.Slots {
				g.turnToAim(g.mount(unit, i), held)
			}
		}
	})
	w.On(sim.PhaseFire, func() {
		for unit := range g.units.All() {
			held := &controls.Get(unit.ID).State
			for i := range unit.Spec.Slots {
				g.updateTrigger(g.mount(unit, i), i, held)
			}
		}
	})
}

// loadedSlot returns a slot that is loaded and at rest, on a body with that heading.
func (g *weaponSystem) loadedSlot(slot slotSpec, heading space.Angle) slotState {
	return slotState{
		ammo:    g.weapons.SpecOf(slot.Weapon).Magazine,
		readyAt: g.world.Tick(),
		bearing: heading.Turned(slot.Facing),
	}
}

func (g *weaponSystem) turnToAim(m mount, held *Controls) {
	wanted := m.bearing
	step := space.Turn(m.weapon.Traverse)
	if held.Aiming {
		wanted = held.Aim.Sub(g.pivot(m).Vec).Angle()
	}
	if m.slot.Arc == space.FullTurn {
		m.bearing = m.bearing.Turned(space.Approach(0, m.bearing.To(wanted), step))
		return
	}
	// Measure both angles from the middle of the arc. The weapon then turns the long way round when
	// the short way would leave its arc.
	middle := m.body.State.Heading.Turned(m.slot.Facing)
	half := m.slot.Arc / 2
	from := space.Clamp(middle.To(m.bearing), -half, half)
	to := space.Clamp(middle.To(wanted), -half, half)
	m.bearing = middle.Turned(space.Approach(from, to, step))
}

func (m mount) reload(now space.Tick) {
	m.reloading = true
	m.burst = 0
	m.readyAt = max(m.readyAt, now.After(m.weapon.Reload))
}

// updateTrigger advances one weapon's reloading, charging and firing by a tick.
func (g *weaponSystem) updateTrigger(m mount, slot int, held *Controls) {
	now := g.world.Tick()
	wasPulled := m.pulled
	m.pulled = held.Keys&g.triggers[m.slot.Trigger] != 0
	if m.reloading && now >= m.readyAt {
		m.ammo = m.weapon.Magazine
		m.reloading = false
	}
	switch {
	case m.charging:
		if !m.pulled {
			m.charging = false
			m.burst = uint8(m.weapon.Burst)
			g.fireDueShots(m, held.Aim, m.charge(now))
		}
	case now < m.readyAt:
		if m.pulled && !wasPulled && m.burst == 0 && held.Driven {
			g.reportNotReady(m, slot)
		}
	case m.burst > 0:
		g.fireDueShots(m, held.Aim, 0)
	case m.pulled && m.weapon.Charge > 0:
		m.charging = true
		m.readyAt = now.After(m.weapon.Charge)
	case m.pulled:
		m.burst = uint8(m.weapon.Burst)
		g.fireDueShots(m, held.Aim, 0)
	}
}

// charge returns how full a charging weapon is.
func (m mount) charge(now space.Tick) space.Ratio {
	if now >= m.readyAt || m.weapon.Charge == 0 {
		return space.One
	}
	return max(1, space.One-space.RatioOf(int64(m.readyAt-now), int64(m.weapon.Charge)))
}

// reportNotReady tells a player why their trigger did nothing. It sends nothing if a bot pulled the
// trigger, which can happen even in the unit that the player drives.
func (g *weaponSystem) reportNotReady(m mount, slot int) {
	seat := g.world.Party(m.body.ID).Seat
	if player, _ := g.world.Controls(int(seat)); player.Keys&g.triggers[m.slot.Trigger] == 0 {
		return
	}
	event := g.cooling
	if m.reloading {
		event = g.empty
	}
	event.Emit(sim.ToSeat(seat), int32(slot))
}

// fireDueShots fires the shots of a burst that are due in this tick.
func (g *weaponSystem) fireDueShots(m mount, aim space.Vec, charge space.Ratio) {
	now := g.world.Tick()
	before := m.ammo
	for m.burst > 0 && m.ammo > 0 {
		origin := g.nextShotOrigin(m, aim)
		origin.Charge = charge
		if g.world.Spawn(m.weapon.Ammunition, origin) == 0 {
			// The battle is full.
			m.burst = 0
			break
		}
		*g.shots++
		m.ammo--
		m.burst--
		if m.weapon.BurstDelay > 0 {
			break
		}
	}
	m.readyAt = now
	if m.ammo < before {
		m.salvoes++
		m.readyAt = now.After(m.weapon.Cooldown)
		if m.burst > 0 && m.ammo > 0 {
			m.readyAt = now.After(m.weapon.BurstDelay)
		}
	}
	if m.ammo <= 0 {
		m.reload(now)
	}
}

// nextShotOrigin returns the position and velocity with which the next shot leaves a weapon.
func (g *weaponSystem) nextShotOrigin(m mount, aim space.Vec) sim.Origin {
	spec := m.weapon
	pivot := g.pivot(m)
	facing := m.bearing.Dir()
	reach := space.Clamp(aim.Sub(pivot.Vec).Len(), space.Cell, spec.Range)
	point := pivot.Add(facing.Times(reach))
	scattered := point.Add(g.world.Rand().Disc(space.Scale(spec.Scatter, space.RatioOf(reach, spec.Range))))
	height := g.world.Terrain().Height(scattered) + spec.AimAbove
	if aircraft := g.aircraftAt(m, point, reach); aircraft != nil {
		height = g.bodies.middle(aircraft).Z
	}

	// The barrels fire in turn, chosen by the ammunition that is left.
	aside := spec.Spacing * space.Dist(2*(m.ammo%spec.Barrels)-spec.Barrels+1) / 2
	start := pivot.Add(facing.Right().Times(aside)).At(pivot.Z)
	way := scattered.Sub(start.Vec)
	dir, length := way.Split()
	velocity, _ := g.launchVelocity(spec, length, height-pivot.Z)
	return sim.Origin{
		Party:    g.world.Party(m.body.ID),
		Parent:   m.body.ID,
		At:       start,
		Heading:  way.Angle(),
		Velocity: dir.Times(velocity.X).At(velocity.Y),
		Reach:    spec.Range,
	}
}

// aircraftAt returns the visible enemy aircraft that point is on or leads, or nil. A player's aim
// has no height, so this is how a weapon knows to point up.
func (g *weaponSystem) aircraftAt(m mount, point space.Vec, reach space.Dist) (nearest *BodyRow) {
	const tolerance, longestLead = 24 * space.Px, 256 * space.Px
	if g.bodies.aircraftCount == 0 || m.weapon.HighArc {
		return nil
	}
	party := g.world.Party(m.body.ID)
	ticks := g.flightTicks(m.weapon, reach)
	least := tolerance
	g.bodies.HostilesInSight(party.Team, space.Around(point, longestLead), func(b *BodyRow) {
		if !g.bodies.Aloft(b) {
			return
		}
		course, speed := b.State.Velocity.Split()
		off := point.Sub(b.State.At).Local(course)
		off.X -= space.Clamp(off.X, 0, speed*ticks)
		if miss := off.Len() - b.Spec.radius; miss < least {
			nearest = b
			least = miss
		}
	})
	return nearest
}
