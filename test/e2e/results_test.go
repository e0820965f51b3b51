package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

// In this game of a studio's, a seat's clock counts every tick, whoever has the seat. Any player may end the battle,
// which team 0 then wins.
const clockRules = `
game: clocks
tick: 20ms
modes:
  open: {seats: 2, map: room, match: none, team: none, seat: seat}
  free: {seats: 2, map: room, match: none, team: none, seat: seat, absence: {leaving: free}, ranked: {}}
  timed: {seats: 4, map: room, match: timed, team: none, seat: seat}
  long: {seats: 4, map: room, match: long, team: none, seat: seat}
maps:
  room: {size: 128}
kinds:
  none: {}
  timed: {match: {time_limit: 6s, holder: 0}}
  long: {match: {time_limit: 10m}}
  seat: {visible: always, clock: {}}
economy:
  rewards:
    free: {win: 90, loss: 30}
    timed: {win: 120, least_time: 6s}
    long: {win: 120, least_time: 10m}
`

type (
	clockSpec  struct{}
	clockState struct{ ticks int32 }
)

func (s *clockState) Fields(f *sim.Fields) { f.Add("ticks", &s.ticks) }

func installClock(w *sim.World) {
	clocks := sim.TableOf[clockSpec, clockState](w)
	w.OnCommand("finish", func(int, []int32) { w.Finish(0) })
	w.On(sim.PhaseScore, func() {
		for row := range clocks.All() {
			row.State.ticks++
		}
	})
	w.OnResult(func(result *protocol.Result) {
		for row := range clocks.All() {
			result.Seats[w.Party(row.ID).Seat]["ticks"] = row.State.ticks
		}
	})
}

func clockGames(t *testing.T) []*sim.Rules {
	clock := sim.Define[clockSpec, clockState](sim.Definition{
		Name: "clock", Install: installClock,
		Commands: []protocol.Signal{{Name: "finish"}}, Statistics: []string{"ticks"},
	})
	files := fstest.MapFS{"clocks.yaml": {Data: []byte(clockRules)}}
	return []*sim.Rules{loadRules(t, sim.Game{
		Name:       "clocks",
		Components: append(components.Stock(), clock),
		Files:      files,
	})}
}

func startClocks(t *testing.T) *testNode {
	t.Parallel()
	return startNode(t, server.Config{Games: clockGames(t)})
}

func (n *testNode) finish(c *client.Client) {
	n.t.Helper()
	_, err := c.Command("finish")
	testutil.Check(n.t, err)
}

// resultFromAPI waits for a battle's result, and returns it as the HTTP API gives it.
func (n *testNode) resultFromAPI(battle string) map[string]any {
	n.t.Helper()
	n.awaitOutcome(battle)
	return n.backend(operator.ScopeReadResults).call(200, "results/"+battle, "")
}

// ticksOf returns the "ticks" statistic from a result's list of players, which must hold only c.
func (n *testNode) ticksOf(list any, c *client.Client) int {
	n.t.Helper()
	participants, _ := list.([]any)
	if len(participants) != 1 || participants[0].(map[string]any)["id"] != idOf(c) {
		n.t.Fatalf("want only %s in %v", idOf(c), list)
	}
	statistics, _ := participants[0].(map[string]any)["statistics"].(map[string]any)
	ticks, _ := statistics["ticks"].(float64)
	return int(ticks)
}

func TestLeavingAFreeModeCostsNoRating(t *testing.T) {
	n := startClocks(t)
	stays := n.enterLobby("Ann")
	goes := n.enterLobby("Bob")
	do(n, stays, protocol.Invite{Player: idOf(goes), Mode: "free"})
	do(n, goes, protocol.Accept{Player: idOf(stays)})
	battle := await[protocol.Battle](n, stays)
	await[protocol.Battle](n, goes)
	n.awaitRosterOf(stays, 2)
	testutil.Check(t, goes.Leave())
	n.awaitRosterOf(stays, 1)
	n.finish(stays)

	if reward := n.awaitReward(stays); reward.Amount == 0 || reward.Rated {
		t.Errorf("the player who stayed got %+v", reward)
	}
	history := do(n, goes, protocol.ListHistory{}).Battles
	if len(history) != 1 || history[0].Outcome != protocol.OutcomeLeft ||
		history[0].Rated || history[0].Rating != 1500 {
		t.Errorf("the player who left has the history %+v", history)
	}
	for _, p := range n.awaitOutcome(battle.ID).Players {
		if p.Forfeited || p.Left != (p.Player == idOf(goes)) {
			t.Errorf("the result has %+v", p)
		}
	}
}

func TestAResultHasWhatEachPersonDidAcrossARestart(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: clockGames(t)}
	n := startNode(t, config)
	first, battle := n.playWith(protocol.Play{Mode: "open"})
	n.untilTick(battle.ID, 50)
	testutil.Check(t, first.Leave())
	await[protocol.Ended](n, first)
	n.untilTick(battle.ID, n.battleInfo(battle.ID).Tick+50)
	n.Close()

	n = startNode(t, config)
	n.untilTick(battle.ID, 1)
	second := n.dial(client.Options{})
	testutil.Check(t, second.Play("", "open"))
	if seat := await[protocol.Battle](n, second); seat.ID != battle.ID || seat.Seat != battle.Seat {
		t.Fatalf("the second player is in %s, seat %d", seat.ID, seat.Seat)
	}
	n.finish(second)
	result := n.resultFromAPI(battle.ID)
	outcome := n.awaitOutcome(battle.ID)
	ofFirst := n.ticksOf(result["leavers"], first)
	ofSecond := n.ticksOf(result["players"], second)
	if ofFirst != int(outcome.Leavers[0].Played) || ofSecond != int(outcome.Players[0].Played) {
		t.Errorf("they have %d and %d ticks, in the outcome %+v", ofFirst, ofSecond, outcome)
	}
	if ofFirst == 0 || ofFirst+ofSecond > int(outcome.Tick)-25 || outcome.Result.Seats[0]["ticks"] != int32(ofSecond) {
		t.Errorf("they have %d and %d of %d ticks, and the seats %v",
			ofFirst, ofSecond, outcome.Tick, outcome.Result.Seats)
	}
}

