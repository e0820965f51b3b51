package lobby

import (
	"testing"

	"github.com/fogline/fogline/actors/wire"
)

// newLobbyWithSuspect returns a lobby whose battle b1 has just lost a.1 and b.1, and has reached c.1.
func newLobbyWithSuspect(t *testing.T) *testLobby {
	l := newLobbyWithBattle(t)
	l.addNode("c.1")
	l.addNode("d.1")
	l.step(&wire.RunAccepted{Battle: "b1", Node: "b.1"}) // It is handed over, and kills b.1 as it loads.
	l.node("b.1").State = wire.NodeDown
	l.step(NodeLost{})
	l.step(&wire.RunAccepted{Battle: "b1", Node: "a.1"})
	l.node("a.1").State = wire.NodeDown
	l.step(NodeLost{}, "c.1: rehearse b1", "append entry")
	l.step(appended{})
	l.step(&wire.RunAccepted{Battle: "b1", Node: "c.1"})
	l.step(request{&wire.Runaway{Battle: "b1", Node: "c.1", Rehearsal: true}, "c"}, "append entry")
	return l
}

func TestADeathInARehearsalQuarantines(t *testing.T) {
	l := newLobbyWithSuspect(t)
	l.step(appended{}, "c: done")
	l.node("c.1").State = wire.NodeDown
	l.step(NodeLost{}, "append entry")
	l.tick(19)
	l.step(Tick{}, "d.1: quarantine b1")
}

func TestACrashFileEndsTheWaitForEvidence(t *testing.T) {
	l := newLobbyWithSuspect(t)
	l.step(appended{}, "c: done")
	l.node("c.1").State = wire.NodeDown
	l.step(NodeLost{}, "append entry")
	l.step(&wire.Runaway{Battle: "b1", Node: "c.1", Stack: "game.go:1"})
	l.step(Tick{}, "d.1: quarantine b1")
}

func TestADeathBeforeOrAfterARehearsalProvesNothing(t *testing.T) {
	for _, hasRehearsed := range []bool{false, true} {
		l := newLobbyWithSuspect(t)
		if hasRehearsed {
			l.step(appended{}, "c: done")
			l.step(&wire.Runaway{Battle: "b1", Node: "c.1", Recovered: true}, "append entry")
		}
		l.node("c.1").State = wire.NodeDown
		l.step(NodeLost{})
		l.tick(19)
		l.step(Tick{}, "d.1: rehearse b1")
	}
}

func TestReportsOfANodeThatIsCutOffDoNotProlongAHold(t *testing.T) {
	l := newLobbyWithBattle(t)
	b := l.machine.registry.battles["b1"]
	b.QuickLosses = lossesToHold
	l.node("a.1").State = wire.NodeDown
	l.step(NodeLost{}, "append entry")
	for range 5 {
		l.machine.lifecycle.onBattleReport(report("b1", "a.1", 1))
		l.machine.clock.ticks += 4
		l.settle(NodeLost{})
	}
	if b.Owner != "b.1" {
		t.Errorf("after the hold, the battle's node is %q", b.Owner)
	}
}

func TestEachLostNodeCountsOnce(t *testing.T) {
	l := newLobbyWithBattle(t)
	b := l.machine.registry.battles["b1"]
	l.node("a.1").State = wire.NodeDown
	for range 3 {
		b.search.acceptedBy = "a.1" // So does each new lobby that finds it listed there.
		l.settle(NodeLost{})
	}
	if b.QuickLosses != 1 {
		t.Errorf("one node's loss counted %d times", b.QuickLosses)
	}
}

func TestAShutdownInARehearsalIsNoDeath(t *testing.T) {
	l := newLobbyWithSuspect(t)
	l.step(appended{}, "c: done")
	l.node("c.1").State = wire.NodeDown
	l.view.Left = []string{"c.1"}
	l.step(NodeLost{}, "d.1: rehearse b1", "append entry")
}

func TestALobbyThatResignsLeavesNoRehearsalOfItsOwnNode(t *testing.T) {
	l := newLobbyWithSuspect(t)
	l.step(appended{}, "c: done")
	l.view.Self = "c.1"
	l.step(Resign{}, "append entry")

	next := newLobby(t)
	next.step(loaded{epoch: 2, history: l.log}, "serve", "append checkpoint")
	if left := next.machine.registry.battles["b1"].Runaways; len(left) > 0 {
		t.Errorf("the next lobby holds %v against the battle", left)
	}
}

func TestAWaitForPlayersDoesNotCountAsRunning(t *testing.T) {
	l := newLobbyWithSuspect(t)
	l.step(appended{}, "c: done")
	b := l.machine.registry.battles["b1"]
	for _, holding := range []bool{true, false} {
		for range 4 {
			news := report("b1", "c.1", 2)
			news.Holding = holding
			l.machine.lifecycle.onBattleReport(news)
			l.machine.clock.ticks += 4
		}
		if isSuspect := b.QuickLosses > 0; isSuspect != holding {
			t.Errorf("with holding %v, %d quick losses are left", holding, b.QuickLosses)
		}
	}
}

func TestEvidenceIsStoredOnceAndExpires(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.step(&wire.Runaway{Battle: "b1", Node: "earlier.1"}, "append entry")
	l.step(appended{})
	l.step(&wire.Runaway{Battle: "b1", Node: "earlier.1"})
	l.elapsed = wire.RunawayExpiry
	l.step(&wire.Runaway{Battle: "b1", Node: "a.1"}, "append entry")
	l.node("a.1").State = wire.NodeDown
	l.step(NodeLost{}, "b.1: run b1")
}
