package client_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestSignIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, options := newGateway(t)
		options.Name = "scout"
		options.Token = "old"
		welcome := protocol.Welcome{Player: protocol.Player{ID: "p", Name: "scout"}, Token: "new"}
		g.say(welcome)
		c, err := client.Dial(t.Context(), "127.0.0.1:1", options)
		testutil.Check(g, err)
		g.equal(c.Welcome(), welcome)
		testutil.Check(g, errors.Join(c.Play("chess", "blitz"), c.Leave(), c.Close(), c.Close()))
		g.expect(protocol.Hello{Protocol: 1, Name: "scout", Token: "old"},
			protocol.Play{Game: "chess", Mode: "blitz"}, protocol.Leave{}, ws.StatusNormalClosure)
		g.equal(c.Leave(), client.ErrClosed)
	})
}

func TestAwaitEndsAtAnError(t *testing.T) {
	signedIn(t, func(g *gateway, c *client.Client) {
		rejection := protocol.Error{Code: protocol.ErrorUnknownGame, Message: "no such game"}
		g.say(protocol.Roster{})
		g.say(rejection)
		_, err := client.Await[protocol.Battle](g.Context(), c)
		g.equal(err, rejection)
	})
}

func TestPingMeasuresTheRoundTrip(t *testing.T) {
	signedIn(t, func(g *gateway, c *client.Client) {
		time.Sleep(1<<32*time.Microsecond - time.Millisecond) // The id wraps during the trip.
		testutil.Check(g, c.Ping())
		ping, err := protocol.ParseMessage((<-g.heard).Payload)
		testutil.Check(g, err)
		time.Sleep(40 * time.Millisecond)
		g.say(protocol.Pong(ping.(protocol.Ping)))
		g.equal(next[client.Pong](g, c).RoundTrip, 40*time.Millisecond)
	})
}

func TestViewJoinsSharedAndPrivateFields(t *testing.T) {
	seated(t, func(g *gateway, c *client.Client) {
		frame := g.batch(true, protocol.View{
			Tick: 7,
			Objects: []protocol.Object{
				{ID: 1, Values: []int32{1, 3, 40}},
				{ID: 2, Values: []int32{0, ownSeat, 10}},
			},
			Marks:  []protocol.Mark{5},
			Events: []protocol.Event{{Values: []int32{3}}},
			Seats: []protocol.Private{{
				Seat: ownSeat, Ack: 4,
				Objects: []protocol.Object{{ID: 2, Values: []int32{60}}},
				Events:  []protocol.Event{{Values: []int32{8}}},
			}},
		})
		g.write(frame)
		view := next[*client.View](g, c)
		g.equal([]any{view.Epoch, view.Tick, view.Ack, view.Keyframe, view.Size, view.Marks},
			[]any{uint32(1), uint32(7), uint32(4), true, len(frame.Payload), []protocol.Mark{5}})

		other, own := view.Objects[0], view.Objects[1]
		g.equal([]any{own.Kind.Name, own.Team(), own.Seat(), own.Get("body.x"), own.Get("gun.ammo")},
			[]any{"scout", 0, ownSeat, 2.5, 60.0})
		if ammo, known := other.Lookup("gun.ammo"); known {
			g.Errorf("another's ammunition reads %v", ammo)
		}
		g.equal([]float64{view.Events[0].Get("radius"), view.Events[1].Get("radius")}, []float64{1.5, 4})
	})
}

func TestMessagesOfLaterReleasesAreIgnored(t *testing.T) {
	seated(t, func(g *gateway, c *client.Client) {
		g.say(protocol.Unknown{Type: "weather"})
		g.write(ws.NewBinaryFrame([]byte{0x7f, 1, 2}))
		g.say(protocol.Roster{})
		next[protocol.Roster](g, c)
		g.expect()
	})
}

func TestGapAsksForAKeyframeUntilOneComes(t *testing.T) {
	seated(t, func(g *gateway, c *client.Client) {
		expectIgnored := func(frame ws.Frame) {
			g.write(frame)
			g.say(protocol.Roster{})
			next[protocol.Roster](g, c)
		}
		g.write(g.batch(true, protocol.View{Tick: 1}))
		next[*client.View](g, c)
		expectIgnored(g.batch(false, protocol.View{Tick: 1}))
		g.expect()

		g.write(g.batch(false, protocol.View{Tick: 3}))
		g.equal(next[client.Desync](g, c).Cause, protocol.ErrGap)
		expectIgnored(g.batch(false, protocol.View{Tick: 4}))
		g.expect(protocol.Resync{})

		time.Sleep(time.Second)
		expectIgnored(g.batch(false, protocol.View{Tick: 5}))
		g.expect(protocol.Resync{})

		g.write(g.batch(true, protocol.View{Tick: 6}))
		g.equal(next[*client.View](g, c).Tick, uint32(6))
		g.write(ws.NewBinaryFrame([]byte{0x01, 1, 7, 1, 99}))
		g.equal(next[client.Desync](g, c).Cause, protocol.ErrMalformed)
		g.expect(protocol.Resync{})
	})
}

