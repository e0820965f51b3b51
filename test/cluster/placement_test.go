//go:build linux && long

package cluster

import (
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestAWorkerJoinsAFullClusterAndTakesBattles(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub", "--max-battles=1").start()
	first := c.startBattle(hub)
	const full = "hub is full: it runs its limit of 1 battles"
	c.until("the hub counts its battle", func() bool { return hub.info().Battles == 1 })
	c.wantAdminError(full, "battle", "create")
	ann := c.newPlayer("ann", hub)
	testutil.Check(t, ann.client.Play("", ""))
	c.until("ann is refused", func() bool { return ann.observed().lastError != nil })
	rejection := ann.observed().lastError
	if rejection.Code != protocol.ErrorUnavailable || strings.Contains(rejection.Message, "hub") {
		t.Errorf("ann was told %+v", *rejection)
	}
	c.until("the hub logs the cause", func() bool { return hub.timesLogged(full) > 0 })

	joined := time.Now()
	c.worker("w1").start()
	c.until("ann has a battle", func() bool { return ann.observed().battle != "" || ann.client.Play("", "") != nil })
	c.logMeasurement("worker started: until a player is in a battle on it", time.Since(joined))
	second := &battle{c, ann.observed().battle, []*player{ann}}
	if on := second.awaitPlaying().Node; on != "w1" {
		t.Errorf("the second battle is on %s", on)
	}
	c.endAndVerify(first, second)
}

func TestRolesAreHonouredAndAnyGatewayReachesAnyBattle(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub", "--roles=lobby").start()
	g1 := c.worker("g1", "--roles=gateway")
	g2 := c.worker("g2", "--roles=gateway")
	b1 := c.worker("b1", "--roles=battle")
	b2 := c.worker("b2", "--roles=battle")
	c.start(g1, g2, b1, b2)

	one := c.startBattle(nil, c.newPlayer("ann", g1), c.newPlayer("bob", g2))
	two := c.startBattle(nil, c.newPlayer("cat", g1), c.newPlayer("dan", g2))
	for _, n := range adminJSON[[]wire.NodeInfo](c, "nodes") {
		role := n.Name[0]
		if n.HasLobby != (role == 'h') || (n.Battles == 1) != (role == 'b') || (n.Players == 2) != (role == 'g') {
			t.Errorf("%s is %+v", n.Name, n)
		}
	}
	c.wantAdminError("g1 does not have the battle role", "migrate", one.id, g1.name)
	for _, n := range []*process{hub, b1} {
		if _, err := client.Dial(t.Context(), n.url, client.Options{}); err == nil {
			t.Errorf("%s took a player", n.name)
		}
	}
	for _, b := range []*battle{one, two} {
		for _, p := range b.players {
			p.wantNoInputLost()
		}
	}
	c.endAndVerify(one, two)
}

func TestACreateWhoseReplyIsLostMakesOneBattle(t *testing.T) {
	c := newCluster(t)
	lone := c.natsNode("lone").start()
	b := &battle{c: c, id: uuid.Must(uuid.NewV7()).String()}
	create := []string{"battle", "create", "--id", b.id}
	wantBattles := func(count int) {
		t.Helper()
		if listed := adminJSON[[]wire.BattleInfo](c, "battles"); len(listed) != count {
			t.Fatalf("the battles are %+v, want %d", listed, count)
		}
	}

	lossy := (&relay{c: c, address: c.reserveAddress(), dropRepliesAfter: "PUB fogline.lobby"}).open(lone.nats)
	c.wantAdminError("safe to try again with --id "+b.id, append(create, "--nats", lossy.address, "--timeout=3s")...)
	before := b.awaitRunning()
	c.admin(create...)
	wantBattles(1)
	b.wantSameOwner(before)

	// Nor does it matter that the lobby has since been restarted, or has forgotten the battle.
	lone.kill()
	lone.start()
	c.admin(create...)
	b.awaitNewEpoch(before)
	wantBattles(1)
	c.admin("battle", "end", b.id)
	lone.kill()
	lone.start()
	c.admin(create...)
	wantBattles(0)
	b.verify()
}

func TestNodesWorkForAStockNATSServer(t *testing.T) {
	c := newCluster(t)
	stock := c.stockNATS().start()
	w1 := c.worker("w1")
	w2 := c.worker("w2")
	c.start(w1, w2)
	ann := c.newPlayer("ann", w1)
	bob := c.newPlayer("bob", w2)
	b := c.startBattle(w1, ann, bob)

	c.admin("migrate", b.id, w2.name)
	before := b.awaitPlaying()
	b.wantNoTickLost()

	stock.kill()
	stock.start()
	b.wantSameOwner(before)

	w2.kill()
	b.awaitNewEpoch(before)
	ann.wantNoInputLost()
	c.endAndVerify(b)
}
