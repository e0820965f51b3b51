// Package storetest opens a store on real NATS servers for the tests of persistence and its
// subpackages, and gives them ways to write and read records that fail the test on an error.
package storetest

import (
	"context"
	"crypto/rand"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/streams"
)

// A Fixture is an open store, together with the test that uses it.
type Fixture struct {
	*persistence.Store
	T   *testing.T
	Ctx context.Context

	// These go round the store, for tests that write and read raw messages.
	Conn         *nats.Conn
	JS           jetstream.JetStream
	BattleStream jetstream.Stream
}

// Open opens the store through a node that is running.
func Open(t *testing.T, node *brokertest.Node) *Fixture {
	t.Helper()
	return OpenConn(t, node.Connect())
}

// OpenConn opens the store through a connection.
func OpenConn(t *testing.T, conn *nats.Conn) *Fixture {
	t.Helper()
	ctx := testutil.Context(t, time.Minute)
	store, err := persistence.Open(ctx, conn)
	testutil.Check(t, err)
	f := &Fixture{Store: store, T: t, Ctx: ctx, Conn: conn, JS: store.Streams.JetStream}
	f.Retry(func(ctx context.Context) error {
		name, err := f.JS.StreamNameBySubject(ctx, streams.Battles.Subjects)
		if err == nil {
			f.BattleStream, err = f.JS.Stream(ctx, name)
		}
		return err
	})
	return f
}

// Lone starts a single storage node, and opens the store through it.
func Lone(t *testing.T) *Fixture {
	t.Helper()
	return Open(t, brokertest.Lone(t).Start())
}

// StartThree starts a cluster of three storage nodes, which are named s0, s1 and s2.
func StartThree(t *testing.T) []*brokertest.Node {
	nodes := brokertest.Three(t)
	for _, node := range nodes {
		node.Start()
	}
	return nodes
}

// Retry repeats a request that an election may make fail, until it succeeds.
func (f *Fixture) Retry(attempt func(context.Context) error) {
	f.T.Helper()
	testutil.Retry(f.Ctx, f.T, "storage answers", func() error {
		ctx, cancel := context.WithTimeout(f.Ctx, time.Second)
		defer cancel()
		return attempt(ctx)
	})
}

// Intercept makes every write of the store go through around, which may fail it before or after it
// calls publish.
func (f *Fixture) Intercept(around func(publish func() error) error) {
	f.Streams.JetStream = interceptor{f.Streams.JetStream, around}
}

type interceptor struct {
	jetstream.JetStream
	around func(publish func() error) error
}

func (i interceptor) PublishMsg(
	ctx context.Context, message *nats.Msg, options ...jetstream.PublishOpt,
) (ack *jetstream.PubAck, err error) {
	err = i.around(func() (err error) {
		ack, err = i.JetStream.PublishMsg(ctx, message, options...)
		return err
	})
	return ack, err
}

// ExpectError fails the test unless the error's text contains want.
func ExpectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want %q", err, want)
	}
}

// RandomBytes returns data that does not compress.
func RandomBytes(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.Read(data) // It is documented never to fail.
	return data
}
