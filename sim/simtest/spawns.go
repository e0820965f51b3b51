package simtest

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// A dummy object has no components, so it is invisible and affects nothing. It only occupies a
// slot.
const (
	dummyKind  = "simtest dummy"
	maxDummies = 6
)

// checkHiddenSpawns plays the script twice, once with dummy objects that come and go. Each team's
// view must be the same in both.
func (s *script) checkHiddenSpawns() error {
	file := rules.File{Name: "simtest-dummy.yaml", Data: []byte("kinds: {" + dummyKind + ": {}}")}
	withDummies, err := s.rules.With(append(slices.Clone(s.rules.Files()), file))
	if err != nil {
		return err
	}
	other, err := sim.New(withDummies, s.setup)
	if err != nil {
		return err
	}
	dummy, _ := withDummies.Kind(dummyKind)
	plain := *s
	plain.rules = withDummies

	var frame visibility.Frame
	var got, want protocol.View
	var dummies [maxDummies]sim.ID
	rand := space.Rand(s.setup.Seed)
	full := false
	return plain.play(func(w *sim.World, original *visibility.Frame) error {
		if full {
			return nil
		}
		for range 2 {
			i := rand.Below(maxDummies)
			if other.Alive(dummies[i]) {
				other.Remove(dummies[i])
			} else {
				dummies[i] = other.Spawn(dummy, sim.Origin{Party: sim.Neutral})
			}
		}
		other.Step(s.commands[w.Tick()-1], &frame)
		// Once the slots have run out, a dummy may have kept a real object from spawning.
		full = len(frame.Objects) == other.Slots()
		for team := 0; team < s.scene.Teams && !full; team++ {
			frame.View(team, &got)
			original.View(team, &want)
			if !sameView(&got, &want) {
				return fmt.Errorf("at tick %d, team %d's view depends on hidden spawns and removals: "+
					"use World.Due and World.Rank in place of slots and ids", w.Tick(), team)
			}
		}
		return nil
	})
}
