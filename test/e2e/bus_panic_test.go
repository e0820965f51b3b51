package e2e

import (
	"testing"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
)

func TestAPanicInTheBusCostsOneMessage(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	heard := make(chan struct{}, 1)
	cancel, err := n.bus.Listen("fogline.nodes", func(any) {
		select {
		case heard <- struct{}{}:
		default:
		}
		panic("a bug")
	})
	testutil.Check(t, err)
	<-heard
	cancel()
	_, err = control.Survey(n.ctx, n.bus, wire.NodeQuery{})
	testutil.Check(t, err)
	c := n.enterLobby("")
	n.play(c)
	n.wantInputAcked(c)
}
