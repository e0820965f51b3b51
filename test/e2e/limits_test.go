package e2e

import (
	"context"
	"errors"
	"net/http"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// wantNoRoom checks that a sign-in is rejected with "try again later", and for the given reason.
func (n *testNode) wantNoRoom(options client.Options, why string) {
	n.t.Helper()
	_, err := client.Dial(n.ctx, n.URL, options)
	closed, _ := errors.AsType[*client.CloseError](err)
	if codeOf(err) != protocol.ErrorUnavailable || closed == nil || closed.Code != 1013 ||
		!strings.Contains(closed.Reason, why) {
		n.t.Fatalf("got %v, want to be told %q", err, why)
	}
}

// A fakeCPU reports a process's CPU time as none, or as more than all its cores while it is busy.
type fakeCPU struct {
	busy     atomic.Bool
	used     time.Duration
	lastRead time.Time
}

func (c *fakeCPU) read() time.Duration {
	if c.busy.Load() {
		c.used += 2 * time.Since(c.lastRead) * time.Duration(runtime.GOMAXPROCS(0))
	}
	c.lastRead = time.Now()
	return c.used
}

// untilLobbySeesOverload waits until the node is overloaded or has recovered, and the lobby knows it.
func (n *testNode) untilLobbySeesOverload(want bool) {
	n.t.Helper()
	n.until("the node's overload changes", func() bool { return n.census().Node.Overloaded == want })
	// The lobby's view changes only when the node hears its own heartbeat. That heartbeat has been
	// sent, and another survey queues behind it.
	n.census()
}

func TestAnOverloadedNodeTakesOnlyThoseWithSeatsUntilItRecovers(t *testing.T) {
	t.Parallel()
	cpu := &fakeCPU{lastRead: time.Now()}
	n := startNode(t, server.Config{MaxCPU: 80, MaxDelay: time.Hour, MetricsListen: "127.0.0.1:0", CPUTime: cpu.read})
	seated := n.enterLobby("")
	waiting := n.enterLobby("")
	away := n.enterLobby("")
	battle := n.play(seated)
	away.Close()

	cpu.busy.Store(true)
	n.untilLobbySeesOverload(true)
	_, err := client.Do(n.ctx, waiting, protocol.Open{Parameters: parameters{"bots": "off"}})
	if err == nil || !strings.Contains(err.Error(), "cannot start a battle") {
		t.Fatalf("opening a battle gave %v", err)
	}
	testutil.Check(t, waiting.Play("", ""))
	rejection := await[protocol.Error](n, waiting)
	if rejection.Code != protocol.ErrorUnavailable || !strings.Contains(rejection.Message, "cannot start a battle") {
		t.Errorf("quick play got %+v", rejection)
	}
	n.wantNoRoom(client.Options{}, "overloaded")
	n.wantNoRoom(byPassword("Zoë", "correct horse", true), "overloaded")
	n.wantNoRoom(tokensOf(away), "overloaded")
	n.wantMetric("fogline_overloaded 1")
	n.wantMetric(`fogline_refusals_total{why="overloaded"} 3`)
	n.wantInputAcked(n.reconnect(seated))

	cpu.busy.Store(false)
	n.untilLobbySeesOverload(false)
	n.wantMetric("fogline_overloaded 0")
	newcomer := n.enterLobby("")
	if got := n.play(newcomer); got.ID != battle.ID {
		t.Errorf("quick play led to %s, and not to %s", got.ID, battle.ID)
	}
}

// A blocker occupies one of the actors' shared workers, and so delays the others as a starved
// process would.
type blocker struct{ release <-chan struct{} }

func (b blocker) Receive(*actors.Context) { <-b.release }

func TestANodeWhosePlayersGetNoPicturesIsOverloadedThoughItsCPUIsIdle(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{MaxCPU: 80, MaxDelay: 2 * time.Second, CPUTime: func() time.Duration { return 0 }})
	c := n.enterLobby("")
	n.play(c)
	n.wantInputAcked(c)

	blocked, release := context.WithCancel(n.ctx)
	defer release()
	for range runtime.GOMAXPROCS(0) {
		pid := n.engine.Spawn(blocker{blocked.Done()}, actors.Options{Kind: "blocker", OnSharedWorker: true})
		defer pid.Poison()
	}
	n.until("the node is overloaded", func() bool { return n.census().Node.Overloaded })
	n.wantNoRoom(client.Options{}, "overloaded")
	release()
	c.Close()
	n.until("it has recovered", func() bool { return !n.census().Node.Overloaded })
}

