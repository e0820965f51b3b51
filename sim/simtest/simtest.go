// Package simtest holds any game to the engine's promises. A game's test is one call:
//
//	func TestPromises(t *testing.T) {
//		simtest.Run(t, simtest.Battle{Game: mygame.Game()})
//	}
//
// This package is public API: programs that use it keep compiling with later releases.
package simtest

import (
	"cmp"
	"testing"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

// Battle is the battle to check. Bots play it, and made-up players come and go
// who press every key and send every command that the game declares.
type Battle struct {
	Game  sim.Game
	Setup sim.Setup
	// Ticks is 600 if zero. It should be long enough for everything in the game to happen.
	Ticks int
	// Stride makes a long battle quicker to check: it is restored only once in so many ticks, and not at each.
	Stride int
}

// Run checks, each in a subtest, that:
//   - the same seed and commands give the same hash at every tick;
//   - they do so in a 32-bit build too, for which it runs the calling test again under GOARCH=386;
//   - a battle restored at any tick goes on as the unbroken one;
//   - changing what a team cannot see leaves its bytes unchanged;
//   - so do hidden births and deaths, which change the slots that other objects get;
//   - a client that joins at any tick decodes exactly its team's view, then and after.
func Run(t *testing.T, battle Battle) {
	t.Helper()
	s, err := newScript(battle)
	if err != nil {
		t.Fatal(err)
	}
	check := func(name string, holds func() error) {
		t.Run(name, func(t *testing.T) {
			if err := holds(); err != nil {
				t.Fatal(err)
			}
		})
	}
	check("deterministic", s.deterministic)
	t.Run("portable", s.portable)
	check("restorable", s.restorable)
	check("opaque", func() error { return s.opaque((*visibility.Frame).View) })
	check("discreet", s.discreet)
	check("decodable", func() error { return s.decodable(codec.NewDecoder) })
}

// script is a battle with all its commands, so that it can be played any number of times.
type script struct {
	rules  *sim.Rules
	setup  sim.Setup
	scene  *protocol.Scene
	stride uint32
	// commands is indexed by tick, less one.
	commands [][]sim.Command
}

func newScript(battle Battle) (*script, error) {
	rules, err := sim.Load(battle.Game, battle.Game.Files)
	if err != nil {
		return nil, err
	}
	world, err := sim.New(rules, battle.Setup)
	if err != nil {
		return nil, err
	}
	s := &script{rules: rules, setup: battle.Setup, scene: world.Scene(), stride: uint32(max(1, battle.Stride))}
	s.commands = inventCommands(s.scene, battle.Setup.Seed, cmp.Or(battle.Ticks, 600))
	return s, nil
}

// play runs the script in a new world, and calls after with each tick's frame.
func (s *script) play(after func(*sim.World, *visibility.Frame) error) error {
	world, err := sim.New(s.rules, s.setup)
	if err != nil {
		return err
	}
	var frame visibility.Frame
	for _, commands := range s.commands {
		world.Step(commands, &frame)
		if err := after(world, &frame); err != nil {
			return err
		}
	}
	return nil
}
