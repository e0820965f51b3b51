package storage

import (
	"time"

	"github.com/fogline/fogline/persistence/streams"
)

// formerLeaderLingers is how long after an election the former leader may still answer reads.
const formerLeaderLingers = 500 * time.Millisecond

const errNoLeader = streams.TransientError("no responders available for request")

// An election is a stream's latest change of leader.
type election struct {
	ends time.Duration
	// silent is set if the former leader vanished with its connections open, so that requests time out
	// instead of failing at once.
	silent bool
	// former is what the former leader held.
	former *messages
}

// Elect leaves a stream without a leader for a time. Of the writes that were being replicated, the older
// ones may be stored when the election ends, and the others are lost. None of them is answered.
func (s *Storage) Elect(spec streams.Spec, lasts time.Duration) {
	l := s.leaders[spec]
	l.election = election{
		ends:   max(l.election.ends, s.scheduler.Elapsed()+lasts),
		silent: s.scheduler.Chance(0.5),
		former: newMessages(l.messages.all),
	}
	s.Mishaps.Interrupted += len(l.proposals)
	l.proposals = l.proposals[:s.scheduler.Rand.IntN(len(l.proposals)+1)]
	for _, survivor := range l.proposals {
		survivor.due = 0
		survivor.respond = func(reply) {}
	}
	s.scheduler.After(lasts, l.commit)
}

func (l *leader) electing() bool { return l.storage.scheduler.Elapsed() < l.election.ends }

// receive lets the leader handle a request that has arrived, if there is a leader.
func (l *leader) receive(handle handler, respond func(reply)) {
	if !l.electing() {
		l.commit() // A new leader applies what it has inherited before it takes requests.
		handle(respond)
		return
	}
	l.storage.Mishaps.Leaderless++
	if !l.election.silent {
		respond(reply{err: errNoLeader})
	}
}

// readable returns the messages from which a read is answered.
func (l *leader) readable() *messages {
	s := l.storage.scheduler
	lingers := l.election.former != nil && s.Elapsed() < l.election.ends+formerLeaderLingers
	if lingers && s.Chance(l.storage.Faults.StaleReads) {
		l.storage.Mishaps.Stale++
		return l.election.former
	}
	return l.messages
}
