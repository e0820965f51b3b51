package node

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/actors/wire"
)

// Every run tries the same cases, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func holding(name string, costs ...int64) *Census {
	c := &Census{Node: Info{
		ID: name, Name: name, State: wire.NodeReady, Roles: []string{RoleBattle}, Games: []string{"tanks"},
		Format: 1, Cores: 1, MaxBattles: 1000, Battles: len(costs),
	}}
	for i, cost := range costs {
		c.Battles = append(c.Battles, BattleInfo{ID: fmt.Sprint(name, i), Game: "tanks", Node: name, State: wire.BattleRunning, Cost: cost})
	}
	return c
}

func with(c *Census, change func(*Census)) *Census {
	change(c)
	return c
}

func TestRebalancePlans(t *testing.T) {
	busy := func() *Census { return holding("a", 100, 100, 100, 100) }
	for name, sample := range map[string]struct {
		nodes []*Census
		want  string
	}{
		"a new node takes half":     {[]*Census{busy(), holding("b")}, "[a0>b a1>b]"},
		"by cost and not by count":  {[]*Census{holding("a", 100, 100, 100), holding("b", 600, 100)}, "[b1>a]"},
		"the dearest that fits":     {[]*Census{holding("a", 100, 300, 100, 100), holding("b")}, "[a1>b]"},
		"by cores":                  {[]*Census{busy(), with(holding("b"), func(c *Census) { c.Node.Cores = 3 })}, "[a0>b a1>b a2>b]"},
		"a lone battle stays":       {[]*Census{holding("a", 100), holding("b")}, "[]"},
		"noise moves nothing":       {[]*Census{holding("a", 110, 95), holding("b", 90)}, "[]"},
		"a giant blocks no other":   {[]*Census{holding("a", 9000), holding("b", 100, 100), holding("c")}, "[b0>c]"},
		"up to the limit":           {[]*Census{busy(), with(holding("b"), func(c *Census) { c.Node.MaxBattles = 1 })}, "[a0>b]"},
		"not to a drained node":     {[]*Census{busy(), with(holding("b"), func(c *Census) { c.Node.State = wire.NodeDrained })}, "[]"},
		"not to an overloaded node": {[]*Census{busy(), with(holding("b"), func(c *Census) { c.Node.Overloaded = true })}, "[]"},
		"not to a gateway":          {[]*Census{busy(), with(holding("b"), func(c *Census) { c.Node.Roles = []string{RoleGateway} })}, "[]"},
		"not without the game":      {[]*Census{busy(), with(holding("b"), func(c *Census) { c.Node.Games = []string{"cards"} })}, "[]"},
		"not to an older format":    {[]*Census{with(busy(), func(c *Census) { c.Node.Format = 2 }), holding("b")}, "[]"},
		"not a battle that stalled": {[]*Census{with(busy(), func(c *Census) { c.Battles[0].State = wire.BattleStalled }), holding("b")}, "[a1>b a2>b]"},
	} {
		var steps []string
		for _, move := range Rebalance(sample.nodes) {
			steps = append(steps, move.Battle.ID+">"+move.To.Name)
		}
		if got := fmt.Sprint(steps); got != sample.want {
			t.Errorf("%s: the plan is %s, not %s", name, got, sample.want)
		}
	}
}

func TestRebalanceEvensOutWithoutRaisingThePeak(t *testing.T) {
	const dearest = 5000
	rapid.Check(t, func(t *rapid.T) {
		var nodes []*Census
		costs := map[string]int64{}
		for i, battles := range rapid.SliceOfN(rapid.SliceOfN(rapid.Int64Range(1, dearest), 0, 40), 1, 6).Draw(t, "costs") {
			name := string(rune('a' + i))
			nodes = append(nodes, holding(name, battles...))
			costs[name] = 0
			for _, cost := range battles {
				costs[name] += cost
			}
		}
		peak := func() int64 { return slices.Max(slices.Collect(maps.Values(costs))) }
		moved := map[string]bool{}
		for _, move := range Rebalance(nodes) {
			before := peak()
			costs[move.From.Name] -= move.Battle.Cost
			costs[move.To.Name] += move.Battle.Cost
			if moved[move.Battle.ID] || move.Battle.Node != move.From.Name || peak() > before {
				t.Fatalf("%s to %s moves it twice, from the wrong node, or raises the peak from %d to %d", move.Battle.ID, move.To.Name, before, peak())
			}
			moved[move.Battle.ID] = true
		}
		if least := float64(slices.Min(slices.Collect(maps.Values(costs)))); float64(peak()) > least/closeEnough+margin*dearest {
			t.Fatalf("the costs end as %v", costs)
		}
	})
}
