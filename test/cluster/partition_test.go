//go:build linux && long

package cluster

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// wantRefusal wants a node to become unready, and to turn away a guest who came just after the cut.
func (n *network) wantRefusal(p *process, cut time.Time) {
	n.t.Helper()
	ctx, cancel := context.WithCancel(n.t.Context())
	var dialling sync.WaitGroup
	dialling.Go(func() {
		if guest, err := client.Dial(ctx, p.url, client.Options{}); err == nil {
			guest.Close() // It was passed on to another gateway.
		}
	})
	defer dialling.Wait()
	defer cancel()
	n.await(p.name+" is not ready", func() bool { return !p.isReady() })
	n.measured("until "+p.name+" is not ready", time.Since(cut))
	n.await(p.name+" refuses the guest", func() bool { return p.said("could not sign a player in") > 0 })
	n.measured("until the guest is refused", time.Since(cut))
}

// wantMoved waits until players have been sent away, and play on through another gateway.
func (n *network) wantMoved(cut time.Time, players ...*player) {
	n.t.Helper()
	for _, p := range players {
		n.await(p.name+" is sent away", func() bool { return len(p.seen().closes) > 0 })
		n.measured("until "+p.name+" is sent away", p.seen().closedAt.Sub(cut))
	}
	for _, p := range players {
		n.await(p.name+" plays again", func() bool { r := p.seen(); return r.now().until.After(r.closedAt) })
		n.measured("until "+p.name+" plays again", time.Since(cut))
	}
}

func (c *cluster) wantUnmoved(players ...*player) {
	c.t.Helper()
	for _, p := range players {
		if closes := p.seen().closes; len(closes) > 0 {
			c.t.Errorf("%s was sent away for no reason: %v", p.name, closes)
		}
	}
}

// healAndFinish wants the battles to go on after the healing, a new one to start, and every log to be sound.
func (n *network) healAndFinish(battles ...*battle) {
	n.t.Helper()
	n.heal()
	n.lobbyNode()
	for _, b := range battles {
		b.goesOn()
	}
	n.finish(append(battles, n.battle(nil, n.player("newcomer", n.storage[0])))...)
}

func TestAPartitionCutsOffAStorageNode(t *testing.T) {
	t.Parallel()
	for name, shape := range map[string]struct {
		choose func(*network) *process
		oneWay bool
	}{
		"the leader":       {choose: func(n *network) *process { return n.leaderOf("FOGLINE_BATTLES") }},
		"the lobby's node": {choose: (*network).lobbyNode},
		"in one direction": {choose: func(n *network) *process { return n.leaderOf("FOGLINE_ACCOUNTS") }, oneWay: true},
	} {
		t.Run(name, func(t *testing.T) {
			withNetwork(t, func(n *network) {
				n.startStorage()
				far := shape.choose(n)
				others := n.storageBut(far)
				n.observeThrough(others[0])
				worker := n.workerOn(far, "worker")
				ann := n.player("ann", far)
				bob := n.player("bob", others[0])
				cat := n.player("cat", worker)
				dan := n.player("dan", far)
				ghost := n.battle(far, ann, bob)
				spared := n.battle(others[1], cat, dan)
				ghostBefore := ghost.runs()
				sparedBefore := spared.runs()

				var cut time.Time
				if shape.oneWay {
					cut = n.drop(far, others...)
				} else {
					cut = n.cut(far, others...)
				}
				n.wantRefusal(far, cut)
				n.await("the worker switches server", func() bool { return worker.said("reconnected to NATS") > 0 })
				n.wantMoved(cut, ann, dan)
				ghost.goesOnAfter(ghostBefore)
				spared.goesOnAs(sparedBefore)

				n.healAndFinish(ghost, spared)
				n.wantUnmoved(bob, cat)
			})
		})
	}
}

// The worker can reach nothing but its server, so it is cut off with it.
func TestAPartitionCutsOffAStorageNodeWithItsWorker(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		near, far := n.storage[0], n.storage[2]
		worker := n.workerOn(far, "worker")
		ann := n.player("ann", worker)
		bob := n.player("bob", near)
		cat := n.player("cat", far)
		b := n.battle(worker, ann, bob, cat)
		before := b.runs()

		cut := n.cut(far, n.storageBut(far)...)
		n.cut(worker, n.storageBut(far)...)
		n.wantRefusal(worker, cut)
		n.wantMoved(cut, ann, cat)
		b.goesOnAfter(before)

		n.healAndFinish(b)
		n.wantUnmoved(bob)
	})
}

