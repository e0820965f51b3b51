package operator

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/wire"
)

func TestFindByPrefixPrefersAnExactMatch(t *testing.T) {
	names := []string{"node-10", "node-1", "worker", "worker"}
	itself := func(name string) string { return name }
	for prefix, want := range map[string]string{
		"node-1":  "node-1",
		"node-10": "node-10",
		"w":       "worker",
		"node":    "",
		"x":       "",
		"":        "",
	} {
		got, err := findByPrefix("node", names, itself, prefix)
		if got != want || (err != nil) != (want == "") {
			t.Errorf("%q finds %q, %v", prefix, got, err)
		}
	}
}

func TestAMigratingBattleIsListedOnce(t *testing.T) {
	left := wire.BattleInfo{ID: "1", Node: "z", Epoch: 1}
	arrived := wire.BattleInfo{ID: "1", Node: "b", Epoch: 2}
	unplaced := wire.BattleInfo{ID: "1", Epoch: 2}
	other := wire.BattleInfo{ID: "0"}
	cluster := Cluster{
		{Battles: []wire.BattleInfo{left, unplaced}},
		{Battles: []wire.BattleInfo{arrived, other}},
	}
	if got := cluster.Battles(); !slices.Equal(got, []wire.BattleInfo{other, arrived}) {
		t.Errorf("the battles are %+v", got)
	}
}
