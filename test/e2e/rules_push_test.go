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
func (r *rig) push(text string, changes ...string) {
	r.t.Helper()
	_, err := r.store.Push(r.ctx, yard(r.t, strings.NewReplacer(changes...).Replace(text)), "test", "")
	testutil.Check(r.t, err)
}

func (r *rig) untilPush(number int) {
	r.t.Helper()
	r.until("the push is in force", func() bool { return r.library.Sources()["yard"].Push == number })
}

// enter has a new player play a mode, and returns the battle and the health of the player's vehicle.
func (r *rig) enter(mode string) (*client.Client, string, float64) {
	r.t.Helper()
	c := r.dial(client.Options{})
	return c, r.visit(c, mode).ID, r.survey(c, atOnce).health
}

func offers(games []protocol.Game, mode string) bool {
	return slices.ContainsFunc(games[0].Modes, func(m protocol.Mode) bool { return m.Name == mode })
}

func TestPushedRulesAreForNewBattlesOnEveryNode(t *testing.T) {
	r := startYard(t)
	veteran, old, _ := r.enter("patient")
	idler := r.dial(client.Options{})
	before := r.library.Sources()["yard"]

	r.push(yardRules, "points: 100", "points: 250", "casual:", "formal:")
	if games := await[protocol.Games](r, idler).Games; !offers(games, "formal") || offers(idler.Welcome().Games, "casual") {
		t.Errorf("a connected player was told of %+v", games)
	}
	if _, id, health := r.enter("patient"); id == old || health != 250 {
		t.Errorf("quick play gave %v health in %s, where the old battle is %s", health, id, old)
	}
	testutil.Check(t, idler.Play("", "casual"))
	if refusal := await[protocol.Error](r, idler); refusal.Code != protocol.ErrorUnknownMode {
		t.Errorf("a mode that is gone gives %+v", refusal)
	}

	// A node that joins later has them from its first player on, and also runs the old battle by the old ones.
	worker := r.worker()
	if !offers(worker.dial(client.Options{}).Welcome().Games, "formal") {
		t.Error("a new node offers its own rules")
	}
	r.migrate(old)
	if kept := r.checkpoint(old); kept.Rules != before.Key || r.survey(veteran, atOnce).health != 100 {
		t.Errorf("the running battle went from the rules %s to %s", before.Key, kept.Rules)
	}
	r.wantSoundLog(old, server.Config{Games: r.games})

	testutil.Check(t, r.store.ChoosePush(r.ctx, "yard", 1, 0))
	r.untilPush(0)
	if _, id, health := r.enter("patient"); id != old || health != 100 {
		t.Errorf("after a rollback, quick play gave %v health in %s", health, id)
	}
}

func TestABattleStartsWithTheRulesThatTheLobbyPlannedItBy(t *testing.T) {
	t.Parallel()
	battles := start(t, server.Config{Games: yard(t, yardRules), Roles: []string{"battle"}})
	battles.games = yard(t, strings.Replace(yardRules, "casual:", "formal:", 1))
	r := battles.worker("gateway", "lobby")
	if _, _, health := r.enter("formal"); health != 100 {
		t.Errorf("the jeep has %v health", health)
	}
}

func TestAPersistentBattleAdoptsPushedRulesUnderItsPlayers(t *testing.T) {
	r := startYard(t)
	c, id, _ := r.enter("plot")
	before := r.survey(c, atOnce)
	r.push(yardRules, "health: {points: 100}", "health: {points: 100}\n    sight: {range: 321}")
	again := await[protocol.Battle](r, c)
	if after := r.survey(c, atOnce); again.ID != id || after.x != before.x || after.y != before.y {
		t.Errorf("had %+v in %s, and now has %+v in %s", before, id, after, again.ID)
	}
	adopted := r.info(id)
	if adopted.Rules != r.library.Sources()["yard"].Key {
		t.Error("the battle does not have the pushed rules")
	}

	// These lack a kind that is in use. The battle tries them once, and goes on as it was.
	r.push(yardRules, "jeep", "car")
	r.until("the battle has tried them", func() bool { info := r.info(id); return info.Epoch > adopted.Epoch && info.State == "running" })
	tried := r.info(id)
	r.until("three seconds have been played", func() bool { return r.info(id).Tick > tried.Tick+150 })
	if now := r.info(id); now.Epoch != adopted.Epoch+1 || now.Rules != adopted.Rules || r.driven(c) != "jeep" {
		t.Errorf("was %+v, and is %+v", adopted, now)
	}
	if verdict, err := r.library.Verify(r.ctx, id, ""); err != nil || verdict.Pieces != 2 || verdict.Compared == 0 {
		t.Errorf("the log should have a piece for each of two sets of rules, and has %+v, %v", verdict, err)
	}
}

