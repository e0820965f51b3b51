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

func (r *rig) untilMetric(name string, want float64) {
	r.t.Helper()
	r.until(name+" has its value", func() bool { return sumOf(r.t, r.registry, name) == want })
}

func TestAQuarantineShowsInTheMetricsAfterARestart(t *testing.T) {
	t.Parallel()
	games, _ := rigged(t)
	config := server.Config{Games: games, Data: t.TempDir()}
	r := start(t, config)
	c := r.dial(client.Options{})
	doomed := r.create("", c)
	r.command(c, "doom")
	r.untilMetric("fogline_battles_quarantined", 1)
	r.Close()

	r = start(t, config)
	r.untilMetric("fogline_battles_quarantined", 1)
	r.end(doomed.ID)
	r.untilMetric("fogline_battles_quarantined", 0)
}

func TestLosingTheLastBattleNodeShowsInTheMetrics(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{Roles: []string{"lobby", "gateway"}})
	worker := r.worker("battle")
	r.untilMetric("fogline_battle_nodes", 1)
	r.create("", r.dial(client.Options{}))
	newcomer := r.dial(client.Options{})

	worker.Close()
	r.untilMetric("fogline_battle_nodes", 0)
	r.untilMetric("fogline_battles_homeless", 1)
	testutil.Check(t, newcomer.Play("", ""))
	if refusal := await[protocol.Error](r, newcomer); refusal.Code != protocol.ErrorUnavailable {
		t.Errorf("got %+v", refusal)
	}
	r.untilMetric("fogline_unavailable_total", 1)

	r.worker("battle")
	r.untilMetric("fogline_battles_homeless", 0)
}
