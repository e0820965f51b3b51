// Package client is the Go SDK: it connects one player to a Fogline gateway.
//
// Requests such as [Client.Play] and [Client.SetControls] return once they are
// sent. Their answers, and all else that happens, come from [Client.Next].
package client

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/fogline/fogline/protocol"
)

// Options say who connects, and how. The zero value is a new guest over TCP.
type Options struct {
	// Name is what other players see. Without one the server picks it.
	Name string
	// Token is that of an earlier [Client.Welcome], to return as the same player.
	Token string
	// NoReconnect makes the end of the first connection final.
	NoReconnect bool
	// NetDial, if set, opens the connection that carries the websocket.
	NetDial func(ctx context.Context, network, address string) (net.Conn, error)
}

// A Client is one signed-in player. One goroutine at a time may call Next, and
// any may call the other methods.
type Client struct {
	socket  *socket
	welcome protocol.Welcome
	born    time.Time
	input   inputStream
	batches *batchStream // nil outside a battle
	err     error        // why the connection ended
}

// Dial connects to a gateway and signs in, within the limits of ctx. The
// address is the URL of the gateway's page or socket, or its host:port. If the
// gateway refuses the player, the error wraps a [*CloseError].
func Dial(ctx context.Context, address string, options Options) (*Client, error) {
	socket, err := openSocket(ctx, address, options)
	if err != nil {
		return nil, fmt.Errorf("connect to %s: %w", address, err)
	}
	c := &Client{socket: socket, born: time.Now(), input: inputStream{socket: socket}}
	if err := c.signIn(ctx, options); err != nil {
		_ = c.Close()
		return nil, fmt.Errorf("sign in at %s: %w", address, err)
	}
	return c, nil
}

func (c *Client) signIn(ctx context.Context, options Options) error {
	err := c.socket.sendMessage(protocol.Hello{Protocol: protocol.Version, Token: options.Token, Name: options.Name})
	if err == nil {
		c.welcome, err = Await[protocol.Welcome](ctx, c)
	}
	return err
}

// Welcome returns the player, the token and the games that the gateway gave at sign-in.
func (c *Client) Welcome() protocol.Welcome { return c.welcome }

// Play asks for a seat at once. An empty game or mode means the first listed.
// The answer is a [protocol.Battle] or a [protocol.Error].
func (c *Client) Play(game, mode string) error {
	return c.socket.sendMessage(protocol.Play{Game: game, Mode: mode})
}

// Leave gives up the seat. The answer is a [protocol.Ended].
func (c *Client) Leave() error { return c.socket.sendMessage(protocol.Leave{}) }

// Ping measures the round trip to the gateway. The answer is a [Pong].
func (c *Client) Ping() error {
	// The id is the time of sending, so that there is nothing to remember.
	return c.socket.sendMessage(protocol.Ping{ID: c.micros()})
}

func (c *Client) micros() uint32 { return uint32(time.Since(c.born).Microseconds()) }

// Close disconnects, and makes a waiting Next return [ErrClosed]. It does not
// give up the seat: the player may return to it with the token.
func (c *Client) Close() error {
	err := c.socket.close(closeNormal, "")
	c.input.reset(nil)
	return err
}

var (
	// ErrClosed is the error of a client after its own Close.
	ErrClosed = errors.New("client is closed")
	// ErrNotSeated is the error of input outside a battle.
	ErrNotSeated = errors.New("player is not in a battle")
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
