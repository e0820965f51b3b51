package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

// Bursts of this size, this many ticks apart, stay under the limit of 250 inputs a second.
const burstSize, ticksBetweenBursts = 40, 10

func startAlone(
	t *testing.T, game sim.Game, parameters map[string]string,
) (*testNode, *client.Client, protocol.Battle) {
	t.Parallel()
	n := startNode(t, server.Config{Games: []*sim.Rules{loadRules(t, game)}})
	c := n.enterLobby("")
	testutil.Check(t, lobby.Create(n.ctx, n.bus, wire.CreateBattle{
		ID: uuid.Must(uuid.NewV7()).String(), Parameters: parameters, Players: []string{idOf(c)}, Seed: new(uint64(1)),
	}))
	return n, c, await[protocol.Battle](n, c)
}

// sendBurst sends burstSize inputs at once, and passes each view to look until the next burst is
// due.
func (n *testNode) sendBurst(c *client.Client, send func(i int) (uint32, error), look func(*client.View)) {
	n.t.Helper()
	var seq uint32
	for i := range burstSize {
		var err error
		seq, err = send(i)
		testutil.Check(n.t, err)
	}
	for left := ticksBetweenBursts; left > 0; {
		view := await[*client.View](n, c)
		look(view)
		if view.Ack >= seq {
			left--
		}
	}
}

// withoutRepeats returns the input that a well-behaved client would have sent: each command once in
// a tick, and the held controls four times a second.
func withoutRepeats(ticks [][]sim.Command) (calm [][]sim.Command) {
	const every = 8
	isControls := func(c sim.Command) bool { return c.Op == sim.Act && !c.Input.IsCommand }
	repeated := -every
	for tick, commands := range ticks {
		// The last controls before a pause are kept, so that both battles release the keys in the same tick.
		last := !slices.ContainsFunc(slices.Concat(ticks[tick+1:min(tick+2*every, len(ticks))]...), isControls)
		var kept []sim.Command
		for _, c := range commands {
			again := slices.ContainsFunc(kept, func(k sim.Command) bool {
				return k.Op == sim.Act && k.Input.IsCommand == c.Input.IsCommand && k.Input.Command == c.Input.Command
			})
			if c.Op == sim.Act && again || isControls(c) && !last && tick < repeated+every {
				continue
			}
			kept = append(kept, c)
			if isControls(c) {
				repeated = tick
			}
		}
		calm = append(calm, kept)
	}
	return calm
}

func TestAFloodOfInputMovesAndFiresNoFasterThanATrickle(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		game     sim.Game
		keys     []string
		commands map[string][]int32
		shots    string
	}{
		"tanks": {
			tanks.Game(),
			[]string{"forward", "fire"},
			map[string][]int32{"reload": nil, "beacon": {9, 9}},
			"weapons.0.shots",
		},
		"goblins": {
			goblins.Game(),
			[]string{"forward", "strafe_left", "fire"},
			map[string][]int32{"select": {0}, "cycle": {0}},
			"arsenal.shots",
		},
	} {
		t.Run(name, func(t *testing.T) {
			n, player, battle := startAlone(t, c.game, map[string]string{"bots": "off"})
			names := slices.Sorted(maps.Keys(c.commands))
			positions := map[[2]float64]bool{}
			shots := 0.0
			for round := 0; round < 6 || len(positions) < 2 || shots == 0; round++ {
				n.sendBurst(player, func(i int) (uint32, error) {
					if name := names[i/4%len(names)]; i%4 == 0 && round%3 == 2 {
						return player.Command(name, c.commands[name]...)
					}
					return player.SetControls(client.Controls{Keys: c.keys, AimX: 500, AimY: 500})
				}, func(v *client.View) {
					for _, o := range v.Objects {
						if o.Get("controls.driven") == 1 {
							positions[[2]float64{o.Get("body.x"), o.Get("body.y")}] = true
							shots = max(shots, o.Get(c.shots))
						}
					}
				})
			}
			n.endBattle(battle.ID)

			snapshot, flood := n.loggedCommands(battle.ID)
			trickle := withoutRepeats(flood)
			if many, few := len(slices.Concat(flood...)), len(slices.Concat(trickle...)); many < 2*few {
				t.Fatalf("%d inputs are no flood beside %d", many, few)
			}
			flooded, err := sim.Restore(n.games[0], snapshot)
			testutil.Check(t, err)
			calm, err := sim.Restore(n.games[0], snapshot)
			testutil.Check(t, err)
			var frame visibility.Frame
			for tick := range flood {
				flooded.Step(flood[tick], &frame)
				calm.Step(trickle[tick], &frame)
				if !reflect.DeepEqual(flooded.Inspect(), calm.Inspect()) {
					t.Fatalf("at tick %d the flood has made\n%v\nand the trickle\n%v",
						flooded.Tick(), flooded.Inspect(), calm.Inspect())
				}
			}
		})
	}
}

func TestAFloodOfCardsPlaysOnlyWhatTheEnergyPaysFor(t *testing.T) {
	n, player, battle := startAlone(t, cards.Game(), nil)
	const startsWith, ticksForOne = 5, 125
	var hand [4]int32
	var played, spent int
	look := func(v *client.View) {
		for _, o := range v.Objects {
			for i := range hand {
				if card, own := o.Lookup(fmt.Sprint("deck.cards.", i)); own {
					hand[i] = int32(card)
				}
			}
		}
		for _, event := range v.Events {
			if event.Kind.Name == "played" && int(event.Get("seat")) == battle.Seat {
				var traits struct{ Card struct{ Cost int } }
				testutil.Check(t, json.Unmarshal(battle.Scene.Schema.Kinds[int(event.Get("card"))].Traits, &traits))
				played = played + 1
				spent = spent + traits.Card.Cost
			}
		}
		if earned := startsWith + int(v.Tick)/ticksForOne; spent > earned || spent < played {
			t.Fatalf("by tick %d, %d cards have cost %d energy of %d", v.Tick, played, spent, earned)
		}
	}
	look(await[*client.View](n, player))
	size := battle.Scene.Map
	for round := 0; round < 6 || played == 0; round++ {
		n.sendBurst(player, func(i int) (uint32, error) {
			// Some of these positions are the player's own ground, wherever that is.
			return player.Command("play", hand[i%4], int32(size.Width)*int32(1+i/4%3)/4,
				int32(size.Height)*int32(1+i/12%3)/4)
		}, look)
	}
}
