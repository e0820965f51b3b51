package turns_test

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/simtest"
)

// These are the referee's settings, in ticks.
const turn, longestWait = 50, 3000

func load(t *testing.T) *sim.Rules { return testutil.Must(sim.Load(game, game.Files)) }

func TestPromises(t *testing.T) { simtest.Run(t, simtest.Battle{Game: game, Ticks: 400, Stride: 3}) }

type rink struct {
	*sim.World
	seq uint32
}

func newRink(t *testing.T) *rink {
	r := &rink{World: testutil.Must(sim.New(load(t), sim.Setup{}))}
	r.Step([]sim.Command{
		{Seat: 0, Op: sim.Sit, Generation: 1, Holder: 1},
		{Seat: 1, Op: sim.Sit, Generation: 1, Holder: 2},
	}, nil)
	return r
}

func (r *rink) shove(seat int, x, y int32) {
	r.seq++
	command := uint32(r.Scene().Schema.Command("shove"))
	input := protocol.Input{Seq: r.seq, IsCommand: true, Command: command, Args: []int32{x, y}}
	r.Step([]sim.Command{{Seat: seat, Generation: 1, Input: input}}, nil)
}

func (r *rink) pass(ticks int) {
	for range ticks {
		r.Step(nil, nil)
	}
}

func (r *rink) pucks() (state []int64) {
	for _, o := range r.Inspect() {
		if o.Kind == "puck" {
			state = append(state, o.Fields["body.x"], o.Fields["body.y"], o.Fields["body.velocity.x"])
		}
	}
	return state
}

func TestTheWorldWaitsForEverySeatAndHowLongMakesNoDifference(t *testing.T) {
	play := func(thinking int) (after [][]int64) {
		r := newRink(t)
		for range 3 {
			before := r.pucks()
			r.shove(0, 2, 0)
			r.pass(thinking)
			if !slices.Equal(r.pucks(), before) || r.Finished() {
				t.Fatalf("with one seat yet to move, the pucks went from %v to %v; finished: %v", before,
					r.pucks(), r.Finished())
			}
			r.shove(1, -1, 1)
			r.pass(turn - 1)
			if slices.Equal(r.pucks(), before) {
				t.Fatal("both have moved, and nothing happened")
			}
			after = append(after, r.pucks())
		}
		if !r.Finished() {
			t.Error("three turns of a second did not use up a time limit of 3 s")
		}
		return after
	}
	if quick, slow := play(0), play(500); !slices.EqualFunc(quick, slow, slices.Equal) {
		t.Errorf("quick players got %v, and slow ones %v", quick, slow)
	}
}

func TestASeatThatNeverMovesIsPassedOver(t *testing.T) {
	r := newRink(t)
	before := r.pucks()
	r.shove(0, 0, 1)
	r.pass(longestWait - 2)
	if !slices.Equal(r.pucks(), before) {
		t.Fatal("the world did not wait its time")
	}
	r.pass(1)
	if slices.Equal(r.pucks(), before) {
		t.Error("the world still waits")
	}
}