func TestAPartitionByAFirewallThatRefuses(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		near, far := n.storage[0], n.storage[2]
		ann := n.player("ann", far)
		bob := n.player("bob", near)
		b := n.battle(near, ann, bob)

		cut := n.reject(far, n.storageBut(far)...)
		n.wantMoved(cut, ann)

		n.healAndFinish(b)
		n.wantUnmoved(bob)
	})
}

// The node cannot tell this from the firewall above, so its players look for themselves, and come back.
func TestALongOutageOfTheOtherGatewaysEndsNoSession(t *testing.T) {
	c := newCluster(t)
	hub := c.hub("hub").start()
	worker := c.worker("worker").start()
	ann := c.player("ann", worker)
	b := c.battle(worker, ann)

	hub.kill()
	c.await("ann has looked, and is back", func() bool { return ann.returns.Load() > 0 })
	hub.start()
	restarted := time.Now()
	c.await("ann plays again", func() bool { return ann.seen().now().until.After(restarted) })
	if closes := ann.seen().closes; len(closes) != 1 {
		t.Errorf("ann's connections ended with %v, want only one", closes)
	}
	c.finish(b)
}

func TestAPartitionCutsOneLink(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		one := n.leaderOf("FOGLINE_BATTLES")
		two := n.storageBut(one)[0]
		middle := n.storageBut(one)[1]
		n.observeThrough(middle)
		worker := n.workerOn(two, "worker")
		ann := n.player("ann", one)
		bob := n.player("bob", two)
		cat := n.player("cat", middle)
		dan := n.player("dan", worker)
		first := n.battle(two, ann, cat)
		second := n.battle(one, bob, dan)

		cut := n.cut(one, two)
		n.await("both ends are not ready", func() bool { return !one.isReady() && !two.isReady() })
		n.await("the middle node leads", func() bool {
			return n.leaderOf("FOGLINE_BATTLES") == middle && n.leaderOf("FOGLINE_LOBBY") == middle
		})
		n.wantMoved(cut, ann, bob)
		for _, b := range []*battle{first, second} {
			b.is("on a node that reaches everything", func(info node.BattleInfo) bool {
				return info.Node == middle.name || info.Node == worker.name
			})
			b.goesOn()
		}
		third := n.battle(nil, n.player("eve", middle))
		n.measured("until the battles go on and a new guest plays", time.Since(cut))

		n.healAndFinish(first, second, third)
		n.wantUnmoved(cat, dan)
	})
}

func TestAPartitionCutsOffAWorker(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		worker := n.workerOn(n.storage[2], "worker")
		ann := n.player("ann", worker)
		bob := n.player("bob", n.storage[0])
		b := n.battle(worker, ann, bob)

		cut := n.cut(worker, n.storage[2])
		n.await("the worker switches server", func() bool { return worker.said("reconnected to NATS") > 0 })
		n.measured("from its server: until the worker is on another", time.Since(cut))
		b.goesOn()
		n.wantUnmoved(ann)

		// Each of these has subscriptions to end, while the NATS client is busy dialling.
		var idlers []*player
		for i := range 50 {
			idlers = append(idlers, n.player(fmt.Sprint("idler", i), worker))
		}
		cut = n.cut(worker, n.storage...)
		n.wantRefusal(worker, cut)
		n.wantMoved(cut, ann)
		n.await("all the others are sent away", func() bool {
			return !slices.ContainsFunc(idlers, func(p *player) bool { return len(p.seen().closes) == 0 })
		})
		n.measured("until 50 more are sent away", time.Since(cut))
		b.is("on another node", func(info node.BattleInfo) bool { return info.Node != worker.name })
		b.goesOn()

		n.healAndFinish(b)
		n.wantUnmoved(bob)
	})
}

func TestAPartitionMovesAWorkerUnderTLS(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.trustCertificate()
		file := filepath.Join(n.dir, "site.pem")
		n.startStorage("--nats-tls-cert", file, "--nats-tls-key", file, "--nats-tls-ca", file)
		near, far := n.storage[0], n.storage[2]
		worker := n.workerOn(far, "worker", "--nats-tls-ca", file)
		ann := n.player("ann", worker)
		bob := n.player("bob", near)
		b := n.battle(near, ann, bob)

		cut := n.cut(far, n.storageBut(far)...)
		n.await("the worker switches server", func() bool { return worker.said("reconnected to NATS") > 0 })
		n.measured("until the worker is on another server", time.Since(cut))
		b.goesOn()

		n.healAndFinish(b)
		n.wantUnmoved(ann, bob)
	})
}

