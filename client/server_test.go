package client_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// serve starts a real server. The context only turns a hang into a failure.
func serve(t *testing.T) (context.Context, *server.Server) {
	ctx := testutil.Context(t, time.Minute)
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	testutil.Check(t, err)
	s, err := server.Start(ctx, server.Config{
		Name: "test", Data: t.TempDir(), Listen: "127.0.0.1:0", NATSListen: "127.0.0.1:0", Games: []*sim.Rules{rules},
	})
	testutil.Check(t, err)
	t.Cleanup(s.Close)
	return ctx, s
}

func TestDrivingATankOnARealServer(t *testing.T) {
	ctx, s := serve(t)
	c, err := client.Dial(ctx, s.URL, client.Options{Name: "driver"})
	testutil.Check(t, err)
	defer c.Close()

	testutil.Check(t, c.Ping())
	_, err = client.Await[client.Pong](ctx, c)
	testutil.Check(t, err)
	testutil.Check(t, c.Play("", ""))

	// ownTank waits for a view of the player's tank that has taken input seq.
	ownTank := func(seq uint32) client.Object {
		for {
			view, err := client.Await[*client.View](ctx, c)
			testutil.Check(t, err)
			i := slices.IndexFunc(view.Objects, func(o client.Object) bool {
				_, placed := o.Lookup("body.x")
				return placed && o.Seat() == view.Battle.Seat
			})
			if i >= 0 && view.Ack >= seq {
				return view.Objects[i]
			}
		}
	}
	if tank := ownTank(0); len(tank.Private) == 0 {
		t.Errorf("the player's own %s has no private fields", tank.Kind.Name)
	}
	seq, err := c.SetControls(client.Controls{Keys: []string{"forward"}})
	testutil.Check(t, err)
	tank := ownTank(seq)
	x, y := tank.Get("body.x"), tank.Get("body.y")
	// Only the repeats of the held key can raise the acknowledgement.
	for tank = ownTank(seq + 2); tank.Get("body.x") == x && tank.Get("body.y") == y; {
		tank = ownTank(seq)
	}

	testutil.Check(t, c.Leave())
	ended, err := client.Await[protocol.Ended](ctx, c)
	if err != nil || ended.Reason != protocol.EndedLeft {
		t.Errorf("leaving gave %+v, %v", ended, err)
	}
}

func TestCloseCodesOfARealServer(t *testing.T) {
	ctx, s := serve(t)
	expectCode := func(err error, code int) {
		t.Helper()
		if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != code || closed.Reason == "" {
			t.Errorf("got %v, want close code %d with a reason", err, code)
		}
	}
	_, err := client.Dial(ctx, s.URL, client.Options{Token: "not a token"})
	expectCode(err, protocol.CloseUnauthorized)

	first, err := client.Dial(ctx, s.URL, client.Options{})
	testutil.Check(t, err)
	defer first.Close()
	testutil.Check(t, first.Play("", ""))
	_, err = client.Await[*client.View](ctx, first)
	testutil.Check(t, err)

	second, err := client.Dial(ctx, s.URL, client.Options{Token: first.Welcome().Token, NoReconnect: true})
	testutil.Check(t, err)
	defer second.Close()
	_, err = client.Await[client.Pong](ctx, first)
	expectCode(err, protocol.CloseReplaced)

	go s.Close()
	_, err = client.Await[client.Pong](ctx, second)
	expectCode(err, client.CloseGoingAway)
}
