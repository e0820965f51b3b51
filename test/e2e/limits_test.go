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
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// wantNoRoom wants the refusal after which a client tries again.
func (r *rig) wantNoRoom(options client.Options, why string) {
	r.t.Helper()
	_, err := client.Dial(r.ctx, r.URL, options)
	if closed, _ := errors.AsType[*client.CloseError](err); codeOf(err) != protocol.ErrorUnavailable || closed == nil || closed.Code != 1013 || !strings.Contains(closed.Reason, why) {
		r.t.Fatalf("got %v, want to be told %q", err, why)
	}
}

func TestAnOverloadedNodeTakesOnlyThoseWithSeatsUntilItRecovers(t *testing.T) {
	t.Parallel()
	var toiling atomic.Bool
	used := time.Duration(0)
	since := time.Now()
	r := start(t, server.Config{MaxCPU: 80, MaxDelay: time.Hour, MetricsListen: "127.0.0.1:0", CPUTime: func() time.Duration {
		if toiling.Load() {
			used += 2 * time.Since(since) * time.Duration(runtime.GOMAXPROCS(0))
		}
		since = time.Now()
		return used
	}})
	seated := r.arrive("")
	waiting := r.arrive("")
	away := r.arrive("")
	battle := r.play(seated)
	away.Close()

	toiling.Store(true)
	r.until("the cluster knows of the overload", func() bool {
		_, err := client.Do(r.ctx, waiting, protocol.Open{Parameters: parameters{"bots": "off"}})
		if err == nil {
			await[protocol.Battle](r, waiting)
			r.until("the node is overloaded", func() bool { return r.census().Node.Overloaded })
			r.leave(waiting)
		}
		return err != nil && strings.Contains(err.Error(), "cannot start a battle")
	})
	testutil.Check(t, waiting.Play("", ""))
	if refusal := await[protocol.Error](r, waiting); refusal.Code != protocol.ErrorUnavailable || !strings.Contains(refusal.Message, "cannot start a battle") {
		t.Errorf("quick play got %+v", refusal)
	}
	r.wantNoRoom(client.Options{}, "overloaded")
	r.wantNoRoom(byPassword("Zoë", "correct horse", true), "overloaded")
	r.wantNoRoom(tokensOf(away), "overloaded")
	r.wantMetric("fogline_overloaded 1")
	r.wantMetric(`fogline_refusals_total{why="overloaded"} 3`)
	r.drive(r.returns(seated))

	toiling.Store(false)
	r.until("it has recovered", func() bool { return !r.census().Node.Overloaded })
	r.wantMetric("fogline_overloaded 0")
	newcomer := r.arrive("")
	r.until("quick play has a seat", func() bool {
		testutil.Check(t, newcomer.Play("", ""))
		got, err := client.Await[protocol.Battle](r.ctx, newcomer)
		return err == nil && got.ID == battle.ID
	})
}

// A blocker is a brief actor that holds up the others, as a starved process does.
type blocker struct{ release <-chan struct{} }

func (b blocker) Receive(*actors.Context) { <-b.release }

func TestANodeWhosePlayersGetNoPicturesIsOverloadedThoughItsCPUIsIdle(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{MaxCPU: 80, MaxDelay: 2 * time.Second, CPUTime: func() time.Duration { return 0 }})
	c := r.arrive("")
	r.play(c)
	r.drive(c)

	blocked, release := context.WithCancel(r.ctx)
	defer release()
	for range runtime.GOMAXPROCS(0) {
		pid := r.engine.Spawn(blocker{blocked.Done()}, actors.Options{Kind: "blocker", OnSharedWorker: true})
		defer pid.Poison()
	}
	r.until("the node is overloaded", func() bool { return r.census().Node.Overloaded })
	r.wantNoRoom(client.Options{}, "overloaded")
	release()
	c.Close()
	r.until("it has recovered", func() bool { return !r.census().Node.Overloaded })
}

func TestAFullGatewayStillTakesBackWhoeverHasASeat(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{MaxPlayers: 2})
	for _, path := range []string{protocol.Path, protocol.Path, protocol.WatchPath} {
		silent, _, err := websocket.Dial(r.ctx, r.URL+path, nil) //nolint:bodyclose // Dial does.
		testutil.Check(t, err)
		t.Cleanup(func() { _ = silent.CloseNow() })
	}
	seated, free := r.arrive(""), r.arrive("")
	r.play(seated)
	r.wantNoRoom(client.Options{}, "full")
	r.wantNoRoom(tokensOf(free), "full")
	r.drive(r.returns(seated)) // Its last socket is still open.
	free.Close()
	r.until("a place is free", func() bool {
		c, err := client.Dial(r.ctx, r.URL, client.Options{})
		return err == nil && c.Close() == nil
	})
}

func TestPlayersAndViewersShareTheLimitsOfAnAddressAndAnOrigin(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{MaxPerAddress: 2})
	c := r.arrive("")
	ticket := r.ticket(c, protocol.AskToWatch{Battle: r.play(c).ID})
	r.spectate(ticket, protocol.Cue{})
	r.wantNoRoom(client.Options{}, "this address has 2 connections")
	r.wantRefusal(r.tryWatch(ticket), protocol.ErrorUnavailable)
	for _, path := range []string{protocol.Path, protocol.WatchPath, "/fogline" + protocol.Path} {
		_, response, err := websocket.Dial(r.ctx, r.URL+path, &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://elsewhere.test"}}}) //nolint:bodyclose // Dial does.
		if response == nil || response.StatusCode != http.StatusForbidden {
			t.Errorf("another site's page at %s: %v", path, err)
		}
	}
	r.drive(c)
}

func TestQuickPlayPassesOverABattleThatIsPausedOrHasNoNode(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{Roles: []string{node.RoleGateway, node.RoleLobby}})
	worker := r.worker(node.RoleBattle)
	r.until("it has heard of the worker", func() bool { return len(r.census().Peers) == 1 })
	paused := r.play(r.arrive("")).ID
	testutil.Check(t, node.Pause(r.ctx, r.bus, paused, true))
	if r.play(r.arrive("")).ID == paused {
		t.Error("seated in the paused battle")
	}
	testutil.Check(t, node.Pause(r.ctx, r.bus, paused, false))
	if r.play(r.arrive("")).ID != paused {
		t.Error("not seated in the oldest battle, which runs again")
	}

	late := r.arrive("")
	worker.Close()
	r.until("both battles are without a node", func() bool { return len(r.census().Battles) == 2 })
	testutil.Check(t, late.Play("", ""))
	if refusal := await[protocol.Error](r, late); !strings.Contains(refusal.Message, "cannot start a battle") {
		t.Errorf("got %+v", refusal)
	}
}

func TestPlayersCannotChooseAHiddenMode(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	c, other := r.arrive(""), r.arrive("")
	refuse(r, c, protocol.Open{Mode: "benchmark"}, protocol.ErrorUnknownMode)
	refuse(r, c, protocol.Invite{Player: idOf(other), Mode: "benchmark"}, protocol.ErrorUnknownMode)
	testutil.Check(t, c.Play("", "benchmark"))
	if refusal := await[protocol.Error](r, c); refusal.Code != protocol.ErrorUnknownMode {
		t.Errorf("got %+v", refusal)
	}
}
