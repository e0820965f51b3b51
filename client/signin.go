package client

import (
	"context"
	"fmt"
	"time"

	"github.com/fogline/fogline/protocol"
)

// A connection is the outcome of an attempt to sign in: a socket, or an error.
type connection struct {
	target  string
	socket  *socket
	welcome protocol.Welcome
	// failedRounds counts the rounds of this outage that came before.
	failedRounds int
	err          error
	// opened is set if the hello may have reached a gateway.
	opened bool
	// redirects lists the gateways that one with no room pointed to.
	redirects []string
}

// signIn opens a socket and says hello. Unless openWithin is 0, it limits the time to open the socket.
func signIn(ctx context.Context, target string, options Options, battle string, openWithin time.Duration) connection {
	opening := ctx
	if openWithin > 0 {
		var cancel context.CancelFunc
		opening, cancel = context.WithTimeout(ctx, openWithin)
		defer cancel()
	}
	socket, err := openSocket(opening, target, options)
	if err != nil {
		return connection{err: fmt.Errorf("connect to %s: %w", target, err)}
	}
	conn := connection{target: target, socket: socket, opened: true}
	err = conn.sendHello(ctx, protocol.Hello{
		Protocol:      protocol.Version,
		Login:         options.Login,
		Token:         options.Token,
		RefreshToken:  options.RefreshToken,
		Name:          options.Name,
		Battle:        battle,
		Responsive:    options.Responsive,
		Instance:      options.instance,
		FollowFriends: options.followFriends,
	})
	if err != nil {
		_ = socket.close(closeNormal, "")
		return connection{err: fmt.Errorf("sign in at %s: %w", target, err), opened: true, redirects: conn.redirects}
	}
	return connection{target: target, socket: socket, welcome: conn.welcome, opened: true}
}

// sendHello reads until the welcome, or until the socket closes.
func (conn *connection) sendHello(ctx context.Context, hello protocol.Hello) error {
	if err := conn.socket.sendMessage(hello); err != nil {
		return err
	}
	var rejection *protocol.Error
	for {
		text, isText, err := conn.socket.receive(ctx)
		if err != nil && rejection != nil {
			return rejectionError{*rejection, err}
		}
		if err != nil {
			return err
		}
		if !isText {
			continue
		}
		message, err := protocol.ParseMessage(text)
		if err != nil {
			return conn.socket.fail(closeMalformed, err.Error())
		}
		switch m := message.(type) {
		case protocol.Welcome:
			conn.welcome = m
			return nil
		case protocol.Gateways:
			conn.redirects = m.URLs
		case protocol.Error:
			rejection = &m // The close that follows says whether to try again.
		}
	}
}

// storeTokens makes Welcome and the next connection use newer tokens.
func (c *Client) storeTokens(tokens protocol.Tokens) {
	welcome := c.Welcome()
	welcome.Token = tokens.Token
	welcome.RefreshToken = tokens.RefreshToken
	c.welcome.Store(&welcome)
}

// rejectionError joins the error that a gateway sent with the close that followed it.
type rejectionError struct {
	rejection protocol.Error
	closed    error
}

func (e rejectionError) Error() string   { return e.rejection.Message }
func (e rejectionError) Unwrap() []error { return []error{e.rejection, e.closed} }
