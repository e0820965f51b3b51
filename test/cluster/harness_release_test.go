//go:build linux && long

package cluster

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// releasedCommit is v1.0.0.
const releasedCommit = "7749987"

// buildRelease compiles the stock program of v1.0.0 from the repository's history. Call it before newCluster, so
// that the compiler does not starve the tests that run in parallel.
func buildRelease(t *testing.T) string {
	t.Helper()
	if exec.CommandContext(t.Context(), "git", "cat-file", "-e", releasedCommit).Run() != nil {
		t.Skip("this needs a git clone that has the commit " + releasedCommit)
	}
	dir := t.TempDir()
	for _, args := range [][]string{
		{"git", "-C", testutil.Must(filepath.Abs("../..")), "archive", "-o", dir + "/source.tar", releasedCommit},
		{"tar", "-xf", "source.tar"},
		{"go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", "released", "./cmd/fogline"},
	} {
		step := exec.CommandContext(t.Context(), args[0], args[1:]...)
		step.Dir = dir
		if output, err := step.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", args, err, output)
		}
	}
	return filepath.Join(dir, "released")
}

// A regular is a player of the stock games who stays signed in for a whole test, and goes from battle to battle. It
// fails the test if its client gives up.
type regular struct {
	*client.Client
	c        *cluster
	name, id string
	// requests run between two updates, because only the goroutine that reads may make one.
	requests chan func()

	mu sync.Mutex
	sightings
}

// sightings are the latest things that a regular was sent.
type sightings struct {
	battle protocol.Battle
	// views counts the views that had its unit, which was last at x and y.
	views   int
	x, y    int32
	placed  bool
	carried []protocol.CarriedItem
	party   protocol.Party
	heard   []string
}

func (c *cluster) newRegular(name string, gateway *process) *regular {
	c.t.Helper()
	connection, err := client.Dial(testutil.Context(c.t, timeout), gateway.url, client.Options{Name: name})
	testutil.Check(c.t, err)
	r := &regular{Client: connection, c: c, name: name, id: connection.Welcome().Player.ID, requests: make(chan func())}
	var running sync.WaitGroup
	running.Go(r.readUpdates)
	c.t.Cleanup(func() {
		running.Wait()
		connection.Close()
	})
	return r
}

func (r *regular) readUpdates() {
	for r.c.t.Context().Err() == nil {
		select {
		case request := <-r.requests:
			request()
		default:
		}
		ctx, cancel := context.WithTimeout(r.c.t.Context(), 50*time.Millisecond)
		update, err := r.Next(ctx)
		interrupted := ctx.Err() != nil
		cancel()
		if err == nil {
			r.handleUpdate(update)
		} else if !interrupted {
			r.c.t.Errorf("%s lost the connection for good: %v", r.name, err)
			return
		}
	}
}

func (r *regular) handleUpdate(update client.Update) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch m := update.(type) {
	case *client.View:
		r.look(m)
		return
	case protocol.Roster, protocol.Gateways, protocol.Profile:
		return
	case protocol.Battle:
		r.battle = m
		update = protocol.Battle{ID: m.ID, Seat: m.Seat}
	case protocol.Ended:
		r.battle = protocol.Battle{}
		r.carried = nil
	case protocol.Carried:
		r.carried = m.Items
	case protocol.Party:
		r.party = m
	case protocol.Chat:
		r.heard = append(r.heard, m.Text)
	case client.Desync:
		r.c.t.Errorf("%s got a batch that does not fit: %v", r.name, m.Cause)
	}
	r.c.timeline.add(r.name, fmt.Sprintf("%T %+v", update, update))
}

func (r *regular) look(view *client.View) {
	for _, o := range view.Objects {
		if o.Get("controls.driven") == 1 {
			r.views++
			r.x = int32(o.Get("body.x"))
			r.y = int32(o.Get("body.y"))
		}
	}
	if slices.ContainsFunc(view.Events, func(e client.Event) bool { return e.Kind.Name == "placed" }) {
		r.placed = true
	}
}

func (r *regular) seen() sightings {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.sightings
}

// awaitPlaying waits for a fresh view of the player's unit in a battle of a mode.
func (r *regular) awaitPlaying(mode string) *battle {
	r.c.t.Helper()
	r.c.until(r.name+" is in "+mode, func() bool {
		scene := r.seen().battle.Scene
		return scene != nil && scene.Mode == mode
	})
	before := r.seen().views
	r.c.until(r.name+" plays "+mode, func() bool { return r.seen().views > before })
	return &battle{c: r.c, id: r.seen().battle.ID}
}

// tryRequest makes a request once.
func tryRequest[R any](r *regular, op protocol.Op[R]) (result R, err error) {
	ctx := testutil.Context(r.c.t, timeout)
	done := make(chan struct{})
	select {
	case r.requests <- func() {
		defer close(done)
		result, err = client.Do(ctx, r.Client, op)
	}:
		<-done
	case <-ctx.Done():
		err = ctx.Err()
	}
	r.c.note("%s asked %T: %v", r.name, op, err)
	return result, err
}

// mustRequest makes a request that must succeed. It repeats one that a restart has interrupted.
func mustRequest[R any](r *regular, op protocol.Op[R]) (result R) {
	r.c.t.Helper()
	var err error
	r.c.until(fmt.Sprintf("%s gets an answer to %T", r.name, op), func() bool {
		result, err = tryRequest(r, op)
		refusal, _ := errors.AsType[protocol.Error](err)
		return !errors.Is(err, client.ErrUnanswered) && refusal.Code != protocol.ErrorUnavailable
	})
	testutil.Check(r.c.t, err)
	return result
}
