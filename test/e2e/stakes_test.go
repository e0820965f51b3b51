package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/test/cluster/testdata/heist"
)

// startHeist hosts the game of heists. While doomed is set, each of its ticks panics.
func startHeist(t *testing.T) (n *testNode, doomed *atomic.Bool) {
	t.Parallel()
	doomed = new(atomic.Bool)
	game := heist.Game()
	game.Components = append(game.Components, sim.Define[cheats, struct{}](sim.Definition{
		Name: "doom",
		Install: func(w *sim.World) {
			w.On(sim.PhaseThink, func() {
				if doomed.Load() {
					panic("the police")
				}
			})
		},
	}))
	return startNode(t, server.Config{Games: []*sim.Rules{loadRules(t, game)}}), doomed
}

func (n *testNode) giveLockpicks(c *client.Client, key string, count int64) {
	n.t.Helper()
	request := operator.TransactionRequest{Key: key, Reason: "a test", Items: sim.Amounts{"lockpick": count}}
	config := operator.Config{Store: n.store, Bus: n.bus, ActiveRules: n.ruleStore.Active}
	_, err := operator.New(config, operator.Admin("test")).Transact(n.ctx, idOf(c), request)
	testutil.Check(n.t, err)
}

// newThief returns a player who owns a full stack of 5 lockpicks.
func (n *testNode) newThief() *client.Client {
	n.t.Helper()
	c := n.enterLobby("")
	n.giveLockpicks(c, "stock", 5)
	return c
}

func (n *testNode) awaitCarrying(c *client.Client, want sim.Amounts) {
	n.t.Helper()
	for got := (sim.Amounts{}); !maps.Equal(got, want); {
		clear(got)
		for _, item := range await[protocol.Carried](n, c).Items {
			got[item.Name] = int64(item.Count)
		}
	}
}

// crack waits for a player's three lockpicks, and turns one into gems.
func (n *testNode) crack(c *client.Client, gems int64) {
	n.t.Helper()
	n.awaitCarrying(c, sim.Amounts{"lockpick": 3})
	n.command(c, "crack")
	n.awaitCarrying(c, sim.Amounts{"lockpick": 2, "gem": gems})
}

func (n *testNode) inventoryOf(c *client.Client) sim.Amounts {
	return testutil.Must(n.store.Accounts.Ledger(idOf(c)).Account(n.ctx)).Inventories["heist"]
}

func (n *testNode) wantInventory(c *client.Client, want sim.Amounts) {
	n.t.Helper()
	if got := n.inventoryOf(c); !maps.Equal(got, want) {
		n.t.Fatalf("the account has %v, want %v", got, want)
	}
}

func TestOneOfACrewEscapesWhileTheBattleGoesOn(t *testing.T) {
	n, _ := startHeist(t)
	ann := n.newThief()
	bob := n.newThief()
	cy := n.newThief()
	studio := n.backend(operator.ScopeCreateBattles, operator.ScopeReadResults)
	id := studio.call(http.StatusOK, "battles", fmt.Sprintf(`{"key": "k", "players": [%[1]q, %[2]q, %[3]q],
		"teams": {%[1]q: 1, %[2]q: 1, %[3]q: 1}, "data": {%[1]q: {"bonus": 2, "alias": "Magpie"}}}`,
		idOf(ann), idOf(bob), idOf(cy)))["id"].(string)
	for i, c := range []*client.Client{ann, bob, cy} {
		seat := await[protocol.Battle](n, c)
		if seat.Team != 1 || seat.Seat != 2*i+1 || bytes.Contains(testutil.Must(json.Marshal(seat)), []byte("Magpie")) {
			t.Fatalf("got the seat %d in team %d, or the private data", seat.Seat, seat.Team)
		}
	}
	n.crack(ann, 3)
	n.crack(bob, 1)
	n.crack(cy, 1)
	n.wantInventory(ann, sim.Amounts{"lockpick": 2})
	n.giveLockpicks(ann, "refill", 3)

	n.command(ann, "escape")
	reward := n.awaitReward(ann)
	kept := sim.Amounts{"lockpick": 2, "gem": 3}
	if reward.Outcome != protocol.OutcomeWin || reward.Amount != 110 || !maps.Equal(reward.Kept, kept) {
		t.Errorf("got %+v", reward)
	}
	n.wantInventory(ann, sim.Amounts{"lockpick": 7, "gem": 3}) // A full stack loses nothing.
	n.awaitOccupant(bob, func(o protocol.Occupant) bool { return o.Seat == 1 && o.Settled })
	if next := n.play(ann); next.ID == id {
		t.Error("playing again led back to the battle")
	}
	n.awaitCarrying(ann, sim.Amounts{"lockpick": 3})

	testutil.Check(t, cy.Surrender())
	await[protocol.Ended](n, cy)
	n.endBattle(id)
	n.wantInventory(ann, sim.Amounts{"lockpick": 4, "gem": 3})
	n.wantInventory(bob, sim.Amounts{"lockpick": 4, "gem": 1})
	n.wantInventory(cy, sim.Amounts{"lockpick": 2})

	results := testutil.Must(n.operatorService().Results(n.ctx, 0, 10)).Results
	if len(results) != 2 {
		t.Fatalf("the results are %+v", results)
	}
	early, final := results[0], results[1]
	if early.Reason != protocol.EndedSettled || early.Battle != id || early.Key == id ||
		early.Players[0].Statistics["safes"] != 1 || !maps.Equal(early.Players[0].Kept, kept) {
		t.Errorf("the seat's result is %+v", early)
	}
	if final.Key != id || len(final.Players) != 2 || len(final.Settled) != 1 || final.Players[0].Kept["gem"] != 1 {
		t.Errorf("the battle's result is %+v", final)
	}

	recording := testutil.Must(replay.FromLog(n.ctx, n.store, n.ruleStore, id))
	for _, chapter := range testutil.Must(replay.Export(n.ctx, recording)).Chapters {
		if bytes.Contains(bytes.Join(chapter.Entries, nil), []byte(idOf(ann))) {
			t.Error("a replay file names an account")
		}
	}
	n.wantLogVerifies(id, server.Config{Games: n.games})
}

