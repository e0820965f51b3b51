package cluster

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

// PingInterval is the time between two rounds of pings. It is a multiple of the 8 ms between the phases of
// battles' ticks, so that pings share their wake-ups.
const PingInterval = 48 * time.Millisecond

// workersWatched is how many workers each node pings. So the cluster's pings grow only in step with its
// size, and a worker is still watched if one of its watchers dies with it.
const workersWatched = 2

// A Watch counts in rounds and not in time, so that a watcher that was frozen blames nobody.
const (
	// frozenAfterRounds is the silence after which a worker that is still connected is lost.
	frozenAfterRounds = int(700 * time.Millisecond / PingInterval)
	// stallFactor gives a worker on a busy machine longer: this many times its worst recent stall.
	stallFactor = 3
	// stallMemoryRounds is how long a stall counts as recent.
	stallMemoryRounds = int(time.Minute / PingInterval)
	// reconnectRoundTrips is how many round trips to NATS a worker needs to connect again, with TLS.
	reconnectRoundTrips = 5
	// excuseAfterRounds is for how many rounds in a row the reference may be as silent as the worker.
	excuseAfterRounds = 5
)

// WorkersToWatch returns the workers that this node should ping: the next few after it, in the order of ids.
//
// A storage node is not among them, because its silence looks the same as a broken route (see stores.go).
// Builds that answer no pings are left to the timeout on heartbeats.
func (v *View) WorkersToWatch() (workers []wire.Heartbeat) {
	self := slices.IndexFunc(v.Nodes, func(n wire.Heartbeat) bool { return n.ID == v.Self })
	for i := 1; i < len(v.Nodes) && len(workers) < workersWatched; i++ {
		n := &v.Nodes[(self+i)%len(v.Nodes)]
		if n.AnswersPings && n.State != wire.NodeDown && n.NATSServer != "" && !n.IsStorageNode() {
			workers = append(workers, *n)
		}
	}
	return workers
}

// ReferenceOn returns the id of a node whose answer to a ping proves that a NATS server is reachable: this
// node if it uses that server, or else the storage node that the server is part of. It returns "" if there
// is no such node.
func (v *View) ReferenceOn(server string) (id string) {
	if v.Find(v.Self).NATSServer == server {
		return v.Self
	}
	for _, n := range v.Nodes {
		if n.Name == server && n.AnswersPings && n.State != wire.NodeDown {
			return n.ID
		}
	}
	return ""
}

// IsSettled reports whether this node has been connected for long enough to blame others for their silence.
func (v *View) IsSettled() bool { return v.BeatsListened >= graceBeats }

// A watchState is what a Watch believes of its worker.
//
//	excused ──▶ answering ──▶ silent ──▶ disconnected
//	                │                         ▲
//	                └─────────────────────────┘
//
// An answer leads from any state to answering. Trouble on the watcher's side, or on the way to the
// worker's server, leads from any state to excused.
type watchState uint8

const (
	// excused means that the worker's silence proves nothing until it has answered again.
	excused watchState = iota
	answering
	// silent means that a whole round has passed without an answer.
	silent
	// disconnected means that NATS has reported that nobody listens to the worker's pings.
	disconnected
)

// A Watch decides from pings whether one worker is lost.
//
// A ping also fails if the watcher, the worker's NATS server or the route between them is at fault. The
// worker is then alive, and will soon be connected again. So once a ping has failed, each round also pings a
// reference on the worker's server, and only rounds in which the reference answers count against the worker.
type Watch struct {
	// Worker is the worker's last heartbeat.
	Worker wire.Heartbeat

	state watchState
	// round is what has come back since the last round began.
	round struct{ answer, noResponder, reference bool }
	// failedRounds counts the rounds that have counted against the worker in its present state.
	failedRounds int
	// roundsWithoutReference counts the rounds in a row in which the reference has not answered.
	roundsWithoutReference int
	stalls                 stallMemory
}

