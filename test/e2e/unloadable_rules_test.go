package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

// yardWithRust is the yard in a build with one more component. Its jeeps have 250 health, and its truck costs 90.
func yardWithRust(t *testing.T) []*sim.Rules {
	text := strings.NewReplacer("points: 100", "points: 250", "price: 40", "price: 90").
		Replace(yardRules + "    rust: {}" + yardShop)
	return []*sim.Rules{loadRules(t, sim.Game{
		Name:       "yard",
		Components: append(components.Stock(), sim.Define[struct{}, struct{}](sim.Definition{Name: "rust"})),
		Files:      fstest.MapFS{"yard.yaml": {Data: []byte(text)}},
	})}
}

func (n *testNode) pushRust() {
	n.t.Helper()
	_, err := n.store.Rules.Push(n.ctx, yardWithRust(n.t), "test", "")
	testutil.Check(n.t, err)
}

func (n *testNode) wantSeries(line string, wanted bool) {
	n.t.Helper()
	if _, metrics := n.get(n.MetricsURL); strings.Contains(metrics, line) != wanted {
		n.t.Errorf("the metrics should have %s: %v", line, wanted)
	}
}

func TestANodeThatCannotLoadAPushServesOnlyItsOtherGames(t *testing.T) {
	t.Parallel()
	lot := loadRules(t, sim.Game{Name: "lot", Components: components.Stock(), Files: fstest.MapFS{
		"lot.yaml": {Data: []byte(strings.Replace(yardRules, "game: yard", "game: lot", 1))},
	}})
	config := server.Config{
		Data:          t.TempDir(),
		Games:         append(yard(t, yardRules+yardShop), lot),
		MetricsListen: "127.0.0.1:0",
	}
	wantWithheld := func(n *testNode) {
		t.Helper()
		c := n.enterLobby("Ann")
		if games := c.Welcome().Games; len(games) != 1 || games[0].Name != "lot" {
			t.Errorf("the node offers %d games", len(games))
		}
		// A request that names no game must not fall to the next one.
		for _, game := range []string{"yard", ""} {
			wantRequestError(n, c, protocol.GetCatalog{Game: game}, protocol.ErrorUnavailable)
			wantRequestError(n, c, protocol.Buy{Game: game, Item: "truck", Key: "1"}, protocol.ErrorUnavailable)
			wantRequestError(n, c, protocol.ClaimGrant{Game: game}, protocol.ErrorUnavailable)
			wantRequestError(n, c, protocol.Queue{Game: game}, protocol.ErrorUnavailable)
			testutil.Check(t, c.Play(game, "casual"))
			n.wantErrorCode(await[protocol.Error](n, c), protocol.ErrorUnavailable)
			err := lobby.Create(n.ctx, n.bus, wire.CreateBattle{ID: uuid.Must(uuid.NewV7()).String(), Game: game})
			n.wantErrorCode(err, protocol.ErrorUnavailable)
		}
		testutil.Check(t, c.Play("lot", "casual"))
		await[protocol.Battle](n, c)
		n.wantSeries(`fogline_rules_unloadable{game="yard"} 1`, true)
		n.wantSeries(`fogline_rules_info{game="yard"`, false)
	}

	n := startNode(t, config)
	n.push(yardRules+yardShop, "price: 40", "price: 70")
	n.untilPush(1)
	n.pushRust()
	n.until("the game is withheld", func() bool { return len(n.ruleStore.Active().Withheld) > 0 })
	wantWithheld(n)
	n.Close()
	n = startNode(t, config)
	wantWithheld(n)

	testutil.Check(t, n.store.Rules.ChoosePush(n.ctx, "yard", 2, 1))
	n.untilPush(1)
	if price := do(n, n.enterLobby("Bob"), protocol.GetCatalog{}).Items[1].Price; price != 70 {
		t.Errorf("after the rollback the truck costs %d", price)
	}
	n.wantSeries(`fogline_rules_unloadable{game="yard"} 0`, true)
	n.wantSeries(fmt.Sprintf(`fogline_rules_info{game="yard",rules=%q} 1`, n.ruleStore.Sources()["yard"].Key), true)
}

func TestANodeThatCannotLoadAPushLeavesTheGameToOneThatCan(t *testing.T) {
	t.Parallel()
	old := startNode(t, server.Config{Games: yard(t, yardRules+yardShop)})
	resident, plot, _ := old.playAsNewPlayer("plot")
	old.games = yardWithRust(t)
	n := old.addWorker()
	n.pushRust()

	n.until("the old build has given up its gateway, the lobby and its persistent battle", func() bool {
		status, _ := n.get(old.URL + "/readyz")
		nodes, _ := control.Survey(n.ctx, n.bus, wire.NodeQuery{})
		for _, census := range nodes {
			if census.Node.Name == n.Name {
				return status == http.StatusServiceUnavailable && census.Node.HasLobby && len(census.Battles) == 1
			}
		}
		return false
	})
	n.until("the battle has the pushed rules", func() bool {
		return n.lastCheckpoint(plot).Rules == n.ruleStore.Sources()["yard"].Key
	})
	moved := await[client.Reconnected](n, resident)
	if !strings.Contains(moved.Gateway, strings.TrimPrefix(n.URL, "http://")) {
		t.Errorf("its player went to %s", moved.Gateway)
	}
	if price := do(n, resident, protocol.GetCatalog{}).Items[1].Price; price != 90 {
		t.Errorf("its player is asked %d for the truck", price)
	}
	if _, _, health := n.playAsNewPlayer("casual"); health != 250 {
		t.Errorf("a new battle's jeep has %v health", health)
	}
}

func TestABattleGoesOnlyToANodeThatCanLoadItsRules(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Games: yardWithRust(t)})
	n.games = yard(t, yardRules+yardShop)
	old := n.addWorker("battle")
	var battle string
	// The idle worker is the lobby's first choice for at least one of these.
	for _, mode := range []string{"casual", "patient"} {
		var health float64
		_, battle, health = n.playAsNewPlayer(mode)
		if health != 250 {
			t.Errorf("in %s the jeep has %v health", mode, health)
		}
	}
	if _, err := old.store.Battles.Verify(n.ctx, old.ruleStore, battle, ""); !errors.Is(err, rulestore.ErrUnloadable) {
		t.Errorf("verifying it with a build that lacks a component gives %v", err)
	}
}

func TestABattleThatNoNodeCanLoadGoesOnUnderTheActiveRules(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yardWithRust(t)}
	n := startNode(t, config)
	_, battle, _ := n.playAsNewPlayer("patient")
	n.Close()

	config.Games = yard(t, yardRules+yardShop)
	n = startNode(t, config)
	n.until("the battle goes on", func() bool {
		return n.lastCheckpoint(battle).Rules == n.ruleStore.Sources()["yard"].Key
	})
}
