package sim_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// These rules use every stock component that is random or spreads its work over ticks. The
// component fuel represents a game's own.
const randomSceneRules = `game: test
modes:
  fair: {seats: 2, objects_per_seat: 300, map: field, match: nothing, team: nothing, seat: nothing}
maps:
  field: {size: 4096}
behaviours:
  wander: {scout: {within: 60}}
kinds:
  nothing: {}
  tower: {body: {length: 20, width: 20, height: 40}, sight: {range: 700}, health: {points: 1000000}}
  turret:
    body: {length: 20, width: 20, height: 10}
    sight: {range: 300}
    controls: {}
    sentry: {think: 200ms, glance: 300ms}
    weapons: {slots: {weapon: gun}}
  lookout: {extends: turret, sight: {range: 10}}
  gun:
    weapon: {ammunition: shell, range: 300, scatter: 30, traverse: 720, cooldown: 100ms, magazine: 1000, reload: 1s}
  shell: {shot: {damage: 1, up_to: 50}, projectile: {speed: 600, gravity: 0}}
  rover:
    body: {length: 20, width: 14, height: 10, mass: 1000}
    controls: {}
    tracks: {speed: 60, reverse: 40, acceleration: 100, turning: 180}
    bot: {behaviour: wander, think: 200ms}
    fuel: {}
  pad: {dispenser: {delay: 100ms, lots: [{kind: pod}, {kind: coin}]}}
  coin: {pickup: {lasts: 200ms}}
  spark: {body: {circles: {radius: 4}, height: 4, mass: 10}, lifetime: {after: 300ms}}
  pod:
    body: {length: 10, width: 10, height: 10}
    health: {points: 1}
    lifetime: {after: 200ms}
    drops: {kind: coin, chance: 50%}
    releases: {kind: spark, count: 3, speed: 50}
`

// playRandomScene plays a scene that team 0 watches, and returns that team's bytes for each tick.
// If hidden is set, a copy of most of the scene also plays far away, and its objects always act
// first.
func playRandomScene(seed uint64, hidden bool) (sent [][]byte) {
	randomFuel := sim.Define[fuelSpec, fuel](sim.Definition{Name: "fuel", Install: func(w *sim.World) {
		tanks := sim.TableOf[fuelSpec, fuel](w)
		w.On(sim.PhaseScore, func() {
			for tank := range tanks.All() {
				tank.State.left = int32(w.Rand().Below(100))
			}
		})
	}})
	rules := testutil.Must(load(randomSceneRules, randomFuel))
	w := testutil.Must(sim.New(rules, sim.Setup{Seed: seed}))
	build := func(corner space.Dist, watcher sim.Party) {
		put := func(name string, party sim.Party, x, y space.Dist) {
			kind, _ := rules.Kind(name)
			at := space.Vec{X: (corner + x) * space.Px, Y: (corner + y) * space.Px}
			w.Spawn(kind, sim.Origin{Party: party, At: at.At(0)})
		}
		enemy := sim.Party{Team: 1, Seat: sim.Nobody}
		put("tower", watcher, 300, 300)
		put("turret", enemy, 300, 100)
		put("lookout", enemy, 650, 650)
		put("pad", sim.Neutral, 100, 500)
		for i := range space.Dist(4) {
			put("rover", enemy, 400+24*i, 500)
		}
	}
	if hidden {
		build(3000, sim.Neutral)
	}
	build(0, sim.Party{Team: 0, Seat: sim.Nobody})

	var frame visibility.Frame
	var view protocol.View
	encoder := codec.NewTeamEncoder(w.Scene(), 0)
	for range 300 {
		w.Step(nil, &frame)
		frame.View(0, &view)
		encoder.Encode(&view)
		sent = append(sent, slices.Concat(encoder.Shared(), encoder.Private(0)))
	}
	return sent
}

func TestATeamsBytesDoNotDependOnWhatHappensInTheFog(t *testing.T) {
	for seed := range uint64(5) {
		quiet := playRandomScene(seed, false)
		busy := playRandomScene(seed, true)
		for tick := range quiet {
			if !bytes.Equal(quiet[tick], busy[tick]) {
				t.Fatalf("seed %d: the bytes of tick %d differ", seed, tick+1)
			}
		}
		if slices.EqualFunc(quiet, playRandomScene(seed+100, false), bytes.Equal) {
			t.Fatal("the scene does not depend on the seed")
		}
	}
}

func TestIdenticalSpawnsGetDifferentRandomNumbers(t *testing.T) {
	rules := testutil.Must(load(edited("objects_per_seat: 3", "objects_per_seat: 100")))
	w := testutil.Must(sim.New(rules, sim.Setup{}))
	nothing, _ := rules.Kind("nothing")
	draws := map[uint32]bool{}
	for range 100 {
		draws[w.Dice(w.Spawn(nothing, sim.Origin{Party: sim.Neutral})).Uint32()] = true
	}
	if len(draws) != 100 {
		t.Errorf("100 objects of one kind, place and tick drew %d different numbers", len(draws))
	}
}
