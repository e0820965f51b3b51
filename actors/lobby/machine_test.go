package lobby

import (
	"errors"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

func TestASeatIsToldOnlyOnceItIsStoredAndItsBattleRuns(t *testing.T) {
	l := newRunningLobby(t)
	l.step(&wire.Play{Player: "ann"}, "append checkpoint")
	l.step(&wire.Play{Player: "bob"})
	l.step(appended{}, "a.1: run b1", "append entry")
	l.step(report("b1", "a.1", 1))
	l.step(appended{}, "append entry")
	l.step(appended{}, "ann: seat 0 of b1", "bob: seat 1 of b1")
}

func TestAPlayerReturnsToTheirSeatWhileStorageIsDown(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.step(request{&wire.OpenBattle{Requester: requester("bob"), ID: "own", Code: "x"}, "gateway"}, "append entry")
	l.step(&wire.CheckIn{Player: "ann", Battle: "b1"}, "ann: seat 0 of b1")
}

func TestARepeatedPlayKeepsTheSeatThatItGaveInTheBattleJustLeft(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.step(&wire.Play{Player: "ann", LeftBattle: "b1"}, "ann: seat 0 of b1")
}

func TestADeadNodesBattleMovesWithoutWaitingForATickOrTheLog(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.node("a.1").State = wire.NodeDown
	l.step(NodeLost{}, "b.1: run b1", "append entry")
	l.step(report("b1", "b.1", 2))
	l.step(report("b1", "a.1", 1), "b1: fenced by epoch 2")
}

func TestADeadNodesBattlesAreSpreadByWhatTheyCost(t *testing.T) {
	l := newRunningLobby(t)
	for _, id := range []string{"light1", "light2", "light3", "big"} {
		l.listBattle(id, "a.1")
	}
	l.addNode("c.1")
	l.addNode("late.1")
	l.node("b.1").OtherCost = 50_000
	l.node("late.1").Overloaded = true
	dead := l.node("a.1")
	dead.State = wire.NodeDown
	dead.Cost = 700_000
	dead.HeavyBattles = map[string]int64{"big": 400_000}
	l.step(NodeLost{}, "c.1: run big", "b.1: run light1", "b.1: run light2", "b.1: run light3", "append checkpoint")
}

func TestANewLobbyKeepsTheSeatsAndMovesTheBattlesOfTheDead(t *testing.T) {
	old := newLobbyWithBattle(t)
	l := newLobby(t)
	l.node("a.1").State = wire.NodeDown
	l.step(&wire.CheckIn{Player: "ann"})
	l.step(loaded{epoch: 2, history: old.log}, "serve", "b.1: run b1", "append checkpoint")
	l.step(&wire.CheckIn{Player: "ann"}, "ann: seat 0 of b1")
}

func TestASilentBattleIsAskedForAgainButStaysOnItsLivingNode(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.tick(7)
	l.step(Tick{}, "a.1: run b1")
}

func TestABattleThatEveryNodeDeclinesIsTriedAgainEachSecond(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.step(&wire.RunDeclined{Battle: "b1", Node: "a.1", Cause: "no"}, "b.1: run b1", "append entry")
	l.step(&wire.RunDeclined{Battle: "b1", Node: "b.1", Cause: "no"})
	l.tick(3)
	if unplaced := l.machine.placer.unplaced; len(unplaced) != 1 || unplaced[0].Detail != "no" {
		t.Errorf("the unplaced battles are %+v", unplaced)
	}
	l.step(Tick{}, "a.1: run b1")
}

func TestANewBattleThatNoNodeTakesIsDropped(t *testing.T) {
	l := newRunningLobby(t)
	l.node("b.1").State = wire.NodeDraining
	l.step(&wire.Play{Player: "ann"}, "append checkpoint")
	l.step(appended{}, "a.1: run b1")
	l.step(&wire.RunDeclined{Battle: "b1", Node: "a.1", Cause: "no"}, "append entry")
	l.step(appended{}, "ann: rejected as unavailable", "ann: free")
}

func TestAnOlderNodeGetsANewBattleOnlyIfNoNewerOneHasRoom(t *testing.T) {
	l := newRunningLobby(t)
	l.node("a.1").Format = 1
	l.node("b.1").MaxBattles = 1
	l.step(&wire.Play{Player: "ann"}, "append checkpoint")
	l.step(appended{}, "b.1: run b1")
	l.step(&wire.Play{Player: "bob", Play: protocol.Play{Mode: "assault"}}, "append entry")
	l.step(appended{}, "a.1: run b2")
	l.step(&wire.Play{Player: "cat", Play: protocol.Play{Mode: "raid"}}, "cat: rejected as unavailable")
}

func TestAQuarantinedBattleWaitsForAnOperator(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.step(ended("b1", 2, true), "append entry")
	l.step(appended{}, "ann: b1 ended")
	l.tick(20)
	l.step(request{&wire.Revive{Battle: "b1"}, "operator"})
	l.step(Tick{}, "a.1: revive b1", "append entry")
	l.step(appended{})
	l.step(report("b1", "a.1", 3), "append entry")
	l.step(appended{}, "operator: done")
}

func TestABattleIsQuarantinedOnlyForTheDeathsThatItCaused(t *testing.T) {
	l := newRunningLobby(t)
	l.listBattle("guilty", "a.1")
	l.listBattle("innocent", "a.1")
	l.step(&wire.Runaway{Battle: "guilty", Node: "a.1"}, "append checkpoint")
	l.step(&wire.Runaway{Battle: "innocent", Node: "a.1"})
	l.step(&wire.Runaway{Battle: "innocent", Node: "a.1", Recovered: true})
	l.node("a.1").State = wire.NodeDown
	l.step(NodeLost{}, "b.1: run guilty", "b.1: run innocent")
	l.step(&wire.Runaway{Battle: "guilty", Node: "b.1"})
	l.step(&wire.Runaway{Battle: "innocent", Node: "b.1"})
	l.step(appended{}, "append entry")

	// The lobby dies with the second node.
	next := newLobby(t)
	next.addNode("c.1")
	next.node("a.1").State = wire.NodeDraining // It only seemed dead, and is still stuck in the step.
	next.node("b.1").State = wire.NodeDown
	next.step(loaded{epoch: 2, history: l.log},
		"serve", "c.1: quarantine guilty", "c.1: rehearse innocent", "append checkpoint")
}

func TestABattleThatLosesThreeNodesInQuickSuccessionWaitsForEvidence(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.addNode("c.1")
	l.addNode("d.1")
	l.addNode("e.1")
	l.node("a.1").State = wire.NodeDown
	l.step(NodeLost{}, "b.1: run b1", "append entry")
	l.step(report("b1", "b.1", 2))
	l.node("b.1").State = wire.NodeDown
	l.step(NodeLost{}, "c.1: rehearse b1")
	l.node("c.1").State = wire.NodeDown // It may have died with b.1, so it does not count.
	l.step(NodeLost{}, "d.1: rehearse b1")
	l.step(&wire.RunAccepted{Battle: "b1", Node: "d.1"})
	l.node("d.1").State = wire.NodeDown
	l.step(NodeLost{})
	l.tick(19)
	l.step(Tick{}, "e.1: rehearse b1")
}

func TestAnOperatorHearsOfAnEndOnceItIsStored(t *testing.T) {
	l := newLobbyWithBattle(t)
	l.step(request{&wire.EndBattle{Battle: "b1"}, "operator"}, "b1: end", "append entry")
	l.step(appended{})
	l.step(ended("b1", 1, false), "append entry")
	l.step(appended{}, "ann: b1 ended", "operator: done")
}

func TestAnUnlistedBattleIsEndedOnlyOnceItsListingIsStored(t *testing.T) {
	l := newRunningLobby(t)
	l.step(report("stray", "a.1", 1), "append checkpoint")
	l.step(appended{}, "stray: end")
}

func TestAFullDiskRejectsPlay(t *testing.T) {
	l := newRunningLobby(t)
	l.storageFull = true
	l.step(&wire.Play{Player: "ann"}, "ann: rejected as unavailable")
}

func TestAResigningLobbyStoresItsChangesAndThenReleasesTheLog(t *testing.T) {
	l := newRunningLobby(t)
	l.step(&wire.Play{Player: "ann"}, "append checkpoint")
	l.step(&wire.Play{Player: "bob"})
	l.step(Resign{})
	l.step(&wire.Play{Player: "cat"})
	l.step(appended{}, "a.1: run b1", "append entry")
	l.step(appended{}, "append released")
	l.step(Resign{})
	l.step(appended{}, "stop")
}

func TestAFencedLobbySaysNothingMore(t *testing.T) {
	l := newRunningLobby(t)
	l.step(&wire.Play{Player: "ann"}, "append checkpoint")
	l.step(appended{err: fencedlog.ErrFenced}, "stop")
	l.step(&wire.CheckIn{Player: "bob"})
}

func TestALobbyThatDoesNotGetItsLogStops(t *testing.T) {
	newLobby(t).step(loaded{err: cluster.OwnedError("b.1")}, "stop")
	newLobby(t).step(loaded{err: errors.New("damaged")}, "fail: damaged")
	newLobby(t).step(Resign{}, "stop")
}

func TestTheTimeForWhichABattleIsHeldIsNobodysAbsence(t *testing.T) {
	l := newLobbyWithBattle(t)
	keepsSeatFor := func(d time.Duration, holding bool) bool {
		empty := &wire.BattleReport{Battle: "b1", Node: "a.1", Epoch: 1, Holding: holding}
		for range d / cluster.HeartbeatInterval {
			var w work
			l.machine.step(time.Unix(1e9, 0), Tick{}, &w)
			l.machine.step(time.Unix(1e9, 0), empty, &w)
		}
		_, seated := l.machine.registry.social.SeatOf("ann")
		return seated
	}
	if !keepsSeatFor(5*time.Second, true) || !keepsSeatFor(59*time.Second, false) {
		t.Error("the seat was freed before its minute had passed")
	}
	if keepsSeatFor(2*time.Second, false) {
		t.Error("the seat was kept for longer than its minute")
	}
}
