package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fogline/fogline/sim"
)

// validEconomy starts at line 18 when it follows validRules.
const validEconomy = `economy:
  items:
    tank: {starter: true, levels: [{kind: tank}, {kind: tank, price: 50}]}
    spare: {price: 100, levels: {kind: tank}}
  loadout: {min: 1, max: 2}
  rewards:
    duel: {win: 10, per: {kills: {pays: 2, cap: 6}}}
  quests:
    first: {mode: duel, item: spare}
    second: {mode: duel, needs: first, goals: {deaths: {at_most: 1}}}
`

func TestErrorsInAnEconomy(t *testing.T) {
	for _, c := range [][3]string{
		{"  loadout:", "  lodout:", `game.yaml:22: economy has no setting "lodout"; did you mean "loadout"?`},
		{"{kind: tank, price", "{kind: tnak, price", `game.yaml:20: there is no kind "tnak"; did you mean "tank"?`},
		{
			"[{kind: tank}",
			"[{kind: tank, price: 1}",
			`game.yaml:20: tank comes at its first level, so put that price on the item`,
		},
		{"levels: {kind: tank}", "levels: []", `game.yaml:21: spare needs at least one level`},
		{"price: 100", "price: -1", `game.yaml:21: price: "-1" is outside 0 to 1000000000`},
		{"min: 1", "min: 3", `game.yaml:22: loadout has a min of 3, which is above its max of 2`},
		{"min: 1", "min: 2", `game.yaml:19: a new player cannot fill a loadout of 2`},
		{"duel: {win", "dual: {win", `game.yaml:24: there is no mode "dual"; did you mean "duel"?`},
		{"kills:", "kils:", `game.yaml:24: there is no statistic "kils"; did you mean "kills"?`},
		{"item: spare", "item: spar", `game.yaml:26: there is no item "spar"; did you mean "spare"?`},
		{"item: spare", "parameters: {map: yard}", `game.yaml:26: duel takes no parameters, so leave out "map"`},
		{"item: spare", "parameters: [map]", `game.yaml:26: parameters takes up to 256 names, each with its value`},
		{"item: spare", "needs: second", `game.yaml:26: there is no earlier quest "second"`},
		{"at_most: 1", "at_most: 1, at_least: 2", `game.yaml:27: deaths cannot be at least 2 and at most 1`},
		{"second:", "a/b:", `game.yaml:27: the name "a/b" is not`},
	} {
		_, err := load(validRules + strings.Replace(validEconomy, c[0], c[1], 1))
		if err == nil || !strings.HasPrefix(err.Error(), c[2]) || strings.Contains(err.Error(), "\n") {
			t.Errorf("\n got %v\nwant %s", err, c[2])
		}
	}
}

func TestAnEconomyIsNoPartOfABattle(t *testing.T) {
	snapshots := map[string]bool{}
	for _, economy := range []string{"", validEconomy, strings.Replace(validEconomy, "price: 100", "price: 999", 1)} {
		rules, err := load(validRules + economy)
		if err != nil {
			t.Fatal(err)
		}
		world, err := sim.New(rules, sim.Setup{Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		world.Step(nil, nil)
		snapshots[fmt.Sprintf("%x %x", world.Hash(), world.Snapshot())] = true
	}
	if len(snapshots) != 1 {
		t.Errorf("three economies made %d different battles", len(snapshots))
	}
}
