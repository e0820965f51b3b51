package ai_test

import (
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

func TestHiddenSearchesDelayNoOtherTeam(t *testing.T) {
	t.Parallel()
	drive := func(rivals int) (track []space.Vec) {
		y := newYard(t, "{assault: {}}")
		y.place("wall", sim.Neutral, 1400, 300)
		tank := y.place("tank", player, 1300, 300)
		// Team 0's base is walled in, so each of the enemy's searches covers the whole map.
		for _, side := range []space.Dist{-120, 120} {
			y.place("wall", enemy, 300+side, 1700)
			y.placeTurned("wall", enemy, 300, 1700+side, space.QuarterTurn)
		}
		for i := range rivals {
			y.place("bot", enemy, 900+100*space.Dist(i), 1700)
		}
		y.run(second)
		y.order("move", 1500, 300)
		for range 2 * second {
			y.run(1)
			track = append(track, tank.State.At)
		}
		return track
	}
	alone, among := drive(0), drive(4)
	for tick := range alone {
		if alone[tick] != among[tick] {
			t.Fatalf("%d ticks after its order the tank is at %v, but at %v with enemies in the fog", tick, alone[tick], among[tick])
		}
	}
}

func TestRefusalsDoNotTellWhoseAShotIs(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"dart", "rocket"} {
		for _, shooter := range []sim.Party{player, enemy} {
			y := newYard(t, "{stop: {}}")
			y.place("tank", player, 300, 300)
			k, _ := y.rules.Kind(kind)
			shot := y.Spawn(k, sim.Origin{Party: shooter, At: space.Vec{X: 400 * space.Px, Y: 300 * space.Px}.At(9 * space.Px), Reach: 300 * space.Px})
			y.run(1)
			y.order("drive", y.alias(&body{ID: shot}))
			if len(y.refusals) != 1 || y.refusals[0] != int32(components.NotYours) {
				t.Errorf("driving a %s of team %d is refused with %v, want %d", kind, shooter.Team, y.refusals, components.NotYours)
			}
		}
	}
}
