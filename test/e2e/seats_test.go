package e2e

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestAPlayerMayLeaveAPrivateBattleAndEnterItsOtherTeam(t *testing.T) {
	n := startQuickQueue(t)
	c := n.enterLobby("")
	code := do(n, c, protocol.Open{}).Code
	first := await[protocol.Battle](n, c)
	testutil.Check(t, c.Leave())
	do(n, c, protocol.Enter{Code: code, Team: new(1)})
	if second := await[protocol.Battle](n, c); second.ID != first.ID || second.Team != 1 {
		t.Errorf("seated in team %d of %s", second.Team, second.ID)
	}
	n.wantInputAcked(c)
}

func TestLeavingOutlastsTheLossOfTheLobby(t *testing.T) {
	n := startQuickQueue(t)
	c := n.enterLobby("")
	n.createBattle("", c)
	n.killLobby()
	testutil.Check(t, c.Leave())
	n.untilNoSeatIsHeld()
}

func TestLeavingCancelsAPlayThatIsUnderWay(t *testing.T) {
	n := startQuickQueue(t)
	c := n.enterLobby("")
	testutil.Check(t, c.Play("", ""))
	testutil.Check(t, c.Leave())
	do(n, c, protocol.Queue{}) // Only a free player can.
}

func TestOnePlayerCannotFillANodeWithAbandonedBattles(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{MaxBattles: 3})
	c := n.enterLobby("")
	for range 6 {
		do(n, c, protocol.Open{})
		await[protocol.Battle](n, c)
		testutil.Check(t, c.Leave())
		n.until("the one before has ended", func() bool { return n.actorCounter("lobby", "lobby", "battles") == 1 })
	}
}

func TestANodeThatLosesItsLobbyAndIsDrainedLeavesItToAnother(t *testing.T) {
	n := startQuickQueue(t)
	self := n.census().Node.ID
	other := n.addWorker()
	n.until("it has heard of the worker", func() bool {
		return slices.ContainsFunc(n.census().Peers, func(peer wire.NodeInfo) bool { return peer.Name == other.Name })
	})
	n.killLobby()
	testutil.Check(t, control.Drain(n.ctx, n.bus, self))
	other.play(other.enterLobby(""))
}
