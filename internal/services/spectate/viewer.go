package spectate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"
	"golang.org/x/time/rate"

	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

// What one viewer may send, as a player may.
const (
	messagesPerSecond = 20
	messageBurst      = 60
)

// honourEvery is how long a viewer may watch on after a ban, or after the ticket was revoked.
const honourEvery = 2 * time.Second

// A viewer is one socket. Its messages only leave word for the goroutine that runs its programme.
type viewer struct {
	*Service
	screen
	caller    *admission.Conn
	ticket    auth.Ticket
	allowance *rate.Limiter
	leave     context.CancelFunc
	done      chan struct{}
	// helpers are the goroutines that work for its programme.
	helpers sync.WaitGroup

	greeted  bool
	greeting chan protocol.Watch
	// cued rings once for any number of cues, which gather in cue.
	cued  chan struct{}
	cueMu sync.Mutex
	cue   protocol.Cue
}

func (t *Service) newViewer(caller *admission.Conn) admission.Handler {
	v := &viewer{
		Service: t, caller: caller, screen: screen{conn: caller.Conn, lost: new(atomic.Bool)}, allowance: rate.NewLimiter(messagesPerSecond, messageBurst),
		done: make(chan struct{}), greeting: make(chan protocol.Watch, 1), cued: make(chan struct{}, 1),
	}
	ctx, leave := context.WithCancel(context.Background())
	v.leave = leave
	go func() {
		defer close(v.done)
		v.finish(ctx, panics.Catch(func() error { return v.attend(ctx) }))
	}()
	return v
}

func (v *viewer) Text(payload []byte) {
	message, err := protocol.ParseMessage(payload)
	watch, isWatch := message.(protocol.Watch)
	switch {
	case err != nil:
		v.conn.Close(int(ws.StatusInvalidFramePayloadData), err.Error())
	case isWatch == v.greeted:
		v.conn.Close(int(ws.StatusPolicyViolation), "watch must be the first message, and may be sent only once")
	case !v.allowance.Allow():
		v.conn.Close(int(ws.StatusPolicyViolation), fmt.Sprintf("too many messages: the limit is %d a second", messagesPerSecond))
	case isWatch:
		v.caller.MarkActive()
		v.greeted = true
		v.cue = watch.Cue
		v.greeting <- watch
	default:
		v.hear(message)
	}
}

func (v *viewer) hear(message protocol.Message) {
	switch m := message.(type) {
	case protocol.Ping:
		v.tell(protocol.Pong(m))
	case protocol.Resync:
		v.lost.Store(true)
	case protocol.Cue:
		v.cueMu.Lock()
		defer v.cueMu.Unlock()
		if m.Team == nil && m.Seat == nil {
			m.Team, m.Seat = v.cue.Team, v.cue.Seat
		}
		m.Tick, m.Speed, m.Paused = cmp.Or(m.Tick, v.cue.Tick), cmp.Or(m.Speed, v.cue.Speed), cmp.Or(m.Paused, v.cue.Paused)
		v.cue = m
		select {
		case v.cued <- struct{}{}:
		default:
		}
	default:
		v.tell(protocol.Error{Code: protocol.ErrorUnknownMessage, Message: "a viewer may send cue, resync and ping"})
	}
}

func (v *viewer) Binary([]byte) { v.conn.Close(int(ws.StatusPolicyViolation), "a viewer has no input") }

func (v *viewer) Redirect() { v.leave() }

func (v *viewer) Closed() {
	v.leave()
	<-v.done
}

// takeCue returns all that was asked for since it was last called.
func (v *viewer) takeCue() (cue protocol.Cue) {
	v.cueMu.Lock()
	defer v.cueMu.Unlock()
	select {
	case <-v.cued:
	default:
	}
	cue, v.cue = v.cue, cue
	return cue
}

func (v *viewer) attend(ctx context.Context) (err error) {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case watch := <-v.greeting:
		if watch.Protocol != protocol.Version {
			v.conn.Close(protocol.CloseVersion, fmt.Sprintf("this server speaks protocol %d, not %d", protocol.Version, watch.Protocol))
			return nil
		}
		if v.ticket, err = v.readTicket(watch.Ticket); err != nil {
			return err
		}
	}
	rise, err := v.seat(v.ticket, v.caller.LimitKey)
	if err != nil {
		return err
	}
	defer rise()
	opening, cancel := context.WithTimeout(ctx, storageTimeout)
	defer cancel()
	if err := v.honour(opening, v.ticket); err != nil {
		return err
	}
	show, err := v.open(opening, v.ticket)
	if err != nil {
		return err
	}
	showing, stop := context.WithCancelCause(ctx)
	defer v.helpers.Wait()
	defer stop(nil)
	v.helpers.Go(func() { stop(panics.Catch(func() error { return v.mindTicket(showing) })) })
	err = show(showing, v)
	return cmp.Or(context.Cause(showing), err)
}

// mindTicket returns once the ticket is no longer honoured. It waits out storage that does not answer.
func (v *viewer) mindTicket(ctx context.Context) error {
	for sleep(ctx, honourEvery) == nil {
		if refusal, refused := errors.AsType[protocol.Error](v.honour(ctx, v.ticket)); refused {
			return refusal
		}
	}
	return ctx.Err()
}

func (v *viewer) finish(ctx context.Context, err error) {
	if ctx.Err() != nil {
		v.conn.Close(int(ws.StatusGoingAway), "this server is going away; reconnect")
		return
	}
	if err == nil {
		v.conn.Close(int(ws.StatusNormalClosure), "")
		return
	}
	refusal := v.refusalFor(fmt.Errorf("battle %s: %w", v.ticket.Battle, err))
	code := protocol.CloseUnauthorized
	switch refusal.Code {
	case protocol.ErrorFull, protocol.ErrorRateLimited, protocol.ErrorUnavailable:
		code = admission.CloseTryAgainLater
	case protocol.ErrorBanned:
		code = protocol.CloseBanned
	}
	v.caller.Reject(refusal, code)
}
