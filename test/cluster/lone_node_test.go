//go:build linux && long

package cluster

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/client"
)

func TestALoneNodeThatIsKilledCarriesItsBattlesOn(t *testing.T) {
	c := newCluster(t)
	lone := c.natsNode("lone").start()
	ann := c.newPlayer("ann", lone)
	bob := c.newPlayer("bob", lone)
	played := c.startBattle(nil, ann, bob)
	empty := c.startBattle(nil)

	for range 2 {
		before := played.awaitRunning()
		killed := lone.kill()
		lone.start()
		played.awaitNewEpoch(before)
		_, after := ann.lastEpochChange()
		c.logMeasurement("lone node killed and started: until a player's next tick", after.began.Sub(killed))
		c.logMeasurement("lone node killed and started: rewind", played.checkRewind(ann, before))
	}
	empty.awaitRunning()
	c.endAndVerify(played, empty)
}

func TestALoneNodeThatIsStoppedLosesNothing(t *testing.T) {
	c := newCluster(t)
	lone := c.natsNode("lone").start()
	ann := c.newPlayer("ann", lone)
	b := c.startBattle(nil, ann)
	before := b.awaitRunning()

	lone.stop()
	c.until("ann is told to reconnect", func() bool {
		return slices.Contains(ann.observed().closes, client.CloseGoingAway)
	})
	lone.start()
	b.awaitNewEpoch(before)
	b.wantNoTickLost()
	ann.wantNoInputLost()
	c.endAndVerify(b)
}