func TestAPartitionCutsOffAStockNATSServer(t *testing.T) {
	withNetwork(t, func(n *network) {
		program := build(n.t, "github.com/nats-io/nats-server/v2", "")
		routes := fmt.Sprintf("nats://%s:6222,nats://%s:6222,nats://%s:6222",
			machineAddress(1), machineAddress(2), machineAddress(3))
		for number := 1; number <= 3; number++ {
			name := fmt.Sprint("nats", number)
			address := machineAddress(number)
			p := &process{c: n.cluster, name: name, program: program, nats: address + ":4222"}
			p.url, p.ready = "http://"+address+":8222", "/healthz"
			p.args = []string{
				"--name", name, "--jetstream", "--auth", secret, "--store_dir", n.t.TempDir(),
				"--addr", address, "--http_port", "8222",
				"--cluster_name", "own", "--cluster", "nats://" + address + ":6222", "--routes", routes,
			}
			n.processes = append(n.processes, p)
			n.storage = append(n.storage, n.isolate(p))
		}
		n.start(n.storage...)
		n.observeThrough(n.storage[0])
		near := n.workerOn(n.storage[0], "near")
		far := n.workerOn(n.storage[2], "far")
		ann := n.player("ann", near)
		bob := n.player("bob", far)
		b := n.battle(near, ann, bob)

		cut := n.cut(n.storage[2], n.storage[:2]...)
		n.await("the worker switches server", func() bool { return far.said("reconnected to NATS") > 0 })
		n.measured("until the worker is on another server", time.Since(cut))
		b.goesOn()
		n.wantUnmoved(ann, bob)
		n.heal()
		n.finish(b)
	})
}

func TestAPartitionCutsEverythingApart(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		s1 := n.storage[0]
		s2 := n.storage[1]
		s3 := n.storage[2]
		ann := n.player("ann", s1)
		bob := n.player("bob", s2)
		b := n.battle(s1, ann, bob)
		before := b.runs()

		cut := n.cut(s1, s2, s3)
		n.cut(s2, s3)
		for _, p := range n.storage {
			n.await(p.name+" is not ready", func() bool { return !p.isReady() })
		}
		n.measured("until no node is ready", time.Since(cut))
		// No node can tell this from being the only one that is cut off.
		n.await("the players look for a gateway", func() bool {
			return len(ann.seen().closes) > 0 && len(bob.seen().closes) > 0
		})

		n.heal()
		b.goesOnAs(before)
		n.finish(b)
	})
}

// The survivor is not ready, but the others are known to be down, and its battle plays on.
func TestAnOutageOfStorageSendsNoPlayerAway(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	worker := c.node("worker", "--join", nodes[0].nats).start()
	ann := c.player("ann", nodes[0])
	bob := c.player("bob", worker)
	b := c.battle(worker, ann, bob)
	before := b.runs()

	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	shopper, err := client.Dial(ctx, worker.url, client.Options{})
	testutil.Check(t, err)
	defer shopper.Close()

	nodes[1].kill()
	nodes[2].freeze()
	c.await("no node is ready", func() bool { return !nodes[0].isReady() && !worker.isReady() })
	_, err = client.Do(ctx, shopper, protocol.ListLedger{})
	if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != protocol.ErrorUnavailable {
		t.Errorf("a request for the ledger gave %v", err)
	}
	if worker.said("battle paused") > 0 {
		t.Error("the request waited as long as a battle may run ahead of its log")
	}
	c.await("the battle has played on as far as it may", func() bool { return worker.said("battle paused") > 0 })
	nodes[2].wake()
	b.goesOnAs(before)
	c.wantUnmoved(ann, bob)
	ann.lostNoInput()
	bob.lostNoInput()
	c.finish(b)
}

func TestAnElectionLeavesTheOtherNodesReady(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	leader := c.leaderOf("FOGLINE_BATTLES")
	others := slices.DeleteFunc(nodes, func(p *process) bool { return p == leader })
	ann := c.player("ann", others[0])
	bob := c.player("bob", others[1])
	b := c.battle(others[0], ann, bob)
	before := b.runs()

	leader.kill()
	c.await("another node leads", func() bool { return c.leaderOf("FOGLINE_BATTLES") != leader })
	b.goesOnAs(before)
	if others[0].said("cut off")+others[1].said("cut off") > 0 {
		t.Error("a node of the majority took itself for cut off")
	}
	c.wantUnmoved(ann, bob)
	c.finish(b)
}
