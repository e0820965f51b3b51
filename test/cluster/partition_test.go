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

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// wantGuestRejected checks that a node becomes unready, and rejects a guest who came just after the
// cut.
func (n *network) wantGuestRejected(p *process, cut time.Time) {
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
	n.until(p.name+" is not ready", func() bool { return !p.isReady() })
	n.logMeasurement("until "+p.name+" is not ready", time.Since(cut))
	n.until(p.name+" refuses the guest", func() bool { return p.timesLogged("could not sign a player in") > 0 })
	n.logMeasurement("until the guest is refused", time.Since(cut))
}

// wantMoved waits until players have been sent away, and play on through another gateway.
func (n *network) wantMoved(cut time.Time, players ...*player) {
	n.t.Helper()
	for _, p := range players {
		n.until(p.name+" is sent away", func() bool { return len(p.observed().closes) > 0 })
		n.logMeasurement("until "+p.name+" is sent away", p.observed().closedAt.Sub(cut))
	}
	for _, p := range players {
		n.until(p.name+" plays again", func() bool {
			r := p.observed()
			return r.currentEpoch().until.After(r.closedAt)
		})
		n.logMeasurement("until "+p.name+" plays again", time.Since(cut))
	}
}

func (c *cluster) wantUnmoved(players ...*player) {
	c.t.Helper()
	for _, p := range players {
		if closes := p.observed().closes; len(closes) > 0 {
			c.t.Errorf("%s was sent away for no reason: %v", p.name, closes)
		}
	}
}

// healAndVerify heals the network. It checks that the battles continue, that a new one starts, and
// that every log verifies.
func (n *network) healAndVerify(battles ...*battle) {
	n.t.Helper()
	n.heal()
	n.awaitLobbyNode()
	for _, b := range battles {
		b.awaitPlaying()
	}
	n.endAndVerify(append(battles, n.startBattle(nil, n.newPlayer("newcomer", n.storage[0])))...)
}

func TestAPartitionCutsOffAStorageNode(t *testing.T) {
	t.Parallel()
	for name, shape := range map[string]struct {
		choose func(*network) *process
		oneWay bool
	}{
		"the leader":       {choose: func(n *network) *process { return n.leaderOf("FOGLINE_BATTLES") }},
		"the lobby's node": {choose: (*network).awaitLobbyNode},
		"in one direction": {choose: func(n *network) *process { return n.leaderOf("FOGLINE_ACCOUNTS") }, oneWay: true},
	} {
		t.Run(name, func(t *testing.T) {
			withNetwork(t, func(n *network) {
				n.startStorage()
				far := shape.choose(n)
				others := n.storageExcept(far)
				n.observeThrough(others[0])
				worker := n.workerOn(far, "worker")
				ann := n.newPlayer("ann", far)
				bob := n.newPlayer("bob", others[0])
				cat := n.newPlayer("cat", worker)
				dan := n.newPlayer("dan", far)
				lost := n.startBattle(far, ann, bob)
				spared := n.startBattle(others[1], cat, dan)
				lostBefore := lost.awaitRunning()
				sparedBefore := spared.awaitRunning()

				var cut time.Time
				if shape.oneWay {
					cut = n.drop(far, others...)
				} else {
					cut = n.cut(far, others...)
				}
				n.wantGuestRejected(far, cut)
				n.until("the worker switches server", func() bool {
					return worker.timesLogged("reconnected to NATS") > 0
				})
				n.wantMoved(cut, ann, dan)
				lost.awaitNewEpoch(lostBefore)
				spared.wantSameOwner(sparedBefore)

				n.healAndVerify(lost, spared)
				n.wantUnmoved(bob, cat)
			})
		})
	}
}

// The worker can reach nothing but its server, so it is cut off with it.
func TestAPartitionCutsOffAStorageNodeWithItsWorker(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		near := n.storage[0]
		far := n.storage[2]
		worker := n.workerOn(far, "worker")
		ann := n.newPlayer("ann", worker)
		bob := n.newPlayer("bob", near)
		cat := n.newPlayer("cat", far)
		b := n.startBattle(worker, ann, bob, cat)
		before := b.awaitRunning()

		cut := n.cut(far, n.storageExcept(far)...)
		n.cut(worker, n.storageExcept(far)...)
		n.wantGuestRejected(worker, cut)
		n.wantMoved(cut, ann, cat)
		b.awaitNewEpoch(before)

		n.healAndVerify(b)
		n.wantUnmoved(bob)
	})
}

