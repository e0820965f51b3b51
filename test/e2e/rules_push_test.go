package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// push gives the cluster the yard's rules with pairs of old and new text replaced.
func (n *testNode) push(text string, changes ...string) {
	n.t.Helper()
	_, err := n.store.Rules.Push(n.ctx, yard(n.t, strings.NewReplacer(changes...).Replace(text)), "test", "")
	testutil.Check(n.t, err)
}

func (n *testNode) untilPush(number int) {
	n.t.Helper()
	n.until("the push is active", func() bool { return n.ruleStore.Sources()["yard"].Push == number })
}

// playAsNewPlayer has a new player play a mode, and returns the battle and the health of the player's vehicle.
func (n *testNode) playAsNewPlayer(mode string) (*client.Client, string, float64) {
	n.t.Helper()
	c := n.dial(client.Options{})
	return c, n.playMode(c, mode).ID, n.awaitResident(c, anyState).health
}

func offers(games []protocol.Game, mode string) bool {
	return slices.ContainsFunc(games[0].Modes, func(m protocol.Mode) bool { return m.Name == mode })
}

func TestPushedRulesAreForNewBattlesOnEveryNode(t *testing.T) {
	n := startYard(t)
	veteran, old, _ := n.playAsNewPlayer("patient")
	idler := n.dial(client.Options{})
	before := n.ruleStore.Sources()["yard"]

	n.push(yardRules, "points: 100", "points: 250", "casual:", "formal:")
	games := await[protocol.Games](n, idler).Games
	if !offers(games, "formal") || offers(idler.Welcome().Games, "casual") {
		t.Errorf("a connected player was told of %+v", games)
	}
	if _, id, health := n.playAsNewPlayer("patient"); id == old || health != 250 {
		t.Errorf("quick play gave %v health in %s, where the old battle is %s", health, id, old)
	}
	testutil.Check(t, idler.Play("", "casual"))
	if rejection := await[protocol.Error](n, idler); rejection.Code != protocol.ErrorUnknownMode {
		t.Errorf("a mode that is gone gives %+v", rejection)
	}

	// A node that joins later has them from its first player on, and also runs the old battle by the old ones.
	worker := n.addWorker()
	if !offers(worker.dial(client.Options{}).Welcome().Games, "formal") {
		t.Error("a new node offers its own rules")
	}
	n.migrate(old)
	if kept := n.lastCheckpoint(old); kept.Rules != before.Key || n.awaitResident(veteran, anyState).health != 100 {
		t.Errorf("the running battle went from the rules %s to %s", before.Key, kept.Rules)
	}
	n.wantLogVerifies(old, server.Config{Games: n.games})

	testutil.Check(t, n.store.Rules.ChoosePush(n.ctx, "yard", 1, 0))
	n.untilPush(0)
	if _, id, health := n.playAsNewPlayer("patient"); id != old || health != 100 {
		t.Errorf("after a rollback, quick play gave %v health in %s", health, id)
	}
}

func TestABattleStartsWithTheRulesThatTheLobbyPlannedItBy(t *testing.T) {
	t.Parallel()
	battles := startNode(t, server.Config{Games: yard(t, yardRules), Roles: []string{"battle"}})
	battles.games = yard(t, strings.Replace(yardRules, "casual:", "formal:", 1))
	n := battles.addWorker("gateway", "lobby")
	if _, _, health := n.playAsNewPlayer("formal"); health != 100 {
		t.Errorf("the jeep has %v health", health)
	}
}

