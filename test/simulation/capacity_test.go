package simulation

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/wire"
)

// useCPU restarts a machine's node, which from then on takes a share of its cores for other work than battles.
func (m *machine) useCPU(share float64) {
	m.configure = func(config *node.Config) {
		p := m.process
		config.MaxCPU = 0.8
		config.MaxDelay = time.Second
		config.CPUTime = func() time.Duration {
			return time.Duration(share * float64(p.Process.Cores()) * float64(p.Process.Now().Sub(p.startedAt)))
		}
	}
	m.restart(0)
	m.world.run(5 * time.Second)
}

func TestMovedBattlesAvoidBusyNodes(t *testing.T) {
	w := newWorld(t, 1, threeWorkers)
	w.machine("w2").useCPU(0.9)
	w.machine("w3").useCPU(0.3)
	s := takeoverScene{world: w, owner: w.machine("w1")}
	w.addClients(2, stayer)
	w.run(time.Second)
	s.moveBattlesToOwner()
	w.run(time.Second)

	s.owner.crash(time.Minute)
	w.run(time.Second)
	for _, report := range s.survey() {
		if runsIt := len(report.Battles) == 1; runsIt != (report.Node.Name == "w3") {
			t.Fatalf("%s runs %+v", report.Node.Name, report.Battles)
		}
	}
	err := w.do("a drain", func(ctx context.Context) error {
		return actors.Ask(ctx, w.operator.bus, wire.NodeSubject(w.machine("w3").process.node.ID()), &wire.Drain{})
	})
	if err == nil || !strings.Contains(err.Error(), "w2 is overloaded") {
		t.Errorf("a drain onto an overloaded node gives %v", err)
	}
	w.check(t)
}
