package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/internal/snapfile"
	"github.com/fogline/fogline/test/compat"
)

// A checkpoint silently loses a value if its name changes, and some names come from Go field names.
// Logs and clients identify keys, commands, fields and events by name, and the Go SDK passes
// arguments by position.
func TestTheNamesInCheckpointsAndScenesHold(t *testing.T) {
	var facts []string
	note := func(format string, args ...any) { facts = append(facts, fmt.Sprintf(format, args...)) }
	for _, game := range []sim.Game{tanks.Game(), goblins.Game(), cards.Game()} {
		rules, err := sim.Load(game, game.Files)
		if err != nil {
			t.Fatal(err)
		}
		for _, mode := range rules.Describe().Modes {
			world, err := sim.New(rules, sim.Setup{Mode: mode.Name})
			if err != nil {
				t.Fatal(err)
			}
			sections, err := snapfile.Read(world.Snapshot())
			if err != nil {
				t.Fatal(err)
			}
			for name, stored := range sections {
				if number, isTeam := strings.CutPrefix(name, "team."); isTeam && !strings.HasPrefix(number, "0.") {
					continue
				}
				note("a checkpoint has %s", name)
				for _, column := range stored.Columns {
					note("a checkpoint has %s %q", name, column)
				}
			}

			note("%s has the mode %s", game.Name, mode.Name)
			schema := world.Scene().Schema
			for _, key := range schema.Keys {
				note("%s has the key %s", game.Name, key)
			}
			for _, command := range schema.Commands {
				note("%s has the command %s", game.Name, command.Name)
				for i, field := range command.Fields {
					note("%s command %s argument %d is %s", game.Name, command.Name, i, field.Name)
				}
			}
			for _, event := range schema.Events {
				note("%s has the event %s", game.Name, event.Name)
				for _, field := range event.Fields {
					note("%s event %s has %s in %q", game.Name, event.Name, field.Name, field.Unit)
				}
			}
			for _, kind := range schema.Kinds {
				for _, field := range slices.Concat(kind.Fields, kind.Private) {
					note("%s shows %s in %q", game.Name, field.Name, field.Unit)
				}
			}
		}
	}
	compat.CheckFacts(t, "battles.txt", facts)
}
