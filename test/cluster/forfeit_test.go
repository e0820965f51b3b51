//go:build linux && long

package cluster

import (
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestAForfeitThatWasToldOutlivesAKilledWorker(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	w1 := c.worker("w1").start()
	ann := c.player("ann", hub)
	bob := c.player("bob", hub)
	cat := c.player("cat", hub)
	b := c.battle(w1, ann, bob, cat)
	before := b.runs()

	testutil.Check(t, cat.client.Surrender())
	c.await("cat is out", func() bool { return cat.seen().ended != nil })
	w1.kill()
	b.players = []*player{ann, bob}
	b.goesOnAfter(before)

	testutil.Check(t, ann.client.Leave())
	c.await("bob hears of the end", func() bool { return bob.seen().ended != nil })
	result := bob.seen().ended.Result
	if result == nil || result.Winner != 1 || result.Seats[0][protocol.Forfeited] != 1 || result.Seats[2][protocol.Forfeited] != 1 {
		t.Errorf("the result is %+v", result)
	}
	b.audit()
}
