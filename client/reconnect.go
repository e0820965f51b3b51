package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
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

// A round tries each gateway once. From round to round the pause doubles, and
// so does the time allowed to sign in, lest a slow network never get through.
const (
	defaultReconnectFor = 2 * time.Minute
	firstPause          = 250 * time.Millisecond
	longestPause        = 2 * time.Second
	firstPatience       = 1500 * time.Millisecond
	longestPatience     = 6 * time.Second
	// A connection that ends sooner than this has not ended the outage, so a
	// gateway that welcomes and hangs up is backed off from too.
	provenAfter = time.Second
)

// isFinal says whether connecting again would fight another connection or an
// operator, or only repeat a fault.
func (e *CloseError) isFinal() bool {
	switch e.Code {
	case protocol.CloseReplaced, protocol.CloseVersion, protocol.CloseUnauthorized, protocol.CloseKicked, protocol.CloseBanned,
		int(closeBadFrame), int(closeMalformed), int(closeTooBig), int(ws.StatusPolicyViolation):
		return true
	}
	return false
}

// A link is a signed-in socket, or why there is none.
type link struct {
	target  string
	socket  *socket
	welcome protocol.Welcome
	rounds  int // that failed before it
	err     error
	// opened is set if the hello may have reached a gateway, and elsewhere lists those that a refusal pointed to.
	opened    bool
	elsewhere []string
}

// signIn gives the socket openWithin to open, unless that is 0.
func signIn(ctx context.Context, target string, options Options, battle string, openWithin time.Duration) link {
	opening := ctx
	if openWithin > 0 {
		var cancel context.CancelFunc
		opening, cancel = context.WithTimeout(ctx, openWithin)
		defer cancel()
	}
	socket, err := openSocket(opening, target, options)
	if err != nil {
		return link{err: fmt.Errorf("connect to %s: %w", target, err)}
	}
	l := link{target: target, socket: socket, opened: true}
	err = l.greet(ctx, protocol.Hello{
		Protocol: protocol.Version, Login: options.Login, Token: options.Token, RefreshToken: options.RefreshToken,
		Name: options.Name, Battle: battle, Responsive: options.Responsive,
	})
	if err != nil {
		_ = socket.close(closeNormal, "")
		return link{err: fmt.Errorf("sign in at %s: %w", target, err), opened: true, elsewhere: l.elsewhere}
	}
	return link{target: target, socket: socket, welcome: l.welcome, opened: true}
}

func (l *link) greet(ctx context.Context, hello protocol.Hello) error {
	if err := l.socket.sendMessage(hello); err != nil {
		return err
	}
	for refusal := (*protocol.Error)(nil); ; {
		text, isText, err := l.socket.receive(ctx)
		if err != nil && refusal != nil {
			return refusedError{*refusal, err}
		} else if err != nil {
			return err
		}
		if !isText {
			continue
		}
		message, err := protocol.ParseMessage(text)
		if err != nil {
			return l.socket.fail(closeMalformed, err.Error())
		}
		switch m := message.(type) {
		case protocol.Welcome:
			l.welcome = m
			return nil
		case protocol.Gateways:
			l.elsewhere = m.URLs
		case protocol.Error:
			refusal = &m // The close that follows says whether to try again.
		}
	}
}

// A route knows where a client may connect, and how that has lately gone.
type route struct {
	first   string   // the socket that the user gave, which may be a proxy's
	listed  []string // the gateways' URLs, least loaded first
	current string
	since   time.Time
	outage  outage
}

type outage struct {
	began  time.Time
	rounds int
	lost   []string // sockets that failed in use, the latest last
}

// lose notes the end of the current connection, and returns the sockets to try in order.
func (r *route) lose() []string {
	if r.outage.began.IsZero() || time.Since(r.since) >= provenAfter {
		r.outage = outage{began: time.Now()}
	} else {
		r.outage.rounds++
	}
	r.outage.lost = append(slices.DeleteFunc(r.outage.lost, func(s string) bool { return s == r.current }), r.current)
	return r.targets()
}

