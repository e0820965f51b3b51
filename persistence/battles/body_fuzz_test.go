package battles

import (
	"bytes"
	"errors"
	"reflect"
	"testing"

	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// FuzzBody reads a record's body as a State and as Steps. What it reads must survive being written again.
func FuzzBody(f *testing.F) {
	var steps Steps
	steps.Add(1, []sim.Command{
		{Op: sim.Sit, Seat: 1, Generation: 2, Holder: 3, Vehicle: "tank", Kit: []string{"gun"}},
		{Op: sim.Give, Gift: &sim.Gift{Kind: "crate"}},
		{Input: protocol.Input{Seq: 1, IsCommand: true, Args: []int32{-4}}},
		{Op: sim.Concede},
	})
	steps.Add(2, nil)
	f.Add(steps.Take())
	state := State{Game: "tanks", Tick: 9, Roster: []SeatHolder{{Name: "Zoë"}}, Snapshot: []byte("FOGS")}
	f.Add(state.Marshal())

	f.Fuzz(func(t *testing.T, body []byte) {
		if len(body) < 1<<16 {
			checkState(t, body)
			checkSteps(t, body)
		}
	})
}

func checkState(t *testing.T, body []byte) {
	state, err := ParseState(body)
	if err != nil {
		return
	}
	if again, err := ParseState(state.Marshal()); err != nil || !bytes.Equal(again.Marshal(), state.Marshal()) {
		t.Fatalf("%+v became %+v, %v", state, again, err)
	}
}

func checkSteps(t *testing.T, body []byte) {
	var ticks [][]sim.Command
	var err error
	fuzztest.Allocates(t, 400, len(body), func() { ticks, err = ParseSteps(0, body) })
	if err != nil && !errors.Is(err, fencedlog.ErrDamaged) {
		t.Fatal(err)
	}
	if err != nil || len(ticks) == 0 {
		return
	}
	var steps Steps
	for _, commands := range ticks {
		for i := range commands {
			commands[i].Kit = append([]string(nil), commands[i].Kit...) // An empty list is read back as nil.
		}
		steps.Add(1, commands)
	}
	if again, err := ParseSteps(0, steps.Take()); err != nil || !reflect.DeepEqual(again, ticks) {
		t.Fatalf("%+v became %+v, %v", ticks, again, err)
	}
}
