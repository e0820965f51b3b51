package client

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/protocol"
)

// An outbox is the sending side of a client. It keeps what the player still
// wants, to say it again on the next connection.
type outbox struct {
	reconnects bool
	socket     atomic.Pointer[socket] // not under mu, so that closing it ends a stuck write
	expecting  atomic.Bool            // a battle or a seat: silence is then soon suspect

	mu      sync.Mutex // held while writing, so that numbers leave in order
	ended   bool
	offline bool
	// resuming lasts from a loss until the server has said what became of the battle.
	resuming bool
	battle   string
	schema   *protocol.Schema // nil outside a battle

	wanted   *protocol.Play   // not yet answered
	repeated bool             // the first request may have been granted unheard
	leaving  protocol.Message // a Leave or a Surrender

	seq     uint32
	held    *Controls
	camera  []byte
	repeats *time.Timer
	encoded []byte
}

func (o *outbox) unlock() {
	// A client that has no other gateway to turn to gains nothing by haste.
	o.expecting.Store(o.reconnects && (o.schema != nil || o.wanted != nil))
	o.mu.Unlock()
}

func (o *outbox) play(request protocol.Play) error {
	o.mu.Lock()
	defer o.unlock()
	o.wanted = &request
	o.repeated = false
	return o.request(request)
}

func (o *outbox) leave(how protocol.Message) error {
	o.mu.Lock()
	defer o.unlock()
	o.wanted, o.leaving = nil, nil
	if o.schema != nil {
		o.leaving = how
	}
	return o.request(how)
}

func (o *outbox) request(message protocol.Message) error {
	switch {
	case o.ended:
		return ErrClosed
	case o.resuming:
		return nil
	}
	return o.unlessReconnecting(o.socket.Load().sendMessage(message), nil)
}

// sendNow is for what is not kept for the next connection.
func (o *outbox) sendNow(message protocol.Message) error {
	o.mu.Lock()
	defer o.unlock()
	switch {
	case o.ended:
		return ErrClosed
	case o.offline:
		return ErrReconnecting
	}
	return o.unlessReconnecting(o.socket.Load().sendMessage(message), ErrReconnecting)
}

// unlessReconnecting replaces the error of a write, since Next will find the socket broken and mend it.
func (o *outbox) unlessReconnecting(err, instead error) error {
	if err != nil && o.reconnects {
		return instead
	}
	return err
}

// lose returns the battle to ask for on the next connection.
func (o *outbox) lose() string {
	o.mu.Lock()
	defer o.unlock()
	o.offline, o.resuming = true, true
	return o.battle
}

func (o *outbox) attach(s *socket) {
	o.mu.Lock()
	defer o.unlock()
	s.watch.expecting = &o.expecting
	o.socket.Store(s)
	o.offline = false
	if o.schema == nil {
		o.repeated = o.wanted != nil
		o.resume()
	}
}

// resume repeats the requests that the last connection left unanswered.
func (o *outbox) resume() {
	if !o.resuming {
		return
	}
	o.resuming = false
	if o.leaving != nil {
		_ = o.request(o.leaving)
	}
	if o.wanted != nil {
		_ = o.request(*o.wanted)
	}
}

// seat starts input from 1. In the same battle as before, the controls stay held.
func (o *outbox) seat(battle protocol.Battle) {
	o.mu.Lock()
	defer o.unlock()
	if o.ended {
		return
	}
	if o.schema == nil || o.battle != battle.ID {
		o.wanted = nil
		o.leaving = nil
		o.held = nil
		o.camera = nil
	}
	o.battle, o.schema, o.seq = battle.ID, &battle.Scene.Schema, 0
	o.resume()
	if o.held != nil {
		_, _ = o.sendHeld() // Next reports a broken socket.
	}
	if o.camera != nil {
		_ = o.socket.Load().send(ws.OpBinary, o.camera)
	}
}

func (o *outbox) unseat() {
	o.mu.Lock()
	defer o.unlock()
	o.battle = ""
	o.schema = nil
	o.held = nil
	o.leaving = nil
	o.resume()
}

// refuse says whether a refusal is news to the user, which that of a needless repeat is not.
func (o *outbox) refuse(refusal protocol.Error) bool {
	o.mu.Lock()
	defer o.unlock()
	if o.repeated && refusal.Code == protocol.ErrorInBattle {
		o.repeated = false
		return false
	}
	o.wanted = nil
	o.repeated = false
	return true
}

func (o *outbox) shut() {
	o.mu.Lock()
	defer o.unlock()
	o.ended = true
	o.schema = nil
	o.held = nil
}
