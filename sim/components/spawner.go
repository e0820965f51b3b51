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
	Name:     "spawner",
	Doc:      "Gives a seat a unit and its squad at the team's spawn points, and replaces each that is destroyed. The player may choose the unit.",
	Commands: []protocol.Signal{{Name: "choose", Fields: protocol.Fields{{Name: "vehicle", Order: 2, Max: 255}}}},
	Install:  installSpawner,
})

type spawnerSpec struct {
	Units      []rules.Kind `rule:"units" with:"body" doc:"The kinds to choose from. A kind in a player's kit stands in for the one of these that it extends, and the first such is their default. Without a choice or a kit, a seat gets each in turn, and its teammates start at different ones."`
	Keep       bool         `rule:"keep" default:"false" doc:"Keeps a seat at the kind that it starts with, instead of giving it each in turn."`
	Delay      space.Ticks  `rule:"delay" default:"0" doc:"The wait after a death."`
	Swap       space.Ticks  `rule:"swap" default:"4s" doc:"For this long after spawning, a choice replaces an unhurt unit at once. A later one waits for the next spawn."`
	Squad      []rules.Kind `rule:"squad" with:"body" default:"" doc:"Up to 4 more units that the seat owns."`
	SquadDelay space.Ticks  `rule:"squad_delay" default:"10s" doc:"The wait after the death of one of those."`
	Anywhere   bool         `rule:"anywhere" default:"false" doc:"Spawns all over the map. Otherwise a team with no spawn points spawns on its own side of it."`
	District   space.Dist   `rule:"district" default:"0" doc:"With anywhere, deals each team's seats evenly among squares of about this side, and spawns each in its own. That keeps the teams mixed on a large map."`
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

// Vehicles lists what a player may ask for on sitting down.
func (s *spawnerSpec) Vehicles() []rules.Kind { return s.Units }

type spawnerState struct {
	own   berth
	squad [maxSquad]berth
	// stowed holds the own unit, and then the squad, if release 1.0 withdrew them.
	stowed  [1 + maxSquad]stowed
	spawned uint32
	// chosen counts in Units from 1, and is 0 until the player chooses. locked has a bit for each that they may not.
	chosen, locked int32
	// kitted is set once the holder's kit has come.
	kitted bool
	// rejoined is set if the holder has had this seat before.
	rejoined  bool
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

type spawning struct {
	world       *sim.World
	bodies      *Bodies
	healths     *sim.Table[HealthSpec, Health]
	inventories Inventories
	modifiers   modifiers
	// homes holds each team's spawn points.
	homes [][]rules.Place
}

func installSpawner(w *sim.World) {
	spawners := sim.TableOf[spawnerSpec, spawnerState](w)
	garrisons := sim.TableOf[garrisonSpec, garrisonState](w)
	sp := &spawning{
		world: w, bodies: BodiesOf(w), healths: sim.TableOf[HealthSpec, Health](w),
		inventories: InventoriesOf(w), modifiers: modifiersOf(w),
	}
	for team := range w.Teams() {
		sp.homes = append(sp.homes, homesOf(w, team))
	}
	spawnerOf := bySeat(w, spawners)
	garrisonOf := byTeam(w, garrisons)

	spawners.OnSpawn(func(s *spawnerRow, _ sim.Origin) {
		for i := range s.State.stowed {
			s.State.stowed[i] = nothingStowed
		}
	})
	sim.OnRelist(w, "spawner.squad", func(s *spawnerSpec) []rules.Kind { return s.Squad }, func(s *spawnerRow, was []int) {
		relistBerths(w, s.State.squad[:], was)
		rearrange(s.State.stowed[1:], was, nothingStowed)
	})
	sp.installChoice(spawnerOf)
	w.On(sim.PhaseSpawn, func() {
		for s := range spawners.All() {
			party := w.Party(s.ID)
			if s.State.own.lost(w) {
				s.State.swapUntil = 0
			}
			if w.Attendance(int(party.Seat)) == sim.Withdrawn {
				sp.withdraw(s)
				continue
			}
			sp.bringBack(s)
			if g := garrisonOf(party.Team); g == nil || !g.State.fallen {
				sp.refill(s)
			}
		}
	})
}

// homesOf falls back on sides that lie evenly round the centre, the first on the left.
func homesOf(w *sim.World, team int) []rules.Place {
	if homes := placesOf(w, rules.SpawnPoint, team); len(homes) > 0 {
		return homes
	}
	centre := w.Terrain().Bounds().Max.Scale(space.One / 2)
	reach := min(centre.X, centre.Y)
	inwards := space.Angle(team * int(space.FullTurn) / w.Teams())
	return []rules.Place{{At: centre.Sub(inwards.Dir().Times(reach * 3 / 4)), Radius: reach / 4, Heading: inwards}}
}

func (sp *spawning) refill(s *spawnerRow) {
	w := sp.world
	state := &s.State
	spec := s.Spec
	switch {
	case !state.own.due(w, spec.Delay):
	case state.stowed[0].Kind >= 0:
		state.own.Unit = sp.unstow(s, &state.stowed[0])
		sp.exchange(s)
	default:
		state.own.Unit = sp.spawn(s, sp.next(s))
		if state.own.Unit != 0 {
			// Swapping does not buy more time to swap.
			state.spawned++
			if state.swapUntil == 0 {
				state.swapUntil = w.Tick().After(spec.Swap)
			}
		}
	}
	for i, kind := range spec.Squad {
		switch member, away := &state.squad[i], &state.stowed[1+i]; {
		case !member.due(w, spec.SquadDelay):
		case away.Kind >= 0:
			member.Unit = sp.unstow(s, away)
		default:
			member.Unit = sp.spawn(s, kind)
		}
	}
}

func (sp *spawning) spawn(s *spawnerRow, kind rules.Kind) sim.ID {
	w := sp.world
	origin := sim.Origin{Party: w.Party(s.ID), Parent: s.ID}
	return spawnInTheClear(w, sp.bodies, kind, origin, func() (space.Vec, space.Angle) {
		if s.Spec.Anywhere || origin.Party.Team == sim.Nobody {
			return w.Rand().In(sp.district(s)), w.Rand().Angle()
		}
		return within(w.Rand(), sp.homes[origin.Party.Team])
	})
}

// district returns the part of the map that a seat spawns in, when it spawns anywhere.
func (sp *spawning) district(s *spawnerRow) space.Rect {
	bounds := sp.world.Terrain().Bounds()
	setup := sp.world.Setup()
	seat := int(sp.world.Party(s.ID).Seat)
	if s.Spec.District == 0 || seat == sim.Nobody {
		return bounds
	}
	side := max(s.Spec.District, 4*space.Cell)
	cols := max(1, (bounds.Max.X+side/2)/side)
	rows := max(1, (bounds.Max.Y+side/2)/side)
	square := space.Dist((seat - seat%setup.Teams) * int(cols*rows) / setup.Seats)
	size := space.Vec{X: bounds.Max.X / cols, Y: bounds.Max.Y / rows}
	corner := space.Vec{X: square % cols * size.X, Y: square / cols * size.Y}
	return space.Rect{Min: corner, Max: corner.Add(size)}
}