// targets returns the sockets of one round, in order.
func (r *route) targets() []string {
	var targets []string
	add := func(target string) {
		// The token must not leave an encrypted connection for a plain one.
		downgrade := strings.HasPrefix(r.first, "wss:") && !strings.HasPrefix(target, "wss:")
		if !downgrade && !slices.Contains(targets, target) && !slices.Contains(r.outage.lost, target) {
			targets = append(targets, target)
		}
	}
	for _, gateway := range r.listed {
		address, joinErr := url.JoinPath(gateway, protocol.Path)
		if target, err := socketURL(address); joinErr == nil && err == nil {
			add(target)
		}
	}
	add(r.first)
	return append(targets, r.outage.lost...)
}

// reconnect searches in the background, so that short calls of Next get there too.
func (c *Client) reconnect(cause *CloseError) {
	s := search{first: c.route.first, targets: c.route.lose(), options: c.options, battle: c.out.lose(), cause: cause}
	s.options.Token, s.options.RefreshToken = c.Welcome().Token, c.Welcome().RefreshToken
	began := c.route.outage.began
	rounds := c.route.outage.rounds
	found := make(chan link)
	c.redial = found
	c.batches = nil
	go func() {
		l := s.run(c.life, began, rounds)
		select {
		case found <- l:
		case <-c.life.Done():
			if l.socket != nil {
				_ = l.socket.close(closeNormal, "")
			}
		}
	}()
}

// awaitLink returns nil if the client has ended instead, or ctx has.
func (c *Client) awaitLink(ctx context.Context) Update {
	select {
	case <-ctx.Done():
	case <-c.life.Done():
		c.err = ErrClosed
	case l := <-c.redial:
		if c.err = l.err; l.err == nil {
			c.adopt(l)
		}
		// Close may have seen only the socket before this one.
		if c.life.Err() != nil {
			_, c.err = c.Close(), ErrClosed
		}
		if c.err == nil {
			return Reconnected{Gateway: l.target}
		}
	}
	return nil
}

func (c *Client) adopt(l link) {
	c.redial = nil
	c.route.current, c.route.since, c.route.listed, c.route.outage.rounds = l.target, time.Now(), l.welcome.Gateways, l.rounds
	c.welcome.Store(&l.welcome)
	c.out.attach(l.socket)
}

// A search looks for a gateway that takes the player back.
type search struct {
	first   string
	targets []string
	options Options
	battle  string
	cause   *CloseError
}

func (s *search) run(ctx context.Context, began time.Time, round int) link {
	limit := cmp.Or(s.options.ReconnectFor, defaultReconnectFor)
	ctx, cancel := context.WithDeadline(ctx, began.Add(limit))
	defer cancel()
	last := error(s.cause)
	var found link
	ended := retryRounds(ctx, round, func(round int) bool {
		for _, target := range s.targets {
			attempt, cancel := context.WithTimeout(ctx, doubled(firstPatience, round, longestPatience))
			found = signIn(attempt, target, s.options, s.battle, 0)
			cancel()
			if closed, ok := errors.AsType[*CloseError](found.err); ok && closed.isFinal() {
				found = link{err: closed}
				return true
			}
			found.rounds = round
			if found.err == nil {
				return true
			}
			if ctx.Err() != nil {
				break
			}
			last = found.err
			s.learn(found.elsewhere)
		}
		return false
	})
	if ended {
		return found
	}
	return link{err: &CloseError{Code: s.cause.Code, Reason: fmt.Sprintf("gave up reconnecting after %s: %v", limit, last)}}
}

// learn adds to the next round the gateways that a refusal pointed to. The player's list leaves out those that were full.
func (s *search) learn(gateways []string) {
	for _, target := range (&route{first: s.first, listed: gateways}).targets() {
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

func doubled(d time.Duration, times int, limit time.Duration) time.Duration {
	return min(d<<min(times, 8), limit)
}