func TestHeldKeysAreRepeated(t *testing.T) {
	seated(t, func(g *gateway, c *client.Client) {
		seq, err := c.SetControls(client.Controls{Keys: []string{"fire", "forward"}, AimX: 3, AimY: -4})
		testutil.Check(g, err)
		g.equal(seq, uint32(1))
		_, err = c.Command("select", 2)
		testutil.Check(g, err)
		time.Sleep(500 * time.Millisecond)
		g.expect(
			protocol.Input{Seq: 1, Keys: 0b101, AimX: 3, AimY: -4},
			protocol.Input{Seq: 2, IsCommand: true, Command: 1, Args: []int32{2}},
			protocol.Input{Seq: 3, Keys: 0b101, AimX: 3, AimY: -4},
			protocol.Input{Seq: 4, Keys: 0b101, AimX: 3, AimY: -4})

		_, err = c.SetControls(client.Controls{})
		testutil.Check(g, err)
		time.Sleep(time.Minute)
		g.expect(protocol.Input{Seq: 5})
	})
}

func TestInputStartsAfreshInEachBattle(t *testing.T) {
	seated(t, func(g *gateway, c *client.Client) {
		fire := client.Controls{Keys: []string{"fire"}}
		_, err := c.SetControls(fire)
		testutil.Check(g, err)
		g.say(protocol.Ended{})
		next[protocol.Ended](g, c)
		_, err = c.SetControls(fire)
		g.equal(err, client.ErrNotSeated)
		_, err = c.Command("taunt")
		g.equal(err, client.ErrNotSeated)

		g.seat(c)
		time.Sleep(time.Minute)
		_, err = c.Command("taunt")
		testutil.Check(g, err)
		g.expect(protocol.Input{Seq: 1, Keys: 0b100}, protocol.Input{Seq: 1, IsCommand: true})
	})
}

func TestInputThatTheSchemaForbidsIsNotSent(t *testing.T) {
	seated(t, func(g *gateway, c *client.Client) {
		cause := func(_ uint32, err error) error { return err }
		for want, err := range map[string]error{
			`no key "jump"`:           cause(c.SetControls(client.Controls{Keys: []string{"jump"}})),
			`no command "fly"`:        cause(c.Command("fly")),
			"1 arguments, not 0":      cause(c.Command("select")),
			"slot from 1 to 3, not 4": cause(c.Command("select", 4)),
		} {
			if err == nil || !strings.Contains(err.Error(), want) {
				g.Errorf("got %v, want an error with %q", err, want)
			}
		}
		g.expect()
	})
}

func TestCancelledNextLosesNothing(t *testing.T) {
	signedIn(t, func(g *gateway, c *client.Client) {
		name := strings.Repeat("n", 5000)
		frame := ws.MustCompileFrame(ws.NewTextFrame([]byte(`{"type":"roster","seats":[{"name":"` + name + `"}]}`)))
		for _, part := range [][]byte{frame[:1], frame[1:3], frame[3:4000]} {
			g.unsent <- part
			ctx, cancel := context.WithTimeout(g.Context(), time.Second)
			_, err := c.Next(ctx)
			cancel()
			g.equal(err, context.DeadlineExceeded)
		}
		g.unsent <- frame[4000:]
		g.equal(next[protocol.Roster](g, c).Seats[0].Name, name)
	})
}

func TestFragmentsWithAPingBetween(t *testing.T) {
	signedIn(t, func(g *gateway, c *client.Client) {
		g.write(ws.NewFrame(ws.OpText, false, []byte(`{"type":`)))
		g.write(ws.NewPingFrame([]byte("there?")))
		g.write(ws.NewFrame(ws.OpContinuation, true, []byte(`"roster"}`)))
		next[protocol.Roster](g, c)
		g.expect(ws.NewPongFrame([]byte("there?")))
	})
}

func TestEndOfTheConnectionIsFinalAndHasACode(t *testing.T) {
	replaced := ws.NewCloseFrame(ws.NewCloseFrameBody(protocol.CloseReplaced, "newer"))
	for name, test := range map[string]struct {
		data []byte
		code int
	}{
		"replaced":      {ws.MustCompileFrame(replaced), protocol.CloseReplaced},
		"no code":       {ws.MustCompileFrame(ws.NewCloseFrame(nil)), 1005},
		"hung up":       {nil, client.CloseLost},
		"bad frame":     {ws.MustCompileFrame(ws.NewFrame(ws.OpContinuation, true, nil)), 1002},
		"bad JSON":      {ws.MustCompileFrame(ws.NewTextFrame([]byte("{"))), 1007},
		"no scene":      {ws.MustCompileFrame(ws.NewTextFrame([]byte(`{"type":"battle"}`))), 1007},
		"endless frame": {[]byte{0x82, 127, 0, 0, 1, 0, 0, 0, 0, 0}, 1009},
	} {
		t.Run(name, func(t *testing.T) {
			signedIn(t, func(g *gateway, c *client.Client) {
				g.unsent <- test.data
				for range 2 {
					_, err := c.Next(g.Context())
					if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != test.code {
						g.Fatalf("got %v, want close code %d", err, test.code)
					}
				}
			})
		})
	}
}

func TestCloseWakesNext(t *testing.T) {
	signedIn(t, func(g *gateway, c *client.Client) {
		time.AfterFunc(time.Second, func() { _ = c.Close() })
		_, err := c.Next(g.Context())
		g.equal(err, client.ErrClosed)
	})
}
