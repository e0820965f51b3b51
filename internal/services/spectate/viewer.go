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
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

// What one viewer may send. These match a player's limits.
const (
	messagesPerSecond = 20
	messageBurst      = 60
)

// ticketCheckEvery is how long a viewer may go on watching after a ban, or after the ticket was revoked.
const ticketCheckEvery = 2 * time.Second

// A viewer handles one websocket. Its message handlers only record what was asked, and a goroutine
// of its own runs the session.
type viewer struct {
	*Service
	viewStream
	admitted     *admission.Conn
	ticket       auth.Ticket
	messageLimit *rate.Limiter
	cancel       context.CancelFunc
	done         chan struct{}
	// helpers are the goroutines that work for its session.
	helpers sync.WaitGroup

	sawWatch     bool
	watchMessage chan protocol.Watch
	// cued signals that cue holds something. Cues that have not been taken yet are merged there.
	cued  chan struct{}
	cueMu sync.Mutex
	cue   protocol.Cue
}

func (s *Service) newViewer(admitted *admission.Conn) admission.Handler {
	v := &viewer{
		Service:      s,
		admitted:     admitted,
		viewStream:   viewStream{conn: admitted.Conn, needsKeyframe: new(atomic.Bool)},
		messageLimit: rate.NewLimiter(messagesPerSecond, messageBurst),
		done:         make(chan struct{}),
		watchMessage: make(chan protocol.Watch, 1),
		cued:         make(chan struct{}, 1),
	}
	ctx, cancel := context.WithCancel(context.Background())
	v.cancel = cancel
	go func() {
		defer close(v.done)
		v.finish(ctx, panics.Catch(func() error { return v.serve(ctx) }))
	}()
	return v
}

func (v *viewer) Text(payload []byte) {
	message, err := protocol.ParseMessage(payload)
	watch, isWatch := message.(protocol.Watch)
	switch {
	case err != nil:
		v.conn.Close(int(ws.StatusInvalidFramePayloadData), err.Error())
	case isWatch == v.sawWatch:
		v.conn.Close(int(ws.StatusPolicyViolation), "watch must be the first message, and may be sent only once")
	case !v.messageLimit.Allow():
		reason := fmt.Sprintf("too many messages: the limit is %d a second", messagesPerSecond)
		v.conn.Close(int(ws.StatusPolicyViolation), reason)
	case isWatch:
		v.admitted.MarkActive()
		v.sawWatch = true
		v.cue = watch.Cue
		v.watchMessage <- watch
	default:
		v.onMessage(message)
	}
}

func (v *viewer) onMessage(message protocol.Message) {
	switch m := message.(type) {
	case protocol.Ping:
		v.send(protocol.Pong(m))
	case protocol.Resync:
		v.needsKeyframe.Store(true)
	case protocol.Cue:
		v.addCue(m)
	default:
		v.send(protocol.Error{Code: protocol.ErrorUnknownMessage, Message: "a viewer may send cue, resync and ping"})
	}
}

// addCue merges a cue into the pending one. Where both set a field, the newer wins.
func (v *viewer) addCue(cue protocol.Cue) {
	v.cueMu.Lock()
	defer v.cueMu.Unlock()
	if cue.Team == nil && cue.Seat == nil {
		cue.Team = v.cue.Team
		cue.Seat = v.cue.Seat
	}
	cue.Tick = cmp.Or(cue.Tick, v.cue.Tick)
	cue.Speed = cmp.Or(cue.Speed, v.cue.Speed)
	cue.Paused = cmp.Or(cue.Paused, v.cue.Paused)
	v.cue = cue
	select {
	case v.cued <- struct{}{}:
	default:
	}
}

func (v *viewer) Binary([]byte) { v.conn.Close(int(ws.StatusPolicyViolation), "a viewer has no input") }

func (v *viewer) Redirect() { v.cancel() }

func (v *viewer) Closed() {
	v.cancel()
	<-v.done
}

// takePendingCue returns all that was asked for since it was last called.
func (v *viewer) takePendingCue() (cue protocol.Cue) {
	v.cueMu.Lock()
	defer v.cueMu.Unlock()
	select {
	case <-v.cued:
	default:
	}
	cue = v.cue
	v.cue = protocol.Cue{}
	return cue
}

// serve waits for the first message, checks its ticket, and runs the session.
func (v *viewer) serve(ctx context.Context) (err error) {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case watch := <-v.watchMessage:
		if watch.Protocol != protocol.Version {
			reason := fmt.Sprintf("this server speaks protocol %d, not %d", protocol.Version, watch.Protocol)
			v.conn.Close(protocol.CloseVersion, reason)
			return nil
		}
		v.ticket, err = v.readTicket(watch.Ticket)
		if err != nil {
			return err
		}
	}
	release, err := v.takeSlot(v.ticket, v.admitted.LimitKey)
	if err != nil {
		return err
	}
	defer release()
	opening, cancel := context.WithTimeout(ctx, storageTimeout)
	defer cancel()
	if err := v.checkTicket(opening, v.ticket); err != nil {
		return err
	}
	play, err := v.open(opening, v.ticket)
	if err != nil {
		return err
	}
	playing, stop := context.WithCancelCause(ctx)
	defer v.helpers.Wait()
	defer stop(nil)
	v.helpers.Go(func() {
		stop(panics.Catch(func() error { return v.watchTicket(playing) }))
	})
	err = play(playing, v)
	return cmp.Or(context.Cause(playing), err)
}

// watchTicket returns once the ticket is rejected. While storage does not answer, the viewer may go on.
func (v *viewer) watchTicket(ctx context.Context) error {
	for platform.Sleep(ctx, ticketCheckEvery) == nil {
		err := v.checkTicket(ctx, v.ticket)
		if rejection, rejected := errors.AsType[protocol.Error](err); rejected {
			return rejection
		}
	}
	return ctx.Err()
}

// finish closes the socket, with a code that says why the session ended.
func (v *viewer) finish(ctx context.Context, err error) {
	if ctx.Err() != nil {
		v.conn.Close(int(ws.StatusGoingAway), "this server is going away; reconnect")
		return
	}
	if err == nil {
		v.conn.Close(int(ws.StatusNormalClosure), "")
		return
	}
	rejection := v.rejectionFor(fmt.Errorf("battle %s: %w", v.ticket.Battle, err))
	code := protocol.CloseUnauthorized
	switch rejection.Code {
	case protocol.ErrorFull, protocol.ErrorRateLimited, protocol.ErrorUnavailable:
		code = admission.CloseTryAgainLater
	case protocol.ErrorBanned:
		code = protocol.CloseBanned
	}
	v.admitted.Reject(rejection, code)
}
