package witness

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
)

const tickLength = 32 * time.Millisecond

// A transcript is the transport and the clock of a Sender, and records what that publishes.
type transcript struct {
	actors.Transport
	platform.Real

	t      *testing.T
	sender *Sender
	now    time.Time
	lines  []string
}

func newTranscript(t *testing.T, witnesses ...string) *transcript {
	tr := &transcript{t: t, now: time.Unix(1e9, 0)}
	tr.sender = NewSender("a", actors.NewBusOn(tr, zerolog.Nop()), tr, actors.NewMetrics(nil))
	view := &cluster.View{Self: "a", Nodes: []wire.Heartbeat{node("a", "")}}
	for _, id := range witnesses {
		view.Nodes = append(view.Nodes, node(id, ""))
	}
	tr.sender.SetView(view)
	return tr
}

func node(id, server string) wire.Heartbeat {
	return wire.Heartbeat{NodeInfo: wire.NodeInfo{ID: id, State: wire.NodeReady}, NATSServer: server, CanWitness: true}
}

type idleTimer struct{}

func (idleTimer) Stop() bool               { return true }
func (idleTimer) Reset(time.Duration) bool { return true }

func (tr *transcript) Now() time.Time                                 { return tr.now }
func (tr *transcript) AfterFunc(time.Duration, func()) platform.Timer { return idleTimer{} }
func (tr *transcript) Start(actors.Receiver)                          {}

func (tr *transcript) Send(subject, _ string, data *[]byte) error {
	switch m := testutil.Must(new(wire.Decoder).Decode(*data)).(type) {
	case *wire.Batch:
		tr.lines = append(tr.lines, fmt.Sprint("show ", m.Battle, m.Tick))
	case *wire.KeepTails:
		line := "to " + strings.TrimPrefix(subject, wire.WitnessSubject("")) + ":"
		for _, tail := range m.Tails {
			line += fmt.Sprintf(" %s%d-%d", tail.Battle, tail.First, end(&tail)-1)
		}
		tr.lines = append(tr.lines, line)
	}
	return nil
}

// open returns the tail of a battle whose first checkpoint, of tick 0, is stored.
func (tr *transcript) open(battle string) *Tail {
	tail := tr.sender.Open(battle, 1, 0, tickLength)
	tail.ProposeCheckpoint(tr.sender.Chosen())
	tail.CheckpointStored()
	return tail
}

// tick runs the next tick of some battles in one phase. As in a big battle, the batch comes first.
func (tr *transcript) tick(tails ...*Tail) {
	tr.now = tr.now.Add(tickLength)
	for _, tail := range tails {
		next := tail.last() + 1
		testutil.Check(tr.t, tail.Publish(next, "team", &wire.Batch{Battle: tail.key.battle, Tick: next}))
		tail.Add([]byte{0}, tr.now)
	}
}

func (tr *transcript) confirm(from string, through uint32, tails ...*Tail) {
	answer := &wire.TailsKept{From: from}
	for _, tail := range tails {
		answer.Tails = append(answer.Tails, wire.KeptTail{Battle: tail.key.battle, Epoch: 1, Through: through})
	}
	tr.sender.onKept(answer)
}

func (tr *transcript) retryIn(d time.Duration) {
	tr.now = tr.now.Add(d)
	tr.sender.onRetryTimeout()
}

func (tr *transcript) want(lines ...string) {
	tr.t.Helper()
	if !slices.Equal(tr.lines, lines) {
		tr.t.Fatalf("got %q, want %q", tr.lines, lines)
	}
	tr.lines = nil
}

func TestTheBattlesOfAPhaseShareOneMessage(t *testing.T) {
	tr := newTranscript(t, "b", "c")
	x, y := tr.open("x"), tr.open("y")
	tr.tick(x, y)
	tr.want("to b: x1-1", "to b: y1-1")
	tr.confirm("b", 1, x, y)
	tr.want("show x1", "show y1")

	tr.tick(x, y)
	tr.want("to b: x2-2 y2-2")
	tr.confirm("b", 2, x, y)
	tr.want("show x2", "show y2")

	// A battle that pauses delays the others once.
	tr.tick(x)
	tr.want()
	tr.sender.onGatherTimeout()
	tr.tick(x)
	tr.want("to b: x3-3", "to b: x3-4")
}

