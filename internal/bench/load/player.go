package load

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

// A player reads every batch, and decodes them if it is one of the sample.
type player struct {
	client  *client.Client
	meter   *meter
	decodes bool
	// battle is its battle's players, by seat.
	battle []*player
	// firstView is closed at the first view, and caughtUp at the first pong.
	firstView, caughtUp chan struct{}
	offline             atomic.Bool

	mu    sync.Mutex
	scene *protocol.Scene // nil until it has a view
	hint  hint
	// hintsDone is set once this player has worked out its team's hints, so that it does so once for each input.
	hintsDone bool
	// timed is the number of the input whose acknowledgement is being timed, or 0. It was sent at timedAt.
	timed   uint32
	timedAt time.Time

	// pilot belongs to the goroutine that calls sendInput.
	pilot *pilot
}

func (p *player) connect(ctx context.Context, d *dialer, url string, key auth.Key, number int) (err error) {
	tokens := key.Transient(protocol.Player{ID: uuid.NewString(), Name: fmt.Sprint("load ", number+1)})
	p.pilot = newPilot(uint64(number))
	p.firstView = make(chan struct{})
	p.caughtUp = make(chan struct{})
	p.client, err = client.Dial(ctx, url, client.Options{
		Token: tokens.Token, RefreshToken: tokens.RefreshToken, Skim: !p.decodes,
		NetDial: p.meter.counting(d.dial),
	})
	return err
}

// play reads until the client is closed. An error aborts the whole run.
func (p *player) play(allIn *atomic.Bool) error {
	var stream *stream
	pinged := false
	catchUp := sync.OnceFunc(func() { close(p.caughtUp) })
	for {
		// Closing the client ends the wait. A context that can be cancelled would cost CPU on every read.
		update, err := p.client.Next(context.Background())
		switch {
		case errors.Is(err, client.ErrClosed):
			return nil
		case err != nil && stream != nil && wasKicked(err):
			if !p.offline.Load() {
				p.meter.disconnected()
			}
			p.meter.forget(stream)
			return nil
		case err != nil:
			return err
		}
		switch update := update.(type) {
		case *client.View:
			if stream == nil {
				stream = p.meter.newStream(time.Now(), update.Tick)
				close(p.firstView)
			} else {
				p.meter.frame(stream, time.Now(), update.Tick)
			}
			p.onView(update)
			if !pinged && allIn.Load() {
				pinged = p.client.Ping() == nil
			}
			if !allIn.Load() {
				runtime.Gosched() // A player with a backlog would otherwise keep the others from joining.
			}
		case protocol.Battle:
			p.mu.Lock()
			p.timed = 0 // The numbering starts again.
			p.mu.Unlock()
		case client.Pong:
			catchUp()
		case client.Reconnecting:
			pinged = false
			p.offline.Store(true)
			p.meter.disconnected()
		case client.Reconnected:
			p.offline.Store(false)
		case client.Desync:
			p.meter.desynced(errors.Is(update.Cause, protocol.ErrMalformed))
		case protocol.Ended:
			return fmt.Errorf("battle %s ended before the run did: %s", update.Battle, describe(update))
		case protocol.Error:
			return update
		}
	}
}

// wasKicked reports whether an operator kicked the player, which is no failure of the run.
func wasKicked(err error) bool {
	closed, ok := errors.AsType[*client.CloseError](err)
	return ok && closed.Code == protocol.CloseKicked
}

func describe(end protocol.Ended) string {
	if end.Message == "" {
		return end.Reason
	}
	return end.Reason + ", " + end.Message
}

func (p *player) onView(view *client.View) {
	p.mu.Lock()
	if p.timed != 0 && view.Ack >= p.timed {
		p.meter.acknowledged(time.Since(p.timedAt))
		p.timed = 0
	}
	due := p.decodes && !p.hintsDone
	p.scene = view.Battle.Scene
	p.hintsDone = true
	p.mu.Unlock()
	if !due {
		return
	}
	computeHints(view, func(seat int, a hint) {
		if seat < len(p.battle) {
			mate := p.battle[seat]
			mate.mu.Lock()
			defer mate.mu.Unlock()
			mate.hint = a
		}
	})
}

// sendInput sends whether or not a new view has arrived, so that a slow server gets the same load as a fast one.
func (p *player) sendInput() {
	p.mu.Lock()
	scene := p.scene
	advice := p.hint
	p.hintsDone = false
	p.mu.Unlock()
	if scene == nil {
		return
	}
	now := time.Now()
	seq, err := p.client.SetControls(p.pilot.steer(scene, advice))
	if err != nil || p.offline.Load() {
		return
	}
	p.meter.inputs.Add(1)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.decodes && p.timed == 0 {
		p.timed = seq
		p.timedAt = now
	}
}
