package witness

import (
	"bytes"
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

const (
	// forgetAfter is how long a tail waits for a new owner, and how long a replaced owner is refused.
	// An owner that is frozen for longer has no players left when it wakes.
	forgetAfter = 10 * time.Minute
	sweepEvery  = time.Minute

	// Beyond these bounds a witness confirms nothing, so the owner waits for its other witness or its log.
	maxKeptBytes = 256 << 20
	maxTailBytes = wire.MaxMessage / 2

	// These are about the memory that a tail and a step take beyond their commands.
	tailOverhead = 256
	stepOverhead = 32
)

// A keeper is a node's part as a witness of other nodes' battles. It never decodes a command.
type keeper struct {
	tails   map[string]*keptTail // by battle
	bytes   int
	sweptAt time.Time
}

// A keptTail has the ticks that follow stored in one epoch of a battle.
type keptTail struct {
	epoch  uint32
	stored uint32
	steps  [][]byte
	bytes  int
	// latestEpoch is the highest that has sent ticks or asked for them.
	latestEpoch uint32
	usedAt      time.Time
}

func (t *keptTail) last() uint32 { return t.stored + uint32(len(t.steps)) }

// keep takes the ticks that an owner has sent, and returns what it confirms.
func (k *keeper) keep(now time.Time, sent []wire.Tail) []wire.KeptTail {
	k.sweep(now)
	confirmed := make([]wire.KeptTail, 0, len(sent))
	for i := range sent {
		part := &sent[i]
		if k.tails[part.Battle] == nil && k.bytes >= maxKeptBytes {
			continue
		}
		tail := k.find(now, part.Battle)
		if part.Epoch < tail.latestEpoch {
			continue
		}
		k.bytes -= tail.bytes
		tail.add(part, min(maxTailBytes, maxKeptBytes-k.bytes))
		k.bytes += tail.bytes
		confirmed = append(confirmed, wire.KeptTail{Battle: part.Battle, Epoch: part.Epoch, Through: tail.last()})
	}
	return confirmed
}

// add drops what the log has, and appends what follows without a gap, for as long as it fits in limit.
func (t *keptTail) add(part *wire.Tail, limit int) {
	if part.Epoch > t.epoch {
		// An owner sends nothing until its first checkpoint is stored, and that includes the last owner's tail.
		*t = keptTail{epoch: part.Epoch, latestEpoch: part.Epoch, usedAt: t.usedAt}
	}
	if part.Stored > t.stored {
		dropped := min(int(part.Stored-t.stored), len(t.steps))
		for _, step := range t.steps[:dropped] {
			t.bytes -= len(step) + stepOverhead
		}
		t.steps = slices.Delete(t.steps, 0, dropped)
		t.stored = part.Stored
	}
	for i, step := range part.Steps {
		size := len(step) + stepOverhead
		if part.First+uint32(i) == t.last()+1 && t.bytes+size <= limit {
			t.steps = append(t.steps, bytes.Clone(step)) // The step itself would keep a whole message in memory.
			t.bytes += size
		}
	}
}

// handOver returns a battle's tail to its new owner, and refuses all earlier owners from then on. It
// keeps the tail, because the new owner may die before it has stored it.
func (k *keeper) handOver(now time.Time, query *wire.TailQuery) *wire.Tail {
	tail := k.find(now, query.Battle)
	tail.latestEpoch = max(tail.latestEpoch, query.Epoch)
	return &wire.Tail{
		Battle: query.Battle,
		Epoch:  tail.epoch,
		Stored: tail.stored,
		First:  tail.stored + 1,
		Steps:  tail.steps,
	}
}

func (k *keeper) find(now time.Time, battle string) *keptTail {
	tail := k.tails[battle]
	if tail == nil {
		tail = new(keptTail)
		k.tails[battle] = tail
		k.bytes += tailOverhead
	}
	tail.usedAt = now
	return tail
}

func (k *keeper) sweep(now time.Time) {
	if now.Sub(k.sweptAt) < sweepEvery {
		return
	}
	k.sweptAt = now
	maps.DeleteFunc(k.tails, func(_ string, tail *keptTail) bool {
		expired := now.Sub(tail.usedAt) >= forgetAfter
		if expired {
			k.bytes -= tail.bytes + tailOverhead
		}
		return expired
	})
}
