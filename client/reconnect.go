package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/gobwas/ws"

	"github.com/fogline/fogline/protocol"
)

// Reconnecting says that the connection is lost, and that the client looks for
// a gateway. Keep calling [Client.Next].
type Reconnecting struct {
	Cause *CloseError
}

// Reconnected says that the player is signed in again. If it was in a battle, a
// [protocol.Battle] or a [protocol.Ended] for that battle follows.
type Reconnected struct {
	// Gateway is the URL of the new socket.
	Gateway string
}

// A round tries each gateway once. From round to round the pause doubles, and so does the time
// allowed to sign in, so that a slow network gets through in the end.
const (
	defaultReconnectFor   = 2 * time.Minute
	firstPause            = 250 * time.Millisecond
	longestPause          = 2 * time.Second
	firstAttemptTimeout   = 1500 * time.Millisecond
	longestAttemptTimeout = 6 * time.Second
	// A connection that ends sooner than stableAfter counts as a failed round, so the client also
	// backs off from a gateway that accepts it and then hangs up.
	stableAfter = time.Second
)

func attemptTimeout(round int) time.Duration {
	return doubled(firstAttemptTimeout, round, longestAttemptTimeout)
}

// isFinal reports whether the client must not reconnect, because that would displace the player's
// newer connection, defy an operator, or only repeat an error.
func (e *CloseError) isFinal() bool {
	switch e.Code {
	case protocol.CloseReplaced, protocol.CloseVersion, protocol.CloseUnauthorized,
		protocol.CloseKicked, protocol.CloseBanned,
		int(closeBadFrame), int(closeMalformed), int(closeTooBig), int(ws.StatusPolicyViolation):
		return true
	}
	return false
}

// reconnect starts a search for a gateway. It runs in the background, so that it makes progress even
// if each call of Next has a short timeout.
func (c *Client) reconnect(cause *CloseError) {
	s := search{original: c.gateways.original, options: c.options, cause: cause}
	s.targets = c.gateways.markLost()
	s.battle = c.out.detach()
	s.options.Token = c.Welcome().Token
	s.options.RefreshToken = c.Welcome().RefreshToken
	began := c.gateways.outage.began
	rounds := c.gateways.outage.rounds
	found := make(chan connection)
	c.reconnected = found
	c.batches = nil
	go func() {
		conn := s.run(c.lifetime, began, rounds)
		select {
		case found <- conn:
		case <-c.lifetime.Done():
			if conn.socket != nil {
				_ = conn.socket.close(closeNormal, "")
			}
		}
	}()
}

// awaitReconnection returns a Reconnected, or nil if the client or ctx ends first.
func (c *Client) awaitReconnection(ctx context.Context) Update {
	select {
	case <-ctx.Done():
	case <-c.lifetime.Done():
		c.err = ErrClosed
	case conn := <-c.reconnected:
		c.err = conn.err
		if conn.err == nil {
			c.useConnection(conn)
		}
		// Close may have seen only the socket before this one.
		if c.lifetime.Err() != nil {
			_ = c.Close()
			c.err = ErrClosed
		}
		if c.err == nil {
			return Reconnected{Gateway: conn.target}
		}
	}
	return nil
}

func (c *Client) useConnection(conn connection) {
	c.reconnected = nil
	c.gateways.current = conn.target
	c.gateways.connectedAt = time.Now()
	c.gateways.listed = conn.welcome.Gateways
	c.gateways.outage.rounds = conn.failedRounds
	c.welcome.Store(&conn.welcome)
	c.out.attach(conn.socket)
}

// A search looks for a gateway that takes the player back.
type search struct {
	original string
	targets  []string
	options  Options
	battle   string
	cause    *CloseError
}

func (s *search) run(ctx context.Context, began time.Time, round int) connection {
	limit := cmp.Or(s.options.ReconnectFor, defaultReconnectFor)
	ctx, cancel := context.WithDeadline(ctx, began.Add(limit))
	defer cancel()
	lastErr := error(s.cause)
	var found connection
	ended := retryRounds(ctx, round, func(round int) bool {
		for _, target := range s.targets {
			attempt, cancel := context.WithTimeout(ctx, attemptTimeout(round))
			found = signIn(attempt, target, s.options, s.battle, 0)
			cancel()
			if closed, ok := errors.AsType[*CloseError](found.err); ok && closed.isFinal() {
				found = connection{err: closed}
				return true
			}
			found.failedRounds = round
			if found.err == nil {
				return true
			}
			if ctx.Err() != nil {
				break
			}
			lastErr = found.err
			s.addRedirects(found.redirects)
		}
		return false
	})
	if ended {
		return found
	}
	reason := fmt.Sprintf("gave up reconnecting after %s: %v", limit, lastErr)
	return connection{err: &CloseError{Code: s.cause.Code, Reason: reason}}
}

// addRedirects adds gateways to the next round. The client's own list may lack them, because it
// leaves out those that were full at the time.
func (s *search) addRedirects(gateways []string) {
	for _, target := range (&gatewayList{original: s.original, listed: gateways}).targets() {
		if !slices.Contains(s.targets, target) {
			s.targets = append(s.targets, target)
		}
	}
}

var errRoundFailed = errors.New("no gateway accepted the connection")

// retryRounds calls try for each round from first on, until try returns true or ctx ends, and reports
// whether it returned true. Every round but round 0 follows a pause of between half and all of a limit
// that doubles each time. The pause is random so that clients do not all come back at once.
func retryRounds(ctx context.Context, first int, try func(round int) bool) bool {
	pauses := &backoff.ExponentialBackOff{
		InitialInterval:     doubled(firstPause, max(first-1, 0), longestPause) * 3 / 4,
		MaxInterval:         longestPause * 3 / 4,
		RandomizationFactor: 1.0 / 3,
		Multiplier:          2,
	}
	// Retry starts without a pause. When resuming, it first goes through the round that has already failed.
	round := max(first-1, 0)
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		if round >= first && ctx.Err() == nil && try(round) {
			return struct{}{}, nil
		}
		round++
		return struct{}{}, errRoundFailed
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0))
	return err == nil
}

// doubled returns d doubled a number of times, up to a limit.
func doubled(d time.Duration, times int, limit time.Duration) time.Duration {
	return min(d<<min(times, 8), limit)
}
