package storage

import (
	"errors"
	"slices"
	"time"

	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/test/simulation/scheduler"
)

// A healthy cluster replicates and syncs a write in about this time.
const (
	shortestCommit = 200 * time.Microsecond
	longestCommit  = 2 * time.Millisecond
)

var (
	errIDInFlight = errors.New("a message with the same id is being stored")
	errNoMessage  = errors.New("no message found")
)

// A leader stands for whichever server leads a stream. It answers reads at once. It checks a write when
// that arrives, and applies and answers it once it is replicated, in the order of arrival.
type leader struct {
	storage *Storage
	spec    streams.Spec

	messages *messages
	lastSeq  uint64
	ids      map[string]storedID

	// proposals are the writes that are being replicated, oldest first.
	proposals []*proposal
	election  election
}

// A storedID remembers an append that had an ID. It outlasts a purge of the message.
type storedID struct {
	seq uint64
	at  time.Time
}

// A proposal is a write that the leader has accepted.
type proposal struct {
	// subject and id are those of an append.
	subject, id string
	due         time.Duration
	apply       func() reply
	respond     func(reply)
}

// A reply is the answer to any request.
type reply struct {
	seq      uint64
	messages []*streams.Message
	info     streams.Info
	err      error
}

func newLeader(storage *Storage, spec streams.Spec) *leader {
	return &leader{storage: storage, spec: spec, messages: newMessages(nil), ids: map[string]storedID{}}
}

func (l *leader) append(by *scheduler.Process, request Append, respond func(reply)) {
	if answer, accepted := l.check(request); !accepted {
		respond(answer)
		return
	}
	l.propose(&proposal{
		subject: request.Subject,
		id:      request.Condition.ID,
		apply:   func() reply { return reply{seq: l.store(by, request)} },
		respond: respond,
	})
}

// check decides whether an append is to be stored, in the order in which a clustered NATS server does.
func (l *leader) check(request Append) (answer reply, accepted bool) {
	if l.storage.Faults.Full {
		l.storage.Mishaps.Rejected++
		return reply{err: streams.FullError{}}, false
	}
	condition := request.Condition
	if condition.ID != "" {
		first, known := l.ids[condition.ID]
		if known && l.storage.scheduler.Now().Sub(first.at) < streams.DuplicateWindow {
			return reply{seq: first.seq}, false
		}
		if slices.ContainsFunc(l.proposals, func(p *proposal) bool { return p.id == condition.ID }) {
			return reply{err: errIDInFlight}, false
		}
	}
	if condition.Fenced {
		inFlight := slices.ContainsFunc(l.proposals, func(p *proposal) bool { return p.subject == request.Subject })
		if inFlight || l.messages.lastSeq(request.Subject) != condition.After {
			return reply{err: streams.ErrConflict}, false
		}
	}
	return reply{}, true
}

func (l *leader) store(by *scheduler.Process, request Append) (seq uint64) {
	l.lastSeq++
	now := l.storage.scheduler.Now()
	message := &streams.Message{Subject: request.Subject, Seq: l.lastSeq, Time: now, Data: request.Data}
	l.messages.add(message)
	if id := request.Condition.ID; id != "" {
		l.ids[id] = storedID{seq: message.Seq, at: now}
	}
	for _, watcher := range l.storage.watchers {
		watcher(Stored{Message: *message, Stream: l.spec, By: by})
	}
	return message.Seq
}

func (l *leader) purge(selection streams.Selection, respond func(reply)) {
	l.propose(&proposal{respond: respond, apply: func() reply {
		l.messages.purge(selection)
		return reply{}
	}})
}

func (l *leader) erase(seq uint64, respond func(reply)) {
	l.propose(&proposal{respond: respond, apply: func() reply {
		if !l.messages.remove(map[uint64]bool{seq: true}) {
			return reply{err: errNoMessage}
		}
		return reply{}
	}})
}

func (l *leader) propose(p *proposal) {
	s := l.storage.scheduler
	delay := s.Between(shortestCommit, longestCommit) + l.storage.slowness()
	p.due = s.Elapsed() + delay
	l.proposals = append(l.proposals, p)
	s.After(delay, l.commit)
}

// commit applies the proposals that are due, unless they must wait for an earlier one or an election.
func (l *leader) commit() {
	for !l.electing() && len(l.proposals) > 0 && l.proposals[0].due <= l.storage.scheduler.Elapsed() {
		next := l.proposals[0]
		l.proposals = l.proposals[1:]
		next.respond(next.apply())
	}
}

func (l *leader) info(from *messages, subjects string) streams.Info {
	info := streams.Info{Time: l.storage.scheduler.Now(), Bytes: from.bytes, Messages: map[string]uint64{}}
	for _, message := range from.list(subjects, streams.Start{}) {
		info.Messages[message.Subject]++
	}
	return info
}
