package client_test

import (
	"context"
	"errors"
	"net"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A cluster fakes the hosts that a client may dial. A host refuses the connection unless the test
// has called open for it, and the host named "frozen" never answers.
type cluster struct {
	*testing.T
	mu     sync.Mutex
	ready  map[string]net.Conn
	dialed []string
	times  []time.Time
}

func (n *cluster) dial(ctx context.Context, _, address string) (net.Conn, error) {
	host, _, _ := net.SplitHostPort(address)
	n.mu.Lock()
	conn := n.ready[host]
	delete(n.ready, host)
	n.dialed = append(n.dialed, host)
	n.times = append(n.times, time.Now())
	n.mu.Unlock()
	if host == "frozen" {
		<-ctx.Done()
	}
	if conn == nil {
		return nil, errors.New("connection refused")
	}
	return conn, nil
}

// open readies a host for one connection.
func (n *cluster) open(host string) *gateway {
	g, near := accept(n.T)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.ready[host] = near
	return g
}

func (n *cluster) welcoming(host string, others ...string) *gateway {
	g := n.open(host)
	g.say(protocol.Welcome{Token: "from " + host, Gateways: others})
	return g
}

// clustered runs a test with a client that came in through the host "proxy".
func clustered(t *testing.T, others []string, test func(*cluster, *gateway, *client.Client)) {
	synctest.Test(t, func(t *testing.T) {
		n := &cluster{T: t, ready: map[string]net.Conn{}}
		g := n.welcoming("proxy", others...)
		c, err := client.Dial(t.Context(), "proxy:1", client.Options{NetDial: n.dial, ReconnectFor: time.Minute})
		testutil.Check(g, err)
		defer func() { testutil.Check(g, c.Close()) }()
		g.expect(protocol.Hello{Protocol: protocol.Version})
		n.dialed = nil
		n.times = nil
		test(n, g, c)
	})
}

func (g *gateway) hangUp(c *client.Client) {
	g.Helper()
	g.unsent <- nil
	g.equal(next[client.Reconnecting](g, c).Cause.Code, client.CloseLost)
}

func (g *gateway) closeWith(code int) {
	g.write(ws.NewCloseFrame(ws.NewCloseFrameBody(ws.StatusCode(code), "because")))
}

func hello(battle string) protocol.Hello {
	return protocol.Hello{Protocol: protocol.Version, Token: "from proxy", Battle: battle}
}

func TestReturnsToTheSeatThroughAnotherGateway(t *testing.T) {
	clustered(t, []string{"http://gone"}, func(n *cluster, g *gateway, c *client.Client) {
		g.seat(c)
		urls := []string{"http://proxy:1", "http://dead", "::", "http://frozen", "http://good/game/"}
		g.say(protocol.Gateways{URLs: urls})
		next[protocol.Gateways](g, c)
		_, err := c.Command("taunt")
		testutil.Check(g, err)

		began := time.Now()
		good := n.welcoming("good")
		g.closeWith(client.CloseGoingAway)
		cause := next[client.Reconnecting](g, c).Cause
		g.equal(*cause, client.CloseError{Code: client.CloseGoingAway, Reason: "because"})
		seq, err := c.SetControls(client.Controls{Keys: []string{"fire"}, AimX: 7})
		g.equal([]any{seq, err}, []any{uint32(1), nil})
		_, err = c.Command("taunt")
		g.equal([]error{err, c.Ping()}, []error{client.ErrReconnecting, client.ErrReconnecting})

		g.equal(next[client.Reconnected](g, c).Gateway, "ws://good/game/ws")
		g.equal(n.dialed, []string{"dead", "frozen", "good"})
		g.equal(time.Since(began), 1500*time.Millisecond)
		g.equal(c.Welcome().Token, "from good")
		good.expect(hello("b"))
		good.seat(c)
		good.expect(protocol.Input{Seq: 1, Keys: 0b100, AimX: 7})
	})
}

func TestHeldKeysFollowANewSchemaByName(t *testing.T) {
	seated(t, func(g *gateway, c *client.Client) {
		_, err := c.SetControls(client.Controls{Keys: []string{"fire", "left"}})
		testutil.Check(g, err)
		g.say(protocol.Battle{ID: "b", Scene: &protocol.Scene{Schema: protocol.Schema{Keys: []string{"fire"}}}})
		next[protocol.Battle](g, c)
		g.expect(protocol.Input{Seq: 1, Keys: 0b110}, protocol.Input{Seq: 1, Keys: 0b1})
	})
}

func TestAnUnansweredPlayIsRepeated(t *testing.T) {
	clustered(t, nil, func(n *cluster, g *gateway, c *client.Client) {
		testutil.Check(g, c.Play("chess", ""))
		second := n.welcoming("proxy")
		g.hangUp(c)
		next[client.Reconnected](g, c)
		second.expect(hello(""), protocol.Play{Game: "chess"})

		// The first request was granted after all, so the user must not see the second one's error.
		second.seat(c)
		second.say(protocol.Error{Code: protocol.ErrorInBattle})
		second.say(protocol.Roster{})
		next[protocol.Roster](g, c)

		third := n.welcoming("proxy")
		second.hangUp(c)
		next[client.Reconnected](g, c)
		third.seat(c)
		third.expect(hello("b"))
	})
}

func TestRequestsWaitUntilTheSeatIsKnown(t *testing.T) {
	for name, test := range map[string]struct {
		answer protocol.Message
		want   []any
	}{
		"held":  {protocol.Battle{ID: "b", Scene: scene}, []any{protocol.Leave{}, protocol.Play{}}},
		"ended": {protocol.Ended{Battle: "b"}, []any{protocol.Play{}}},
	} {
		t.Run(name, func(t *testing.T) {
			clustered(t, nil, func(n *cluster, g *gateway, c *client.Client) {
				g.seat(c)
				second := n.welcoming("proxy")
				g.hangUp(c)
				testutil.Check(g, errors.Join(c.Leave(), c.Play("", "")))
				next[client.Reconnected](g, c)
				second.expect(hello("b"))
				second.say(test.answer)
				next[client.Update](g, c)
				second.expect(test.want...)
			})
		})
	}
}

func TestSilenceIsNoticed(t *testing.T) {
	for limit, isSeated := range map[time.Duration]bool{2500 * time.Millisecond: true, 15 * time.Second: false} {
		clustered(t, nil, func(_ *cluster, g *gateway, c *client.Client) {
			if isSeated {
				g.seat(c)
			}
			began := time.Now()
			next[client.Reconnecting](g, c)
			g.equal(time.Since(began), limit)
			g.expect(ws.NewPingFrame([]byte{}))
		})
	}
}

func TestAQuietGatewayThatAnswersIsKept(t *testing.T) {
	clustered(t, nil, func(_ *cluster, g *gateway, c *client.Client) {
		g.seat(c)
		go func() {
			for range 100 {
				<-g.heard
				g.write(ws.NewPongFrame(nil))
			}
			g.say(protocol.Roster{})
		}()
		next[protocol.Roster](g, c)

		// Time in which the user does not call Next is not silence from the gateway.
		time.Sleep(time.Hour)
		g.say(protocol.Roster{})
		next[protocol.Roster](g, c)
	})
}

func TestBacksOffAndGivesUp(t *testing.T) {
	clustered(t, nil, func(n *cluster, g *gateway, c *client.Client) {
		began := time.Now()
		g.hangUp(c)
		_, err := c.Next(g.Context())
		closed, ok := errors.AsType[*client.CloseError](err)
		if !ok || !strings.Contains(closed.Reason, "after 1m0s: connect to ws://proxy:1/ws") {
			g.Fatalf("got %v", err)
		}
		g.equal([]time.Duration{n.times[0].Sub(began), time.Since(began)}, []time.Duration{0, time.Minute})
		pauses := map[time.Duration]bool{}
		longest := 250 * time.Millisecond
		for i := 1; i < len(n.times); i++ {
			pause := n.times[i].Sub(n.times[i-1])
			pauses[pause] = true
			if pause < longest/2 || pause > longest {
				g.Errorf("pause %d took %s, want up to %s", i, pause, longest)
			}
			longest = min(2*longest, 2*time.Second)
		}
		if len(pauses) < 10 {
			g.Errorf("the pauses hardly differ: %v", pauses)
		}
		g.equal(c.Play("", ""), client.ErrClosed)
	})
}

func TestAGatewayThatWelcomesAndHangsUpIsBackedOffFrom(t *testing.T) {
	clustered(t, nil, func(n *cluster, g *gateway, c *client.Client) {
		began := time.Now()
		for range 5 {
			following := n.welcoming("proxy")
			g.hangUp(c)
			next[client.Reconnected](g, c)
			g = following
		}
		if took := time.Since(began); took < (125+250+500+1000)*time.Millisecond {
			g.Errorf("five connections took only %s", took)
		}
	})
}

func TestSomeClosesAreFinal(t *testing.T) {
	for _, code := range []int{4000, 4001, 4002, 4004, 1002, 1007, 1008, 1009} {
		for _, onReturn := range []bool{false, true} {
			clustered(t, nil, func(n *cluster, g *gateway, c *client.Client) {
				if onReturn {
					second := n.open("proxy")
					g.hangUp(c)
					g = second
				}
				g.closeWith(code)
				_, err := c.Next(g.Context())
				g.equal(err, &client.CloseError{Code: code, Reason: "because"})
				g.equal(c.Welcome().Token != "", true) // A guest needs it once the right cluster is back.
				dials := len(n.dialed)
				time.Sleep(time.Minute)
				g.equal(len(n.dialed), dials)
			})
		}
	}
}

func TestShortCallsOfNextReconnectToo(t *testing.T) {
	clustered(t, []string{"http://frozen"}, func(n *cluster, g *gateway, c *client.Client) {
		g.seat(c)
		n.welcoming("proxy")
		for began := time.Now(); time.Since(began) < 5*time.Second; time.Sleep(30 * time.Millisecond) {
			ctx, cancel := context.WithTimeout(g.Context(), time.Millisecond)
			_, err := client.Await[client.Reconnected](ctx, c)
			cancel()
			if err == nil {
				return
			}
		}
		g.Error("the client did not reconnect")
	})
}

func TestCloseEndsTheSearch(t *testing.T) {
	clustered(t, []string{"http://frozen"}, func(_ *cluster, g *gateway, c *client.Client) {
		g.hangUp(c)
		time.AfterFunc(time.Second, func() { _ = c.Close() })
		_, err := c.Next(g.Context())
		g.equal(err, client.ErrClosed)
	})
}
