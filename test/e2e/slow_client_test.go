package e2e

import (
	"context"
	"net"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
)

// smallBufferListener gives accepted sockets the smallest buffers, which a few ticks fill.
type smallBufferListener struct{ net.Listener }

func (l smallBufferListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return conn, conn.(*net.UnixConn).SetWriteBuffer(1)
}

func TestAClientThatStopsReadingDelaysNoOneAndRecovers(t *testing.T) {
	// Unix sockets, because TCP hides seconds of ticks in the receiver's window.
	t.Chdir(t.TempDir())
	listener, err := net.Listen("unix", "gateway")
	testutil.Check(t, err)
	n := startOn(t, smallBufferListener{listener}, server.Config{})
	options := client.Options{NetDial: func(context.Context, string, string) (net.Conn, error) {
		return net.Dial("unix", "gateway")
	}}
	stalled := n.dial(options)
	enemy := n.dial(options)
	friend := n.dial(options)
	n.createBattle("", stalled, enemy, friend)
	enemy.Close()
	id := stalled.Welcome().Player.ID

	// The friend shares the stalled client's subscription, and misses no tick.
	var droppedAt uint32
	n.readViews(friend, func(v *client.View) bool {
		if droppedAt == 0 && n.actorCounter("player", id, "backlogs_dropped") > 0 {
			droppedAt = v.Tick
		}
		return droppedAt != 0 && v.Tick > droppedAt+10
	})
	if keyframes := n.actorCounter("player", id, "keyframes"); keyframes != 1 {
		t.Errorf("%d keyframes were made for a client that cannot take them", keyframes)
	}

	stale := 0
	for recovered := false; !recovered; stale++ {
		update, err := stalled.Next(n.ctx)
		testutil.Check(t, err)
		if desync, ok := update.(client.Desync); ok {
			t.Fatalf("the client was sent what it cannot decode: %v", desync.Cause)
		}
		view, ok := update.(*client.View)
		recovered = ok && view.Keyframe && view.Tick > droppedAt
	}
	if stale > int(droppedAt)/2 {
		t.Errorf("%d updates were kept from a stall of %d ticks", stale, droppedAt)
	}
	n.wantInputAcked(stalled)
}