func TestShopsAndQueuesFollowThePushedRules(t *testing.T) {
	t.Parallel()
	text := strings.NewReplacer("hasty: {", "hasty: {ranked: {wait: 5m, bots_after: 5m}, ", "patient: {", "patient: {kit: only, ").Replace(yardRules) + yardShop
	r := start(t, server.Config{Games: yard(t, text)})
	c := r.arrive("Ann")
	do(r, c, protocol.ClaimGrant{})
	do(r, c, protocol.Buy{Item: "truck", Key: "1"})
	do(r, c, protocol.Equip{Loadout: []string{"truck"}})
	waiter := r.arrive("Bob")
	do(r, waiter, protocol.Queue{Mode: "hasty"})
	r.standing(waiter, protocol.StateQueued)
	career := func() (last protocol.Profile) {
		for {
			update, err := c.Next(r.ctx)
			testutil.Check(t, err)
			if profile, is := update.(protocol.Profile); is {
				last = profile
			} else if _, is := update.(protocol.Games); is {
				return last
			}
		}
	}

	r.push(text, "truck", "lorry", "price: 40", "price: 70", "hasty", "slow")
	if p := career(); p.Balance != 460 || len(p.Careers["yard"].Items) != 1 || !slices.Equal(p.Careers["yard"].Loadout, []string{"jeep"}) {
		t.Errorf("with the truck gone, the profile is %+v", p)
	}
	if free := r.standing(waiter, protocol.StateFree); free.Cause != protocol.CauseNoBattle {
		t.Errorf("the player whose queue is gone has %+v", free)
	}
	do(r, waiter, protocol.Queue{Mode: "slow"})
	if item := do(r, c, protocol.GetCatalog{}).Items[1]; item.Name != "lorry" || item.Price != 70 {
		t.Errorf("the catalog has %+v", item)
	}
	refuse(r, c, protocol.Upgrade{Item: "truck", Key: "2"}, protocol.ErrorUnknownItem)
	r.visit(c, "patient")
	r.untilDriving(c, "jeep")
	r.leave(c)

	testutil.Check(t, r.store.ChoosePush(r.ctx, "yard", 1, 0))
	if p := career(); !slices.Equal(p.Careers["yard"].Loadout, []string{"truck"}) {
		t.Errorf("with the truck back, the profile is %+v", p)
	}
}

func TestPushedRulesOutrankANodesOwn(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yard(t, yardRules)}
	r := start(t, config)
	r.push(yardRules, "points: 100", "points: 250")
	r.Close()

	config.Games = yard(t, strings.Replace(yardRules, "points: 100", "points: 7", 1))
	r = start(t, config)
	testutil.Check(t, r.SetRules(r.ctx, yard(t, strings.Replace(yardRules, "points: 100", "points: 8", 1))[0]))
	if _, _, health := r.enter("casual"); health != 250 {
		t.Errorf("under the push, the jeep has %v health", health)
	}
	testutil.Check(t, r.store.ChoosePush(r.ctx, "yard", 1, 0))
	r.untilPush(0)
	if _, _, health := r.enter("casual"); health != 8 {
		t.Errorf("under the node's own rules, the jeep has %v health", health)
	}
}
