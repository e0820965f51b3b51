package witness

import (
	"slices"
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
)

const (
	// gatherTimeout is how long a tick waits for the other battles of its phase, to share their message.
	gatherTimeout = time.Millisecond
	// retryAfter is how long a witness may take before the ticks go to all of them. Each further retry
	// takes twice as long, up to maxRetryAfter.
	retryAfter    = 24 * time.Millisecond
	maxRetryAfter = 8 * retryAfter
	// After an answer that took slowAnswer, the next ticks go to all the witnesses, to find the fastest. That
	// happens at most once in raceEvery.
	slowAnswer = 3 * time.Millisecond
	raceEvery  = time.Second
	// maxMessageBytes is about the most commands in one message. A long tail takes several round trips.
	maxMessageBytes = 256 << 10
)

// A Sender sends the ticks of all a node's battles to their witnesses. A message that crosses NATS alone
// costs ten times as much as one in a burst, so the battles of one tick phase share a message, and one
// answer releases all their batches. No method blocks, and any goroutine may call them.
type Sender struct {
	node    string
	bus     *actors.Bus
	runtime platform.Runtime
	metrics *actors.Metrics

	// mu also guards the Tails.
	mu sync.Mutex
	// witnesses are those that the next checkpoints will name. preferred is the one that ticks go to first.
	witnesses []string
	preferred string
	tails     map[tailKey]*Tail
	// isRaceDue is set once the preferred witness has been slow, and racedAt is when the last race began.
	isRaceDue bool
	racedAt   time.Time
	// areOptional is set while the battles may show ticks that no witness confirms.
	areOptional bool
	heldBytes   int // of all the tails

	// expected counts the battles that have yet to add a tick, by when it is due in Unix nanoseconds.
	expected map[int64]int
	// unsent lists the tails with a tick that waits for the rest of its phase, and waiting lists all
	// those with a tick that is not safe yet.
	unsent, waiting []*Tail
	gather, retry   alarm
	outgoing        []outgoingMessage
}

// A node may still have a battle's old actor while a new one runs.
type tailKey struct {
	battle string
	epoch  uint32
}

// An outgoingMessage collects the tails for one witness. Its buffers are reused.
type outgoingMessage struct {
	witness string
	subject string
	message wire.KeepTails
	bytes   int
}

// NewSender returns the Sender of the node with an id. It holds nothing back until SetView shows it a witness.
func NewSender(node string, bus *actors.Bus, runtime platform.Runtime, metrics *actors.Metrics) *Sender {
	s := &Sender{
		node:     node,
		bus:      bus,
		runtime:  runtime,
		metrics:  metrics,
		tails:    map[tailKey]*Tail{},
		expected: map[int64]int{},
	}
	s.gather = alarm{runtime: runtime, after: gatherTimeout, ring: s.onGatherTimeout}
	s.retry = alarm{runtime: runtime, after: retryAfter, ring: s.onRetryTimeout}
	return s
}

// Start makes a node a witness for others, and lets its Sender hear their answers, until the bus closes.
// It all runs on the bus's goroutine, since waking an actor would cost more than the work does.
func (s *Sender) Start() error {
	k := &keeper{tails: map[string]*keptTail{}}
	// Neither answer needs an error check, because the asker repeats what goes unanswered.
	_, err := s.bus.Serve(wire.WitnessSubject(s.node), func(message any, replyTo string) {
		switch m := message.(type) {
		case *wire.KeepTails:
			if confirmed := k.keep(s.runtime.Now(), m.Tails); len(confirmed) > 0 {
				_ = s.bus.Publish(wire.WitnessSubject(m.From), &wire.TailsKept{From: s.node, Tails: confirmed})
			}
		case *wire.TailQuery:
			_ = s.bus.Publish(replyTo, k.handOver(s.runtime.Now(), m))
		case *wire.TailsKept:
			s.onKept(m)
		}
	})
	return err
}

// SetView chooses the node's witnesses. Each battle adopts them with its next checkpoint.
func (s *Sender) SetView(view *cluster.View) {
	chosen := choose(view)
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.Equal(chosen, s.witnesses) {
		return
	}
	s.witnesses = chosen
	s.outgoing = nil
	if len(chosen) > 0 {
		s.preferred = chosen[0]
	}
}

// SetOptional says whether two nodes are known to be lost. A rewind cannot be ruled out then, and storage is
// down, so battles that reach no witness play on without one.
func (s *Sender) SetOptional(optional bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.areOptional = optional
}

// Chosen returns the ids of the witnesses that a checkpoint should name. The caller must not change them.
func (s *Sender) Chosen() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.witnesses
}

