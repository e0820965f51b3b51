package control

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

// nodeWith returns the report of a one-core node that runs a battle of each cost.
func nodeWith(name string, costs ...int64) *wire.NodeReport {
	report := &wire.NodeReport{Node: wire.NodeInfo{
		ID: name, Name: name, State: wire.NodeReady, Roles: []string{wire.RoleBattle}, Games: []string{"tanks"},
		Format: 1, Cores: 1, MaxBattles: 1000, Battles: len(costs),
	}}
	for i, cost := range costs {
		report.Battles = append(report.Battles, wire.BattleInfo{
			ID: fmt.Sprint(name, i), Game: "tanks", Node: name, State: wire.BattleRunning, Cost: cost,
		})
	}
	return report
}

// describePlan writes a plan as "[a0>b]", which moves the first battle of node a to node b.
func describePlan(reports ...*wire.NodeReport) string {
	var steps []string
	for _, move := range PlanRebalance(reports) {
		steps = append(steps, move.Battle.ID+">"+move.To.Name)
	}
	return fmt.Sprint(steps)
}

func TestRebalanceGoesByCost(t *testing.T) {
	check := func(name, want string, reports ...*wire.NodeReport) {
		t.Helper()
		if got := describePlan(reports...); got != want {
			t.Errorf("%s: the plan is %s, not %s", name, got, want)
		}
	}
	check("a new node takes half", "[a0>b a1>b]", nodeWith("a", 100, 100, 100, 100), nodeWith("b"))
	check("by cost and not by count", "[b1>a]", nodeWith("a", 100, 100, 100), nodeWith("b", 600, 100))
	check("the costliest that fits", "[a1>b]", nodeWith("a", 100, 300, 100, 100), nodeWith("b"))
	check("a lone battle stays", "[]", nodeWith("a", 100), nodeWith("b"))
	check("noise moves nothing", "[]", nodeWith("a", 110, 95), nodeWith("b", 90))
	check("a giant blocks no other", "[b0>c]", nodeWith("a", 9000), nodeWith("b", 100, 100), nodeWith("c"))
}

func TestRebalanceRespectsWhatNodesAndBattlesAllow(t *testing.T) {
	check := func(name, want string, change func(busy, idle *wire.NodeReport)) {
		t.Helper()
		busy := nodeWith("a", 100, 100, 100, 100)
		idle := nodeWith("b")
		change(busy, idle)
		if got := describePlan(busy, idle); got != want {
			t.Errorf("%s: the plan is %s, not %s", name, got, want)
		}
	}
	check("by cores", "[a0>b a1>b a2>b]", func(_, idle *wire.NodeReport) { idle.Node.Cores = 3 })
	check("up to the limit", "[a0>b]", func(_, idle *wire.NodeReport) { idle.Node.MaxBattles = 1 })
	check("not to a drained node", "[]", func(_, idle *wire.NodeReport) { idle.Node.State = wire.NodeDrained })
	check("not to an overloaded node", "[]", func(_, idle *wire.NodeReport) { idle.Node.Overloaded = true })
	check("not to a gateway", "[]", func(_, idle *wire.NodeReport) { idle.Node.Roles = []string{wire.RoleGateway} })
	check("not without the game", "[]", func(_, idle *wire.NodeReport) { idle.Node.Games = []string{"cards"} })
	check("not to an older format", "[]", func(busy, _ *wire.NodeReport) { busy.Node.Format = 2 })
	check("not a stalled battle", "[a1>b a2>b]", func(busy, _ *wire.NodeReport) {
		busy.Battles[0].State = wire.BattleStalled
	})
}

func TestRebalanceEvensOutWithoutRaisingThePeak(t *testing.T) {
	const maxCost = 5000
	battleCosts := rapid.SliceOfN(rapid.Int64Range(1, maxCost), 0, 40)
	rapid.Check(t, func(t *rapid.T) {
		var nodes []*wire.NodeReport
		costs := map[string]int64{}
		for i, battles := range rapid.SliceOfN(battleCosts, 1, 6).Draw(t, "costs") {
			name := string(rune('a' + i))
			nodes = append(nodes, nodeWith(name, battles...))
			costs[name] = 0
			for _, cost := range battles {
				costs[name] += cost
			}
		}
		peak := func() int64 { return slices.Max(slices.Collect(maps.Values(costs))) }
		moved := map[string]bool{}
		for _, move := range PlanRebalance(nodes) {
			before := peak()
			costs[move.From.Name] -= move.Battle.Cost
			costs[move.To.Name] += move.Battle.Cost
			if moved[move.Battle.ID] || move.Battle.Node != move.From.Name || peak() > before {
				t.Fatalf("%s to %s moves it twice, from the wrong node, or raises the peak from %d to %d",
					move.Battle.ID, move.To.Name, before, peak())
			}
			moved[move.Battle.ID] = true
		}
		least := float64(slices.Min(slices.Collect(maps.Values(costs))))
		if float64(peak()) > least/equalLoadRatio+costMargin*maxCost {
			t.Fatalf("the costs end as %v", costs)
		}
	})
}