func TestAPersistentBattleAdoptsPushedRulesUnderItsPlayers(t *testing.T) {
	n := startYard(t)
	c, id, _ := n.playAsNewPlayer("plot")
	before := n.awaitResident(c, anyState)
	n.push(yardRules, "health: {points: 100}", "health: {points: 100}\n    sight: {range: 321}")
	again := await[protocol.Battle](n, c)
	if after := n.awaitResident(c, anyState); again.ID != id || after.x != before.x || after.y != before.y {
		t.Errorf("had %+v in %s, and now has %+v in %s", before, id, after, again.ID)
	}
	adopted := n.battleInfo(id)
	if adopted.Rules != n.ruleStore.Sources()["yard"].Key {
		t.Error("the battle does not have the pushed rules")
	}

	// These lack a kind that is in use. The battle tries them once, and goes on as it was.
	n.push(yardRules, "jeep", "car")
	n.until("the battle has tried them", func() bool {
		info := n.battleInfo(id)
		return info.Epoch > adopted.Epoch && info.State == "running"
	})
	tried := n.battleInfo(id)
	n.until("three seconds have been played", func() bool { return n.battleInfo(id).Tick > tried.Tick+150 })
	now := n.battleInfo(id)
	if now.Epoch != adopted.Epoch+1 || now.Rules != adopted.Rules || n.drivenKind(c) != "jeep" {
		t.Errorf("was %+v, and is %+v", adopted, now)
	}
	verdict, err := n.store.Battles.Verify(n.ctx, n.ruleStore, id, "")
	if err != nil || verdict.Pieces != 2 || verdict.Compared == 0 {
		t.Errorf("the log should have a piece for each of two sets of rules, and has %+v, %v", verdict, err)
	}
}

func TestShopsAndQueuesFollowThePushedRules(t *testing.T) {
	t.Parallel()
	text := strings.NewReplacer(
		"hasty: {", "hasty: {ranked: {wait: 5m, bots_after: 5m}, ",
		"patient: {", "patient: {kit: only, ",
	).Replace(yardRules) + yardShop
	n := startNode(t, server.Config{Games: yard(t, text)})
	c := n.enterLobby("Ann")
	do(n, c, protocol.ClaimGrant{})
	do(n, c, protocol.Buy{Item: "truck", Key: "1"})
	do(n, c, protocol.Equip{Loadout: []string{"truck"}})
	waiter := n.enterLobby("Bob")
	do(n, waiter, protocol.Queue{Mode: "hasty"})
	n.awaitStanding(waiter, protocol.StateQueued)
	career := func() (last protocol.Profile) {
		for {
			update, err := c.Next(n.ctx)
			testutil.Check(t, err)
			if profile, is := update.(protocol.Profile); is {
				last = profile
			} else if _, is := update.(protocol.Games); is {
				return last
			}
		}
	}

	n.push(text, "truck", "lorry", "price: 40", "price: 70", "hasty", "slow")
	if p := career(); p.Balance != 460 || len(p.Careers["yard"].Items) != 1 ||
		!slices.Equal(p.Careers["yard"].Loadout, []string{"jeep"}) {
		t.Errorf("with the truck gone, the profile is %+v", p)
	}
	if free := n.awaitStanding(waiter, protocol.StateFree); free.Cause != protocol.CauseNoBattle {
		t.Errorf("the player whose queue is gone has %+v", free)
	}
	do(n, waiter, protocol.Queue{Mode: "slow"})
	if item := do(n, c, protocol.GetCatalog{}).Items[1]; item.Name != "lorry" || item.Price != 70 {
		t.Errorf("the catalog has %+v", item)
	}
	wantRequestError(n, c, protocol.Upgrade{Item: "truck", Key: "2"}, protocol.ErrorUnknownItem)
	n.playMode(c, "patient")
	n.untilDriving(c, "jeep")
	n.leave(c)

	testutil.Check(t, n.store.Rules.ChoosePush(n.ctx, "yard", 1, 0))
	if p := career(); !slices.Equal(p.Careers["yard"].Loadout, []string{"truck"}) {
		t.Errorf("with the truck back, the profile is %+v", p)
	}
}

func TestPushedRulesOutrankANodesOwn(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yard(t, yardRules)}
	n := startNode(t, config)
	n.push(yardRules, "points: 100", "points: 250")
	n.Close()

	config.Games = yard(t, strings.Replace(yardRules, "points: 100", "points: 7", 1))
	n = startNode(t, config)
	testutil.Check(t, n.SetRules(n.ctx, yard(t, strings.Replace(yardRules, "points: 100", "points: 8", 1))[0]))
	if _, _, health := n.playAsNewPlayer("casual"); health != 250 {
		t.Errorf("under the push, the jeep has %v health", health)
	}
	testutil.Check(t, n.store.Rules.ChoosePush(n.ctx, "yard", 1, 0))
	n.untilPush(0)
	if _, _, health := n.playAsNewPlayer("casual"); health != 8 {
		t.Errorf("under the node's own rules, the jeep has %v health", health)
	}
}