// expect moves a tail's entry in s.expected to the time of its next tick.
func (s *Sender) expect(t *Tail, due time.Time) {
	s.stopExpecting(t)
	t.nextDue = due.UnixNano()
	s.expected[t.nextDue]++
}

func (s *Sender) stopExpecting(t *Tail) {
	if s.expected[t.nextDue] > 1 {
		s.expected[t.nextDue]--
	} else {
		delete(s.expected, t.nextDue)
	}
	t.nextDue = 0
}

// sendIfGathered sends the unsent ticks if no other battle's tick is due at the same time.
func (s *Sender) sendIfGathered(due time.Time) {
	if s.expected[due.UnixNano()] == 0 {
		s.sendUnsent()
	} else if len(s.unsent) > 0 {
		s.gather.set()
	}
}

func (s *Sender) onGatherTimeout() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sendUnsent()
}

func (s *Sender) sendUnsent() {
	s.gather.clear()
	for _, t := range s.unsent {
		if s.isRaceDue {
			s.race(t)
		} else if w := t.firstChoice(s.preferred); w != nil {
			s.enqueue(t, w)
		}
	}
	s.isRaceDue = s.isRaceDue && len(s.unsent) == 0
	clear(s.unsent)
	s.unsent = s.unsent[:0]
	s.publishAll()
}

func (s *Sender) onRetryTimeout() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.retry.clear()
	now := s.runtime.Now()
	for _, t := range s.waiting {
		if now.Before(t.retryAt) {
			continue
		}
		t.retryAfter = min(2*t.retryAfter, maxRetryAfter)
		t.retryAt = now.Add(t.retryAfter)
		s.race(t)
		t.isExcused = t.state == witnessed && (t.isExcused || s.areOptional)
		if t.isExcused {
			t.release(t.last())
		}
	}
	s.publishAll()
	s.pruneWaiting()
}

// race sends a tail to all its witnesses. The one that answers first gets the next ticks.
func (s *Sender) race(t *Tail) {
	t.racedTick = t.last()
	for i := range t.usable {
		s.enqueue(t, &t.usable[i])
	}
}

// enqueue adds all the ticks that a witness has not confirmed to its next message. Since every message
// repeats them, a lost one needs no other handling.
func (s *Sender) enqueue(t *Tail, to *witness) {
	part, size := t.unconfirmed(to)
	if len(part.Steps) == 0 {
		return
	}
	out := s.messageFor(to.id)
	out.message.Tails = append(out.message.Tails, part)
	out.bytes += size
	if out.bytes >= maxMessageBytes {
		s.publish(out)
	}
}

func (s *Sender) messageFor(witness string) *outgoingMessage {
	i := slices.IndexFunc(s.outgoing, func(out outgoingMessage) bool { return out.witness == witness })
	if i < 0 {
		i = len(s.outgoing)
		s.outgoing = append(s.outgoing, outgoingMessage{
			witness: witness,
			subject: wire.WitnessSubject(witness),
			message: wire.KeepTails{From: s.node},
		})
	}
	return &s.outgoing[i]
}

func (s *Sender) publishAll() {
	for i := range s.outgoing {
		if out := &s.outgoing[i]; len(out.message.Tails) > 0 {
			s.publish(out)
		}
	}
}

func (s *Sender) publish(out *outgoingMessage) {
	_ = s.bus.Publish(out.subject, &out.message) // A retry makes up for a loss.
	clear(out.message.Tails)
	out.message.Tails = out.message.Tails[:0]
	out.bytes = 0
}

func (s *Sender) onKept(m *wire.TailsKept) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.runtime.Now()
	for _, kept := range m.Tails {
		t := s.tails[tailKey{kept.Battle, kept.Epoch}]
		if t == nil {
			continue
		}
		wasSlow := t.unsafeTicks() > 0 && now.Sub(t.addedAt[0]) > slowAnswer
		switch helped := t.confirm(now, m.From, kept.Through); {
		case !helped:
		case t.racedTick != 0 && kept.Through >= t.racedTick:
			t.racedTick = 0
			s.preferred = m.From
		case wasSlow && now.Sub(s.racedAt) >= raceEvery:
			s.isRaceDue = true
			s.racedAt = now
		}
	}
	s.pruneWaiting()
}

// pruneWaiting keeps the retry alarm set for just as long as a tail waits, so that it seldom rings.
func (s *Sender) pruneWaiting() {
	s.waiting = slices.DeleteFunc(s.waiting, func(t *Tail) bool { return t.unsafeTicks() == 0 })
	if len(s.waiting) > 0 {
		s.retry.set()
	} else {
		s.retry.clear()
	}
}
