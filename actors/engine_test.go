package actors

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/rs/zerolog"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type actorFunc func(*Context)

func (f actorFunc) Receive(ctx *Context) { f(ctx) }

func stop(pid *PID) {
	pid.Poison()
	<-pid.Done()
}

func TestAFullMailboxRefusesTrySendButNotSend(t *testing.T) {
	var got []any
	wake := make(chan struct{})
	pid := NewEngine(nil, NewMetrics(nil), zerolog.Nop()).Spawn(actorFunc(func(ctx *Context) {
		<-wake
		got = append(got, ctx.Message())
	}), Options{MailboxSize: 3})

	for i := range 1000 {
		if taken := pid.TrySend(i); taken != (i < 3) {
			t.Fatalf("message %d queued: %v", i, taken)
		}
	}
	pid.Send("seat")
	if stats := pid.Stats(); stats != (Stats{Mailbox: 4, Refused: 997}) {
		t.Errorf("while blocked: %+v", stats)
	}
	close(wake)
	stop(pid)

	if want := []any{Started{}, 0, 1, 2, "seat", Stopped{}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if stats := pid.Stats(); stats != (Stats{Received: 4, Refused: 997}) {
		t.Errorf("afterwards: %+v", stats)
	}
}

func TestAPanicStopsOneActorAndTellsItsParent(t *testing.T) {
	var log bytes.Buffer
	engine := NewEngine(nil, NewMetrics(nil), zerolog.New(&log))
	children := make(chan *PID, 2)
	reports := make(chan ChildStopped, 2)
	parent := engine.Spawn(actorFunc(func(ctx *Context) {
		switch m := ctx.Message().(type) {
		case Started:
			for _, id := range []string{"doomed", "sibling"} {
				children <- ctx.Spawn(actorFunc(explode), Options{Kind: "child", ID: id})
			}
		case ChildStopped:
			reports <- m
		}
	}), Options{Kind: "parent"})
	doomed, sibling := <-children, <-children

	doomed.Send("boom")
	doomed.Send("boom")
	if report := <-reports; report.Child != doomed || report.Err == nil || report.Err.Error() != "panic: boom" {
		t.Errorf("the parent heard %+v", report)
	}
	text := log.String()
	if !strings.Contains(text, "actors.explode") || !strings.Contains(text, `"child":"doomed"`) ||
		strings.Count(text, "\n") != 1 {
		t.Errorf("want one line with the actor and its stack, got %s", text)
	}
	if _, err := doomed.Inspect(t.Context()); !errors.Is(err, ErrStopped) {
		t.Errorf("inspecting a stopped actor: %v", err)
	}
	if live := engine.Actors(); !slices.Equal(live, []*PID{sibling, parent}) {
		t.Errorf("alive: %v", live)
	}

	stop(parent)
	if live := engine.Actors(); len(live) != 0 {
		t.Errorf("%d actors outlive their parent", len(live))
	}
}

func explode(ctx *Context) {
	if text, ok := ctx.Message().(string); ok {
		panic(text)
	}
}
