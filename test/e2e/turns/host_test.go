// The 32-bit run of TestPromises would otherwise build the whole server.
//go:build !386

package turns_test

import (
	"context"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func TestTwoPlayersTakeTurnsOnAHost(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	host := testutil.Must(server.Start(ctx, server.Config{
		Name: "test", Listen: "127.0.0.1:0", NATSListen: "127.0.0.1:0", Data: t.TempDir(), Games: []*sim.Rules{load(t)},
	}))
	defer host.Close()

	// watch reads views until one will do, and returns its turn.
	watch := func(c *client.Client, done func(tick, ack uint32, turn int) bool) (tick uint32, turn int) {
		for {
			view := testutil.Must(client.Await[*client.View](ctx, c))
			for _, o := range view.Objects {
				if n, has := o.Lookup("referee.turn"); has && done(view.Tick, view.Ack, int(n)) {
					return view.Tick, int(n)
				}
			}
		}
	}
	var players [2]*client.Client
	for i := range players {
		players[i] = testutil.Must(client.Dial(ctx, host.URL, client.Options{}))
		defer players[i].Close()
	}
	for _, c := range players {
		if err := c.Play("", ""); err != nil {
			t.Fatal(err)
		}
		testutil.Must(client.Await[protocol.Battle](ctx, c))
	}
	watch(players[1], func(uint32, uint32, int) bool { return true })

	seq := testutil.Must(players[0].Command("shove", 1, 0))
	heard, first := watch(players[0], func(_, ack uint32, _ int) bool { return ack >= seq })
	if _, later := watch(players[0], func(tick, _ uint32, _ int) bool { return tick > heard+2*turn }); later != first {
		t.Fatalf("with one seat yet to move, turn %d became %d", first, later)
	}
	testutil.Must(players[1].Command("shove", -1, 0))
	watch(players[0], func(_, _ uint32, turn int) bool { return turn == first+1 })
}
