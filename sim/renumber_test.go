package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// rulesWithInput returns rules with extra keys and commands. Each command that is applied is
// appended to applied.
func rulesWithInput(applied *[]string, keys []string, commands ...protocol.Signal) *sim.Rules {
	install := func(w *sim.World) {
		for _, command := range commands {
			w.OnCommand(command.Name, func(_ int, args []int32) {
				*applied = append(*applied, fmt.Sprint(command.Name, args))
			})
		}
	}
	definition := sim.Definition{Name: "listener", Keys: keys, Commands: commands, Install: install}
	return testutil.Must(load(validRules, sim.Define[struct{}, emptyState](definition)))
}

type emptyState struct{}

func (*emptyState) Fields(*sim.Fields) {}

func TestLoggedInputKeepsItsMeaningInABuildThatNumbersItDifferently(t *testing.T) {
	signal := func(name string, fields ...string) protocol.Signal {
		s := protocol.Signal{Name: name, List: &protocol.Field{Name: "item", Max: 99}}
		for _, field := range fields {
			s.Fields = append(s.Fields, protocol.Field{Name: field, Max: 99})
		}
		return s
	}
	var applied []string
	oldRules := rulesWithInput(&applied, []string{"duck", "wave", "sing"}, signal("gone"), signal("plant", "x", "y"))
	old := testutil.Must(sim.New(oldRules, sim.Setup{}))
	before := old.Scene().Schema
	old.Step([]sim.Command{{Op: sim.Sit, Generation: 1}, press(1, 1, before.Key("wave"))}, nil)

	newKeys := []string{"sing", "jump", "hop", "wave"}
	newRules := rulesWithInput(&applied, newKeys, signal("plant", "depth", "y", "x"), signal("dig"))
	w := testutil.Must(sim.Restore(newRules, old.Snapshot()))
	expectHeld := func(key string) {
		t.Helper()
		if held, _ := w.Controls(0); held.Keys != sim.Keys(w.Scene().Schema.Key(key)) {
			t.Errorf("the seat holds %b, want %s alone", held.Keys, key)
		}
	}
	expectHeld("wave")

	order := func(seq uint32, command int, args ...int32) sim.Command {
		input := protocol.Input{Seq: seq, IsCommand: true, Command: uint32(command), Args: args}
		return sim.Command{Generation: 1, Input: input}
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
	if _, ack, _ := w.Seat(0); ack != 6 || !slices.Equal(applied, []string{"plant[0 2 1 7 8]"}) {
		t.Errorf("acknowledged %d and applied %q", ack, applied)
	}
}