func TestAPartitionByAFirewallThatRefuses(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		near := n.storage[0]
		far := n.storage[2]
		ann := n.newPlayer("ann", far)
		bob := n.newPlayer("bob", near)
		b := n.startBattle(near, ann, bob)

		cut := n.reject(far, n.storageExcept(far)...)
		n.wantMoved(cut, ann)

		n.healAndVerify(b)
		n.wantUnmoved(bob)
	})
}

// To the worker, this looks the same as the firewall above. It sends its players to look for
// another gateway, and they come back.
func TestALongOutageOfTheOtherGatewaysEndsNoSession(t *testing.T) {
	c := newCluster(t)
	hub := c.natsNode("hub").start()
	worker := c.worker("worker").start()
	ann := c.newPlayer("ann", worker)
	b := c.startBattle(worker, ann)

	hub.kill()
	c.until("ann has looked, and is back", func() bool { return ann.reconnects.Load() > 0 })
	hub.start()
	restarted := time.Now()
	c.until("ann plays again", func() bool { return ann.observed().currentEpoch().until.After(restarted) })
	if closes := ann.observed().closes; len(closes) != 1 {
		t.Errorf("ann's connections ended with %v, want only one", closes)
	}
	c.endAndVerify(b)
}

func TestAPartitionCutsOneLink(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		one := n.leaderOf("FOGLINE_BATTLES")
		two := n.storageExcept(one)[0]
		middle := n.storageExcept(one)[1]
		n.observeThrough(middle)
		worker := n.workerOn(two, "worker")
		ann := n.newPlayer("ann", one)
		bob := n.newPlayer("bob", two)
		cat := n.newPlayer("cat", middle)
		dan := n.newPlayer("dan", worker)
		first := n.startBattle(two, ann, cat)
		second := n.startBattle(one, bob, dan)

		cut := n.cut(one, two)
		n.until("both ends are not ready", func() bool { return !one.isReady() && !two.isReady() })
		n.until("the middle node leads", func() bool {
			return n.leaderOf("FOGLINE_BATTLES") == middle && n.leaderOf("FOGLINE_LOBBY") == middle
		})
		n.wantMoved(cut, ann, bob)
		for _, b := range []*battle{first, second} {
			b.awaitState("on a node that reaches everything", func(info wire.BattleInfo) bool {
				return info.Node == middle.name || info.Node == worker.name
			})
			b.awaitPlaying()
		}
		third := n.startBattle(nil, n.newPlayer("eve", middle))
		n.logMeasurement("until the battles go on and a new guest plays", time.Since(cut))

		n.healAndVerify(first, second, third)
		n.wantUnmoved(cat, dan)
	})
}

func TestAPartitionCutsOffAWorker(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		worker := n.workerOn(n.storage[2], "worker")
		ann := n.newPlayer("ann", worker)
		bob := n.newPlayer("bob", n.storage[0])
		b := n.startBattle(worker, ann, bob)

		cut := n.cut(worker, n.storage[2])
		n.until("the worker switches server", func() bool { return worker.timesLogged("reconnected to NATS") > 0 })
		n.logMeasurement("from its server: until the worker is on another", time.Since(cut))
		b.awaitPlaying()
		n.wantUnmoved(ann)

		// Each of these has subscriptions to end, while the NATS client is busy dialling.
		var idlers []*player
		for i := range 50 {
			idlers = append(idlers, n.newPlayer(fmt.Sprint("idler", i), worker))
		}
		cut = n.cut(worker, n.storage...)
		n.wantGuestRejected(worker, cut)
		n.wantMoved(cut, ann)
		n.until("all the others are sent away", func() bool {
			return !slices.ContainsFunc(idlers, func(p *player) bool { return len(p.observed().closes) == 0 })
		})
		n.logMeasurement("until 50 more are sent away", time.Since(cut))
		b.awaitState("on another node", func(info wire.BattleInfo) bool { return info.Node != worker.name })
		b.awaitPlaying()

		n.healAndVerify(b)
		n.wantUnmoved(bob)
	})
}

