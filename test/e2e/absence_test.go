package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// contest starts a battle for new players, and waits until they are in it.
func (r *rig) contest(mode string, count int) (id string, entrants []*client.Client) {
	r.t.Helper()
	for range count {
		entrants = append(entrants, r.dial(client.Options{}))
	}
	id = r.match(mode, entrants...)
	for _, c := range entrants {
		await[protocol.Battle](r, c)
	}
	return id, entrants
}

// wantResult waits for the end, and wants a winner and the seats that forfeited.
func (r *rig) wantResult(c *client.Client, winner int, forfeited ...int) {
	r.t.Helper()
	ended := await[protocol.Ended](r, c)
	if ended.Reason != protocol.EndedFinished {
		r.t.Fatalf("got %+v", ended)
	}
	r.wantForfeits(ended.Result, winner, forfeited...)
}

func (r *rig) wantForfeits(result *protocol.Result, winner int, forfeited ...int) {
	r.t.Helper()
	var marked []int
	for seat, stats := range result.Seats {
		if stats[protocol.Forfeited] == 1 {
			marked = append(marked, seat)
		}
	}
	if result.Winner != winner || !slices.Equal(marked, forfeited) {
		r.t.Errorf("team %d won and the seats %v forfeited, want %d and %v", result.Winner, marked, winner, forfeited)
	}
}

func TestWhoSurrendersADuelGetsItsResult(t *testing.T) {
	r := startYard(t)
	_, both := r.contest("patient", 2)
	testutil.Check(t, both[0].Surrender())
	r.wantResult(both[0], 1, 0)
	r.wantResult(both[1], 1, 0)
}

func TestATeamLosesWhenTheLastOfItsEntrantsHasGone(t *testing.T) {
	r := startYard(t)
	id, all := r.contest("patient", 3)
	testutil.Check(t, all[0].Surrender())
	if ended := await[protocol.Ended](r, all[0]); ended.Reason != protocol.EndedForfeited || ended.Result != nil {
		t.Errorf("got %+v", ended)
	}
	r.awaitOccupant(all[1], func(o protocol.Occupant) bool { return o.Seat == 0 && o.AtStake && o.Forfeited })
	if next := r.play(all[0]); next.ID == id {
		t.Error("the forfeited seat is still held")
	}
	r.drive(all[2])
	testutil.Check(t, all[2].Leave())
	r.wantResult(all[1], 1, 0, 2)
}

func TestTheLastEntrantsForfeitEndsABattleAmongBots(t *testing.T) {
	r := startYard(t)
	_, alone := r.contest("melee", 1)
	testutil.Check(t, alone[0].Surrender())
	r.wantResult(alone[0], protocol.Draw, 0)
}

func TestWithNothingAtStakeASurrenderOnlyLeaves(t *testing.T) {
	r := startYard(t)
	_, casual := r.contest("casual", 2)
	quick := r.dial(client.Options{})
	r.play(quick)
	for _, c := range []*client.Client{casual[0], quick} {
		testutil.Check(t, c.Surrender())
		if ended := await[protocol.Ended](r, c); ended.Reason != protocol.EndedLeft {
			t.Errorf("got %+v", ended)
		}
	}
	r.drive(casual[1])
	r.until("the lobby has freed both", func() bool { return r.holdings().seats == 1 })
}

func TestAnEntrantWhoNeverComesForfeitsThoughNobodyIsThere(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{Games: yard(t, yardRules), EmptyTimeout: 100 * time.Millisecond})
	gone := r.dial(client.Options{})
	gone.Close()
	r.until("its actor has gone too", func() bool { return r.engine.Count("player") == 0 })
	outcome := r.outcome(r.match("hasty", gone))
	if outcome.Result == nil || outcome.Tick != hastyGrace+1 {
		t.Fatalf("the outcome is %+v", outcome)
	}
	r.wantForfeits(outcome.Result, 1, 0)
}

func TestAnEntrantWhoReturnsInTimePlaysOn(t *testing.T) {
	r := startYard(t)
	id, both := r.contest("hasty", 2)
	both[0].Close()
	r.awaitOccupant(both[1], func(o protocol.Occupant) bool { return o.Seat == 0 && o.Away })
	left := await[*client.View](r, both[1]).Tick
	back := r.dial(client.Options{Token: both[0].Welcome().Token})
	if seat := await[protocol.Battle](r, back); seat.ID != id {
		t.Fatalf("came back to %s", seat.ID)
	}
	r.until("the grace would have run out", func() bool { return r.info(id).Tick > left+hastyGrace+10 })
	testutil.Check(t, both[1].Leave())
	r.wantResult(back, 0, 1)
}

func TestTheGraceCountsOnlyTicksAndOutlivesTheNode(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yard(t, yardRules)}
	r := start(t, config)
	gone := r.dial(client.Options{})
	gone.Close()
	r.until("its actor has gone too", func() bool { return r.engine.Count("player") == 0 })
	id := r.match("hasty", gone)
	r.until("some of the grace has passed", func() bool { return r.info(id).Tick > 20 })
	testutil.Check(t, node.Pause(r.ctx, r.bus, id, true))
	time.Sleep(hastyGrace * 20 * time.Millisecond)
	r.Close()

	r = start(t, config)
	r.until("the battle is back", func() bool { return r.info(id).State == "paused" })
	testutil.Check(t, node.Pause(r.ctx, r.bus, id, false))
	if outcome := r.outcome(id); outcome.Result == nil || outcome.Tick != hastyGrace+1 {
		t.Errorf("the outcome is %+v", outcome)
	}
}

func TestAForfeitOutlivesTheNode(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yard(t, yardRules)}
	r := start(t, config)
	id, all := r.contest("patient", 3)
	testutil.Check(t, all[0].Surrender())
	await[protocol.Ended](r, all[0])
	r.Close()

	r = start(t, config)
	last := r.dial(client.Options{Token: all[2].Welcome().Token})
	await[protocol.Battle](r, last)
	testutil.Check(t, last.Surrender())
	r.wantResult(last, 1, 0, 2)
	r.wantSoundLog(id, config)
}

func TestAPrivateBattleWithoutBotsHasOnlyItsPlayersUnits(t *testing.T) {
	r := startYard(t)
	for bots, want := range map[string]int{"on": 2, "off": 1} {
		c := r.dial(client.Options{})
		do(r, c, protocol.Open{Parameters: parameters{"bots": bots}})
		r.driven(c)
		own := slices.DeleteFunc(await[*client.View](r, c).Objects, func(o client.Object) bool { return o.Kind.Name != "jeep" })
		if len(own) != want {
			t.Errorf("with bots %s, a team of two seats has %d units", bots, len(own))
		}
	}
}

func TestAPersistentModeCanOnlyBePlayed(t *testing.T) {
	r := startYard(t)
	refuse(r, r.dial(client.Options{}), protocol.Open{Mode: "plot"}, protocol.ErrorUnknownMode)
	err := lobby.Create(r.ctx, r.bus, lobby.Battle{ID: uuid.Must(uuid.NewV7()).String(), Mode: "plot"})
	if err == nil || !strings.Contains(err.Error(), "is persistent") {
		t.Errorf("creating one gave %v", err)
	}
}
