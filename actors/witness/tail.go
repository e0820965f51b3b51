package witness

import (
	"math"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

// A Tail is the ticks of one epoch of a battle that are not stored yet, and the messages that wait for
// them. A tick is safe once a witness or the log has it. No method blocks, and any goroutine may call them.
type Tail struct {
	sender     *Sender
	key        tailKey
	tickLength time.Duration
	state      tailState

	// steps has the commands of each tick after stored.
	stored uint32
	steps  [][]byte
	// firstUnsafe is the first tick that may not be shown yet, and addedAt says when each such tick ran.
	firstUnsafe uint32
	addedAt     []time.Time
	held        []heldMessage // in the order in which they were published
	heldBytes   int

	// named lists the witnesses of the last stored checkpoint, and proposed those of each later one.
	// usable has the witnesses that are in all of these lists.
	named    []string
	proposed [][]string
	usable   []witness

	nextDue    int64 // its key in Sender.expected, or 0
	retryAt    time.Time
	retryAfter time.Duration
	// racedTick is the last tick that went to all the witnesses, until one has confirmed it.
	racedTick uint32
	// isExcused is set once it has done without a witness, as Sender.SetOptional allows. That lasts until storage
	// has caught up, since only a checkpoint can name new ones.
	isExcused bool
}

// A tail starts as opening. Each stored checkpoint then makes it witnessed or alone. If the first
// checkpoint names no witness, it is alone without waiting for that.
type tailState uint8

const (
	// opening shows nothing, because a successor would still ask the last owner's witnesses.
	opening tailState = iota
	// witnessed shows a tick once it is safe.
	witnessed
	// alone shows every tick at once, so a crash can undo those that are not stored.
	alone
)

type witness struct {
	id        string
	confirmed uint32 // the last tick that it has
}

// Open returns the Tail of an epoch that starts at a tick. The battle must propose a checkpoint next.
func (s *Sender) Open(battle string, epoch, tick uint32, tickLength time.Duration) *Tail {
	t := &Tail{sender: s, key: tailKey{battle, epoch}, tickLength: tickLength, stored: tick}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tails[t.key] = t
	return t
}

// Close drops what is still held back.
func (t *Tail) Close() {
	s := t.sender
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.tails, t.key)
	s.stopExpecting(t)
	s.waiting = slices.DeleteFunc(s.waiting, func(other *Tail) bool { return other == t })
	t.held = nil
	t.countHeld(-t.heldBytes)
}

// Add takes the commands of the next tick, which has run and was due at a time. It keeps step.
func (t *Tail) Add(step []byte, due time.Time) {
	s := t.sender
	s.mu.Lock()
	defer s.mu.Unlock()
	t.steps = append(t.steps, step)
	if t.state == alone {
		t.firstUnsafe = t.last() + 1
		s.stopExpecting(t)
		return
	}
	now := s.runtime.Now()
	t.addedAt = append(t.addedAt, now)
	if t.isExcused {
		t.release(t.last())
	} else if t.unsafeTicks() == 1 {
		t.delayRetry(now)
		s.waiting = append(s.waiting, t)
		s.retry.set()
	}
	s.unsent = append(s.unsent, t)
	s.expect(t, due.Add(t.tickLength))
	s.sendIfGathered(due)
}

// A Backlog is what a Tail cannot show yet.
type Backlog struct {
	// Unshown is how much play has run that is not safe.
	Unshown time.Duration
	// Opening is set while nothing can be shown, because the epoch's first checkpoint is not stored.
	Opening bool
}

// Backlog returns the present backlog.
func (t *Tail) Backlog() Backlog {
	t.sender.mu.Lock()
	defer t.sender.mu.Unlock()
	return Backlog{Unshown: time.Duration(t.unsafeTicks()) * t.tickLength, Opening: t.state == opening}
}

// WitnessesToName returns those for the next checkpoint: the chosen ones and, until all of them are usable,
// those that are usable now. A new choice would otherwise leave none for as long as storage is down.
func (t *Tail) WitnessesToName(chosen []string) []string {
	t.sender.mu.Lock()
	defer t.sender.mu.Unlock()
	if !slices.ContainsFunc(chosen, func(id string) bool { return t.findUsable(id) == nil }) {
		return chosen
	}
	ids := slices.Clone(chosen)
	for _, w := range t.usable {
		if !slices.Contains(chosen, w.id) {
			ids = append(ids, w.id)
		}
	}
	return ids
}