func TestTheSpareWitnessStandsInForASilentOne(t *testing.T) {
	tr := newTranscript(t, "b", "c")
	x := tr.open("x")
	tr.tick(x)
	tr.confirm("b", 1, x)
	tr.tick(x)
	tr.want("to b: x1-1", "show x1", "to b: x2-2")
	tr.retryIn(retryAfter)
	tr.want("to b: x2-2", "to c: x1-2")
	tr.retryIn(retryAfter)
	tr.want()
	tr.confirm("c", 2, x)
	tr.confirm("b", 2, x)
	tr.tick(x)
	tr.want("show x2", "to c: x3-3")
}

func TestASlowWitnessIsRacedAgainstTheSpare(t *testing.T) {
	tr := newTranscript(t, "b", "c")
	x, y := tr.open("x"), tr.open("y")
	tr.tick(x, y)
	tr.now = tr.now.Add(10 * time.Millisecond)
	tr.confirm("b", 1, x)
	tr.want("to b: x1-1", "to b: y1-1", "show x1")
	tr.tick(x)
	tr.want("to b: x2-2", "to c: x1-2")
	tr.confirm("c", 2, x)
	tr.confirm("b", 1, y) // This was under way, and does not undo the race.
	tr.tick(x)
	tr.want("show x2", "show y1", "to c: x3-3")
}

func TestAnOverloadedOrDistantWitnessComesLast(t *testing.T) {
	view := &cluster.View{Self: "a", Nodes: []wire.Heartbeat{
		node("a", "s1"), node("b", "s2"), node("c", "s3"), node("d", "s1"), node("e", "s2"),
	}}
	view.Nodes[1].Overloaded = true
	view.Nodes[2].RoundTripMicros = 20_000
	if got := choose(view); !slices.Equal(got, []string{"e", "d"}) {
		t.Errorf("got %q", got)
	}
}

func TestANodeHoldsBackOnlySoMuch(t *testing.T) {
	tr := newTranscript(t, "b")
	full, x := tr.open("full"), tr.open("x")
	full.countHeld(maxNodeHeldBytes)
	tr.tick(x)
	full.Close()
	tr.tick(x)
	tr.confirm("b", 2, x)
	tr.want("to b: x1-1", "to b: x1-2", "show x2")
	if tr.sender.heldBytes != 0 {
		t.Errorf("%d bytes still count", tr.sender.heldBytes)
	}
}

func TestTheLogStandsInForAllWitnesses(t *testing.T) {
	tr := newTranscript(t, "b")
	x := tr.open("x")
	tr.tick(x)
	tr.tick(x)
	tr.want("to b: x1-1", "to b: x1-2")
	x.TicksStored(1)
	tr.want("show x1")
	if got := x.Backlog(); got != (Backlog{Unshown: tickLength}) {
		t.Errorf("the backlog is %+v", got)
	}
	tr.tick(x)
	tr.want("to b: x2-3")
}

func TestOnlyAWitnessThatEveryCheckpointNamesCounts(t *testing.T) {
	tr := newTranscript(t, "b", "c")
	x := tr.open("x")
	x.ProposeCheckpoint([]string{"d", "c"})
	tr.tick(x)
	tr.want("to c: x1-1")
	tr.confirm("b", 1, x)
	tr.confirm("d", 1, x)
	tr.want()
	x.CheckpointStored()
	tr.confirm("d", 1, x)
	tr.want("show x1")
}

func TestAReplacedWitnessServesUntilItsSuccessorIsStored(t *testing.T) {
	tr := newTranscript(t, "b")
	x := tr.open("x")
	chosen := []string{"c", "d"}
	x.ProposeCheckpoint(x.WitnessesToName(chosen))
	tr.tick(x)
	tr.confirm("b", 1, x)
	tr.want("to b: x1-1", "show x1")
	x.CheckpointStored()
	if got := x.WitnessesToName(chosen); !slices.Equal(got, chosen) {
		t.Errorf("the next checkpoint names %q", got)
	}
}

func TestAnEpochShowsNothingBeforeItsFirstCheckpoint(t *testing.T) {
	tr := newTranscript(t, "b")
	x := tr.sender.Open("x", 1, 7, tickLength)
	x.ProposeCheckpoint(tr.sender.Chosen())
	testutil.Check(t, x.Publish(7, "team", &wire.Batch{Battle: "x", Tick: 7}))
	tr.tick(x)
	tr.want()
	x.CheckpointStored()
	tr.sender.onGatherTimeout()
	tr.want("show x7", "to b: x8-8")
}

