package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// listening returns rules with more keys and commands, which note in heard what they are given.
func listening(heard *[]string, keys []string, commands ...protocol.Signal) *sim.Rules {
	return testutil.Must(load(soundRules, sim.Define[struct{}, forgetless](sim.Definition{
		Name: "listener", Keys: keys, Commands: commands,
		Install: func(w *sim.World) {
			for _, command := range commands {
				w.OnCommand(command.Name, func(_ int, args []int32) { *heard = append(*heard, fmt.Sprint(command.Name, args)) })
			}
		},
	})))
}

type forgetless struct{}

func (*forgetless) Fields(*sim.Fields) {}

func TestLoggedInputKeepsItsMeaningInABuildThatNumbersItOtherwise(t *testing.T) {
	signal := func(name string, fields ...string) protocol.Signal {
		s := protocol.Signal{Name: name, List: &protocol.Field{Name: "item", Max: 99}}
		for _, field := range fields {
			s.Fields = append(s.Fields, protocol.Field{Name: field, Max: 99})
		}
		return s
	}
	var heard []string
	old := testutil.Must(sim.New(listening(&heard, []string{"duck", "wave", "sing"}, signal("gone"), signal("plant", "x", "y")), sim.Setup{}))
	before := old.Scene().Schema
	old.Step([]sim.Command{{Op: sim.Sit, Generation: 1}, press(1, 1, before.Key("wave"))}, nil)

	w := testutil.Must(sim.Restore(listening(&heard, []string{"sing", "jump", "hop", "wave"}, signal("plant", "depth", "y", "x"), signal("dig")), old.Snapshot()))
	expectHeld := func(key string) {
		t.Helper()
		if held, _ := w.Controls(0); held.Keys != sim.Keys(w.Scene().Schema.Key(key)) {
			t.Errorf("the seat holds %b, want %s alone", held.Keys, key)
		}
	}
	expectHeld("wave")

	order := func(seq uint32, command int, args ...int32) sim.Command {
		return sim.Command{Generation: 1, Input: protocol.Input{Seq: seq, IsCommand: true, Command: uint32(command), Args: args}}
	}
	logged := []sim.Command{
		press(1, 2, before.Key("duck")|before.Key("sing")),
		order(3, before.Command("plant"), 1, 2, 7, 8),
		order(4, before.Command("plant"), 1),
		order(5, len(before.Commands)),
		order(6, before.Command("gone")),
	}
	w.Renumber(logged)
	w.Step(logged, nil)
	expectHeld("sing")
	if _, ack, _ := w.Seat(0); ack != 6 || !slices.Equal(heard, []string{"plant[0 2 1 7 8]"}) {
		t.Errorf("acknowledged %d and obeyed %q", ack, heard)
	}
}
