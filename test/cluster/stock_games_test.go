//go:build linux && long

package cluster

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fogline/fogline/client"
)

// An inputScript answers a view with input, and reports whether the view shows its earlier input
// taking effect. It ignores errors: sending fails only between connections, and the next view
// brings another try.
type inputScript func(*client.Client, *client.View) (acted bool)

// holdFire holds the trigger, and watches a field that counts the shots of the driven unit.
func holdFire(counter string) inputScript {
	var unit, epoch uint32
	var shots float64
	return func(c *client.Client, view *client.View) (acted bool) {
		// It presses only once, since held keys must outlive a move.
		if epoch == 0 {
			_, _ = c.SetControls(client.Controls{Keys: []string{"fire"}})
		}
		for _, o := range view.Objects {
			if o.Get("controls.driven") == 1 {
				acted = o.ID == unit && view.Epoch == epoch && o.Get(counter) != shots
				unit = o.ID
				epoch = view.Epoch
				shots = o.Get(counter)
			}
		}
		return acted
	}
}

// playCards offers the cards of its hand in turn, on the first team's end of a road.
func playCards(c *client.Client, view *client.View) bool {
	for _, o := range view.Objects {
		if card, held := o.Lookup(fmt.Sprint("deck.cards.", view.Tick/10%4)); held && view.Tick%10 == 0 {
			_, _ = c.Command("play", int32(card), 144, 600)
		}
	}
	return slices.ContainsFunc(view.Events, func(e client.Event) bool {
		return e.Kind.Name == "played" && int(e.Get("seat")) == view.Battle.Seat
	})
}

func TestEachStockGameIsMigratedAndFailedOverInMidFight(t *testing.T) {
	t.Parallel()
	for game, with := range map[string]struct {
		style inputScript
		flags []string
	}{
		"tanks": {
			holdFire("weapons.0.shots"),
			[]string{"--set=map=crater", "--set=kill_limit=500", "--set=time_limit=30m"},
		},
		"goblins": {
			holdFire("arsenal.shots"),
			[]string{"--set=map=pit", "--set=kill_limit=100", "--set=time_limit=30m"},
		},
		"cards": {playCards, []string{"--set=difficulty=easy", "--set=time_limit=10m"}},
	} {
		t.Run(game, func(t *testing.T) {
			c := newCluster(t)
			c.useStockGames()
			hub := c.natsNode("hub").start()
			ann := c.newPlayer("ann", hub)

			// The latest epochs in which Ann's input took effect, and in which she saw a unit lose health.
			var actedIn, foughtIn, healthIn uint32
			health := map[uint32]float64{}
			ann.mu.Lock()
			ann.onView = func(view *client.View) {
				if with.style(ann.client, view) {
					actedIn = view.Epoch
				}
				if view.Epoch != healthIn {
					clear(health)
					healthIn = view.Epoch
				}
				for _, o := range view.Objects {
					if o.Get("health.points") < health[o.ID] {
						foughtIn = view.Epoch
					}
					health[o.ID] = o.Get("health.points")
				}
			}
			ann.mu.Unlock()
			fightsIn := func(epoch uint32) {
				c.until(fmt.Sprint("ann acts, and sees somebody hurt, in epoch ", epoch), func() bool {
					ann.mu.Lock()
					defer ann.mu.Unlock()
					return actedIn >= epoch && foughtIn >= epoch
				})
			}

			create := []string{"battle", "create", "--game", game, "--seed=1", "--player", ann.id}
			create = append(create, with.flags...)
			b := &battle{c, adminJSON[struct{ ID string }](c, create...).ID, []*player{ann}}
			first := b.awaitPlaying()
			w1 := c.worker("w1").start()
			fightsIn(first.Epoch)

			c.admin("migrate", b.id, w1.name)
			fightsIn(b.awaitNewEpoch(first).Epoch)
			b.wantNoTickLost()

			moved := b.awaitRunning()
			w1.kill()
			rescued := b.awaitNewEpoch(moved)
			b.wantNoRewind(moved)
			fightsIn(rescued.Epoch)
			if moved.Game != game || moved.Node != w1.name || rescued.Node != hub.name {
				t.Errorf("the battle was migrated as %+v, and went on as %+v", moved, rescued)
			}
			c.endAndVerify(b)
		})
	}
}
