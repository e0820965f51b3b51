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
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

// rustyYard is the yard in a build with one more component. Its jeeps have 250 health, and its truck costs 90.
func rustyYard(t *testing.T) []*sim.Rules {
	text := strings.NewReplacer("points: 100", "points: 250", "price: 40", "price: 90").
		Replace(yardRules + "    rust: {}" + yardShop)
	return []*sim.Rules{load(t, sim.Game{
		Name:       "yard",
		Components: append(components.Stock(), sim.Define[struct{}, struct{}](sim.Definition{Name: "rust"})),
		Files:      fstest.MapFS{"yard.yaml": {Data: []byte(text)}},
	})}
}

func (r *rig) pushRust() {
	r.t.Helper()
	_, err := r.store.Push(r.ctx, rustyYard(r.t), "test", "")
	testutil.Check(r.t, err)
}

func (r *rig) wantSeries(line string, wanted bool) {
	r.t.Helper()
	if _, metrics := r.page(r.MetricsURL); strings.Contains(metrics, line) != wanted {
		r.t.Errorf("the metrics should have %s: %v", line, wanted)
	}
}

func TestANodeThatCannotLoadAPushServesOnlyItsOtherGames(t *testing.T) {
	t.Parallel()
	lot := load(t, sim.Game{Name: "lot", Components: components.Stock(), Files: fstest.MapFS{
		"lot.yaml": {Data: []byte(strings.Replace(yardRules, "game: yard", "game: lot", 1))},
	}})
	config := server.Config{Data: t.TempDir(), Games: append(yard(t, yardRules+yardShop), lot), MetricsListen: "127.0.0.1:0"}
	wantWithheld := func(r *rig) {
		t.Helper()
		c := r.arrive("Ann")
		if games := c.Welcome().Games; len(games) != 1 || games[0].Name != "lot" {
			t.Errorf("the node offers %d games", len(games))
		}
		// A request that names no game must not fall to the next one.
		for _, game := range []string{"yard", ""} {
			refuse(r, c, protocol.GetCatalog{Game: game}, protocol.ErrorUnavailable)
			refuse(r, c, protocol.Buy{Game: game, Item: "truck", Key: "1"}, protocol.ErrorUnavailable)
			refuse(r, c, protocol.ClaimGrant{Game: game}, protocol.ErrorUnavailable)
			refuse(r, c, protocol.Queue{Game: game}, protocol.ErrorUnavailable)
			testutil.Check(t, c.Play(game, "casual"))
			r.wantRefusal(await[protocol.Error](r, c), protocol.ErrorUnavailable)
			err := lobby.Create(r.ctx, r.bus, lobby.Battle{ID: uuid.Must(uuid.NewV7()).String(), Game: game})
			r.wantRefusal(err, protocol.ErrorUnavailable)
		}
		testutil.Check(t, c.Play("lot", "casual"))
		await[protocol.Battle](r, c)
		r.wantSeries(`fogline_rules_unloadable{game="yard"} 1`, true)
		r.wantSeries(`fogline_rules_info{game="yard"`, false)
	}

	r := start(t, config)
	r.push(yardRules+yardShop, "price: 40", "price: 70")
	r.untilPush(1)
	r.pushRust()
	r.until("the game is withheld", func() bool { return len(r.library.Shelf().Withheld) > 0 })
	wantWithheld(r)
	r.Close()
	r = start(t, config)
	wantWithheld(r)

	testutil.Check(t, r.store.ChoosePush(r.ctx, "yard", 2, 1))
	r.untilPush(1)
	if price := do(r, r.arrive("Bob"), protocol.GetCatalog{}).Items[1].Price; price != 70 {
		t.Errorf("after the rollback the truck costs %d", price)
	}
	r.wantSeries(`fogline_rules_unloadable{game="yard"} 0`, true)
	r.wantSeries(fmt.Sprintf(`fogline_rules_info{game="yard",rules=%q} 1`, r.library.Sources()["yard"].Key), true)
}

func TestANodeThatCannotLoadAPushLeavesTheGameToOneThatCan(t *testing.T) {
	t.Parallel()
	old := start(t, server.Config{Games: yard(t, yardRules+yardShop)})
	resident, plot, _ := old.enter("plot")
	old.games = rustyYard(t)
	r := old.worker()
	r.pushRust()

	r.until("the old build has given up its gateway, the lobby and its persistent battle", func() bool {
		status, _ := r.page(old.URL + "/readyz")
		nodes, _ := node.Survey(r.ctx, r.bus, node.Detail{})
		for _, census := range nodes {
			if census.Node.Name == r.Name {
				return status == http.StatusServiceUnavailable && census.Node.HasLobby && len(census.Battles) == 1
			}
		}
		return false
	})
	r.until("the battle has the pushed rules", func() bool {
		return r.checkpoint(plot).Rules == r.library.Sources()["yard"].Key
	})
	moved := await[client.Reconnected](r, resident)
	if !strings.Contains(moved.Gateway, strings.TrimPrefix(r.URL, "http://")) {
		t.Errorf("its player went to %s", moved.Gateway)
	}
	if price := do(r, resident, protocol.GetCatalog{}).Items[1].Price; price != 90 {
		t.Errorf("its player is asked %d for the truck", price)
	}
	if _, _, health := r.enter("casual"); health != 250 {
		t.Errorf("a new battle's jeep has %v health", health)
	}
}

func TestABattleGoesOnlyToANodeThatCanLoadItsRules(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{Games: rustyYard(t)})
	r.games = yard(t, yardRules+yardShop)
	old := r.worker("battle")
	var battle string
	// The idle worker is the lobby's first choice for at least one of these.
	for _, mode := range []string{"casual", "patient"} {
		var health float64
		_, battle, health = r.enter(mode)
		if health != 250 {
			t.Errorf("in %s the jeep has %v health", mode, health)
		}
	}
	if _, err := old.library.Verify(r.ctx, battle, ""); !errors.Is(err, persistence.ErrUnloadable) {
		t.Errorf("verifying it with a build that lacks a component gives %v", err)
	}
}

func TestABattleThatNoNodeCanLoadGoesOnUnderTheRulesInForce(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: rustyYard(t)}
	r := start(t, config)
	_, battle, _ := r.enter("patient")
	r.Close()

	config.Games = yard(t, yardRules+yardShop)
	r = start(t, config)
	r.until("the battle goes on", func() bool { return r.checkpoint(battle).Rules == r.library.Sources()["yard"].Key })
}
