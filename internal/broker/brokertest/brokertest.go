// Package brokertest gives a test a real NATS server of its own.
package brokertest

import (
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/broker"
)

// Start runs a server on loopback until the test ends, and returns a function
// that opens connections to it.
func Start(t testing.TB) (connect func() *nats.Conn) {
	t.Helper()
	b, err := broker.Start(broker.Config{Name: "test", Listen: "127.0.0.1:0", Store: t.TempDir(), Secret: "test"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return func() *nats.Conn {
		t.Helper()
		conn, err := b.Connect()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(conn.Close)
		return conn
	}
}
