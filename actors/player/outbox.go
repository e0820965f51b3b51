package player

import (
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
)

// bursts come just ahead of the phases in which battles tick.
var bursts = actors.Schedule{Every: actors.PhaseGap, Phase: -2 * time.Millisecond}

// ReadRhythm is when sockets are best read: just ahead of a burst.
var ReadRhythm = actors.Schedule{Every: bursts.Every, Phase: bursts.Phase - time.Millisecond}

// An Outbox gathers the input of a node's players, and sends it in bursts of
// one message a battle. A NATS message sent alone costs ten times as much.
type Outbox struct {
	bus *actors.Bus

	mu      sync.Mutex
	waiting map[string]*wire.Inputs // by subject

	// flushing keeps a slow burst from being overtaken by the next.
	flushing sync.Mutex
	leaving  map[string]*wire.Inputs
}

// NewOutbox returns an outbox, which needs no closing.
func NewOutbox(bus *actors.Bus) *Outbox {
	return &Outbox{bus: bus, waiting: map[string]*wire.Inputs{}, leaving: map[string]*wire.Inputs{}}
}

// maxBurst bounds the input that waits for one battle while NATS is stalled.
const maxBurst = 4096

// add has put add one thing to the next burst for a battle.
func (o *Outbox) add(subject string, put func(*wire.Inputs)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.waiting) == 0 {
		time.AfterFunc(time.Until(bursts.Next(time.Now())), o.flush)
	}
	burst := o.waiting[subject]
	if burst == nil {
		burst = new(wire.Inputs)
		o.waiting[subject] = burst
	}
	if len(burst.List)+len(burst.Cameras) < maxBurst {
		put(burst)
	}
}

func (o *Outbox) flush() {
	o.flushing.Lock()
	defer o.flushing.Unlock()
	o.mu.Lock()
	o.waiting, o.leaving = o.leaving, o.waiting
	o.mu.Unlock()
	for subject, burst := range o.leaving {
		// The battle notices a loss by the next input, and has it sent again.
		_ = o.bus.Publish(subject, burst)
	}
	clear(o.leaving)
}
