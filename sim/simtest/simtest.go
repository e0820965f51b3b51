// Package simtest checks that a game is deterministic, can be restored at any tick, and leaks
// nothing through the fog of war. A game's test is one call:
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

// A Battle describes the battle to check. Bots play it, along with simulated players who join,
// leave, press every key and send every command that the game declares.
type Battle struct {
	Game  sim.Game
	Setup sim.Setup
	// Ticks is the length of the battle, or 0 for 600. It should be long enough for everything in
	// the game to happen.
	Ticks int
	// Stride makes a long battle quicker to check, by restoring it only once in that many ticks.
	// Zero means every tick.
	Stride int
}

// Run checks these properties, each in a subtest of that name:
//   - deterministic: the same seed and commands give the same hash at every tick.
//   - portable: a 32-bit build gives the same hashes. This runs the calling test again under
//     GOARCH=386.
//   - restorable: a battle that is restored at any tick continues exactly as the original.
//   - opaque: changing what a team cannot see does not change the bytes that it receives.
//   - discreet: nor do hidden spawns and removals, which change the slots of other objects.
//   - decodable: a client that joins at any tick decodes exactly its team's view from then on.
func Run(t *testing.T, battle Battle) {
	t.Helper()
	s, err := newScript(battle)
	failOnError(t, err)
	t.Run("deterministic", func(t *testing.T) { failOnError(t, s.checkDeterminism()) })
	t.Run("portable", s.check32Bit)
	t.Run("restorable", func(t *testing.T) { failOnError(t, s.checkRestore()) })
	t.Run("opaque", func(t *testing.T) { failOnError(t, s.checkHiddenState((*visibility.Frame).View)) })
	t.Run("discreet", func(t *testing.T) { failOnError(t, s.checkHiddenSpawns()) })
	t.Run("decodable", func(t *testing.T) { failOnError(t, s.checkDecoding(codec.NewDecoder)) })
}

func failOnError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A script is a battle with all its commands, so that it can be played any number of times.
type script struct {
	rules  *sim.Rules
	setup  sim.Setup
	scene  *protocol.Scene
	stride uint32
	// commands[i] holds the commands of tick i+1.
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
	s.commands = randomCommands(s.scene, battle.Setup.Seed, cmp.Or(battle.Ticks, 600))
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
