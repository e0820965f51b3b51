package battle

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/sim"
)

var (
	pause  = pauseRequest{paused: true, replyTo: "operator"}
	resume = pauseRequest{paused: false, replyTo: "operator"}
)

// frames returns the lines with which both teams are lent a tick's frame.
func frames(tick int) []string {
	return []string{fmt.Sprint("team 0: frame ", tick), fmt.Sprint("team 1: frame ", tick)}
}

func TestANewBattleStartsOnceItsEntrantsHaveJoined(t *testing.T) {
	tr := spawn(t, withEntrants("duel", 2), "first.1")
	tr.on(join(0, "early"))
	tr.on(claimed{1}, "battle: Fenced")
	tr.on(&loadResult{version: testRules()}, lines(startsUp, "-> gathering")...)
	tr.on(foundNames{})
	tr.on(join(0, "a"), "p0: Joined", "team 0: Watch")
	tr.on(tick{})
	tr.on(join(1, "b"), "p1: Joined", "team 1: Watch")
	tr.on(tick{}, lines(frames(1), "-> running", "lobby: BattleReport", "news: Roster")...)
	tr.on(tick{}, frames(2)...)
	tr.on(tick{}, lines(frames(3), "append ticks")...)
}

func TestANewBattleDoesNotWaitLongForAnEntrant(t *testing.T) {
	tr := begin(t, withEntrants("open", 2))
	tr.run(startWaitTicks * tickLength)
	tr.want(gathering, 0)
	tr.on(tick{}, "-> running", "append ticks")
}

func TestABattleThatCannotClaimOrReadItsLogStops(t *testing.T) {
	tr := spawn(t, wire.RunBattle{}, "first.1")
	tr.on(&loadResult{unclaimed: errors.New("no")}, "markFinished", "stop", "lobby: RunDeclined", "-> stopped")

	tr = spawn(t, wire.RunBattle{}, "first.1")
	over := &loadResult{unclaimed: errBattleOver, previous: &fencedlog.Record{Kind: fencedlog.Quarantined}}
	tr.on(over, "markFinished", "stop", "lobby: Ended", "news: Ended", "-> stopped")

	tr = spawn(t, wire.RunBattle{}, "first.1")
	tr.on(&loadResult{err: fencedlog.ErrFenced}, "markFinished", "stop", "-> stopped")

	tr = spawn(t, wire.RunBattle{}, "first.1")
	tr.on(&loadResult{err: errors.New("corrupt")}, "fail")
}

func TestAQuarantineIsStoredBeforeItIsAnnounced(t *testing.T) {
	tr := spawn(t, wire.RunBattle{}, "first.1")
	tr.machine.Failure = &battles.Crash{Cause: "a panic"}
	tr.on(&loadResult{}, "stopVisions", "append quarantined", "-> quarantining")
	tr.on(everySecond{})
	tr.onStored("markFinished", "lobby: Ended", "news: Ended", "stop", "-> stopped")
}

func TestAFencedBattleStopsInSilence(t *testing.T) {
	tr := play(t, "open")
	tr.on(&wire.Fenced{Epoch: 1})
	tr.on(&wire.Fenced{Epoch: 2}, "markFinished", "stop", "-> stopped")
	tr.on(tick{})
}

func TestABattleIsSettledOnlyOnceItsResultIsStoredAndItsVisionsHaveStopped(t *testing.T) {
	tr := play(t, "open")
	tr.on(&wire.EndBattle{}, "append checkpoint", "append result", "stopVisions", "-> ending")
	tr.on(tick{})
	tr.on(Handover{ReplyTo: "operator"}, "operator: Done the battle is ending")
	tr.on(visionStopped{})
	tr.onStored()
	tr.on(visionStopped{}, "settle")

	// If the node dies now, the next owner only pays.
	next := tr.takeOver("second.1", "first.1")
	next.on(lastRecordStored{}, "markFinished", "lobby: Ended", "news: Ended", "stop", "-> stopped")
}

