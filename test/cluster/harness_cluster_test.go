//go:build linux

package cluster

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
)

const (
	secret = "drill"
	// timeout limits each wait, so that a hang becomes a failure.
	timeout  = 90 * time.Second
	tickTime = 32 * time.Millisecond
)

// A cluster is all that one drill starts.
type cluster struct {
	t       *testing.T
	dir     string
	program string
	journal journal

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
	c := &cluster{t: t, dir: t.TempDir(), program: self, journal: journal{began: time.Now()}}
	t.Cleanup(c.close)
	return c
}

// useStockGames has the nodes host tanks, goblins and cards in place of the arena.
func (c *cluster) useStockGames() {
	stock := filepath.Join(c.dir, stockProgram)
	testutil.Check(c.t, os.Symlink(c.program, stock))
	c.program = stock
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
	var story strings.Builder
	for _, line := range c.journal.all() {
		fmt.Fprintf(&story, "\n%7.3f %-6s %s", line.at.Seconds(), line.from, line.text)
		for _, alarm := range []string{"DATA RACE", "panic", "quarantined"} {
			if strings.Contains(line.text, alarm) {
				c.t.Errorf("%s said: %s", line.from, line.text)
			}
		}
	}
	if c.t.Failed() || *tellStory {
		c.t.Log("what happened:", story.String())
	}
}

// node describes a `fogline serve`, and does not start it.
func (c *cluster) node(name string, flags ...string) *process {
	listen := c.reserve()
	p := &process{c: c, name: name, program: c.program, url: "http://" + listen, ready: "/readyz", data: filepath.Join(c.dir, fmt.Sprint(len(c.processes)))}
	p.args = append([]string{"serve", "--name", name, "--listen", listen, "--data", p.data, "--log-format=json", "--empty-timeout=1h"}, flags...)
	c.processes = append(c.processes, p)
	return p
}

// hub describes a node that runs NATS.
func (c *cluster) hub(name string, flags ...string) *process {
	address := c.reserve()
	p := c.node(name, append(flags, "--nats-listen", address)...)
	p.nats = address
	c.servers = append(c.servers, address)
	return p
}

func (c *cluster) worker(name string, flags ...string) *process {
	return c.node(name, append(flags, "--join", strings.Join(c.servers, ","))...)
}

// storageNodes describes the three nodes s1, s2 and s3.
func (c *cluster) storageNodes(flags ...string) (nodes []*process) {
	peers := []string{c.reserve(), c.reserve(), c.reserve()}
	for i, peer := range peers {
		n := c.hub(fmt.Sprint("s", i+1), slices.Concat(flags, []string{"--cluster-listen", peer, "--peers", strings.Join(peers, ",")})...)
		n.peer = peer
		nodes = append(nodes, n)
	}
	return nodes
}

// try runs `fogline admin`. Its error has what the command printed on stderr.
func (c *cluster) try(args ...string) ([]byte, error) {
	c.note("admin %s", strings.Join(args, " "))
	var stderr strings.Builder
	cmd := command(c.program, slices.Concat([]string{"admin", "--json", "--nats", strings.Join(c.servers, ",")}, args)...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("admin %s: %w: %s", args[0], err, strings.TrimSpace(stderr.String()))
		c.note("%v", err)
	}
	return out, err
}

// admin wants a command to succeed, at once unless the machine is too busy.
func (c *cluster) admin(args ...string) (out []byte) {
	c.t.Helper()
	var err error
	c.await("the machine is less busy", func() bool {
		out, err = c.try(args...)
		return !tooBusy(err)
	})
	testutil.Check(c.t, err)
	return out
}

// tooBusy reports whether err is one of the refusals that a starved node is right to give.
func tooBusy(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "% of its cores") || strings.Contains(err.Error(), "once storage has caught up"))
}

// refuses wants an admin command to fail, and to say why.
func (c *cluster) refuses(why string, args ...string) {
	c.t.Helper()
	if _, err := c.try(args...); err == nil || !strings.Contains(err.Error(), why) {
		c.t.Fatalf("admin %v: got %v, want a refusal with %q", args, err, why)
	}
}

// ask returns what an admin command prints.
func ask[T any](c *cluster, args ...string) (result T) {
	c.t.Helper()
	testutil.Check(c.t, json.Unmarshal(c.admin(args...), &result))
	return result
}

// connect gives the harness its own link to NATS, since a process for each look would load the machine.
func (c *cluster) connect() {
	c.t.Helper()
	if c.bus == nil {
		c.await("NATS takes a connection", func() bool {
			c.conn, _ = broker.Dial(strings.Join(c.servers, ","), secret)
			return c.conn != nil
		})
		c.bus = actors.NewBus(c.conn, zerolog.Nop())
	}
}

// survey returns what the nodes say of themselves, or nothing while NATS is down.
func (c *cluster) survey() []*node.Census {
	c.connect()
	all, _ := node.Survey(c.t.Context(), c.bus, node.Detail{})
	return all
}

func (p *process) info() node.Info {
	for _, census := range p.c.survey() {
		if census.Node.Name == p.name {
			return census.Node
		}
	}
	return node.Info{}
}

// lobbyNode waits until just one node runs the lobby.
func (c *cluster) lobbyNode() (holder *process) {
	c.t.Helper()
	c.await("one node runs the lobby", func() bool {
		holders := slices.DeleteFunc(c.survey(), func(census *node.Census) bool { return !census.Node.HasLobby })
		if len(holders) == 1 {
			holder = c.named(holders[0].Node.Name)
		}
		return holder != nil
	})
	return holder
}

func (c *cluster) named(name string) *process {
	return c.processes[slices.IndexFunc(c.processes, func(p *process) bool { return p.name == name })]
}

// awaitReplicas waits until every stream has three current replicas.
func (c *cluster) awaitReplicas() {
	c.t.Helper()
	c.connect()
	c.await("every stream has three current replicas", func() bool {
		ctx, cancel := briefly(c.t)
		defer cancel()
		streams, err := persistence.Status(ctx, c.conn)
		return err == nil && !slices.ContainsFunc(streams, func(s persistence.StreamStatus) bool { return s.Current != 3 || len(s.Replicas) != 3 })
	})
}

func (c *cluster) await(what string, holds func() bool) {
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

func (c *cluster) surveyIfConnected() []*node.Census {
	if c.bus == nil {
		return nil
	}
	return c.survey()
}

// measured logs a figure, which depends on the machine and so is never asserted.
func (c *cluster) measured(what string, took time.Duration) {
	c.t.Helper()
	c.t.Logf("measured: %s: %d ms", what, took.Milliseconds())
}

func (c *cluster) note(format string, args ...any) {
	c.journal.add("drill", fmt.Sprintf(format, args...))
}

// A journal is what the drill did, and what nodes and players said, in order. A failure prints it.
type journal struct {
	began time.Time
	mu    sync.Mutex
	lines []line
}

type line struct {
	at         time.Duration
	from, text string
}

func (j *journal) add(from, text string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.lines = append(j.lines, line{time.Since(j.began), from, text})
}

func (j *journal) all() []line {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.lines
}
