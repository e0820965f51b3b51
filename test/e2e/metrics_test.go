package e2e

import (
	"testing"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// sumOf adds up every series of a gauge or counter. It is -1 if there is no such metric.
func sumOf(t *testing.T, registry prometheus.Gatherer, name string) float64 {
	families, err := registry.Gather()
	testutil.Check(t, err)
	for _, family := range families {
		if family.GetName() != name {
			continue
		}
		sum := 0.0
		for _, series := range family.GetMetric() {
			sum += series.GetGauge().GetValue() + series.GetCounter().GetValue()
		}
		return sum
	}
	return -1
}

func (n *testNode) untilMetric(name string, want float64) {
	n.t.Helper()
	n.until(name+" has its value", func() bool { return sumOf(n.t, n.registry, name) == want })
}

func TestAQuarantineShowsInTheMetricsAfterARestart(t *testing.T) {
	t.Parallel()
	games, _ := tanksWithCheats(t)
	config := server.Config{Games: games, Data: t.TempDir()}
	n := startNode(t, config)
	c := n.dial(client.Options{})
	doomed := n.createBattle("", c)
	n.command(c, "doom")
	n.untilMetric("fogline_battles_quarantined", 1)
	n.Close()

	n = startNode(t, config)
	n.untilMetric("fogline_battles_quarantined", 1)
	n.endBattle(doomed.ID)
	n.untilMetric("fogline_battles_quarantined", 0)
}

func TestLosingTheLastBattleNodeShowsInTheMetrics(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Roles: []string{"lobby", "gateway"}})
	worker := n.addWorker("battle")
	n.untilMetric("fogline_battle_nodes", 1)
	n.createBattle("", n.dial(client.Options{}))
	newcomer := n.dial(client.Options{})

	worker.Close()
	n.untilMetric("fogline_battle_nodes", 0)
	n.untilMetric("fogline_battles_homeless", 1)
	testutil.Check(t, newcomer.Play("", ""))
	if rejection := await[protocol.Error](n, newcomer); rejection.Code != protocol.ErrorUnavailable {
		t.Errorf("got %+v", rejection)
	}
	n.untilMetric("fogline_unavailable_total", 1)

	n.addWorker("battle")
	n.untilMetric("fogline_battles_homeless", 0)
}