func TestABattleWhoseLastTickWasStoredWithoutItsResultEndsThere(t *testing.T) {
	tr := play(t, "duel")
	tr.step(&wire.Surrender{Seat: 0, Session: "a"})
	tr.on(tick{}, lines(frames(9), "lobby: BattleReport", "news: Roster",
		"append ticks", "append checkpoint", "append result", "stopVisions", "-> ending")...)
	tr.unstored = tr.unstored[:1]
	tr.store()

	next := tr.takeOver("second.1", "first.1")
	next.run((takeoverWaitTicks + 1) * tickLength)
	next.want(ending, 9)
}

func TestAHandoverReleasesTheLogBeforeItAsksTheNextOwner(t *testing.T) {
	tr := play(t, "open")
	tr.step(tick{})
	tr.on(Handover{To: "second.1", ReplyTo: "operator"},
		"append ticks", "append checkpoint", "stopVisions", "-> moving")
	tr.on(visionStopped{})
	tr.on(visionStopped{}, "append released")
	tr.onStored("markFinished", "second: RunBattle", "operator: Done", "stop", "-> stopped")

	next := tr.takeOver("second.1", "first.1")
	next.on(next.rejoin(0, "a"), "p0: Joined", "team 0: Watch")
	next.on(next.rejoin(1, "b"), "p1: Joined", "team 1: Watch")
	next.step(tick{})
	next.want(running, 10)
}

func TestABattleStallsWhileItsLogIsTooFarBehind(t *testing.T) {
	tr := play(t, "open")
	for tr.machine.progress.lag() < tr.machine.MaxLag {
		tr.step(tick{})
	}
	tr.on(tick{}, "append ticks", "news: PauseStatus storage", "-> stalled")
	tr.on(tick{})
	tr.on(pause, "operator: Done the battle's log cannot be written at the moment")
	tr.on(everySecond{}, "lobby: BattleReport", "news: PauseStatus storage", "news: Roster")
	tr.store()
	tr.step(tick{})
	tr.want(running, 72)
}

func TestInputAfterAGapIsRefusedAndAskedForAgain(t *testing.T) {
	tr := play(t, "open")
	tr.on(input(0, 1, 1))
	tr.on(input(0, 1, 3))
	tr.on(tick{}, lines(frames(9), "news: Rejoin")...)
	if _, applied, _ := tr.machine.game.world.Seat(0); applied != 1 {
		t.Errorf("input %d was applied", applied)
	}
}

func TestASessionWhoseLeavingWasLostStartsItsInputAfresh(t *testing.T) {
	tr := play(t, "open")
	tr.on(input(0, 1, 1))
	tr.on(input(0, 1, 2))
	tr.step(join(0, "a"))
	tr.on(input(0, 2, 1))
	tr.run(tickLength)
	if generation, applied, _ := tr.machine.game.world.Seat(0); generation != 2 || applied != 1 {
		t.Errorf("the world has input %d of generation %d", applied, generation)
	}
}

func TestAReplacedConnectionCannotRejoin(t *testing.T) {
	tr := play(t, "open")
	tr.on(join(0, "newer"), "p0: Joined", "team 0: Watch")
	tr.on(tr.rejoin(0, "a"), "p0: Evicted")
	tr.on(&wire.Disconnect{Seat: 0, Session: "a"})
	tr.on(&wire.Disconnect{Seat: 0, Session: "newer"}, "team 0: Unwatch")
}

func TestAnEntrantWhoStaysAwayForfeits(t *testing.T) {
	tr := play(t, "duel")
	tr.step(&wire.Disconnect{Seat: 0, Session: "a"})
	tr.run(time.Second)
	tr.want(running, 39)
	tr.run(3 * tickLength)
	if result := tr.machine.closing.outcome.Result; result == nil || result.Winner != 1 {
		t.Errorf("the battle is %v, with the result %+v", tr.machine.state, result)
	}
}

