package battles_test

import (
	"slices"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

func TestVerifyComparesALogsResultWithItsRun(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	rules, err := sim.Load(cards.Game(), cards.Game().Files)
	testutil.Check(t, err)
	loader := s.Rules.NewLoader([]*sim.Rules{rules})
	verify := func(winner int) error {
		world, err := sim.New(rules, sim.Setup{})
		testutil.Check(t, err)
		id := uuid.NewString()
		state := battles.State{Game: "cards", Engine: "test", Snapshot: world.Snapshot()}
		var steps battles.Steps
		concession := []sim.Command{{Op: sim.Concede, Seat: 0}}
		world.Step(concession, nil)
		steps.Add(world.Tick(), concession)
		result, _ := world.Result()
		result.Winner = winner
		outcome := battles.Outcome{Tick: world.Tick(), Hash: world.Hash()}
		outcome.Result = &result

		writer := s.Claim(s.Battles.Log(id), "a")
		testutil.Check(t, s.TryAppend(writer, fencedlog.Checkpoint, state.Marshal()))
		testutil.Check(t, s.TryAppend(writer, fencedlog.Entry, steps.Take()))
		testutil.Check(t, s.TryAppend(writer, fencedlog.Result, fencedlog.EncodeJSON(outcome)))
		_, err = s.Battles.Verify(s.Ctx, loader, id, "test")
		return err
	}
	testutil.Check(t, verify(1))
	storetest.ExpectError(t, verify(0), "the result differs from that of the commands run to tick 1")
}

func TestVerifySaysWhenTheCodeDiffers(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	rules, err := sim.Load(cards.Game(), cards.Game().Files)
	testutil.Check(t, err)
	loader := s.Rules.NewLoader([]*sim.Rules{rules})
	const this, other = "v1+game.b", "v1+game.a"
	// A piece is two checkpoints. If it differs, its engine did something between them that this one does not.
	type piece struct {
		engine  string
		differs bool
	}
	verify := func(pieces ...piece) (*battles.Verification, error) {
		world, err := sim.New(rules, sim.Setup{})
		testutil.Check(t, err)
		id := uuid.NewString()
		writer := s.Claim(s.Battles.Log(id), "a")
		for _, p := range pieces {
			checkpoint := func() {
				state := battles.State{Game: "cards", Engine: p.engine, Tick: world.Tick(), Snapshot: world.Snapshot()}
				testutil.Check(t, s.TryAppend(writer, fencedlog.Checkpoint, state.Marshal()))
			}
			checkpoint()
			var unlogged []sim.Command
			if p.differs {
				unlogged = []sim.Command{{Op: sim.Sit, Generation: 1}}
			}
			world.Step(unlogged, nil)
			var steps battles.Steps
			steps.Add(world.Tick(), nil)
			testutil.Check(t, s.TryAppend(writer, fencedlog.Entry, steps.Take()))
			checkpoint()
		}
		return s.Battles.Verify(s.Ctx, loader, id, this)
	}

	_, err = verify(piece{other, true})
	storetest.ExpectError(t, err,
		"the code differs: v1+game.a ran the battle, and this program is v1+game.b; under it, the checkpoint")
	_, err = verify(piece{this, true})
	storetest.ExpectError(t, err, "epoch 1): the checkpoint of tick 1 differs")
	for name, c := range map[string]struct {
		pieces            []piece
		compared, skipped int
	}{
		"other code that runs alike": {pieces: []piece{{other, false}}, compared: 1, skipped: 0},
		"a battle across a deploy":   {pieces: []piece{{other, true}, {this, false}}, compared: 1, skipped: 1},
		"another release":            {pieces: []piece{{"v0+game.b", false}}, compared: 0, skipped: 1},
	} {
		v, err := verify(c.pieces...)
		if err != nil || v.Compared != c.compared || v.Skipped != c.skipped || len(v.Others) != 1 {
			t.Errorf("%s: got %+v, %v", name, v, err)
		}
	}
}

func TestVerifyNamesTheVersionWhoseRulesItCannotLoad(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	present, err := sim.Load(cards.Game(), cards.Game().Files)
	testutil.Check(t, err)
	game := cards.Game()
	game.Components = append(game.Components, sim.Define[struct{}, struct{}](sim.Definition{Name: "retired"}))
	file := rules.File{Name: "relic.yaml", Data: []byte("kinds: {relic: {retired: {}}}")}
	earlier, err := sim.LoadFiles(game, append(slices.Clone(present.Files()), file))
	testutil.Check(t, err)
	earlierLoader := s.Rules.NewLoader([]*sim.Rules{earlier})
	testutil.Check(t, earlierLoader.StoreOwn(s.Ctx))

	world, err := sim.New(earlier, sim.Setup{})
	testutil.Check(t, err)
	key := earlierLoader.Active().Version("cards").Key
	state := battles.State{Game: "cards", Rules: key, Engine: "v1+game.a", Snapshot: world.Snapshot()}
	id := uuid.NewString()
	writer := s.Claim(s.Battles.Log(id), "a")
	testutil.Check(t, s.TryAppend(writer, fencedlog.Checkpoint, state.Marshal()))
	testutil.Check(t, s.TryAppend(writer, fencedlog.Checkpoint, state.Marshal()))

	v, err := s.Battles.Verify(s.Ctx, s.Rules.NewLoader([]*sim.Rules{present}), id, "v1+game.b")
	testutil.Check(t, err)
	if v.Pieces != 1 || v.Skipped != 2 || !slices.Equal(v.Others, []string{"v1+game.a"}) {
		t.Errorf("got %+v", v)
	}
}
