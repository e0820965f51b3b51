package brokertest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync/atomic"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/server/broker"
)

// These ports lie below the range that systems hand out, in which any socket could take a port
// while its server is down.
const firstPort, ports = 12000, 20000

// Each process takes ports in order from a random start, so that test packages that run together
// rarely collide.
var portOffset, portsTaken = rand.Uint32N(ports), new(atomic.Uint32)

// FreeAddresses returns loopback addresses on which nothing listens.
func FreeAddresses(t testing.TB, count int) (addresses []string) {
	t.Helper()
	for tries := 0; len(addresses) < count; tries++ {
		address := fmt.Sprint("127.0.0.1:", firstPort+(portOffset+portsTaken.Add(1))%ports)
		listener, err := net.Listen("tcp", address)
		if err == nil {
			_ = listener.Close()
			addresses = append(addresses, address)
		} else if tries > ports {
			t.Fatal(err)
		}
	}
	return addresses
}

// A Node is a server that a test starts and stops, changing its Config in between.
type Node struct {
	Config broker.Config
	Broker *broker.Broker // nil while it is stopped
	t      testing.TB
}

// Lone returns a lone server, not yet started.
func Lone(t testing.TB) *Node {
	n := &Node{t: t, Config: broker.Config{Name: "test", Listen: "127.0.0.1:0", Store: t.TempDir(), Secret: "test"}}
	t.Cleanup(n.Stop)
	return n
}

// Three returns the three servers of a cluster, not yet started.
func Three(t testing.TB) (nodes []*Node) {
	t.Helper()
	peers := FreeAddresses(t, 3)
	for i, peer := range peers {
		cluster, err := broker.NewCluster(t.Context(), peer, "", peers)
		if err != nil {
			t.Fatal(err)
		}
		n := Lone(t)
		n.Config.Name = fmt.Sprint("s", i)
		n.Config.Cluster = cluster
		nodes = append(nodes, n)
	}
	return nodes
}

// Start starts the server and returns it.
func (n *Node) Start() *Node {
	n.t.Helper()
	var err error
	if n.Broker, err = broker.Start(n.Config); err != nil {
		n.t.Fatal(err)
	}
	return n
}

// Stop stops the server, if it runs.
func (n *Node) Stop() {
	if n.Broker != nil {
		n.Broker.Close()
		n.Broker = nil
	}
}

// Connect opens a connection that lasts until the test ends.
func (n *Node) Connect() *nats.Conn {
	n.t.Helper()
	conn, err := n.Broker.Connect()
	if err != nil {
		n.t.Fatal(err)
	}
	n.t.Cleanup(conn.Close)
	return conn
}

// Dial is Connect over TCP, so the connection returns to a server that starts again at its address.
func (n *Node) Dial() *nats.Conn {
	n.t.Helper()
	conn, err := broker.Dial(n.Broker.URL(), n.Config.Secret)
	if err != nil {
		n.t.Fatal(err)
	}
	n.t.Cleanup(conn.Close)
	return conn
}