func TestAnEmptyPersistentBattleSleepsUntilSomebodyJoins(t *testing.T) {
	tr := begin(t, wire.RunBattle{Mode: "plaza"})
	tr.on(tick{}, "-> running", "suspendClock", "append ticks", "append checkpoint", "-> asleep")
	tr.on(join(0, "a"), "p0: Joined", "team 0: Watch", "resumeClock", "-> running")
}

func TestAGiftIsAnsweredOnceItsTickIsStored(t *testing.T) {
	tr := play(t, "open")
	tr.machine.gifts = pendingGifts{"operator"}
	tr.on(tick{}, lines(frames(9), "append ticks")...)
	tr.onStored("operator: Done")
}

func TestABigBattleStoresShortcutsAndNoMoreCheckpoints(t *testing.T) {
	tr := play(t, "open")
	tr.machine.ShortcutWork = 40 * tr.machine.game.world.Slots()
	var snapshots []string
	for ticks := 1; ticks <= 200; ticks++ {
		for _, line := range tr.step(tick{}) {
			if line == "storeShortcut" || line == "append checkpoint" {
				snapshots = append(snapshots, fmt.Sprint(ticks, " ", line))
			}
		}
		tr.store()
		tr.step(shortcutDone{})
	}
	want := []string{
		"40 storeShortcut", "80 storeShortcut", "120 storeShortcut", "157 append checkpoint", "197 storeShortcut",
	}
	if !slices.Equal(snapshots, want) {
		t.Errorf("it stored %q", snapshots)
	}
}

func TestAGiftIsAnsweredEvenIfNoTickAddsIt(t *testing.T) {
	tr := play(t, "open")
	tr.machine.gifts = pendingGifts{"operator"}
	tr.on(actorStopped{}, "operator: Done the battle moved or ended before its next tick, so nothing was added")
}

func TestAfterARestartABattleIsHeldUntilItsPlayersAreBack(t *testing.T) {
	tr := play(t, "duel").takeOver("first.2")
	tr.run(2 * time.Second) // This is twice the grace period.
	tr.on(join(0, "c"), "p0: Joined", "team 0: Watch", "p0: PauseStatus recovering", "team 0: frame 8")
	tr.on(everySecond{}, "lobby: BattleReport", "news: PauseStatus recovering", "news: Roster")
	tr.run(2 * time.Second)
	tr.want(holding, 8)
	tr.on(join(1, "d"), "lobby: BattleReport", "p1: Joined", "team 1: Watch", "-> gathering")
	tr.run(2 * time.Second)
	tr.want(running, 70)
}

func TestAHoldEndsAfterFiveSecondsAndANewcomerDoesNotEndIt(t *testing.T) {
	tr := play(t, "open").takeOver("first.2")
	tr.step(join(0, "c"))
	tr.step(join(2, "newcomer"))
	tr.run(maxHold)
	tr.want(holding, 8)
	tr.step(tick{})
	tr.want(running, 9)
}

func TestABattleThatIsResumedJustAfterARestartIsHeld(t *testing.T) {
	first := play(t, "open")
	first.step(pause)
	first.store()
	tr := first.takeOver("first.2")
	tr.on(resume, "lobby: BattleReport", "append checkpoint", "news: PauseStatus recovering", "-> holding")
}

func TestAFailoverIsNotHeld(t *testing.T) {
	// The node heard the last owner, so the cluster has lived on, even though no connection has.
	tr := play(t, "open").takeOver("second.1", "first.1")
	tr.step(join(0, "c"))
	tr.run((takeoverWaitTicks + 1) * tickLength)
	tr.want(running, 9)

	// The node is new, but a connection has outlived the last owner.
	tr = play(t, "open").takeOver("first.2")
	tr.on(tr.rejoin(0, "a"), "lobby: BattleReport", "p0: Joined", "team 0: Watch", "-> gathering")
	tr.run((takeoverWaitTicks + 1) * tickLength)
	tr.want(running, 9)
}

