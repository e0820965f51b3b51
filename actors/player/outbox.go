package player

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
)

// flushSchedule sends input 2 ms before each of the phases in which battles tick.
var flushSchedule = actors.Schedule{Every: actors.PhaseGap, Phase: -2 * time.Millisecond}

// ReadSchedule is when a gateway should read its sockets: 1 ms before input is sent on.
var ReadSchedule = actors.Schedule{Every: flushSchedule.Every, Phase: flushSchedule.Phase - time.Millisecond}

// maxQueued bounds the input that waits for one battle while NATS is stalled.
const maxQueued = 4096

// An Outbox gathers the input of a node's players, and sends each battle one message with all of it.
// An input that crosses NATS alone costs ten times as much.
type Outbox struct {
	engine *actors.Engine

	mu     sync.Mutex
	queued map[string]*wire.Inputs // by the battle's subject

	// flushing guards sending, and keeps a slow flush from being overtaken by the next.
	flushing sync.Mutex
	sending  map[string]*wire.Inputs
	subjects []string // the keys of sending, sorted so that a simulated run can be repeated
}

// NewOutbox returns an outbox, which needs no closing.
func NewOutbox(engine *actors.Engine) *Outbox {
	return &Outbox{engine: engine, queued: map[string]*wire.Inputs{}, sending: map[string]*wire.Inputs{}}
}

func (o *Outbox) addInput(subject string, input wire.Input) {
	o.mu.Lock()
	defer o.mu.Unlock()
	message, hasRoom := o.nextMessage(subject)
	if hasRoom {
		message.List = append(message.List, input)
	}
}

func (o *Outbox) addCamera(subject string, move wire.CameraMove) {
	o.mu.Lock()
	defer o.mu.Unlock()
	message, hasRoom := o.nextMessage(subject)
	if hasRoom {
		message.Cameras = append(message.Cameras, move)
	}
}

// nextMessage returns the message that a battle will get at the next flush, and sees to it that a
// flush is scheduled. The caller holds o.mu.
func (o *Outbox) nextMessage(subject string) (message *wire.Inputs, hasRoom bool) {
	if len(o.queued) == 0 {
		runtime := o.engine.Runtime()
		now := runtime.Now()
		runtime.AfterFunc(flushSchedule.Next(now).Sub(now), o.flush)
	}
	message = o.queued[subject]
	if message == nil {
		message = new(wire.Inputs)
		o.queued[subject] = message
	}
	return message, len(message.List)+len(message.Cameras) < maxQueued
}

func (o *Outbox) flush() {
	o.flushing.Lock()
	defer o.flushing.Unlock()
	o.mu.Lock()
	o.queued, o.sending = o.sending, o.queued
	o.mu.Unlock()
	o.subjects = slices.AppendSeq(o.subjects[:0], maps.Keys(o.sending))
	slices.Sort(o.subjects)
	for _, subject := range o.subjects {
		// If this is lost, the battle notices the gap at the next input, and asks for it again.
		_ = o.engine.Bus().Publish(subject, o.sending[subject])
	}
	clear(o.sending)
}