// ProposeCheckpoint must be called before a checkpoint is appended, with the witnesses that it names. All
// the ticks so far must precede it in the log.
func (t *Tail) ProposeCheckpoint(witnesses []string) {
	t.sender.mu.Lock()
	defer t.sender.mu.Unlock()
	t.proposed = append(t.proposed, witnesses)
	t.updateUsable()
	if t.state == opening && len(t.proposed) == 1 && len(witnesses) == 0 {
		t.goAlone()
	}
}

// CheckpointStored must be called as each proposed checkpoint is stored.
func (t *Tail) CheckpointStored() {
	s := t.sender
	s.mu.Lock()
	defer s.mu.Unlock()
	t.named = t.proposed[0]
	t.proposed = slices.Delete(t.proposed, 0, 1)
	t.updateUsable()
	t.isExcused = t.isExcused && len(t.proposed) > 0
	if len(t.named) == 0 {
		t.goAlone()
	} else {
		t.state = witnessed
		t.release(t.stored)
	}
	s.pruneWaiting()
	if t.unsafeTicks() > 0 {
		s.unsent = append(s.unsent, t)
		s.gather.set()
	}
}

// TicksStored says that the log has all the ticks up to one.
func (t *Tail) TicksStored(through uint32) {
	s := t.sender
	s.mu.Lock()
	defer s.mu.Unlock()
	t.steps = slices.Delete(t.steps, 0, int(through-t.stored))
	t.stored = through
	if through >= t.firstUnsafe {
		t.release(through)
		s.pruneWaiting()
	}
}

func (t *Tail) goAlone() {
	t.state = alone
	t.release(t.last())
	t.sendHeld(math.MaxUint32) // A vision actor may have published a tick that is not added yet.
}

func (t *Tail) last() uint32 { return t.stored + uint32(len(t.steps)) }

func (t *Tail) unsafeTicks() int { return len(t.addedAt) }

func (t *Tail) updateUsable() {
	var usable []witness
	for _, id := range t.named {
		if slices.ContainsFunc(t.proposed, func(ids []string) bool { return !slices.Contains(ids, id) }) {
			continue
		}
		if known := t.findUsable(id); known != nil {
			usable = append(usable, *known)
		} else {
			usable = append(usable, witness{id: id})
		}
	}
	t.usable = usable
}

func (t *Tail) findUsable(id string) *witness {
	if i := slices.IndexFunc(t.usable, func(w witness) bool { return w.id == id }); i >= 0 {
		return &t.usable[i]
	}
	return nil
}

// firstChoice returns the witness to send a new tick to, or nil if none is usable.
func (t *Tail) firstChoice(preferred string) *witness {
	if w := t.findUsable(preferred); w != nil || len(t.usable) == 0 {
		return w
	}
	return &t.usable[0]
}

// unconfirmed returns the ticks that neither a witness nor the log is known to have, as far as they fit
// in one message, and their size.
func (t *Tail) unconfirmed(by *witness) (part wire.Tail, size int) {
	after := max(by.confirmed, t.stored)
	steps := t.steps[after-t.stored:]
	count := 0
	for count < len(steps) && size < maxMessageBytes {
		size += len(steps[count])
		count++
	}
	part = wire.Tail{Battle: t.key.battle, Epoch: t.key.epoch, Stored: t.stored, First: after + 1, Steps: steps[:count]}
	return part, size
}

// confirm takes a witness's answer, and reports whether the tail was waiting for it.
func (t *Tail) confirm(now time.Time, id string, through uint32) (helped bool) {
	w := t.findUsable(id)
	if w == nil || through > t.last() {
		return false
	}
	helped = t.unsafeTicks() > 0 && through > max(w.confirmed, t.stored)
	w.confirmed = through // It falls if the witness has forgotten the battle.
	if helped {
		t.delayRetry(now)
		t.release(through)
	}
	return helped
}

func (t *Tail) delayRetry(now time.Time) {
	t.retryAfter = retryAfter
	t.retryAt = now.Add(retryAfter)
}

// release makes the ticks up to one safe, and publishes what has waited for them.
func (t *Tail) release(through uint32) {
	if through < t.firstUnsafe {
		return
	}
	s := t.sender
	t.firstUnsafe = through + 1
	now := s.runtime.Now()
	released := len(t.addedAt) - int(t.last()-through)
	for _, at := range t.addedAt[:released] {
		s.metrics.HeldSeconds.Observe(now.Sub(at).Seconds())
	}
	t.addedAt = slices.Delete(t.addedAt, 0, released)
	t.sendHeld(through)
}