func TestTeamsAndDataThatDoNotFitAreRefused(t *testing.T) {
	n, _ := startHeist(t)
	var ids []any
	for range 4 {
		ids = append(ids, idOf(n.enterLobby("")))
	}
	studio := n.backend(operator.ScopeCreateBattles)
	for lineup, want := range map[string]string{
		`"teams": {%[1]q: 2}`:                                   "there is no team 2",
		`"teams": {%[1]q: 0, %[2]q: 0, %[3]q: 0, %[4]q: 0}`:     "team 0 has 3 seats",
		`"teams": {"stranger": 0}`:                              "is not among the players",
		`"data": {%[1]q: "` + strings.Repeat("x", 4<<10) + `"}`: "the most is 4096",
	} {
		body := fmt.Sprintf(`{"key": "k", `+lineup+`, "players": [%[1]q, %[2]q, %[3]q, %[4]q]}`, ids...)
		if answer := fmt.Sprint(studio.call(http.StatusBadRequest, "battles", body)); !strings.Contains(answer, want) {
			t.Errorf("%.60s gave %s, want %q", lineup, answer, want)
		}
	}
}

func TestAFailedBattleSendsItemsHomeAndARevivalDoesNotKeepThem(t *testing.T) {
	n, doomed := startHeist(t)
	c := n.newThief()
	id := n.createBattle("", c).ID
	n.crack(c, 1)
	testutil.Check(t, control.Pause(n.ctx, n.bus, id, false)) // This stores a checkpoint.
	doomed.Store(true)
	n.awaitQuarantine(id)
	n.wantInventory(c, sim.Amounts{"lockpick": 4, "gem": 1})
	await[protocol.Ended](n, c)

	doomed.Store(false)
	if err := lobby.Revive(n.ctx, n.bus, id, 1); err == nil || !strings.Contains(err.Error(), "make or lose") {
		t.Errorf("from before the items went home: %v", err)
	}
	testutil.Check(t, lobby.Revive(n.ctx, n.bus, id, 0))
	n.awaitCarrying(c, sim.Amounts{"lockpick": 3})
	n.wantInventory(c, sim.Amounts{"lockpick": 1, "gem": 1})
	n.endBattle(id)
	n.wantInventory(c, sim.Amounts{"lockpick": 4, "gem": 1})
	_, err := n.store.Battles.Verify(n.ctx, n.store.Rules.NewLoader(n.games), id, "")
	testutil.Check(t, err)
}

func TestAPrivateBattleGivesBackJustWhatWasBrought(t *testing.T) {
	n, _ := startHeist(t)
	c := n.newThief()
	do(n, c, protocol.Open{Mode: "vault"})
	await[protocol.Battle](n, c)
	n.crack(c, 1)
	n.command(c, "crack")
	n.command(c, "fence")
	n.command(c, "escape")
	n.awaitReward(c)
	n.wantInventory(c, sim.Amounts{"lockpick": 5})
	if gold := testutil.Must(n.store.Accounts.Ledger(idOf(c)).Account(n.ctx)).Amount("gold"); gold != 0 {
		t.Errorf("the battle paid %d gold", gold)
	}
}

func TestAPersistentBattlePaysAndSettlesAPlayerManyTimes(t *testing.T) {
	n, _ := startHeist(t)
	c := n.newThief()
	for visit := range int64(2) {
		n.playMode(c, "town")
		n.crack(c, 1)
		n.command(c, "fence")
		n.command(c, "escape")
		if reward := n.awaitReward(c); reward.Balance != visit+1 {
			t.Errorf("got %+v", reward)
		}
		n.wantInventory(c, sim.Amounts{"lockpick": 4 - visit})
	}
	n.until("both gems are paid for", func() bool {
		return testutil.Must(n.store.Accounts.Ledger(idOf(c)).Account(n.ctx)).Amount("gold") == 80
	})
}

func TestADeletedAccountDoesNotHoldUpItsBattle(t *testing.T) {
	n, _ := startHeist(t)
	gone, other := n.newThief(), n.newThief()
	id := n.playMode(gone, "town").ID
	n.playMode(other, "town")
	n.crack(gone, 1)
	n.crack(other, 1)
	_, err := n.operatorService().DeleteAccount(n.ctx, idOf(gone))
	testutil.Check(t, err)
	n.endBattle(id)
	n.wantInventory(gone, nil)
	n.wantInventory(other, sim.Amounts{"lockpick": 4, "gem": 1})
}