func TestABattleStoppedForBeingEmptyKeepsItsStatistics(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Games: clockGames(t), EmptyTimeout: 2 * time.Second})
	entrant := n.enterLobby("")
	made := n.createMatch("free", entrant)
	await[protocol.Battle](n, entrant)
	quick, open := n.playWith(protocol.Play{Mode: "open"})
	for _, c := range []*client.Client{entrant, quick} {
		n.wantInputAcked(c)
		testutil.Check(t, c.Leave())
	}
	ofMade := n.resultFromAPI(made)
	ofOpen := n.resultFromAPI(open.ID)
	if n.ticksOf(ofMade["players"], entrant) == 0 || n.ticksOf(ofOpen["leavers"], quick) == 0 {
		t.Errorf("the results are %v and %v", ofMade, ofOpen)
	}
	if ofMade["reason"] != protocol.EndedStopped || ofMade["scores"] == nil || ofMade["winner"] != nil {
		t.Errorf("the result is %v", ofMade)
	}
}

func TestAWholeBattleOfTheLeastTimeIsPaid(t *testing.T) {
	n := startClocks(t)
	c, _ := n.playWith(protocol.Play{Mode: "timed"})
	_, err := c.SetControls(client.Controls{Keys: []string{"forward"}})
	testutil.Check(t, err)
	if reward := n.awaitReward(c); reward.Amount != 120 || reward.Unpaid != "" {
		t.Errorf("the reward is %+v", reward)
	}
}

func TestQuickPlayPassesOverABattleThatIsTooFarOn(t *testing.T) {
	n := startClocks(t)
	// The first is half over by then. The second has hardly begun, but has less time left than it pays for.
	for mode, tick := range map[string]uint32{"timed": 150, "long": 175} {
		c, battle := n.playWith(protocol.Play{Mode: mode})
		n.untilTick(battle.ID, tick)
		// A battle reports to the lobby every second, which is 50 ticks.
		n.readViews(c, func(v *client.View) bool { return v.Tick >= tick+75 })
		if _, next := n.playWith(protocol.Play{Mode: mode}); next.ID == battle.ID {
			t.Errorf("in %s a newcomer was seated after tick %d", mode, tick)
		}
	}
}

func TestAResultIsNotGivenToAPlayerWhoseSeatHadPassedOn(t *testing.T) {
	n := startClocks(t)
	gone, battle := n.playWith(protocol.Play{Mode: "open"})
	stays, _ := n.playWith(protocol.Play{Mode: "open"})
	testutil.Check(t, gone.Leave())
	n.until("the lobby has freed the seat", func() bool { return n.usage().seats == 1 })
	n.finish(stays)
	await[protocol.Ended](n, stays)
	n.until("the lobby knows of the end", func() bool { return n.usage().seats == 0 })

	for c, want := range map[*client.Client]string{gone: protocol.EndedLeft, stays: protocol.EndedFinished} {
		hello := fmt.Sprintf(`{"type":"hello","protocol":1,"token":%q,"battle":%q}`, c.Welcome().Token, battle.ID)
		heard := n.dialRaw(hello).readUntil(`{"type":"ended"`)
		if ended := heard[len(heard)-1]; !strings.Contains(ended, `"reason":"`+want) {
			t.Errorf("got %s, want %s", ended, want)
		}
	}
}

func TestWhoLeftJustBeforeAFailoverIsNotPaid(t *testing.T) {
	n := startClocks(t)
	gone, battle := n.playWith(protocol.Play{Mode: "open"})
	stays, _ := n.playWith(protocol.Play{Mode: "open"})
	n.wantInputAcked(gone)
	owner := n.addWorker("battle")
	n.migrate(battle.ID) // The checkpoint that this makes has both players.
	n.until("both are back", func() bool {
		nodes, err := control.Survey(n.ctx, n.bus, wire.NodeQuery{})
		testutil.Check(t, err)
		return slices.ContainsFunc(nodes, func(census *wire.NodeReport) bool {
			return len(census.Battles) == 1 && census.Battles[0].Epoch > battle.Epoch && census.Battles[0].Players == 2
		})
	})
	testutil.Check(t, gone.Leave())
	n.until("the leaving is stored", func() bool {
		_, ticks := n.loggedCommands(battle.ID)
		return slices.ContainsFunc(slices.Concat(ticks...), func(c sim.Command) bool { return c.Op == sim.Quit })
	})
	owner.conn.Close()
	n.finish(stays)

	n.awaitReward(stays)
	n.wantNoReward(gone)
	if leavers := n.awaitOutcome(battle.ID).Leavers; len(leavers) != 1 || leavers[0].Player != idOf(gone) {
		t.Errorf("the leavers are %+v", leavers)
	}
}
