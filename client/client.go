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
	"crypto/rand"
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
	// Login is a password or a platform's token. It is sent once, and takes precedence over the tokens.
	Login *protocol.Login
	// Token and RefreshToken are those of an earlier [Client.Welcome], to return as the same player.
	Token, RefreshToken string
	// NoReconnect makes the end of the first connection final.
	NoReconnect bool
	// ReconnectFor is how long to try before giving up. Zero means two minutes.
	ReconnectFor time.Duration
	// Skim is for load tests, in which decoding for every player would take CPU from the server.
	// Batches are not decoded, so a View has only its Battle, Epoch, Tick, Keyframe and Size, and no
	// Roster arrives. Clients in one battle share its Scene, so none may change it.
	Skim bool
	// Responsive promises that some goroutine is always calling Next. A player whose connection
	// dies unnoticed in a queue is then kept out of the match, and so cannot lose it.
	Responsive bool
	// NetDial, if set, opens the connections that carry the websocket.
	NetDial func(ctx context.Context, network, address string) (net.Conn, error)

	// instance is for protocol.Hello. Dial sets it.
	instance string
	// followFriends is for protocol.Hello too. Do sets it.
	followFriends bool
}

// A Client is one signed-in player. One goroutine at a time may call Next, and
// any may call the other methods.
type Client struct {
	options   Options
	createdAt time.Time
	lifetime  context.Context // ends with Close
	cancel    context.CancelFunc
	welcome   atomic.Pointer[protocol.Welcome]
	out       outbox

	// Only the goroutine that calls Next uses the remaining fields.
	gateways      gatewayList
	reconnected   <-chan connection // nil while connected
	batches       *batchStream      // nil outside a battle
	roster        []protocol.Occupant
	err           error // why the client ended
	lastRequestID uint32
	// queued holds the updates that arrived while Do waited for a reply.
	queued []Update
}

// Dial connects to a gateway and signs in. The address is the URL of the gateway's page or socket,
// or its host:port. ctx limits only the dialling.
//
// If the gateway has no room but redirects to others, or its proxy has no gateway to offer, Dial
// keeps trying for about 6 s. If the gateway rejects the player, the error wraps a [*CloseError],
// and also a [protocol.Error] if signing in failed.
func Dial(ctx context.Context, address string, options Options) (*Client, error) {
	if options.ReconnectFor < 0 {
		return nil, fmt.Errorf("option ReconnectFor must not be negative, as %s is; to try once, set NoReconnect",
			options.ReconnectFor)
	}
	target, err := socketURL(address)
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", address, err)
	}
	options.instance = rand.Text()
	first := connectFirst(ctx, target, options)
	if first.err != nil {
		return nil, first.err
	}
	options.Login = nil // Reconnections use the tokens.
	c := &Client{
		options:   options,
		createdAt: time.Now(),
		gateways:  gatewayList{original: target},
		out:       outbox{reconnects: !options.NoReconnect},
	}
	c.lifetime, c.cancel = context.WithCancel(context.Background())
	c.useConnection(first)
	return c, nil
}

// Welcome returns the gateway's answer to the last sign-in, updated with the newest tokens and games.
func (c *Client) Welcome() protocol.Welcome { return *c.welcome.Load() }

// Play asks for a seat at once. An empty game or mode means the first listed.
// The answer is a [protocol.Battle] or a [protocol.Error]. If the connection is lost first, the
// client asks again.
func (c *Client) Play(game, mode string) error {
	return c.PlayWith(protocol.Play{Game: game, Mode: mode})
}

// PlayWith is Play with match parameters and a vehicle, from those that [Client.Welcome] lists for the mode.
func (c *Client) PlayWith(choice protocol.Play) error {
	choice.Parameters = maps.Clone(choice.Parameters) // It may be sent again later.
	return c.out.play(choice)
}

// Leave gives up the seat. The answer is a [protocol.Ended]. If the connection is lost
// first, the client asks again.
func (c *Client) Leave() error { return c.out.leave(protocol.Leave{}) }

// Surrender is Leave, except that the [protocol.Ended] has the result if giving up ends the battle.
func (c *Client) Surrender() error { return c.out.leave(protocol.Surrender{}) }

// Ping measures the round trip to the gateway. The answer is a [Pong], unless
// the connection is lost first.
func (c *Client) Ping() error {
	// The id is the time of sending, so that there is nothing to remember.
	return c.out.sendNow(protocol.Ping{ID: c.micros()})
}

func (c *Client) micros() uint32 { return uint32(time.Since(c.createdAt).Microseconds()) }

// Close disconnects, and makes a waiting Next return [ErrClosed]. It does not
// give up the seat: the player may return to it with the token.
func (c *Client) Close() error {
	c.cancel()
	err := c.out.socket.Load().close(closeNormal, "")
	c.out.close()
	return err
}

var (
	// ErrClosed is returned after Close, and by any attempt to send once the client has ended.
	ErrClosed = errors.New("client is closed")
	// ErrNotSeated is returned for input outside a battle.
	ErrNotSeated = errors.New("player is not in a battle")
	// ErrReconnecting is returned for a command or a ping while the client reconnects. These are
	// not sent later, because they would be out of date.
	ErrReconnecting = errors.New("client is reconnecting")
)

// A CloseError says that the connection ended other than by [Client.Close].
type CloseError struct {
	// Code is a close code of RFC 6455, such as CloseLost, or of package
	// protocol, such as [protocol.CloseReplaced].
	Code   int
	Reason string
}

// Close codes of RFC 6455 that a correct client can receive.
const (
	// CloseGoingAway says that the server is stopping.
	CloseGoingAway = 1001
	// CloseLost says that the connection broke without a close frame.
	CloseLost = 1006
)

func (e *CloseError) Error() string {
	return fmt.Sprintf("connection closed with code %d: %s", e.Code, e.Reason)
}
