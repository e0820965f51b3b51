//go:build linux && long

package cluster

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/streams"
)

const (
	secret = "cluster-test"
	// timeout limits each wait, so that a hang becomes a failure.
	timeout  = 90 * time.Second
	tickTime = 32 * time.Millisecond
)

// A cluster holds the processes and connections of one test. It kills the processes when the test
// ends, and fails the test if any of them logged a panic, a data race or a quarantine.
type cluster struct {
	t        *testing.T
	dir      string
	program  string
	timeline timeline
	// alarms are the texts that no process may log.
	alarms []string

	processes []*process
	reserved  []int
	// servers are the addresses of NATS.
	servers []string
	conn    *nats.Conn
	bus     *actors.Bus
}

func newCluster(t *testing.T) *cluster {
	t.Parallel()
	self, err := os.Executable()
	testutil.Check(t, err)
	c := &cluster{t: t, dir: t.TempDir(), program: self, timeline: timeline{began: time.Now()}}
	c.alarms = []string{"DATA RACE", "panic", "quarantined"}
	t.Cleanup(c.close)
	return c
}

// useStockGames has the nodes host tanks, goblins and cards in place of the arena.
func (c *cluster) useStockGames() { c.renameProgram(stockProgram) }

// useHazard adds the mode "doomed" to the arena, with one of arena.Hazards.
func (c *cluster) useHazard(name string) {
	c.renameProgram(name)
	c.alarms = []string{"DATA RACE"}
}

func (c *cluster) renameProgram(name string) {
	renamed := filepath.Join(c.dir, name)
	testutil.Check(c.t, os.Symlink(c.program, renamed))
	c.program = renamed
}

func (c *cluster) close() {
	if c.bus != nil {
		c.bus.Close()
	}
	for _, p := range c.processes {
		if p.running() {
			_ = p.cmd.Process.Kill() // It fails if the process has just ended by itself.
			<-p.exited
		}
	}
	for _, fd := range c.reserved {
		_ = syscall.Close(fd)
	}
	var text strings.Builder
	for _, line := range c.timeline.all() {
		fmt.Fprintf(&text, "\n%7.3f %-6s %s", line.at.Seconds(), line.from, line.text)
		for _, alarm := range c.alarms {
			if strings.Contains(line.text, alarm) {
				c.t.Errorf("%s said: %s", line.from, line.text)
			}
		}
	}
	if c.t.Failed() || *printTimeline {
		c.t.Log("what happened:", text.String())
	}
}

// node describes a "fogline serve" process, and does not start it.
func (c *cluster) node(name string, flags ...string) *process {
	listen := c.reserveAddress()
	p := &process{
		c:         c,
		name:      name,
		program:   c.program,
		url:       "http://" + listen,
		readyPath: "/readyz",
		data:      filepath.Join(c.dir, fmt.Sprint(len(c.processes))),
	}
	p.args = []string{"serve", "--name", name, "--listen", listen, "--data", p.data}
	p.args = append(p.args, "--log-format=json", "--empty-timeout=1h")
	p.args = append(p.args, flags...)
	c.processes = append(c.processes, p)
	return p
}

// natsNode describes a node that embeds a NATS server, which workers can join.
func (c *cluster) natsNode(name string, flags ...string) *process {
	address := c.reserveAddress()
	p := c.node(name, append(flags, "--nats-listen", address)...)
	p.nats = address
	c.servers = append(c.servers, address)
	return p
}

// worker describes a node that joins the NATS servers described so far.
func (c *cluster) worker(name string, flags ...string) *process {
	return c.node(name, append(flags, "--join", strings.Join(c.servers, ","))...)
}

// storageNodes describes the three nodes s1, s2 and s3.
func (c *cluster) storageNodes(flags ...string) (nodes []*process) {
	peers := []string{c.reserveAddress(), c.reserveAddress(), c.reserveAddress()}
	for i, peer := range peers {
		n := c.natsNode(fmt.Sprint("s", i+1), slices.Concat(flags, []string{
			"--cluster-listen", peer, "--peers", strings.Join(peers, ","),
		})...)
		n.peer = peer
		nodes = append(nodes, n)
	}
	return nodes
}

// connect gives the harness its own connection to NATS, since running an admin process for each
// poll would load the machine.
func (c *cluster) connect() {
	c.t.Helper()
	if c.bus == nil {
		c.until("NATS takes a connection", func() bool {
			c.conn, _ = broker.Dial(strings.Join(c.servers, ","), secret)
			return c.conn != nil
		})
		c.bus = actors.NewBus(c.conn, zerolog.Nop())
	}
}

