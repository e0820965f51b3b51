// Package brokertest gives a test real NATS servers of its own.
package brokertest

import (
	"testing"

	"github.com/nats-io/nats.go"
)

// Start runs a server on loopback until the test ends, and returns a function
// that opens connections to it.
func Start(t testing.TB) (connect func() *nats.Conn) {
	t.Helper()
	return Lone(t).Start().Connect
}
