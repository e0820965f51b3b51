package router

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/protocol"
)

// A fakeClient stands in for a player actor. The test's goroutine plays the actor's.
type fakeClient struct {
	lifetime context.Context
	mailbox  chan func()
	// replies holds each reply's id, followed by its error code if it has one.
	replies []string
}

func newFakeClient(lifetime context.Context) *fakeClient {
	return &fakeClient{lifetime: lifetime, mailbox: make(chan func(), 1)}
}

func (c *fakeClient) Caller() player.Caller     { return player.Caller{} }
func (c *fakeClient) Post(work func())          { c.mailbox <- work }
func (c *fakeClient) Lifetime() context.Context { return c.lifetime }
func (c *fakeClient) Log() *zerolog.Logger      { return new(zerolog.Nop()) }

func (c *fakeClient) Reply(reply protocol.Reply) {
	line := fmt.Sprint(reply.ID)
	if reply.Error != nil {
		line += " " + reply.Error.Code
	}
	c.replies = append(c.replies, line)
}

// drain runs posted functions until every request has its reply.
func (c *fakeClient) drain(q player.RequestQueue) {
	for q.Busy() {
		work := <-c.mailbox
		work()
	}
}

func (c *fakeClient) wantReplies(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(c.replies, want) {
		t.Errorf("got the replies %q, want %q", c.replies, want)
	}
}

func takeASecond(context.Context, player.Caller, protocol.Cancel) (protocol.Done, error) {
	time.Sleep(time.Second)
	return protocol.Done{}, nil
}

func waitForContext(ctx context.Context, _ player.Caller, _ protocol.Cancel) (protocol.Done, error) {
	<-ctx.Done()
	return protocol.Done{}, ctx.Err()
}

func TestRequestsRunInOrderAndOnlySixteenWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := New(context.WithCancel)
		Handle(r, takeASecond)
		say := func(context.Context, player.Caller, protocol.Say) (protocol.Done, error) { return protocol.Done{}, nil }
		HandleImmediate(r, say, func(args protocol.Say) bool { return args.Channel != protocol.ChannelClan })
		client := newFakeClient(t.Context())
		q := r.NewQueue(client)
		began := time.Now()
		for id := range uint32(17) {
			q.Submit(protocol.Request{ID: id, Op: "cancel"})
		}
		q.Submit(protocol.Request{ID: 17, Op: "say"})
		q.Submit(protocol.Request{ID: 18, Op: "dance"})
		q.Submit(protocol.Request{ID: 19, Op: "say", Args: []byte(`{"channel":"clan"}`)})
		client.drain(q)

		want := []string{"16 rate_limited", "18 unknown_message", "19 rate_limited", "17"}
		for id := range 16 {
			want = append(want, fmt.Sprint(id))
		}
		client.wantReplies(t, want...)
		if took := time.Since(began); took != 16*time.Second {
			t.Errorf("16 requests of a second each took %s", took)
		}
	})
}

func TestARequestEndsAtItsTimeoutOrWithItsConnectionOrNode(t *testing.T) {
	for name, test := range map[string]struct{ closeAfter, cutOffAfter, want time.Duration }{
		"timeout":           {closeAfter: time.Hour, cutOffAfter: time.Hour, want: 15 * time.Second},
		"connection closes": {closeAfter: time.Second, cutOffAfter: time.Hour, want: time.Second},
		"node is cut off":   {closeAfter: time.Hour, cutOffAfter: time.Second, want: time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := New(func(ctx context.Context) (context.Context, context.CancelFunc) {
					return context.WithTimeout(ctx, test.cutOffAfter)
				})
				Handle(r, waitForContext)
				lifetime, cancel := context.WithTimeout(t.Context(), test.closeAfter)
				defer cancel()
				client := newFakeClient(lifetime)
				q := r.NewQueue(client)
				began := time.Now()
				q.Submit(protocol.Request{ID: 1, Op: "cancel"})
				client.drain(q)

				client.wantReplies(t, "1 unavailable")
				if took := time.Since(began); took != test.want {
					t.Errorf("it took %s, want %s", took, test.want)
				}
			})
		})
	}
}

func TestARequestCannotHaveTwoHandlers(t *testing.T) {
	r := New(context.WithCancel)
	Handle(r, takeASecond)
	defer func() {
		if recover() == nil {
			t.Error("a second handler was accepted")
		}
	}()
	Handle(r, waitForContext)
}
