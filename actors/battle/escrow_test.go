package battle

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

// withWithdrawal returns a battle whose one entrant has joined, and whose withdrawal is in a checkpoint that is not
// stored yet.
func withWithdrawal(t *testing.T) *transcript {
	t.Helper()
	tr := begin(t, withEntrants("raid", 1))
	tr.step(join(0, "a"))
	tr.store()
	for !slices.Contains(tr.step(tick{}), "append checkpoint") {
		if len(tr.transfers) > 0 {
			t.Fatal("an account was touched before the transfer was stored")
		}
	}
	return tr
}

func (tr *transcript) deliver(items sim.Amounts) {
	tr.on(transferMade{tr.transfers[len(tr.transfers)-1].Number, items})
	tr.run(tickLength)
}

func TestAWithdrawalIsRepeatedUntilTheWorldHasIt(t *testing.T) {
	first := withWithdrawal(t)
	first.onStored("makeTransfer")
	first.on(transferMade{first.transfers[0].Number, sim.Amounts{"medkit": 2}})

	second := first.takeOver("second.1", "first.1")
	second.onStored("makeTransfer")
	if second.transfers[0].Number != first.transfers[0].Number {
		t.Fatalf("the next owner makes %+v, after %+v", second.transfers, first.transfers)
	}
	second.step(second.rejoin(0, "a"))
	second.deliver(sim.Amounts{"medkit": 2})
	second.run(flushEvery)

	third := second.takeOver("third.1", "second.1")
	third.onStored()
	if got := third.machine.game.world.SeatBag(0).Count("medkit"); got != 2 {
		t.Errorf("the seat carries %d medkits", got)
	}
}

func TestAShortcutKnowsWhatTheSkippedTicksDelivered(t *testing.T) {
	first := withWithdrawal(t)
	first.machine.ShortcutWork = 1
	first.store()
	first.deliver(sim.Amounts{"medkit": 2})
	first.run(time.Second)
	if first.shortcut == nil {
		t.Fatal("no shortcut was stored")
	}
	second := first.takeOver("second.1", "first.1")
	second.onStored()
	if got := second.machine.game.world.SeatBag(0).Count("medkit"); got != 2 {
		t.Errorf("the seat carries %d medkits", got)
	}
}

func TestAShortcutNeverReplacesACheckpointOfItsTick(t *testing.T) {
	first := play(t, "open")
	first.machine.ShortcutWork = 1
	for first.shortcut == nil {
		first.run(tickLength)
	}
	first.step(pauseRequest{paused: true})
	first.store()
	if second := first.takeOver("second.1", "first.1"); second.machine.state != paused {
		t.Errorf("the battle is %v", second.machine.state)
	}
}

func TestABattleThatEndsFirstCancelsAWithdrawal(t *testing.T) {
	tr := withWithdrawal(t)
	tr.machine.end(tr.now, endedByNoShow, &work{})
	if due := tr.machine.closing.outcome.Transfers; len(due) != 1 || due[0].Kind != battles.CancelledWithdrawal {
		t.Errorf("the result has the transfers %+v", due)
	}
}

func TestNoRevivalGoesBackPastACancelledWithdrawal(t *testing.T) {
	tr := withWithdrawal(t)
	tr.store()
	before := tr.records[len(tr.records)-1]
	var w work
	recall(tr.now, lastState([]*fencedlog.Record{before}), &w)
	after := &fencedlog.Record{Kind: fencedlog.Checkpoint, Body: w.actions[0].(appendRecord).body}
	if err := checkNothingPassed(before, after); !errors.Is(err, errRewindsTransfers) {
		t.Errorf("got %v, although the items have gone back to the account", err)
	}
}

func TestAnEntrantWhoIsSettledBeforeJoiningGetsThatResult(t *testing.T) {
	run := withEntrants("raid", 2)
	run.Terms.Matched = true
	tr := begin(t, run)
	tr.step(join(0, "a"))
	for tr.machine.game.world.Tick() == 0 {
		tr.run(tickLength)
	}
	tr.machine.game.world.Settle(1, protocol.OutcomeLoss)
	tr.run(time.Second)

	i := slices.IndexFunc(tr.transfers, func(t battles.Transfer) bool { return t.Player == "p1" })
	if i < 0 || tr.transfers[i].Result == nil || !tr.transfers[i].Result.Players[0].Stranded {
		t.Fatalf("the transfers are %+v, want a result that costs no rating", tr.transfers)
	}
	if tr.machine.escrow.Settled[0].Stranded {
		t.Error("staying away would spare the player's team")
	}
	tr.step(transferMade{number: tr.transfers[i].Number})
	tr.on(join(1, "b"), "p1: Evicted")
}

