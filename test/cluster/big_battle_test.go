//go:build linux && long

package cluster

import (
	"flag"
	"testing"
)

var crowd = flag.Int("crowd", 66, "players in the big battle; over 64, it is sent in regions")

func TestABigBattleMigratesAndFailsOver(t *testing.T) {
	c := newCluster(t)
	c.useStockGames()
	hub := c.natsNode("hub").start()
	players := c.startLoad(hub, *crowd, *crowd)
	worker := c.worker("w1").start()

	c.admin("migrate", players.battles[0].id, worker.name)
	players.awaitPlayOn(worker)
	worker.kill()
	players.awaitPlayOn(hub)
	players.wantUnbrokenPlay("big battle")
}