func TestAPausedBattleShowsItsPictureAfterAMove(t *testing.T) {
	first := play(t, "open")
	first.on(pause, "lobby: BattleReport", "append checkpoint", "news: PauseStatus operator", "-> paused")
	first.onStored("operator: Done")

	tr := first.takeOver("second.1", "first.1")
	tr.on(tick{})
	tr.on(tr.rejoin(0, "a"), "p0: Joined", "team 0: Watch", "p0: PauseStatus operator", "team 0: frame 8")
	tr.on(&wire.Spectate{Team: 1, Viewer: "p2"},
		"p2: Joined", "team 1: SpectatorKeyframe", "reply: Done", "team 1: frame 8")
	if tr.machine.game.world.Hash() != first.machine.game.world.Hash() {
		t.Error("the picture changed the world")
	}
}

func TestABattleThatIsPausedBeforeItsFirstTickRunsThatOne(t *testing.T) {
	tr := begin(t, withEntrants("open", 2))
	tr.step(pause)
	tr.on(join(0, "a"), "p0: Joined", "team 0: Watch", "p0: PauseStatus operator")
	tr.run(time.Second)
	tr.want(paused, 1)
	tr.on(join(1, "b"), "p1: Joined", "team 1: Watch", "p1: PauseStatus operator", "team 1: frame 1")
}

func TestRejoiningAPausedBattleQueuesNoMoreCommands(t *testing.T) {
	tr := play(t, "open")
	tr.step(pause)
	first := join(2, "first")
	first.Vehicle = "scout"
	tr.step(first)
	for i := range 100 {
		session := fmt.Sprint(i)
		tr.step(join(2, session))
		equip := join(2, session)
		equip.Loadout = []string{session}
		tr.step(equip)
		tr.step(join(0, session))
		tr.step(&wire.Disconnect{Seat: 0, Session: session, Permanent: true})
	}
	want := []sim.Command{
		{
			Seat: 2, Op: sim.Sit, Generation: 101, Holder: battles.HolderID("p2"), Player: "p2",
			Vehicle: "scout", Kit: []string{"99"},
		},
		{Seat: 0, Op: sim.Sit, Generation: 101, Holder: battles.HolderID("p0"), Player: "p0"},
		{Seat: 0, Op: sim.Stand, Generation: 101},
		{Seat: 0, Op: sim.Quit},
	}
	if got := tr.machine.game.commands; !reflect.DeepEqual(got, want) {
		t.Errorf("the queue is %+v", got)
	}
}

func TestInputDuringAPauseIsKeptWithItsSitAndBounded(t *testing.T) {
	tr := play(t, "open")
	tr.step(pause)
	for generation := uint32(2); generation < 1000; generation++ {
		tr.step(join(0, fmt.Sprint(generation)))
		tr.step(input(0, generation, 1))
	}
	queue := tr.machine.game.commands
	for i, c := range queue {
		if c.Op == sim.Act && (queue[i-1].Op != sim.Sit || queue[i-1].Generation != c.Generation) {
			t.Fatalf("%+v follows %+v", c, queue[i-1])
		}
	}
	if len(queue) != 2*maxInputsPerTick+1 {
		t.Errorf("%d commands are queued", len(queue))
	}
}

func TestATickAllocatesOnlyForTheLog(t *testing.T) {
	tr := play(t, "open")
	m := &tr.machine
	inputs := input(0, 1, 0)
	lent := new(frameLent)
	stored := new(ticksStored)
	var w work
	const ticks, flushes = 40, 10
	allocations := testing.AllocsPerRun(1, func() {
		for range ticks {
			inputs.List[0].PreviousSeq = inputs.List[0].Input.Seq
			inputs.List[0].Input.Seq++
			tr.now = tr.now.Add(tickLength)
			lent.due = tr.now
			for _, message := range [...]any{inputs, tick{}, lent} {
				w.reset()
				m.step(tr.now, message, &w)
			}
			if len(w.actions) > 0 {
				stored.last = m.game.world.Tick()
				m.step(tr.now, stored, &w)
			}
		}
	})
	// A flush allocates its action and its body.
	if allocations > 2*flushes {
		t.Errorf("%d ticks made %v allocations", ticks, allocations)
	}
}