// NextRound ends a round of pings, and reports whether the next one must ping the reference too.
func (w *Watch) NextRound() (pingReference bool) {
	w.stalls.endRound(w.state == silent && w.round.reference)
	switch {
	case w.state == answering && !w.round.answer:
		w.enter(silent)
	case w.isFailing() && w.round.reference:
		w.roundsWithoutReference = 0
	case w.isFailing():
		w.roundsWithoutReference++
		if w.roundsWithoutReference >= excuseAfterRounds {
			w.enter(excused)
		}
	}
	w.round.answer = false
	w.round.noResponder = false
	w.round.reference = false
	return w.isFailing()
}

// Excuse makes the worker's silence count for nothing until it has answered again.
func (w *Watch) Excuse() { w.enter(excused) }

// RecordReturn notes that the worker has just come back from counting as down. It was only slow, and may be so again.
func (w *Watch) RecordReturn() { w.stalls = stallMemory{worst: frozenAfterRounds} }

// RecordAnswer takes the worker's answer to a ping.
func (w *Watch) RecordAnswer() {
	w.round.answer = true
	w.stalls.endStall()
	w.enter(answering)
}

// RecordHeartbeat takes a heartbeat of the worker, which shows that it is alive even if its answers lag.
func (w *Watch) RecordHeartbeat(beat *wire.Heartbeat) {
	w.Worker = *beat
	w.failedRounds = 0
}

// RecordNoResponder takes NATS's report that nobody listens to the worker's pings.
func (w *Watch) RecordNoResponder() {
	switch w.state {
	case answering, silent:
		// This ping may have failed before the reference's did, so only later rounds count.
		w.enter(disconnected)
	case disconnected:
		if !w.round.noResponder && w.round.reference {
			w.failedRounds++
		}
		w.round.noResponder = true
	case excused:
	}
}

// RecordReference takes the reference's answer, or the report that it is disconnected too.
func (w *Watch) RecordReference(answered bool) {
	switch {
	case !w.isFailing() || w.round.reference:
	case !answered:
		w.enter(excused)
	default:
		w.round.reference = true
		if w.state == silent || w.round.noResponder {
			w.failedRounds++
		}
	}
}

// IsLost reports whether the worker has failed enough pings to count as down. One that has said that it is
// overloaded is expected to be slow, and is lost only if it is disconnected.
func (w *Watch) IsLost() bool {
	switch w.state {
	case silent:
		return !w.Worker.Overloaded && w.failedRounds >= max(frozenAfterRounds, stallFactor*w.stalls.worst)
	case disconnected:
		reconnection := reconnectRoundTrips * time.Duration(w.Worker.RoundTripMicros) * time.Microsecond
		return w.failedRounds > int(reconnection/PingInterval)
	}
	return false
}

func (w *Watch) isFailing() bool { return w.state == silent || w.state == disconnected }

func (w *Watch) enter(state watchState) {
	w.state = state
	w.failedRounds = 0
	w.roundsWithoutReference = 0
}

// A stallMemory remembers the longest silence that a worker has lately come back from. All are in rounds.
type stallMemory struct {
	current, worst, worstAge int
}

func (s *stallMemory) endRound(stalled bool) {
	if stalled {
		s.current++
	}
	s.worstAge++
	if s.worstAge >= stallMemoryRounds {
		s.worst /= 2
		s.worstAge = 0
	}
}

func (s *stallMemory) endStall() {
	if s.current >= s.worst {
		s.worst = s.current
		s.worstAge = 0
	}
	s.current = 0
}

// minRoundGap is a little under PingInterval, since timers are never exact.
const minRoundGap = PingInterval * 5 / 6

// A RoundPacer keeps a late round of pings from being followed at once by the next. A worker would otherwise fail
// both in the moment that it takes to reconnect. Its zero value is ready to use.
type RoundPacer struct{ last time.Time }

// Begin reports whether a round that is due may begin.
func (p *RoundPacer) Begin(now time.Time) bool {
	if now.Sub(p.last) < minRoundGap {
		return false
	}
	p.last = now
	return true
}
