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
		r := newRig(t, "{assault: {}}")
		r.place("wall", sim.Neutral, 1400, 300)
		tank := r.place("tank", player, 1300, 300)
		// Team 0's base is walled in, so each of the enemy's searches covers the whole map.
		for _, side := range []space.Dist{-120, 120} {
			r.place("wall", enemy, 300+side, 1700)
			r.placeTurned("wall", enemy, 300, 1700+side, space.QuarterTurn)
		}
		for i := range rivals {
			r.place("bot", enemy, 900+100*space.Dist(i), 1700)
		}
		r.run(second)
		r.order("move", 1500, 300)
		for range 2 * second {
			r.run(1)
			track = append(track, tank.State.At)
		}
		return track
	}
	alone, among := drive(0), drive(4)
	for tick := range alone {
		if alone[tick] != among[tick] {
			t.Fatalf("%d ticks after its order the tank is at %v, but at %v with enemies in the fog",
				tick, alone[tick], among[tick])
		}
	}
}

func TestRejectionsDoNotRevealAShotsOwner(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"dart", "rocket"} {
		for _, shooter := range []sim.Party{player, enemy} {
			r := newRig(t, "{stop: {}}")
			r.place("tank", player, 300, 300)
			k, _ := r.rules.Kind(kind)
			shot := r.Spawn(k, sim.Origin{
				Party: shooter,
				At:    space.Vec{X: 400 * space.Px, Y: 300 * space.Px}.At(9 * space.Px),
				Reach: 300 * space.Px,
			})
			r.run(1)
			r.order("drive", r.alias(&body{ID: shot}))
			if len(r.refusals) != 1 || r.refusals[0] != int32(components.NotYours) {
				t.Errorf("driving a %s of team %d is refused with %v, want %d",
					kind, shooter.Team, r.refusals, components.NotYours)
			}
		}
	}
}
