package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// startMatch connects new players, starts a battle for them, and waits until they are in it.
func (n *testNode) startMatch(mode string, count int) (id string, entrants []*client.Client) {
	n.t.Helper()
	for range count {
		entrants = append(entrants, n.dial(client.Options{}))
	}
	id = n.createMatch(mode, entrants...)
	for _, c := range entrants {
		await[protocol.Battle](n, c)
	}
	return id, entrants
}

// wantResult waits for the battle to finish, and checks the winner and the seats that forfeited.
func (n *testNode) wantResult(c *client.Client, winner int, forfeited ...int) {
	n.t.Helper()
	ended := await[protocol.Ended](n, c)
	if ended.Reason != protocol.EndedFinished {
		n.t.Fatalf("got %+v", ended)
	}
	n.wantForfeits(ended.Result, winner, forfeited...)
}

func (n *testNode) wantForfeits(result *protocol.Result, winner int, forfeited ...int) {
	n.t.Helper()
	var marked []int
	for seat, stats := range result.Seats {
		if stats[protocol.Forfeited] == 1 {
			marked = append(marked, seat)
		}
	}
	if result.Winner != winner || !slices.Equal(marked, forfeited) {
		n.t.Errorf("team %d won and the seats %v forfeited, want %d and %v", result.Winner, marked, winner, forfeited)
	}
}

func TestWhoSurrendersADuelGetsItsResult(t *testing.T) {
	n := startYard(t)
	_, both := n.startMatch("patient", 2)
	testutil.Check(t, both[0].Surrender())
	n.wantResult(both[0], 1, 0)
	n.wantResult(both[1], 1, 0)
}

func TestATeamLosesWhenTheLastOfItsEntrantsHasGone(t *testing.T) {
	n := startYard(t)
	id, all := n.startMatch("patient", 3)
	testutil.Check(t, all[0].Surrender())
	if ended := await[protocol.Ended](n, all[0]); ended.Reason != protocol.EndedForfeited || ended.Result != nil {
		t.Errorf("got %+v", ended)
	}
	n.awaitOccupant(all[1], func(o protocol.Occupant) bool { return o.Seat == 0 && o.AtStake && o.Forfeited })
	if next := n.play(all[0]); next.ID == id {
		t.Error("the forfeited seat is still held")
	}
	n.wantInputAcked(all[2])
	testutil.Check(t, all[2].Leave())
	n.wantResult(all[1], 1, 0, 2)
}

func TestTheLastEntrantsForfeitEndsABattleAmongBots(t *testing.T) {
	n := startYard(t)
	_, alone := n.startMatch("melee", 1)
	testutil.Check(t, alone[0].Surrender())
	n.wantResult(alone[0], protocol.Draw, 0)
}

func TestWithNothingAtStakeASurrenderOnlyLeaves(t *testing.T) {
	n := startYard(t)
	_, casual := n.startMatch("casual", 2)
	quick := n.dial(client.Options{})
	n.play(quick)
	for _, c := range []*client.Client{casual[0], quick} {
		testutil.Check(t, c.Surrender())
		if ended := await[protocol.Ended](n, c); ended.Reason != protocol.EndedLeft {
			t.Errorf("got %+v", ended)
		}
	}
	n.wantInputAcked(casual[1])
	n.until("the lobby has freed both", func() bool { return n.usage().seats == 1 })
}

func TestAnEntrantWhoNeverComesForfeitsThoughNobodyIsThere(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Games: yard(t, yardRules), EmptyTimeout: 100 * time.Millisecond})
	gone := n.dial(client.Options{})
	gone.Close()
	n.until("its actor has gone too", func() bool { return n.engine.Count("player") == 0 })
	outcome := n.awaitOutcome(n.createMatch("hasty", gone))
	if outcome.Result == nil || outcome.Tick != hastyGrace+1 {
		t.Fatalf("the outcome is %+v", outcome)
	}
	n.wantForfeits(outcome.Result, 1, 0)
}

func TestAnEntrantWhoReturnsInTimePlaysOn(t *testing.T) {
	n := startYard(t)
	id, both := n.startMatch("hasty", 2)
	both[0].Close()
	n.awaitOccupant(both[1], func(o protocol.Occupant) bool { return o.Seat == 0 && o.Away })
	left := await[*client.View](n, both[1]).Tick
	back := n.dial(client.Options{Token: both[0].Welcome().Token})
	if seat := await[protocol.Battle](n, back); seat.ID != id {
		t.Fatalf("came back to %s", seat.ID)
	}
	n.until("the grace would have run out", func() bool { return n.battleInfo(id).Tick > left+hastyGrace+10 })
	testutil.Check(t, both[1].Leave())
	n.wantResult(back, 0, 1)
}

func TestTheGraceCountsOnlyTicksAndOutlivesTheNode(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yard(t, yardRules)}
	n := startNode(t, config)
	gone := n.dial(client.Options{})
	gone.Close()
	n.until("its actor has gone too", func() bool { return n.engine.Count("player") == 0 })
	id := n.createMatch("hasty", gone)
	n.until("some of the grace has passed", func() bool { return n.battleInfo(id).Tick > 20 })
	testutil.Check(t, control.Pause(n.ctx, n.bus, id, true))
	time.Sleep(hastyGrace * 20 * time.Millisecond)
	n.Close()

	n = startNode(t, config)
	n.until("the battle is back", func() bool { return n.battleInfo(id).State == "paused" })
	testutil.Check(t, control.Pause(n.ctx, n.bus, id, false))
	if outcome := n.awaitOutcome(id); outcome.Result == nil || outcome.Tick != hastyGrace+1 {
		t.Errorf("the outcome is %+v", outcome)
	}
}

func TestAForfeitOutlivesTheNode(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yard(t, yardRules)}
	n := startNode(t, config)
	id, all := n.startMatch("patient", 3)
	testutil.Check(t, all[0].Surrender())
	await[protocol.Ended](n, all[0])
	n.Close()

	n = startNode(t, config)
	last := n.dial(client.Options{Token: all[2].Welcome().Token})
	await[protocol.Battle](n, last)
	testutil.Check(t, last.Surrender())
	n.wantResult(last, 1, 0, 2)
	n.wantLogVerifies(id, config)
}

func TestAPrivateBattleWithoutBotsHasOnlyItsPlayersUnits(t *testing.T) {
	n := startYard(t)
	for bots, want := range map[string]int{"on": 2, "off": 1} {
		c := n.dial(client.Options{})
		do(n, c, protocol.Open{Parameters: parameters{"bots": bots}})
		n.drivenKind(c)
		own := slices.DeleteFunc(await[*client.View](n, c).Objects, func(o client.Object) bool {
			return o.Kind.Name != "jeep"
		})
		if len(own) != want {
			t.Errorf("with bots %s, a team of two seats has %d units", bots, len(own))
		}
	}
}

func TestAPersistentModeCanOnlyBePlayed(t *testing.T) {
	n := startYard(t)
	wantRequestError(n, n.dial(client.Options{}), protocol.Open{Mode: "plot"}, protocol.ErrorUnknownMode)
	err := lobby.Create(n.ctx, n.bus, wire.CreateBattle{ID: uuid.Must(uuid.NewV7()).String(), Mode: "plot"})
	if err == nil || !strings.Contains(err.Error(), "is persistent") {
		t.Errorf("creating one gave %v", err)
	}
}
