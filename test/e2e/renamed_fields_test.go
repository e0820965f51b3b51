package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// One stored value in three builds: the first, one that renames the Go field, and one that declares the rename.
type (
	purseSpec     struct{}
	firstPurse    struct{ gold int32 }
	renamedPurse  struct{ coins int32 }
	declaredPurse struct {
		coins int32 `formerly:"gold"`
	}
)

type purse[T any] struct{ held T }

func (p *purse[T]) Fields(f *sim.Fields) { f.Add("held", &p.held) }

// frontierWithPurse returns the frontier in a build that keeps a T in each battle, and passes it to
// use whenever a battle loads. The rule files name the component, so a build that names it
// differently cannot load them.
func frontierWithPurse[T any](t *testing.T, component string, use func(*sim.World, *T)) []*sim.Rules {
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[purseSpec, struct{}](sim.Definition{
		Name:    component,
		Install: func(w *sim.World) { use(w, &sim.Keep[purse[T]](w, "purse", 1)[0].held) },
	}))
	file := rules.File{Name: "purse.yaml", Data: []byte("kinds: {miser: {" + component + ": {}}}")}
	loaded, err := sim.LoadFiles(game, append(fastFrontier(t)[0].Files(), file))
	testutil.Check(t, err)
	return []*sim.Rules{loaded}
}

func TestTheFrontierWaitsUnharmedForABuildThatDeclaresItsRename(t *testing.T) {
	t.Parallel()
	t.Run("under its own rules", func(t *testing.T) { renameThePurse(t, "purse") })
	t.Run("whose own rules the build cannot load", func(t *testing.T) { renameThePurse(t, "wallet") })
}

func renameThePurse(t *testing.T, laterName string) {
	t.Parallel()
	config := server.Config{Data: t.TempDir()}
	config.Games = frontierWithPurse(t, "purse", func(w *sim.World, p *firstPurse) {
		w.OnStart(func() { p.gold = 700 })
	})
	n := startNode(t, config)
	c := n.dial(client.Options{})
	home := n.playMode(c, "frontier")
	n.leave(c)
	n.untilAsleep(home.ID)
	n.Close()

	config.Games = frontierWithPurse(t, laterName, func(w *sim.World, p *renamedPurse) {
		w.OnStart(func() { p.coins = 700 })
	})
	n = startNode(t, config)
	n.until("the battle is refused, with both names", func() bool {
		return slices.ContainsFunc(n.census().Battles, func(b wire.BattleInfo) bool {
			const names = "lose kept.purse.held.gold and gain kept.purse.held.coins"
			return b.State == "homeless" && strings.Contains(b.Detail, names)
		})
	})
	last, err := n.store.Battles.Log(home.ID).Last(n.ctx)
	testutil.Check(t, err)
	if last.Epoch != home.Epoch {
		t.Errorf("the log has gone from epoch %d to %d", home.Epoch, last.Epoch)
	}
	n.Close()

	coins := make(chan int32, 1)
	config.Games = frontierWithPurse(t, laterName, func(w *sim.World, p *declaredPurse) {
		w.On(sim.PhaseSee, func() {
			select {
			case coins <- p.coins:
			default:
			}
		})
	})
	n = startNode(t, config)
	n.untilAsleep(home.ID)
	c = n.dial(client.Options{Token: c.Welcome().Token})
	if seat := n.playMode(c, "frontier"); seat.ID != home.ID || seat.Seat != home.Seat {
		t.Fatalf("the resident got seat %d of %s", seat.Seat, seat.ID)
	}
	if got := <-coins; got != 700 {
		t.Errorf("the purse has %d coins", got)
	}
}