func TestAFullGatewayStillTakesBackWhoeverHasASeat(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{MaxPlayers: 2})
	for _, path := range []string{protocol.Path, protocol.Path, protocol.WatchPath} {
		silent, _, err := websocket.Dial(n.ctx, n.URL+path, nil) //nolint:bodyclose // Dial does.
		testutil.Check(t, err)
		t.Cleanup(func() { _ = silent.CloseNow() })
	}
	seated := n.enterLobby("")
	free := n.enterLobby("")
	n.play(seated)
	n.wantNoRoom(client.Options{}, "full")
	n.wantNoRoom(tokensOf(free), "full")
	n.wantInputAcked(n.reconnect(seated)) // Its last socket is still open.
	free.Close()
	n.until("a place is free", func() bool {
		c, err := client.Dial(n.ctx, n.URL, client.Options{})
		return err == nil && c.Close() == nil
	})
}

func TestPlayersAndViewersShareTheLimitsOfAnAddressAndAnOrigin(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{MaxPerAddress: 2})
	c := n.enterLobby("")
	ticket := n.ticket(c, protocol.AskToWatch{Battle: n.play(c).ID})
	n.spectate(ticket, protocol.Cue{})
	n.wantNoRoom(client.Options{}, "this address has 2 connections")
	n.wantErrorCode(n.tryWatch(ticket), protocol.ErrorUnavailable)
	for _, path := range []string{protocol.Path, protocol.WatchPath, "/fogline" + protocol.Path} {
		//nolint:bodyclose // Dial does.
		_, response, err := websocket.Dial(n.ctx, n.URL+path,
			&websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://elsewhere.test"}}})
		if response == nil || response.StatusCode != http.StatusForbidden {
			t.Errorf("another site's page at %s: %v", path, err)
		}
	}
	n.wantInputAcked(c)
}

func TestQuickPlayPassesOverABattleThatIsPausedOrHasNoNode(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Roles: []string{wire.RoleGateway, wire.RoleLobby}})
	worker := n.addWorker(wire.RoleBattle)
	n.until("it has heard of the worker", func() bool { return len(n.census().Peers) == 1 })
	paused := n.play(n.enterLobby("")).ID
	testutil.Check(t, control.Pause(n.ctx, n.bus, paused, true))
	if n.play(n.enterLobby("")).ID == paused {
		t.Error("seated in the paused battle")
	}
	testutil.Check(t, control.Pause(n.ctx, n.bus, paused, false))
	if n.play(n.enterLobby("")).ID != paused {
		t.Error("not seated in the oldest battle, which runs again")
	}

	late := n.enterLobby("")
	worker.Close()
	n.until("both battles are without a node", func() bool { return len(n.census().Battles) == 2 })
	testutil.Check(t, late.Play("", ""))
	if rejection := await[protocol.Error](n, late); !strings.Contains(rejection.Message, "cannot start a battle") {
		t.Errorf("got %+v", rejection)
	}
}

func TestPlayersCannotChooseAHiddenMode(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.enterLobby("")
	other := n.enterLobby("")
	wantRequestError(n, c, protocol.Open{Mode: "benchmark"}, protocol.ErrorUnknownMode)
	wantRequestError(n, c, protocol.Invite{Player: idOf(other), Mode: "benchmark"}, protocol.ErrorUnknownMode)
	testutil.Check(t, c.Play("", "benchmark"))
	if rejection := await[protocol.Error](n, c); rejection.Code != protocol.ErrorUnknownMode {
		t.Errorf("got %+v", rejection)
	}
}
