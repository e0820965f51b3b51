package load

import (
	"context"
	"errors"
	"fmt"
	"net"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/signin"
	"github.com/fogline/fogline/protocol"
)

// A player is one who plays and decodes everything.
type player struct {
	client *client.Client
	meter  *meter
	pilot  *pilot
	// seeing is closed at the first view, and caughtUp at the first pong.
	seeing, caughtUp chan struct{}
	offline          atomic.Bool
	// controls are what the pilot last decided, and nil once they were sent.
	controls atomic.Pointer[client.Controls]
	// sent belongs to the goroutine that calls sendInput.
	sent *client.Controls
}

func connect(ctx context.Context, url string, key signin.Key, number int, m *meter) (*player, error) {
	tokens := key.Transient(protocol.Player{ID: uuid.NewString(), Name: fmt.Sprint("load ", number+1)})
	c, err := client.Dial(ctx, url, client.Options{
		Token: tokens.Token, RefreshToken: tokens.RefreshToken,
		NetDial: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return meteredConn{conn, m}, nil
		},
	})
	if err != nil {
		return nil, err
	}
	return &player{
		client: c, meter: m, pilot: newPilot(uint64(number)),
		seeing: make(chan struct{}), caughtUp: make(chan struct{}),
	}, nil
}

// play reads until the client is closed. An error spoils the whole run.
func (p *player) play(allIn *atomic.Bool) error {
	var stream *stream
	pinged := false
	catchUp := sync.OnceFunc(func() { close(p.caughtUp) })
	for {
		// Close ends the wait, which spares every read a watch on a context.
		update, err := p.client.Next(context.Background())
		switch {
		case errors.Is(err, client.ErrClosed):
			return nil
		case err != nil && stream != nil && wasSentAway(err):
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
				close(p.seeing)
			} else {
				p.meter.frame(stream, time.Now(), update.Tick)
			}
			if p.controls.Load() == nil {
				p.controls.Store(new(p.pilot.steer(update)))
			}
			if !pinged && allIn.Load() {
				pinged = p.client.Ping() == nil
			}
			// A player with a backlog would otherwise keep the others from their frames.
			runtime.Gosched()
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

// wasSentAway tells an operator's doing from a fault.
func wasSentAway(err error) bool {
	closed, ok := errors.AsType[*client.CloseError](err)
	return ok && closed.Code == protocol.CloseKicked
}

func describe(end protocol.Ended) string {
	if end.Message == "" {
		return end.Reason
	}
	return end.Reason + ", " + end.Message
}

// sendInput repeats the last controls if no view came since, so that a slow
// server is not given less to do.
func (p *player) sendInput() {
	if fresh := p.controls.Swap(nil); fresh != nil {
		p.sent = fresh
	}
	if p.sent != nil {
		if _, err := p.client.SetControls(*p.sent); err == nil && !p.offline.Load() {
			p.meter.inputs.Add(1)
		}
	}
}

// meteredConn counts all that arrives, websocket framing and control messages too.
type meteredConn struct {
	net.Conn
	meter *meter
}

func (c meteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.meter.bytes.Add(int64(n))
	return n, err
}
