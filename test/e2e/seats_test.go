package e2e

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestAPlayerMayLeaveAPrivateBattleAndEnterItsOtherTeam(t *testing.T) {
	r := startRanked(t)
	c := r.arrive("")
	code := do(r, c, protocol.Open{}).Code
	first := await[protocol.Battle](r, c)
	testutil.Check(t, c.Leave())
	do(r, c, protocol.Enter{Code: code, Team: new(1)})
	if second := await[protocol.Battle](r, c); second.ID != first.ID || second.Team != 1 {
		t.Errorf("seated in team %d of %s", second.Team, second.ID)
	}
	r.drive(c)
}

func TestLeavingOutlastsTheLossOfTheLobby(t *testing.T) {
	r := startRanked(t)
	c := r.arrive("")
	r.create("", c)
	r.loseLobby()
	testutil.Check(t, c.Leave())
	r.untilNoSeatIsHeld()
}

func TestLeavingCancelsAPlayThatIsUnderWay(t *testing.T) {
	r := startRanked(t)
	c := r.arrive("")
	testutil.Check(t, c.Play("", ""))
	testutil.Check(t, c.Leave())
	do(r, c, protocol.Queue{}) // Only a free player can.
}

func TestOnePlayerCannotFillANodeWithAbandonedBattles(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{MaxBattles: 3})
	c := r.arrive("")
	for range 6 {
		do(r, c, protocol.Open{})
		await[protocol.Battle](r, c)
		testutil.Check(t, c.Leave())
		r.until("the one before has ended", func() bool { return r.counter("lobby", "lobby", "battles") == 1 })
	}
}

func TestANodeThatLosesItsLobbyAndIsDrainedLeavesItToAnother(t *testing.T) {
	r := startRanked(t)
	self := r.census().Node.ID
	other := r.worker()
	r.until("it has heard of the worker", func() bool {
		return slices.ContainsFunc(r.census().Peers, func(peer node.Info) bool { return peer.Name == other.Name })
	})
	r.loseLobby()
	testutil.Check(t, node.Drain(r.ctx, r.bus, self))
	other.play(other.arrive(""))
}
