package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
)

type chestSpec struct {
	Label   string     `rule:"label"`
	Code    string     `rule:"code" default:"hush by default" secret:"true"`
	Prize   rules.Kind `rule:"prize" secret:"true"`
	Drawers []struct {
		Name   string
		Weight string `rule:"weight" secret:"true"`
	} `rule:"drawers" named:"true"`
}

const chestRules = `
game: yard
tick: 20ms
modes:
  solo: {seats: 2, map: yard, match: none, team: none, seat: seat}
maps:
  yard: {size: 512}
kinds:
  none: {}
  crown: {}
  seat: {visible: always, spawner: {units: cart}}
  cart:
    body: {length: 20, width: 10, height: 10, mass: 1000}
    controls: {}
    chest: {label: for all to read, prize: crown, drawers: {top: {weight: hush within}}}
economy:
  items:
    cart: {starter: true, levels: {kind: cart}}
`

func TestSecretSettingsReachNoPlayerOrViewer(t *testing.T) {
	t.Parallel()
	game := sim.Game{
		Name:       "yard",
		Components: append(components.Stock(), sim.Define[chestSpec, struct{}](sim.Definition{Name: "chest"})),
		Files:      fstest.MapFS{"yard.yaml": {Data: []byte(chestRules)}},
	}
	n := startNode(t, server.Config{Games: []*sim.Rules{loadRules(t, game)}})
	c := n.dial(client.Options{})
	catalog, err := client.Do(n.ctx, c, protocol.GetCatalog{})
	testutil.Check(t, err)
	battle := n.play(c)
	n.readViews(c, func(v *client.View) bool { return v.Tick > 5 })
	live := awaitViewer[protocol.Showing](n, n.spectate(n.operatorTicket(battle.ID, testutil.Timeout), protocol.Cue{}))
	n.endBattle(battle.ID)
	await[protocol.Ended](n, c)
	ticket := n.ticket(c, protocol.AskToWatch{Battle: battle.ID})
	replayed := awaitViewer[protocol.Showing](n, n.spectate(ticket, protocol.Cue{}))

	for route, message := range map[string]any{
		"welcome": c.Welcome(), "catalog": catalog, "battle": battle, "live view": live, "replay": replayed,
	} {
		encoded, err := json.Marshal(message)
		testutil.Check(t, err)
		text := string(encoded)
		if !strings.Contains(text, "for all to read") || strings.Contains(text, "hush") ||
			strings.Contains(text, `"prize"`) {
			t.Errorf("the %s has %s", route, text)
		}
	}
	if catalog.Kinds["crown"] != nil || c.Welcome().Games[0].Kinds["crown"] != nil {
		t.Error("a kind that only a secret names is listed with its holder")
	}
}

func TestTheStockGamesKeepTheirOddsAndBotsToThemselves(t *testing.T) {
	t.Parallel()
	whole := []string{"dispenser", "drops", "waves", "camp", "bot", "doctrine", "sentry", "tactician", "hazard"}
	for _, game := range []sim.Game{tanks.Game(), goblins.Game(), cards.Game()} {
		world, err := sim.New(loadRules(t, game), sim.Setup{})
		testutil.Check(t, err)
		for _, kind := range world.Scene().Schema.Kinds {
			var traits map[string]map[string]any
			testutil.Check(t, json.Unmarshal(kind.Traits, &traits))
			for component, settings := range traits {
				for name := range settings {
					if slices.Contains(whole, component) || name == "disguises" || name == "stock" {
						t.Errorf("%s tells clients the %s.%s of %s", game.Name, component, name, kind.Name)
					}
				}
			}
		}
	}
}
