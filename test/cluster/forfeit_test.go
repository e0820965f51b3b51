//go:build linux && long

package cluster

import (
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestAForfeitThatWasToldOutlivesAKilledWorker(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	w1 := c.worker("w1").start()
	ann := c.newPlayer("ann", hub)
	bob := c.newPlayer("bob", hub)
	cat := c.newPlayer("cat", hub)
	b := c.startBattle(w1, ann, bob, cat)
	before := b.awaitRunning()

	testutil.Check(t, cat.client.Surrender())
	c.until("cat is out", func() bool { return cat.observed().ended != nil })
	w1.kill()
	b.players = []*player{ann, bob}
	b.awaitNewEpoch(before)

	testutil.Check(t, ann.client.Leave())
	c.until("bob hears of the end", func() bool { return bob.observed().ended != nil })
	result := bob.observed().ended.Result
	if result == nil || result.Winner != 1 || result.Seats[0][protocol.Forfeited] != 1 ||
		result.Seats[2][protocol.Forfeited] != 1 {
		t.Errorf("the result is %+v", result)
	}
	b.verify()
}
