package cluster

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

// The rounds of a transcript. Each says what comes back from the worker, and from the reference if it is pinged.
const (
	answers         = "a" // the worker answers
	frozen          = "f" // only the reference answers
	closed          = "c" // the worker has no responder, and the reference answers
	closedUnreached = "u" // the worker has no responder, and the reference is silent
	routeDown       = "r" // neither has a responder
	nothing         = "n" // both are silent
)

// lostInRound plays a transcript, and returns the number of the round in which the worker is lost, or 0.
func lostInRound(w *Watch, transcript string) int {
	for i, round := range strings.Split(transcript, "") {
		pingsReference := w.NextRound()
		switch round {
		case answers:
			w.RecordAnswer()
		case closed, closedUnreached, routeDown:
			w.RecordNoResponder()
		}
		if pingsReference && round != nothing && round != closedUnreached {
			w.RecordReference(round != routeDown)
		}
		if w.IsLost() {
			return i + 1
		}
	}
	return 0
}

func TestWhenAWatchedWorkerIsLost(t *testing.T) {
	times := strings.Repeat
	for name, c := range map[string]struct {
		worker     wire.Heartbeat
		transcript string
		want       int
	}{
		"killed":                 {transcript: answers + times(closed, 9), want: 3},
		"frozen":                 {transcript: answers + times(frozen, 40), want: 16},
		"frozen and then killed": {transcript: answers + times(frozen, 5) + times(closed, 9), want: 8},
		"reconnects at once":     {transcript: times(answers+closed, 9)},
		"stalls now and then":    {transcript: times(answers+times(frozen, 14), 9)},
		"has never answered":     {transcript: times(closed, 40)},
		"its route is rebuilt":   {transcript: answers + times(routeDown, 2) + times(closed, 40)},
		"its server restarts":    {transcript: answers + times(closedUnreached, 9) + times(closed, 40)},
		"NATS stalls":            {transcript: answers + times(nothing, 9) + times(frozen, 40)},
		"killed after an outage": {transcript: answers + times(nothing, 9) + answers + times(closed, 9), want: 13},
		"frozen on a busy machine": {
			transcript: answers + times(frozen, 9) + answers + times(frozen, 40), want: 11 + 1 + 3*8,
		},
		"slow and overloaded": {
			worker: wire.Heartbeat{NodeInfo: wire.NodeInfo{Overloaded: true}}, transcript: answers + times(frozen, 40),
		},
		"killed far away": {
			worker: wire.Heartbeat{RoundTripMicros: 30_000}, transcript: answers + times(closed, 9), want: 6,
		},
	} {
		if got := lostInRound(&Watch{Worker: c.worker}, c.transcript); got != c.want {
			t.Errorf("%s: lost in round %d, want %d", name, got, c.want)
		}
	}
}

func TestAWorkerWhoseHeartbeatsArriveIsNotLost(t *testing.T) {
	w := &Watch{}
	lostInRound(w, answers)
	for range 10 {
		if lostInRound(w, strings.Repeat(frozen, 6)) != 0 {
			t.Fatal("it is lost")
		}
		w.RecordHeartbeat(&wire.Heartbeat{})
	}
}

func TestAWorkerThatWasWronglySuspectedGetsLonger(t *testing.T) {
	w := &Watch{}
	w.RecordReturn()
	if round := lostInRound(w, answers+strings.Repeat(frozen, 30)); round != 0 {
		t.Errorf("it is lost in round %d", round)
	}
}

func TestEachNodeWatchesTheNextTwoWorkersThatAnswerPings(t *testing.T) {
	view := View{Self: "c.1"}
	for _, id := range []string{"a.1", "b.1", "c.1", "down.1", "old.1", "store.1", "z.1"} {
		beat := wire.Heartbeat{NodeInfo: node(id), NATSServer: "store", AnswersPings: id != "old.1"}
		if id == "down.1" {
			beat.State = wire.NodeDown
		}
		view.Nodes = append(view.Nodes, beat)
	}
	var watched []string
	for _, worker := range view.WorkersToWatch() {
		watched = append(watched, worker.ID)
	}
	if !slices.Equal(watched, []string{"z.1", "a.1"}) {
		t.Errorf("it watches %v", watched)
	}
}

func TestALostWorkerIsDownEverywhereUntilItsNextHeartbeat(t *testing.T) {
	watcher := newTestNode()
	other := newTestNode()
	for _, n := range []*testNode{watcher, other} {
		n.beat(20)
		n.RecordPeer(&wire.Heartbeat{NodeInfo: node("a.1"), Beat: 7})
	}
	if watcher.RecordFailedPings("a.1", watcher.reconnects+1) {
		t.Error("a watcher that has just reconnected blames the worker")
	}
	watcher.RecordFailedPings("a.1", watcher.reconnects)
	news := &wire.Heartbeat{Lost: watcher.Lost()}
	if !other.RecordLost(news) || !other.View().IsDead("a.1") || !watcher.View().IsDead("a.1") {
		t.Error("the worker is not down")
	}
	other.RecordPeer(&wire.Heartbeat{NodeInfo: node("a.1"), Beat: 8})
	if other.RecordLost(news) || other.View().IsDead("a.1") {
		t.Error("stale news counts")
	}
	watcher.beat(downAfterBeats)
	if lost := watcher.Lost(); len(lost) > 0 {
		t.Errorf("%v is repeated for ever", lost)
	}
}

func TestALateRoundOfPingsIsNotFollowedAtOnceByTheNext(t *testing.T) {
	var pacer RoundPacer
	var began []int64
	for _, millis := range []int64{0, 49, 96, 185, 192, 240} {
		if pacer.Begin(time.UnixMilli(millis)) {
			began = append(began, millis)
		}
	}
	if !slices.Equal(began, []int64{0, 49, 96, 185, 240}) {
		t.Errorf("rounds began at %v", began)
	}
}
