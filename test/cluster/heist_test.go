//go:build linux && long

package cluster

import (
	"context"
	"maps"
	"slices"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// A thief is a player of the game in testdata/heist.
type thief struct {
	*client.Client
	c   *cluster
	ctx context.Context
	id  string
}

func (c *cluster) newThief(name string, gateway *process) *thief {
	c.t.Helper()
	ctx := testutil.Context(c.t, 2*timeout)
	connection, err := client.Dial(ctx, gateway.url, client.Options{Name: name})
	testutil.Check(c.t, err)
	c.t.Cleanup(func() { connection.Close() })
	id := connection.Welcome().Player.ID
	c.admin("account", "grant", id, "5", "--item", "lockpick", "--op", "stock", "--reason", "a start in life")
	return &thief{Client: connection, c: c, ctx: ctx, id: id}
}

func (p *thief) order(command string) (seq uint32) {
	p.c.t.Helper()
	seq, err := p.Command(command)
	testutil.Check(p.c.t, err)
	return seq
}

func (p *thief) awaitApplied(seq uint32) {
	for ack := uint32(0); ack < seq; {
		ack = testutil.Must(client.Await[*client.View](p.ctx, p.Client)).Ack
	}
}

// escape repeats its order until the battle is over for the player.
func (p *thief) escape() protocol.Ended {
	for {
		switch update := testutil.Must(p.Next(p.ctx)).(type) {
		case *client.View:
			_, _ = p.Command("escape") // It fails once the player has no seat, and Ended is then on its way.
		case protocol.Ended:
			return update
		}
	}
}

func (p *thief) awaitCarrying(want sim.Amounts) {
	p.c.t.Helper()
	for got := (sim.Amounts{}); !maps.Equal(got, want); {
		clear(got)
		for _, item := range testutil.Must(client.Await[protocol.Carried](p.ctx, p.Client)).Items {
			got[item.Name] = int64(item.Count)
		}
	}
}

func (p *thief) wantOwned(coins, gold int64, items sim.Amounts) {
	p.c.t.Helper()
	account := testutil.Must(p.c.store().Accounts.Ledger(p.id).Account(p.ctx))
	if account.Balance != coins || account.Amount("gold") != gold || !maps.Equal(account.Inventories["heist"], items) {
		p.c.t.Fatalf("%s owns %+v, want %d coins, %d gold and %v", account.Name, account.Holdings, coins, gold, items)
	}
}

func TestAHeistSurvivesAKillAtEachStage(t *testing.T) {
	c := newCluster(t)
	c.renameProgram(heistProgram)
	front := c.natsNode("front", "--roles", "gateway,lobby")
	nodes := []*process{front, c.worker("w1", "--roles", "battle"), c.worker("w2", "--roles", "battle")}
	startAll := func() {
		// The front is not ready without a worker, and a worker cannot start before the front listens.
		testutil.Check(t, front.launch())
		c.until("the front is alive", func() bool { return front.answersOK("/healthz") })
		c.start(nodes[1:]...)
		c.until("the front is ready", front.isReady)
	}
	startAll()
	ann := c.newThief("Ann", front)
	bob := c.newThief("Bob", front)
	b := &battle{c: c, id: adminJSON[struct{ ID string }](c, "battle", "create", "--mode", "vault",
		"--player", ann.id, "--player", bob.id, "--team", ann.id+"=1", "--team", bob.id+"=1",
		"--private", ann.id+`={"bonus": 2}`).ID}
	// killOwner strikes as soon as some orders are on their way, so that it may hit any step of their transfers.
	killOwner := func(orders func()) {
		before := b.awaitRunning()
		orders()
		owner := c.processNamed(before.Node)
		owner.kill()
		owner.start()
		c.until("another epoch runs", func() bool { return b.awaitRunning().Epoch > before.Epoch })
	}

	killOwner(func() {})
	for _, p := range []*thief{ann, bob} {
		if seat := testutil.Must(client.Await[protocol.Battle](p.ctx, p.Client)); seat.Team != 1 {
			t.Errorf("seated in team %d", seat.Team)
		}
		p.awaitCarrying(sim.Amounts{"lockpick": 3})
		p.wantOwned(0, 0, sim.Amounts{"lockpick": 2})
	}

	// A battle that loses its owners this quickly drops the input that it has not applied.
	killOwner(func() {
		ann.order("crack")
		fenced := ann.order("fence")
		bob.awaitApplied(bob.order("crack"))
		ann.awaitApplied(fenced)
	})
	ann.awaitCarrying(sim.Amounts{"lockpick": 2, "gem": 2})
	bob.awaitCarrying(sim.Amounts{"lockpick": 2, "gem": 1})

	killOwner(func() { ann.order("escape") })
	ended := ann.escape()
	if ended.Reason != protocol.EndedSettled {
		t.Fatalf("got %+v", ended)
	}
	ann.wantOwned(110, 40, sim.Amounts{"lockpick": 4, "gem": 2})

	// All three processes die at once, and the battle is then stopped.
	for _, p := range nodes {
		p.kill()
	}
	startAll()
	b.awaitRunning()
	c.admin("battle", "end", b.id)
	ann.wantOwned(110, 40, sim.Amounts{"lockpick": 4, "gem": 2})
	bob.wantOwned(0, 0, sim.Amounts{"lockpick": 4, "gem": 1})

	var reasons []string
	for result, err := range c.store().Battles.Results(ann.ctx, 0) {
		testutil.Check(t, err)
		reasons = append(reasons, result.Reason)
	}
	if !slices.Equal(reasons, []string{protocol.EndedSettled, protocol.EndedStopped}) {
		t.Errorf("the results are %v", reasons)
	}
	c.admin("battle", "verify", b.id)
}
