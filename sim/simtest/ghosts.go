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

// A ghost has no components, so nobody sees it and it touches nothing. All that it does is to take a slot.
const (
	ghostKind  = "simtest ghost"
	mostGhosts = 6
)

// discreet plays the script twice, once with ghosts that come and go, and compares what each team is told.
func (s *script) discreet() error {
	file := rules.File{Name: "simtest-ghost.yaml", Data: []byte("kinds: {" + ghostKind + ": {}}")}
	haunted, err := s.rules.With(append(slices.Clone(s.rules.Files()), file))
	if err != nil {
		return err
	}
	twin, err := sim.New(haunted, s.setup)
	if err != nil {
		return err
	}
	ghost, _ := haunted.Kind(ghostKind)
	plain := *s
	plain.rules = haunted

	var frame visibility.Frame
	var got, want protocol.View
	var ghosts [mostGhosts]sim.ID
	dice := space.Rand(s.setup.Seed)
	full := false
	return plain.play(func(w *sim.World, original *visibility.Frame) error {
		if full {
			return nil
		}
		for range 2 {
			i := dice.Below(mostGhosts)
			if twin.Alive(ghosts[i]) {
				twin.Remove(ghosts[i])
			} else {
				ghosts[i] = twin.Spawn(ghost, sim.Origin{Party: sim.Neutral})
			}
		}
		twin.Step(s.commands[w.Tick()-1], &frame)
		// Once the slots have run out, a ghost may have kept something real from spawning.
		full = len(frame.Objects) == twin.Slots()
		for team := 0; team < s.scene.Teams && !full; team++ {
			frame.View(team, &got)
			original.View(team, &want)
			if !sameView(&got, &want) {
				return fmt.Errorf("at tick %d, team %d's view depends on hidden births and deaths: "+
					"use World.Due and World.Rank in place of slots and ids", w.Tick(), team)
			}
		}
		return nil
	})
}
