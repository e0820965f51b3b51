package client

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/protocol"
)

// An outbox is the sending side of a client. It remembers unanswered requests and held controls, so
// that it can send them again after a reconnection.
type outbox struct {
	reconnects bool
	// socket is not guarded by mu, so that Close can end a write that is stuck.
	socket atomic.Pointer[socket]
	// urgent is set in a battle and while waiting for a seat, when a dead connection must be noticed soon.
	urgent atomic.Bool

	// mu guards the rest. It is held while writing, so that input leaves in the order of its numbers.
	mu      sync.Mutex
	closed  bool
	offline bool
	// resuming is set from the loss of a connection until the server has said whether the seat is still held.
	resuming bool
	battle   string
	schema   *protocol.Schema // nil outside a battle

	pendingPlay *protocol.Play
	// playResent is set if pendingPlay was sent again, though the server may have granted the first.
	playResent   bool
	pendingLeave protocol.Message // a Leave or a Surrender

	seq         uint32
	held        *Controls
	camera      []byte // the last camera message
	repeatTimer *time.Timer
	encoded     []byte // a buffer for input
}

// unlock releases mu, and first brings urgent up to date.
func (o *outbox) unlock() {
	// A client that will not reconnect gains nothing by giving up on a connection early.
	o.urgent.Store(o.reconnects && (o.schema != nil || o.pendingPlay != nil))
	o.mu.Unlock()
}

func (o *outbox) play(request protocol.Play) error {
	o.mu.Lock()
	defer o.unlock()
	o.pendingPlay = &request
	o.playResent = false
	return o.sendOrDefer(request)
}

func (o *outbox) leave(how protocol.Message) error {
	o.mu.Lock()
	defer o.unlock()
	o.pendingPlay = nil
	o.pendingLeave = nil
	if o.schema != nil {
		o.pendingLeave = how
	}
	return o.sendOrDefer(how)
}

// sendOrDefer sends a pending request, or leaves it for resume to send.
func (o *outbox) sendOrDefer(message protocol.Message) error {
	switch {
	case o.closed:
		return ErrClosed
	case o.resuming:
		return nil
	}
	return o.unlessReconnecting(o.socket.Load().sendMessage(message), nil)
}

// sendNow sends a message that is never repeated on another connection.
func (o *outbox) sendNow(message protocol.Message) error {
	o.mu.Lock()
	defer o.unlock()
	switch {
	case o.closed:
		return ErrClosed
	case o.offline:
		return ErrReconnecting
	}
	return o.unlessReconnecting(o.socket.Load().sendMessage(message), ErrReconnecting)
}

// unlessReconnecting returns instead in place of a write's error if the client reconnects, because
// Next will find the socket broken and replace it.
func (o *outbox) unlessReconnecting(err, instead error) error {
	if err != nil && o.reconnects {
		return instead
	}
	return err
}

// detach notes that the connection is lost, and returns the battle to ask for on the next connection.
func (o *outbox) detach() string {
	o.mu.Lock()
	defer o.unlock()
	o.offline = true
	o.resuming = true
	return o.battle
}

// attach starts to use a signed-in socket. If the player was in a battle, pending requests wait for
// seat or unseat.
func (o *outbox) attach(s *socket) {
	o.mu.Lock()
	defer o.unlock()
	s.liveness.urgent = &o.urgent
	o.socket.Store(s)
	o.offline = false
	if o.schema == nil {
		o.playResent = o.pendingPlay != nil
		o.resume()
	}
}

// resume repeats the requests that the last connection left unanswered.
func (o *outbox) resume() {
	if !o.resuming {
		return
	}
	o.resuming = false
	// Next reports a broken socket, so the errors are not needed here.
	if o.pendingLeave != nil {
		_ = o.sendOrDefer(o.pendingLeave)
	}
	if o.pendingPlay != nil {
		_ = o.sendOrDefer(*o.pendingPlay)
	}
}

// seat starts input from 1. In the same battle as before the controls stay held, and through a gate the keys do.
func (o *outbox) seat(battle protocol.Battle) {
	o.mu.Lock()
	defer o.unlock()
	if o.closed {
		return
	}
	// Any other move to another battle comes after an Ended.
	crossed := o.schema != nil && o.battle != battle.ID && battle.Scene.World != nil
	switch {
	case crossed:
		o.camera = nil
	case o.schema == nil || o.battle != battle.ID:
		o.pendingPlay = nil
		o.pendingLeave = nil
		o.held = nil
		o.camera = nil
	}
	o.battle = battle.ID
	o.schema = &battle.Scene.Schema
	o.seq = 0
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
	o.pendingLeave = nil
	o.resume()
}

// noteRejection ends the pending play, and reports whether to pass the error on. The error is hidden
// if it only says that the first of two copies of the request was granted.
func (o *outbox) noteRejection(rejection protocol.Error) bool {
	o.mu.Lock()
	defer o.unlock()
	if o.playResent && rejection.Code == protocol.ErrorInBattle {
		o.playResent = false
		return false
	}
	o.pendingPlay = nil
	o.playResent = false
	return true
}

func (o *outbox) close() {
	o.mu.Lock()
	defer o.unlock()
	o.closed = true
	o.schema = nil
	o.held = nil
}
