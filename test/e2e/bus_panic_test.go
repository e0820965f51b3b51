package e2e

import (
	"testing"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
)

func TestAPanicInTheBusCostsOneMessage(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	heard := make(chan struct{}, 1)
	cancel, err := r.bus.Listen("fogline.nodes", func(any) {
		select {
		case heard <- struct{}{}:
		default:
		}
		panic("a bug")
	})
	testutil.Check(t, err)
	<-heard
	cancel()
	_, err = node.Survey(r.ctx, r.bus, node.Detail{})
	testutil.Check(t, err)
	c := r.arrive("")
	r.play(c)
	r.drive(c)
}
