package persistence_test

import (
	"slices"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

func TestVerifyComparesALogsResultWithItsRun(t *testing.T) {
	s := loneSite(t)
	rules, err := sim.Load(cards.Game(), cards.Game().Files)
	testutil.Check(t, err)
	library := s.Library([]*sim.Rules{rules})
	verify := func(winner int) error {
		world, err := sim.New(rules, sim.Setup{})
		testutil.Check(t, err)
		id := uuid.NewString()
		state := persistence.BattleState{Game: "cards", Engine: "test", Snapshot: world.Snapshot()}
		var steps persistence.Steps
		concession := []sim.Command{{Op: sim.Concede, Seat: 0}}
		world.Step(concession, nil)
		steps.Add(world.Tick(), concession)
		result, _ := world.Result()
		result.Winner = winner
		outcome := persistence.Outcome{Tick: world.Tick(), Hash: world.Hash()}
		outcome.Result = &result

		writer := s.claim(s.Battle(id), "a")
		testutil.Check(t, s.try(writer, persistence.Checkpoint, state.Marshal()))
		testutil.Check(t, s.try(writer, persistence.Entry, steps.Take()))
		testutil.Check(t, s.try(writer, persistence.Result, persistence.JSON(outcome)))
		_, err = library.Verify(s.ctx, id, "test")
		return err
	}
	testutil.Check(t, verify(1))
	refused(t, verify(0), "the result differs from that of the commands run to tick 1")
}

func TestVerifySaysWhenTheCodeDiffers(t *testing.T) {
	s := loneSite(t)
	rules, err := sim.Load(cards.Game(), cards.Game().Files)
	testutil.Check(t, err)
	library := s.Library([]*sim.Rules{rules})
	const this, other = "v1+game.b", "v1+game.a"
	// A piece is two checkpoints. One that is unlike did something between them that this build does not.
	type piece struct {
		engine string
		unlike bool
	}
	verify := func(pieces ...piece) (*persistence.Verdict, error) {
		world, err := sim.New(rules, sim.Setup{})
		testutil.Check(t, err)
		id := uuid.NewString()
		writer := s.claim(s.Battle(id), "a")
		for _, p := range pieces {
			checkpoint := func() {
				state := persistence.BattleState{Game: "cards", Engine: p.engine, Tick: world.Tick(), Snapshot: world.Snapshot()}
				testutil.Check(t, s.try(writer, persistence.Checkpoint, state.Marshal()))
			}
			checkpoint()
			var unlogged []sim.Command
			if p.unlike {
				unlogged = []sim.Command{{Op: sim.Sit, Generation: 1}}
			}
			world.Step(unlogged, nil)
			var steps persistence.Steps
			steps.Add(world.Tick(), nil)
			testutil.Check(t, s.try(writer, persistence.Entry, steps.Take()))
			checkpoint()
		}
		return library.Verify(s.ctx, id, this)
	}

	_, err = verify(piece{other, true})
	refused(t, err, "the code differs: v1+game.a ran the battle, and this program is v1+game.b; under it, the checkpoint")
	_, err = verify(piece{this, true})
	refused(t, err, "epoch 1): the checkpoint of tick 1 differs")
	for name, c := range map[string]struct {
		pieces            []piece
		compared, skipped int
	}{
		"other code that runs alike": {[]piece{{other, false}}, 1, 0},
		"a battle across a deploy":   {[]piece{{other, true}, {this, false}}, 1, 1},
		"another release":            {[]piece{{"v0+game.b", false}}, 0, 1},
	} {
		v, err := verify(c.pieces...)
		if err != nil || v.Compared != c.compared || v.Skipped != c.skipped || len(v.Others) != 1 {
			t.Errorf("%s: got %+v, %v", name, v, err)
		}
	}
}

func TestVerifyNamesTheVersionWhoseRulesItCannotLoad(t *testing.T) {
	s := loneSite(t)
	present, err := sim.Load(cards.Game(), cards.Game().Files)
	testutil.Check(t, err)
	game := cards.Game()
	game.Components = append(game.Components, sim.Define[struct{}, struct{}](sim.Definition{Name: "retired"}))
	file := rules.File{Name: "relic.yaml", Data: []byte("kinds: {relic: {retired: {}}}")}
	earlier, err := sim.LoadFiles(game, append(slices.Clone(present.Files()), file))
	testutil.Check(t, err)
	earlierLibrary := s.Library([]*sim.Rules{earlier})
	testutil.Check(t, earlierLibrary.StoreOwn(s.ctx))

	world, err := sim.New(earlier, sim.Setup{})
	testutil.Check(t, err)
	key := earlierLibrary.Active().Version("cards").Key
	state := persistence.BattleState{Game: "cards", Rules: key, Engine: "v1+game.a", Snapshot: world.Snapshot()}
	id := uuid.NewString()
	writer := s.claim(s.Battle(id), "a")
	testutil.Check(t, s.try(writer, persistence.Checkpoint, state.Marshal()))
	testutil.Check(t, s.try(writer, persistence.Checkpoint, state.Marshal()))

	v, err := s.Library([]*sim.Rules{present}).Verify(s.ctx, id, "v1+game.b")
	testutil.Check(t, err)
	if v.Pieces != 1 || v.Skipped != 2 || !slices.Equal(v.Others, []string{"v1+game.a"}) {
		t.Errorf("got %+v", v)
	}
}
