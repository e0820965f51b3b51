package persistence_test

import (
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/sim"
)

func TestVerifyComparesALogsResultWithItsRun(t *testing.T) {
	s := loneSite(t)
	rules, err := sim.Load(cards.Game(), cards.Game().Files)
	check(t, err)
	library := s.Library([]*sim.Rules{rules})
	verify := func(winner int) error {
		world, err := sim.New(rules, sim.Setup{})
		check(t, err)
		id, state := uuid.NewString(), persistence.BattleState{Game: "cards", Engine: "test", Snapshot: world.Snapshot()}
		var steps persistence.Steps
		concession := []sim.Command{{Op: sim.Concede, Seat: 0}}
		world.Step(concession, nil)
		steps.Add(world.Tick(), concession)
		result, _ := world.Result()
		result.Winner = winner
		outcome := persistence.Outcome{Tick: world.Tick(), Hash: world.Hash()}
		outcome.Result = &result

		writer := s.claim(s.Battle(id), "a")
		check(t, s.try(writer, persistence.Checkpoint, state.Marshal()))
		check(t, s.try(writer, persistence.Entry, steps.Take()))
		check(t, s.try(writer, persistence.Result, persistence.JSON(outcome)))
		_, err = library.Verify(s.ctx, id, "test")
		return err
	}
	check(t, verify(1))
	refused(t, verify(0), "the result differs from that of the commands run to tick 1")
}