// survey returns every node's report, or nothing while NATS is down.
func (c *cluster) survey() []*wire.NodeReport {
	c.connect()
	all, _ := control.Survey(c.t.Context(), c.bus, wire.NodeQuery{})
	return all
}

func (p *process) info() wire.NodeInfo {
	for _, census := range p.c.survey() {
		if census.Node.Name == p.name {
			return census.Node
		}
	}
	return wire.NodeInfo{}
}

// awaitLobbyNode waits until just one node runs the lobby.
func (c *cluster) awaitLobbyNode() (holder *process) {
	c.t.Helper()
	c.until("one node runs the lobby", func() bool {
		holders := slices.DeleteFunc(c.survey(), func(census *wire.NodeReport) bool { return !census.Node.HasLobby })
		if len(holders) == 1 {
			holder = c.processNamed(holders[0].Node.Name)
		}
		return holder != nil
	})
	return holder
}

func (c *cluster) processNamed(name string) *process {
	return c.processes[slices.IndexFunc(c.processes, func(p *process) bool { return p.name == name })]
}

// awaitReplicas waits until every stream has three current replicas.
func (c *cluster) awaitReplicas() {
	c.t.Helper()
	c.connect()
	c.until("every stream has three current replicas", func() bool {
		ctx, cancel := attemptContext(c.t)
		defer cancel()
		statuses, err := streams.ReadStatus(ctx, c.conn)
		return err == nil && !slices.ContainsFunc(statuses, func(s streams.Status) bool {
			return s.Current != 3 || len(s.Replicas) != 3
		})
	})
}

// until polls a condition until it holds. It polls less often as time passes, to spare the CPU. On
// a timeout it adds the nodes' last reports to the timeline.
func (c *cluster) until(what string, holds func() bool) {
	c.t.Helper()
	for began := time.Now(); !holds(); time.Sleep(min(100*time.Millisecond, 10*time.Millisecond+time.Since(began)/10)) {
		if time.Since(began) > timeout {
			for _, census := range c.surveyIfConnected() {
				c.note("at the end: %+v %+v", census.Node, census.Battles)
			}
			c.t.Fatalf("waited %s in vain until %s", timeout, what)
		}
	}
}

func (c *cluster) surveyIfConnected() []*wire.NodeReport {
	if c.bus == nil {
		return nil
	}
	return c.survey()
}

// stockNATS describes the NATS project's own server program, of the version that is embedded.
func (c *cluster) stockNATS() *process {
	address := c.reserveAddress()
	monitor := c.reserveAddress()
	port := func(address string) string { return strings.TrimPrefix(address, "127.0.0.1:") }
	shipped, err := os.ReadFile("../../deploy/nats/nats.conf")
	testutil.Check(c.t, err)
	config := filepath.Join(c.dir, "nats.conf")
	text := strings.Replace(string(shipped), "/var/lib/nats", c.dir, 1)
	testutil.Check(c.t, os.WriteFile(config, []byte(text), 0o600))
	p := &process{
		c:         c,
		name:      "nats",
		program:   build(c.t, "github.com/nats-io/nats-server/v2", ""),
		url:       "http://" + monitor,
		readyPath: "/healthz",
		args:      []string{"-c", config, "--addr", "127.0.0.1", "--port", port(address), "--http_port", port(monitor)},
	}
	c.processes = append(c.processes, p)
	c.servers = append(c.servers, address)
	return p
}

// leaderOf returns the storage node that leads a stream.
func (c *cluster) leaderOf(stream string) (leader *process) {
	c.t.Helper()
	c.connect()
	c.until(stream+" has a leader", func() bool {
		ctx, cancel := attemptContext(c.t)
		defer cancel()
		statuses, _ := streams.ReadStatus(ctx, c.conn)
		i := slices.IndexFunc(statuses, func(s streams.Status) bool {
			return s.Stream == stream && s.Leader != ""
		})
		if i >= 0 {
			leader = c.processNamed(statuses[i].Leader)
		}
		return leader != nil
	})
	return leader
}

func (c *cluster) store() (store *persistence.Store) {
	c.t.Helper()
	c.connect()
	ctx, cancel := context.WithTimeout(c.t.Context(), timeout)
	defer cancel()
	store, err := persistence.OpenExisting(ctx, c.conn)
	testutil.Check(c.t, err)
	return store
}