func TestAPlayerWhoAsksToJoinWhileBeingPaidIsToldAfterwards(t *testing.T) {
	tr := begin(t, withEntrants("raid", 2))
	tr.step(join(0, "a"))
	for tr.machine.game.world.Tick() == 0 {
		tr.run(tickLength)
	}
	tr.machine.game.world.Settle(1, protocol.OutcomeLoss)
	tr.run(time.Second)
	tr.on(join(1, "b"))

	i := slices.IndexFunc(tr.transfers, func(t battles.Transfer) bool { return t.Player == "p1" })
	if got := tr.step(transferMade{number: tr.transfers[i].Number}); !slices.Contains(got, "p1: Evicted") {
		t.Errorf("once the result was paid, the battle did only this: %q", got)
	}
}

func TestANewOwnerOfAFinishedBattleSaysWhatWasKept(t *testing.T) {
	first := withWithdrawal(t)
	first.store()
	first.deliver(sim.Amounts{"medkit": 2})
	first.machine.game.queue(sim.Command{Seat: 1, Op: sim.Concede})
	first.step(tick{})
	first.unstored = first.unstored[:len(first.unstored)-1] // The result is lost.
	first.store()

	second := first.takeOver("second.1", "first.1")
	second.onStored()
	second.step(second.rejoin(0, "a"))
	second.step(tick{})
	if players := second.machine.closing.outcome.Players; len(players) != 1 || players[0].Kept["medkit"] != 2 {
		t.Errorf("the result has %+v", players)
	}
}

func TestStayingAwayIsNoWayToGetItemsAtStakeBack(t *testing.T) {
	tr := withWithdrawal(t)
	tr.machine.absence.emptyTimeout = time.Second
	tr.store()
	tr.deliver(sim.Amounts{"medkit": 2})
	tr.machine.roster.disconnect(0, &work{})
	tr.run(tr.machine.absence.grace + time.Second)
	for _, transfer := range slices.Concat(tr.transfers[1:], tr.machine.closing.outcome.Transfers) {
		if len(transfer.Items) > 0 {
			t.Errorf("the player gets %+v", transfer)
		}
	}
	if tr.machine.state != ending {
		t.Errorf("the battle is %v", tr.machine.state)
	}
}

func TestPaymentsThatWaitAreMerged(t *testing.T) {
	sum := economy.Season{SeasonID: economy.SeasonID{Board: "total"}}
	best := economy.Season{SeasonID: economy.SeasonID{Board: "record", Best: true}}
	var e escrow
	for _, amount := range []int64{1, 5, 3, 4} {
		e.add(battles.Transfer{
			Kind: battles.Payment, Player: "p0", Holder: 1, Currencies: sim.Amounts{"gold": amount},
			Scores: []economy.Score{{Season: sum, Value: amount}, {Season: best, Value: amount}},
		})
		e.number(time.Unix(1e9, 0))
	}
	if len(e.Due) != 2 || e.Due[0].Number == 0 || e.Due[0].Currencies["gold"] != 1 || e.Due[1].Number != 0 {
		t.Fatalf("the transfers are %+v, want one under way and one waiting", e.Due)
	}
	waiting := e.Due[1]
	wantScores := []economy.Score{{Season: sum, Value: 12}, {Season: best, Value: 5}}
	if !maps.Equal(waiting.Currencies, sim.Amounts{"gold": 12}) || !slices.Equal(waiting.Scores, wantScores) {
		t.Errorf("the waiting payment is %+v", waiting)
	}
}

func TestPaymentsWithEverNewReasonsDoNotPileUp(t *testing.T) {
	var e escrow
	for i := range 1000 {
		e.add(battles.Transfer{
			Kind: battles.Payment, Player: "p0", Holder: 1, Reason: fmt.Sprint("kill ", i),
			Currencies: sim.Amounts{"gold": 1},
		})
		e.number(time.Unix(1e9, 0))
	}
	var gold int64
	for _, transfer := range e.Due {
		gold += transfer.Currencies["gold"]
	}
	if len(e.Due) != 1+maxWaitingPayments || gold != 1000 {
		t.Errorf("%d transfers pay %d gold", len(e.Due), gold)
	}
}

func TestARenewedBattlePaysByItsNewRules(t *testing.T) {
	tr := begin(t, withEntrants("plaza", 0))
	files := fstest.MapFS{"empty.yaml": {Data: []byte(testGame)}}
	pushed := testutil.Must(sim.Load(sim.Game{Name: "empty", Components: components.Stock(), Files: files}, files))
	active := &rulestore.Version{Rules: pushed, Key: "pushed"}
	testutil.Check(t, tr.machine.game.renew(active, defaultRenewAt, tr.machine.log))
	if tr.machine.game.economy != active.Economy() {
		t.Error("it keeps its old economy")
	}
}
