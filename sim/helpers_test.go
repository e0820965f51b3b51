package sim_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
)

// validRules is the small game that most tests start from. Expected errors quote its line numbers.
const validRules = `game: test
modes:
  duel: {seats: 2, objects_per_seat: 3, map: yard, match: nothing, team: nothing, seat: seat}
maps:
  yard: {size: 256, scatter: {kind: crate, count: 3}}
kinds:
  nothing: {}
  seat:
    spawner: {units: [tank]}
  crate:
    visible: remembered
    body: {length: 20, width: 20, height: 20, mass: 100}
  tank:
    body: {length: 30, width: 20, height: 10, mass: 2000}
    controls: {}
    sight: {range: 200}
    tracks: {speed: 120, reverse: 60, acceleration: 100, turning: 90}
`

func load(text string, more ...sim.Component) (*sim.Rules, error) {
	game := sim.Game{Name: "test", Components: slices.Concat(components.Stock(), ai.Stock(), more)}
	return sim.Load(game, fstest.MapFS{"game.yaml": {Data: []byte(text)}})
}

// edited returns validRules with each old text replaced by the new one after it.
func edited(oldNew ...string) string {
	text := validRules
	for pair := range slices.Chunk(oldNew, 2) {
		if !strings.Contains(text, pair[0]) {
			panic("the rules have no " + pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v\nwant %s", err, cause)
	}
}

func press(generation, seq, keys uint32) sim.Command {
	return sim.Command{Generation: generation, Input: protocol.Input{Seq: seq, Keys: keys}}
}

// playBriefly returns a battle in which a player has held a key for a few ticks.
func playBriefly(rules *sim.Rules) *sim.World {
	w := testutil.Must(sim.New(rules, sim.Setup{Seed: 4}))
	w.Step([]sim.Command{{Op: sim.Sit, Generation: 1}, press(1, 1, 1)}, nil)
	for range 20 {
		w.Step(nil, nil)
	}
	return w
}
