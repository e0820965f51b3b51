package components

import (
	"errors"
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var spawner = sim.Define[spawnerSpec, spawnerState](sim.Definition{
	Name: "spawner",
	Doc: "Gives a seat a unit and its squad at the team's spawn points, and replaces each that " +
		"is destroyed. The player may choose the unit.",
	Commands: []protocol.Signal{{Name: "choose", Fields: protocol.Fields{{Name: "vehicle", Order: 2, Max: 255}}}},
	Install:  installSpawner,
})

type spawnerSpec struct {
	Units      []rules.Kind `rule:"units" with:"body" doc:"The kinds that the player can choose from. A kind in the player's kit replaces the listed kind that it extends, and the first such kind is their default. With no choice and no kit, a seat gets each kind in turn, and teammates start at different ones."`
	Keep       bool         `rule:"keep" default:"false" doc:"Keeps a seat at the kind that it starts with, instead of giving it each in turn."`
	Delay      space.Ticks  `rule:"delay" default:"0" doc:"The delay before respawning."`
	Swap       space.Ticks  `rule:"swap" default:"4s" doc:"For this long after spawning, choosing another kind replaces an undamaged unit at once. A later choice applies at the next spawn."`
	Squad      []rules.Kind `rule:"squad" with:"body" default:"" doc:"Up to 4 more units that the seat owns."`
	SquadDelay space.Ticks  `rule:"squad_delay" default:"10s" doc:"The delay before a squad member respawns."`
	Anywhere   bool         `rule:"anywhere" default:"false" doc:"Spawns anywhere on the map. Otherwise it uses the team's spawn points, or the team's side of the map if there are none."`
	District   space.Dist   `rule:"district" default:"0" doc:"When spawning anywhere, divides the map into squares of about this size, spreads each team's seats evenly over them, and spawns each seat in its own square. This keeps the teams mixed on a large map."`
}

const maxSquad = 4

func (s *spawnerSpec) Check() error {
	switch {
	case len(s.Units) == 0:
		return errors.New("needs at least one kind in units")
	case len(s.Squad) > maxSquad:
		return fmt.Errorf("has a squad of %d; the most is %d", len(s.Squad), maxSquad)
	}
	return nil
}

// Vehicles tells the engine which kinds a player may ask for when joining.
func (s *spawnerSpec) Vehicles() []rules.Kind { return s.Units }

type spawnerState struct {
	// own is the player's own unit, as opposed to their squad.
	own   respawnEntry
	squad [maxSquad]respawnEntry
	// stowed holds units that release 1.0 withdrew: the player's own, and then the squad.
	stowed [1 + maxSquad]legacyUnit
	// spawned counts the spawns of the player's own unit, to rotate through Units.
	spawned uint32
	// chosen is the chosen index into Units plus 1, or 0 until the player chooses. Bit i of locked
	// is set if they may not choose Units[i].
	chosen, locked int32
	// kitted is set once the current player's kit has arrived.
	kitted bool
	// rejoined is set if the current player has had this seat before.
	rejoined bool
	// swapUntil is the last tick at which a choice replaces the unit at once.
	swapUntil space.Tick
}

func (s *spawnerState) Fields(f *sim.Fields) {
	f.Add("unit", &s.own.Unit)
	f.Show("respawn_at", &s.own.Due, sim.Owner, sim.AsTick)
	f.Add("squad", &s.squad)
	f.Add("stowed", &s.stowed)
	f.Add("spawned", &s.spawned)
	f.Show("chosen", &s.chosen, sim.Owner, sim.AsFlag)
	f.Show("locked", &s.locked, sim.Owner, sim.AsCount)
	f.Add("kitted", &s.kitted)
	f.Add("rejoined", &s.rejoined)
	f.Add("swap_until", &s.swapUntil)
}

type spawnerRow = sim.Row[spawnerSpec, spawnerState]

type spawnSystem struct {
	world       *sim.World
	bodies      *Bodies
	healths     *sim.Table[HealthSpec, Health]
	inventories Inventories
	modifiers   modifierSystem
	// spawnPoints holds each team's spawn points.
	spawnPoints [][]rules.Place
}

func installSpawner(w *sim.World) {
	spawners := sim.TableOf[spawnerSpec, spawnerState](w)
	garrisons := sim.TableOf[garrisonSpec, garrisonState](w)
	sp := &spawnSystem{
		world:       w,
		bodies:      BodiesOf(w),
		healths:     sim.TableOf[HealthSpec, Health](w),
		inventories: InventoriesOf(w),
		modifiers:   modifierSystemOf(w),
	}
	for team := range w.Teams() {
		sp.spawnPoints = append(sp.spawnPoints, spawnPointsOf(w, team))
	}
	spawnerOf := bySeat(w, spawners)
	garrisonOf := byTeam(w, garrisons)

	spawners.OnSpawn(func(s *spawnerRow, _ sim.Origin) {
		for i := range s.State.stowed {
			s.State.stowed[i] = noLegacyUnit
		}
	})
	squadList := func(s *spawnerSpec) []rules.Kind { return s.Squad }
	sim.OnRelist(w, "spawner.squad", squadList, func(s *spawnerRow, was []int) {
		relistRespawnEntries(w, s.State.squad[:], was)
		rearrange(s.State.stowed[1:], was, noLegacyUnit)
	})
	sp.installChoice(spawnerOf)
	sp.installGates(spawners, spawnerOf)
	w.On(sim.PhaseSpawn, func() {
		for s := range spawners.All() {
			party := w.Party(s.ID)
			if s.State.own.unitDestroyed(w) {
				s.State.swapUntil = 0
			}
			if w.Attendance(int(party.Seat)) == sim.Withdrawn {
				sp.withdraw(s)
				continue
			}
			sp.returnUnits(s)
			if g := garrisonOf(party.Team); g == nil || !g.State.fallen {
				sp.respawn(s)
			}
		}
	})
}

// spawnPointsOf returns a team's spawn points. If the map has none, the teams get areas spaced
// evenly around its centre, with team 0 on the left.
func spawnPointsOf(w *sim.World, team int) []rules.Place {
	if spawnPoints := placesOf(w, rules.SpawnPoint, team); len(spawnPoints) > 0 {
		return spawnPoints
	}
	centre := w.Terrain().Bounds().Max.Scale(space.One / 2)
	reach := min(centre.X, centre.Y)
	inwards := space.Angle(team * int(space.FullTurn) / w.Teams())
	return []rules.Place{{At: centre.Sub(inwards.Dir().Times(reach * 3 / 4)), Radius: reach / 4, Heading: inwards}}
}

// respawn spawns each of a seat's units whose delay is over.
func (sp *spawnSystem) respawn(s *spawnerRow) {
	w := sp.world
	state := &s.State
	spec := s.Spec
	switch {
	case !state.own.updateAndCheckDue(w, spec.Delay):
	case state.stowed[0].Kind >= 0:
		state.own.Unit = sp.spawnLegacyUnit(s, &state.stowed[0])
		sp.swapReturnedUnit(s)
	default:
		state.own.Unit = sp.spawn(s, sp.nextKind(s))
		if state.own.Unit != 0 {
			state.spawned++
			// Only a death clears swapUntil, so a swap does not extend the time for swapping.
			if state.swapUntil == 0 {
				state.swapUntil = w.Tick().After(spec.Swap)
			}
		}
	}
	for i, kind := range spec.Squad {
		member := &state.squad[i]
		away := &state.stowed[1+i]
		switch {
		case !member.updateAndCheckDue(w, spec.SquadDelay):
		case away.Kind >= 0:
			member.Unit = sp.spawnLegacyUnit(s, away)
		default:
			member.Unit = sp.spawn(s, kind)
		}
	}
}

func (sp *spawnSystem) spawn(s *spawnerRow, kind rules.Kind) sim.ID {
	w := sp.world
	origin := sim.Origin{Party: w.Party(s.ID), Parent: s.ID}
	return spawnWhereFree(w, sp.bodies, kind, origin, func() (space.Vec, space.Angle) {
		if s.Spec.Anywhere || origin.Party.Team == sim.Nobody {
			return w.Rand().In(sp.district(s)), w.Rand().Angle()
		}
		return randomPointIn(w.Rand(), sp.spawnPoints[origin.Party.Team])
	})
}

// district returns the part of the map that a seat spawns in, when it spawns anywhere.
func (sp *spawnSystem) district(s *spawnerRow) space.Rect {
	bounds := sp.world.Terrain().Bounds()
	setup := sp.world.Setup()
	seat := int(sp.world.Party(s.ID).Seat)
	if s.Spec.District == 0 || seat == sim.Nobody {
		return bounds
	}
	side := max(s.Spec.District, 4*space.Cell)
	cols := max(1, (bounds.Max.X+side/2)/side)
	rows := max(1, (bounds.Max.Y+side/2)/side)
	square := space.Dist((seat - sp.world.TeamOf(seat)) * int(cols*rows) / setup.Seats)
	size := space.Vec{X: bounds.Max.X / cols, Y: bounds.Max.Y / rows}
	corner := space.Vec{X: square % cols * size.X, Y: square / cols * size.Y}
	return space.Rect{Min: corner, Max: corner.Add(size)}
}
