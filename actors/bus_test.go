package actors

import (
	"bytes"
	"crypto/rand"
	"errors"
	"testing"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
)

// twoNodes returns an engine, and the bus of another node of its cluster.
func twoNodes(t *testing.T) (*Engine, *Bus) {
	connect := brokertest.Start(t)
	here := NewBus(connect(), zerolog.Nop())
	there := NewBus(connect(), zerolog.Nop())
	t.Cleanup(here.Close)
	t.Cleanup(there.Close)
	return NewEngine(here, NewMetrics(nil), zerolog.Nop()), there
}

// listen spawns an actor that handles what comes on some subjects.
func listen(t *testing.T, engine *Engine, mailbox int, handle actorFunc, subjects ...string) *PID {
	pid := engine.Spawn(actorFunc(func(ctx *Context) {
		switch ctx.Message().(type) {
		case Started:
			for _, subject := range subjects {
				ctx.Subscribe(subject)
			}
		case Stopped:
		default:
			handle(ctx)
		}
	}), Options{MailboxSize: mailbox})
	t.Cleanup(func() { stop(pid) })
	if _, err := pid.Inspect(t.Context()); err != nil {
		t.Fatal(err)
	}
	testutil.Check(t, engine.bus.Sync(t.Context()))
	return pid
}

func TestOneSendersMessagesKeepTheirOrderAcrossSubjects(t *testing.T) {
	const count = 2000
	engine, sender := twoNodes(t)
	ticks := make(chan uint32, count)
	subjects := []string{"a", "b", "c"}
	listen(t, engine, count, func(ctx *Context) { ticks <- ctx.Message().(*wire.Batch).Tick }, subjects...)
	for tick := range uint32(count) {
		testutil.Check(t, sender.Publish(subjects[tick%3], &wire.Batch{Tick: tick}))
	}
	for want := range uint32(count) {
		if got := <-ticks; got != want {
			t.Fatalf("got tick %d, want %d", got, want)
		}
	}
}

func TestLocalActorsShareOneSubscription(t *testing.T) {
	engine, sender := twoNodes(t)
	heard := make(chan any, 3)
	hear := func(ctx *Context) { heard <- ctx.Message() }
	first := listen(t, engine, 1, hear, "team")
	second := listen(t, engine, 1, hear, "team")
	if n := engine.bus.Subscriptions(); n != 1 {
		t.Errorf("%d subscriptions for one subject", n)
	}
	testutil.Check(t, sender.Publish("team", &wire.Batch{Tick: 1}))
	if a, b := <-heard, <-heard; a != b {
		t.Error("the message was decoded twice")
	}

	stop(first)
	testutil.Check(t, sender.Publish("team", &wire.Batch{Tick: 2}))
	if got := (<-heard).(*wire.Batch); got.Tick != 2 {
		t.Errorf("the remaining actor heard %+v", got)
	}
	stop(second)
	if n := engine.bus.Subscriptions(); n != 0 {
		t.Errorf("%d subscriptions outlive their actors", n)
	}
}

func TestAJoinGetsThroughAFloodOfInput(t *testing.T) {
	engine, _ := twoNodes(t)
	wake := make(chan struct{})
	joined := make(chan struct{})
	pid := listen(t, engine, 4, func(ctx *Context) {
		<-wake
		if _, ok := ctx.Message().(*wire.Join); ok {
			close(joined)
		}
	}, "battle")
	for range 500 {
		testutil.Check(t, engine.bus.Publish("battle", &wire.Inputs{}))
	}
	testutil.Check(t, engine.bus.Publish("battle", &wire.Join{}))
	testutil.Check(t, engine.bus.Sync(t.Context()))
	if stats := pid.Stats(); stats.Mailbox > 5 || stats.Refused < 495 {
		t.Errorf("the flood was let in: %+v", stats)
	}
	close(wake)
	<-joined
}

func TestRequestsAndAnswersMayExceedThePayloadLimit(t *testing.T) {
	engine, requester := twoNodes(t)
	listen(t, engine, 1, func(ctx *Context) { ctx.Publish(ctx.ReplyTo(), ctx.Message()) }, "echo")
	sections := make([]byte, 3*requester.transport.(*natsTransport).conn.MaxPayload()+17)
	_, _ = rand.Read(sections)

	answer, err := Request[wire.Keyframe](t.Context(), requester, "echo", &wire.Keyframe{Sections: sections})
	testutil.Check(t, err)
	if !bytes.Equal(answer.Sections, sections) {
		t.Error("the keyframe came back changed")
	}
	if err := requester.Publish("echo", &wire.Keyframe{Sections: make([]byte, wire.MaxMessage)}); err == nil {
		t.Error("a message over the limit was sent")
	}
}

func TestARequestThatNobodyHearsFailsAtOnce(t *testing.T) {
	_, requester := twoNodes(t)
	_, err := Request[wire.Done](t.Context(), requester, "void", &wire.EndBattle{})
	if !errors.Is(err, ErrNoResponder) {
		t.Errorf("got %v", err)
	}
	if n := requester.Subscriptions(); n != 0 {
		t.Errorf("%d subscriptions outlive the request", n)
	}
}
