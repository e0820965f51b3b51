// Package client is the Go SDK: it connects one player to a Fogline gateway,
// and to another when that one fails.
//
// Requests such as [Client.Play] and [Client.SetControls] return once they are
// sent. Their answers, and all else that happens, come from [Client.Next].
//
// This package is public API: programs that use it keep compiling with later releases.
package client

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/protocol"
)

// Options say who connects, and how. The zero value is a new guest over TCP.
type Options struct {
	// Name is what other players see, if the account is new. Without one the server picks it.
	Name string
	// Login is a password or a platform's token. It is sent once, and goes before the tokens.
	Login *protocol.Login
	// Token and RefreshToken are those of an earlier [Client.Welcome], to return as the same player.
	Token, RefreshToken string
	// NoReconnect makes the end of the first connection final.
	NoReconnect bool
	// ReconnectFor is how long to try before giving up. Zero means two minutes.
	ReconnectFor time.Duration
	// Skim leaves batches undecoded, so that a View has only its Battle, Epoch, Tick, Keyframe
	// and Size. It is for load tests, in which decoding for every player would starve the server.
	// Such clients get no Roster, and share a battle's Scene, so none may change it.
	Skim bool
	// Responsive promises that some goroutine is always calling Next. A player whose connection
	// dies unnoticed in a queue is then kept out of the match, and so cannot lose it.
	Responsive bool
	// NetDial, if set, opens the connections that carry the websocket.
	NetDial func(ctx context.Context, network, address string) (net.Conn, error)
}

// A Client is one signed-in player. One goroutine at a time may call Next, and
// any may call the other methods.
type Client struct {
	options Options
	born    time.Time
	life    context.Context // ends with Close
	end     context.CancelFunc
	welcome atomic.Pointer[protocol.Welcome]
	out     outbox

	// The rest belongs to Next.
	route   route
	redial  <-chan link  // nil while connected
	batches *batchStream // nil outside a battle
	roster  []protocol.Occupant
	err     error // why the client ended
	// requests counts the calls of Do, and kept holds what came while they waited.
	requests uint32
	kept     []Update
}

// Dial connects to a gateway and signs in, within the limits of ctx. If that
// gateway has no room but points to others, or its proxy has none to offer just
// now, Dial goes on looking for about 6 s. The address is the URL of the gateway's page or socket, or its
// host:port. If the gateway refuses the player, the error wraps a [*CloseError]
// and, if the cause is the sign-in, a [protocol.Error].
func Dial(ctx context.Context, address string, options Options) (*Client, error) {
	if options.ReconnectFor < 0 {
		return nil, fmt.Errorf("option ReconnectFor must not be negative, as %s is; to try once, set NoReconnect", options.ReconnectFor)
	}
	target, err := socketURL(address)
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", address, err)
	}
	first := arrive(ctx, target, options)
	if first.err != nil {
		return nil, first.err
	}
	options.Login = nil
	c := &Client{options: options, born: time.Now(), route: route{first: target}, out: outbox{reconnects: !options.NoReconnect}}
	c.life, c.end = context.WithCancel(context.Background())
	c.adopt(first)
	return c, nil
}

// Welcome returns the player and the games that a gateway gave at the last sign-in, with the newest tokens.
func (c *Client) Welcome() protocol.Welcome { return *c.welcome.Load() }

// Play asks for a seat at once. An empty game or mode means the first listed.
// The answer is a [protocol.Battle] or a [protocol.Error], even if it takes a
// new connection.
func (c *Client) Play(game, mode string) error {
	return c.PlayWith(protocol.Play{Game: game, Mode: mode})
}

// PlayWith is Play with match parameters and a vehicle, from those that [Client.Welcome] lists for the mode.
func (c *Client) PlayWith(choice protocol.Play) error {
	choice.Parameters = maps.Clone(choice.Parameters) // It may be sent again later.
	return c.out.play(choice)
}

// Leave gives up the seat. The answer is a [protocol.Ended], even if it takes
// a new connection.
func (c *Client) Leave() error { return c.out.leave(protocol.Leave{}) }

// Surrender is Leave, except that the [protocol.Ended] has the result if giving up ends the battle.
func (c *Client) Surrender() error { return c.out.leave(protocol.Surrender{}) }

// Ping measures the round trip to the gateway. The answer is a [Pong], unless
// the connection is lost first.
func (c *Client) Ping() error {
	// The id is the time of sending, so that there is nothing to remember.
	return c.out.sendNow(protocol.Ping{ID: c.micros()})
}

func (c *Client) micros() uint32 { return uint32(time.Since(c.born).Microseconds()) }

// Close disconnects, and makes a waiting Next return [ErrClosed]. It does not
// give up the seat: the player may return to it with the token.
func (c *Client) Close() error {
	c.end()
	err := c.out.socket.Load().close(closeNormal, "")
	c.out.shut()
	return err
}

var (
	// ErrClosed is the error of a client after its own Close, and of sending once it has ended.
	ErrClosed = errors.New("client is closed")
	// ErrNotSeated is the error of input outside a battle.
	ErrNotSeated = errors.New("player is not in a battle")
	// ErrReconnecting is the error of a command or ping between two
	// connections. It is not kept for later, when it would be out of date.
	ErrReconnecting = errors.New("client is reconnecting")
)

// A CloseError says that the connection ended other than by [Client.Close].
type CloseError struct {
	// Code is a close code of RFC 6455, such as CloseLost, or of package
	// protocol, such as [protocol.CloseReplaced].
	Code   int
	Reason string
}

// Close codes of RFC 6455 that a client meets through no fault of its own.
const (
	// CloseGoingAway says that the server is stopping.
	CloseGoingAway = 1001
	// CloseLost says that the connection broke without a close frame.
	CloseLost = 1006
)

func (e *CloseError) Error() string {
	return fmt.Sprintf("connection closed with code %d: %s", e.Code, e.Reason)
}