func TestAPartitionMovesAWorkerUnderTLS(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.trustCertificate()
		file := filepath.Join(n.dir, "site.pem")
		n.startStorage("--nats-tls-cert", file, "--nats-tls-key", file, "--nats-tls-ca", file)
		near := n.storage[0]
		far := n.storage[2]
		worker := n.workerOn(far, "worker", "--nats-tls-ca", file)
		ann := n.newPlayer("ann", worker)
		bob := n.newPlayer("bob", near)
		b := n.startBattle(near, ann, bob)

		cut := n.cut(far, n.storageExcept(far)...)
		n.until("the worker switches server", func() bool { return worker.timesLogged("reconnected to NATS") > 0 })
		n.logMeasurement("until the worker is on another server", time.Since(cut))
		b.awaitPlaying()

		n.healAndVerify(b)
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
			p.url = "http://" + address + ":8222"
			p.readyPath = "/healthz"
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
		ann := n.newPlayer("ann", near)
		bob := n.newPlayer("bob", far)
		b := n.startBattle(near, ann, bob)

		cut := n.cut(n.storage[2], n.storage[:2]...)
		n.until("the worker switches server", func() bool { return far.timesLogged("reconnected to NATS") > 0 })
		n.logMeasurement("until the worker is on another server", time.Since(cut))
		b.awaitPlaying()
		n.wantUnmoved(ann, bob)
		n.heal()
		n.endAndVerify(b)
	})
}

func TestAPartitionCutsEverythingApart(t *testing.T) {
	withNetwork(t, func(n *network) {
		n.startStorage()
		s1 := n.storage[0]
		s2 := n.storage[1]
		s3 := n.storage[2]
		ann := n.newPlayer("ann", s1)
		bob := n.newPlayer("bob", s2)
		b := n.startBattle(s1, ann, bob)
		before := b.awaitRunning()

		cut := n.cut(s1, s2, s3)
		n.cut(s2, s3)
		for _, p := range n.storage {
			n.until(p.name+" is not ready", func() bool { return !p.isReady() })
		}
		n.logMeasurement("until no node is ready", time.Since(cut))
		// No node can tell this from being the only one that is cut off.
		n.until("the players look for a gateway", func() bool {
			return len(ann.observed().closes) > 0 && len(bob.observed().closes) > 0
		})

		n.heal()
		b.wantSameOwner(before)
		n.endAndVerify(b)
	})
}

// The survivor is not ready, but the others are known to be down, and its battle plays on.
func TestAnOutageOfStorageSendsNoPlayerAway(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	worker := c.node("worker", "--join", nodes[0].nats).start()
	ann := c.newPlayer("ann", nodes[0])
	bob := c.newPlayer("bob", worker)
	b := c.startBattle(worker, ann, bob)
	before := b.awaitRunning()

	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	shopper, err := client.Dial(ctx, worker.url, client.Options{})
	testutil.Check(t, err)
	defer shopper.Close()

	nodes[1].kill()
	nodes[2].freeze()
	c.until("no node is ready", func() bool { return !nodes[0].isReady() && !worker.isReady() })
	_, err = client.Do(ctx, shopper, protocol.ListLedger{})
	if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != protocol.ErrorUnavailable {
		t.Errorf("a request for the ledger gave %v", err)
	}
	if worker.timesLogged("battle paused") > 0 {
		t.Error("the request waited as long as a battle may run ahead of its log")
	}
	c.until("the battle has played on as far as it may", func() bool { return worker.timesLogged("battle paused") > 0 })
	nodes[2].wake()
	b.wantSameOwner(before)
	c.wantUnmoved(ann, bob)
	ann.wantNoInputLost()
	bob.wantNoInputLost()
	c.endAndVerify(b)
}

func TestAnElectionLeavesTheOtherNodesReady(t *testing.T) {
	c := newCluster(t)
	nodes := c.storageNodes()
	c.start(nodes...)
	c.awaitReplicas()
	leader := c.leaderOf("FOGLINE_BATTLES")
	others := slices.DeleteFunc(nodes, func(p *process) bool { return p == leader })
	ann := c.newPlayer("ann", others[0])
	bob := c.newPlayer("bob", others[1])
	b := c.startBattle(others[0], ann, bob)
	before := b.awaitRunning()

	leader.kill()
	c.until("another node leads", func() bool { return c.leaderOf("FOGLINE_BATTLES") != leader })
	b.wantSameOwner(before)
	if others[0].timesLogged("cut off")+others[1].timesLogged("cut off") > 0 {
		t.Error("a node of the majority took itself for cut off")
	}
	c.wantUnmoved(ann, bob)
	c.endAndVerify(b)
}