func TestANodeIsAloneOnlyOnceItsLogSaysSo(t *testing.T) {
	tr := newTranscript(t, "b")
	x := tr.open("x")
	x.ProposeCheckpoint(nil)
	tr.tick(x)
	tr.want()
	x.CheckpointStored()
	tr.tick(x)
	tr.want("show x1", "show x2")
}

func TestALoneNodeHoldsNothingBack(t *testing.T) {
	tr := newTranscript(t)
	x := tr.sender.Open("x", 1, 0, tickLength)
	x.ProposeCheckpoint(tr.sender.Chosen())
	tr.tick(x)
	tr.want("show x1")
}

func TestAWitnessThatHasForgottenIsSentEverythingAgain(t *testing.T) {
	tr := newTranscript(t, "b")
	x := tr.open("x")
	tr.tick(x)
	tr.confirm("b", 1, x)
	tr.tick(x)
	tr.confirm("b", 0, x)
	tr.retryIn(retryAfter)
	tr.want("to b: x1-1", "show x1", "to b: x2-2", "to b: x1-2")
}

func TestWitnessesAreChosenByRiskAndThenInTurn(t *testing.T) {
	view := &cluster.View{Self: "c", Nodes: []wire.Heartbeat{
		node("a", "s2"), node("b", "s2"), node("c", "s1"), node("d", "s1"), node("e", "s3"),
	}}
	want := func(ids ...string) {
		t.Helper()
		if got := choose(view); !slices.Equal(got, ids) {
			t.Errorf("got %q, want %q", got, ids)
		}
	}
	want("e", "a")
	view.Nodes[3].Name = "s1"
	want("e", "d")
	view.Nodes[3].Name = "worker"
	view.Nodes[4].State = wire.NodeDraining
	want("a", "d") // Both a and b would fall silent with s2.
	view.Nodes[0].State = wire.NodeDown
	view.Nodes[1].CanWitness = false
	want("d", "e")
}

func steps(letters string) (steps [][]byte) {
	for _, letter := range letters {
		steps = append(steps, []byte{byte(letter)})
	}
	return steps
}

func TestAWitnessKeepsConsecutiveTicksForTheNextOwner(t *testing.T) {
	k := &keeper{tails: map[string]*keptTail{}}
	now := time.Unix(1e9, 0)
	keep := func(epoch, stored, first uint32, letters, want string) {
		t.Helper()
		sent := wire.Tail{Battle: "x", Epoch: epoch, Stored: stored, First: first, Steps: steps(letters)}
		if got := fmt.Sprint(k.keep(now, []wire.Tail{sent})); got != want {
			t.Fatalf("confirmed %s, want %s", got, want)
		}
	}
	handOver := func(epoch uint32, want string) {
		t.Helper()
		tail := k.handOver(now, &wire.TailQuery{Battle: "x", Epoch: epoch})
		if got := fmt.Sprintf("%d: %d %s", tail.Epoch, tail.First, slices.Concat(tail.Steps...)); got != want {
			t.Fatalf("handed over %q, want %q", got, want)
		}
	}
	keep(1, 10, 11, "ab", "[{x 1 12}]")
	keep(1, 10, 12, "bc", "[{x 1 13}]")
	keep(1, 11, 15, "e", "[{x 1 13}]")
	handOver(2, "1: 12 bc")
	keep(1, 11, 14, "d", "[]")
	handOver(3, "1: 12 bc")
	keep(2, 13, 14, "z", "[]")
	keep(3, 0, 1, "n", "[{x 3 1}]")
	keep(3, 40, 41, "m", "[{x 3 41}]")

	now = now.Add(forgetAfter)
	k.sweep(now)
	if len(k.tails) != 0 || k.bytes != 0 {
		t.Errorf("%d tails and %d bytes are left", len(k.tails), k.bytes)
	}
}

func TestAWitnessConfirmsNothingBeyondItsBounds(t *testing.T) {
	k := &keeper{tails: map[string]*keptTail{}}
	large := make([]byte, maxTailBytes*2/3)
	sent := []wire.Tail{{Battle: "x", Epoch: 1, First: 1, Steps: [][]byte{large, large, {0}}}}
	if got := k.keep(time.Time{}, sent); got[0].Through != 1 {
		t.Errorf("confirmed %v", got)
	}
	k.bytes = maxKeptBytes
	sent[0].Battle = "y"
	if got := k.keep(time.Time{}, sent); len(got) != 0 {
		t.Errorf("confirmed %v", got)
	}
}
