//go:build linux && long

package cluster

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
)

func TestALoneNodeThatIsKilledCarriesItsBattlesOn(t *testing.T) {
	c := newCluster(t)
	lone := c.hub("lone").start()
	ann := c.player("ann", lone)
	bob := c.player("bob", lone)
	played := c.battle(nil, ann, bob)
	empty := c.battle(nil)

	for range 2 {
		before := played.runs()
		killed := lone.kill()
		lone.start()
		played.goesOnAfter(before)
		_, after := ann.change()
		c.measured("lone node killed and started: until a player's next tick", after.began.Sub(killed))
		c.measured("lone node killed and started: rewind", played.rewind(ann, before))
	}
	empty.runs()
	c.finish(played, empty)
}

func TestALoneNodeThatIsStoppedLosesNothing(t *testing.T) {
	c := newCluster(t)
	lone := c.hub("lone").start()
	ann := c.player("ann", lone)
	b := c.battle(nil, ann)
	before := b.runs()

	lone.stop()
	c.await("ann is told to reconnect", func() bool { return slices.Contains(ann.seen().closes, client.CloseGoingAway) })
	lone.start()
	b.goesOnAfter(before)
	b.lostNoTick()
	ann.lostNoInput()
	c.finish(b)
}

func TestAnOperatorsPauseOutlivesACrash(t *testing.T) {
	c := newCluster(t)
	lone := c.hub("lone").start()
	ann := c.player("ann", lone)
	b := c.battle(nil, ann)
	c.admin("battle", "pause", b.id)
	before := b.is("paused", func(info node.BattleInfo) bool { return info.State == "paused" })

	lone.kill()
	lone.start()
	after := b.is("back, with ann", func(info node.BattleInfo) bool { return info.Epoch > before.Epoch && info.Players == 1 })
	if after.State != "paused" || after.Tick != before.Tick {
		t.Errorf("the battle was %+v, and is %+v", before, after)
	}
	c.admin("battle", "resume", b.id)
	b.goesOn()
	c.finish(b)
}
