package server

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/sim"
)

// Three builds' ideas of one value: the first, a rename of the Go field, and the same rename declared.
type (
	purseSpec    struct{}
	firstPurse   struct{ gold int32 }
	renamedPurse struct{ coins int32 }
	mendedPurse  struct {
		coins int32 `formerly:"gold"`
	}
)

type purse[T any] struct{ held T }

func (p *purse[T]) Fields(f *sim.Fields) { f.Add("held", &p.held) }

// frontierWithPurse returns the frontier in a build that keeps a T, and hands that to use whenever a battle loads.
func frontierWithPurse[T any](t *testing.T, use func(*sim.World, *T)) []*sim.Rules {
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[purseSpec, struct{}](sim.Definition{
		Name:    "purse",
		Install: func(w *sim.World) { use(w, &sim.Keep[purse[T]](w, "purse", 1)[0].held) },
	}))
	rules, err := sim.LoadFiles(game, briskFrontier(t)[0].Files())
	must(t, err)
	return []*sim.Rules{rules}
}

func TestTheFrontierWaitsUnharmedForABuildThatDeclaresItsRename(t *testing.T) {
	t.Parallel()
	config := Config{Data: t.TempDir()}
	config.Games = frontierWithPurse(t, func(w *sim.World, p *firstPurse) { w.OnStart(func() { p.gold = 700 }) })
	r := start(t, config)
	c := r.dial(client.Options{})
	home := r.visit(c, "frontier")
	r.leave(c)
	r.untilAsleep(home.ID)
	r.Close()

	config.Games = frontierWithPurse(t, func(w *sim.World, p *renamedPurse) { w.OnStart(func() { p.coins = 700 }) })
	r = start(t, config)
	r.until("the battle is refused, with both names", func() bool {
		return slices.ContainsFunc(r.census().Battles, func(b node.BattleInfo) bool {
			return b.State == "homeless" && strings.Contains(b.Detail, "lose kept.purse.held.gold and gain kept.purse.held.coins")
		})
	})
	last, err := r.store.Battle(home.ID).Last(r.ctx)
	must(t, err)
	if last.Epoch != home.Epoch {
		t.Errorf("the log has gone from epoch %d to %d", home.Epoch, last.Epoch)
	}
	r.Close()

	coins := make(chan int32, 1)
	config.Games = frontierWithPurse(t, func(w *sim.World, p *mendedPurse) {
		w.On(sim.PhaseSee, func() {
			select {
			case coins <- p.coins:
			default:
			}
		})
	})
	r = start(t, config)
	r.untilAsleep(home.ID)
	c = r.dial(client.Options{Token: c.Welcome().Token})
	if seat := r.visit(c, "frontier"); seat.ID != home.ID || seat.Seat != home.Seat {
		t.Fatalf("the resident got seat %d of %s", seat.Seat, seat.ID)
	}
	if got := <-coins; got != 700 {
		t.Errorf("the purse has %d coins", got)
	}
}
