package broker_test

import (
	"errors"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
)

// timeout limits each wait. It is far under the
// minutes that NATS takes by default to notice a silent peer.
const timeout = 20 * time.Second

func TestMain(m *testing.M) {
	testutil.RaiseParallelism(3)
	m.Run()
}

func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	testutil.Until(testutil.Context(t, timeout), t, what, holds)
}

// A cable leads to a server. Once cut it carries nothing, and closes nothing.
type cable struct {
	url string
	cut atomic.Bool
	// deaf is how many calls it leaves unanswered.
	deaf atomic.Int32
}

func lay(t *testing.T, to *brokertest.Node) *cable {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Check(t, err)
	c, target := &cable{url: "nats://" + listener.Addr().String()}, to.Broker.Addr().String()
	var ends sync.WaitGroup
	carry := func(to, from net.Conn) {
		defer func() { _ = from.Close() }()
		for buffer := make([]byte, 4096); ; {
			n, err := from.Read(buffer)
			if c.cut.Load() {
				<-t.Context().Done()
				return
			}
			if _, failed := to.Write(buffer[:n]); err != nil || failed != nil {
				_ = to.Close()
				return
			}
		}
	}
	ends.Go(func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			if c.deaf.Add(-1) >= 0 {
				t.Cleanup(func() { _ = near.Close() })
				continue
			}
			far, err := net.Dial("tcp", target)
			if err != nil {
				t.Error(err)
				return
			}
			ends.Go(func() { carry(near, far) })
			ends.Go(func() { carry(far, near) })
		}
	})
	t.Cleanup(func() { _ = listener.Close(); ends.Wait() })
	return c
}

func TestAConnectionLeavesASilentServer(t *testing.T) {
	t.Parallel()
	for name, load := range map[string][]byte{"idle": nil, "with its socket full": make([]byte, 1<<19)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first := lay(t, brokertest.Lone(t).Start())
			second := brokertest.Lone(t).Start()
			conn, err := broker.Dial(first.url+","+second.Broker.URL(), "test", nats.DontRandomize())
			testutil.Check(t, err)
			defer conn.Close()
			first.cut.Store(true)
			cut := time.Now()
			until(t, "the other server is used", func() bool {
				if load != nil {
					_ = conn.Publish("load", load)
				}
				return conn.ConnectedUrl() == second.Broker.URL()
			})
			t.Log("moved after", time.Since(cut))
		})
	}
}

func TestAServerThatMissesTheFirstCallIsStillReached(t *testing.T) {
	t.Parallel()
	slow := lay(t, brokertest.Lone(t).Start())
	slow.deaf.Store(1)
	conn, err := broker.Connect(slow.url, "test", nil, "--join")
	testutil.Check(t, err)
	conn.Close()
}

func TestAWriteThatWasRefusedDoesNotArriveAfterAReconnect(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t).Start()
	node.Config.Listen = node.Broker.Addr().String()
	conn, err := broker.Dial(node.Broker.URL(), "test")
	testutil.Check(t, err)
	defer conn.Close()
	echoes, err := conn.SubscribeSync("echo")
	testutil.Check(t, err)

	// Nor may a server with the wrong secret, twice in a row, end the retries.
	node.Stop()
	node.Config.Secret = "another"
	node.Start()
	until(t, "three refusals", func() bool { return conn.Stats().Reconnects >= 3 })
	if err := conn.Publish("echo", []byte("lost")); !errors.Is(err, nats.ErrReconnectBufExceeded) {
		t.Errorf("publishing while cut off: %v", err)
	}
	node.Stop()
	node.Config.Secret = "test"
	node.Start()
	until(t, "a reconnect", conn.IsConnected)
	testutil.Check(t, conn.Publish("echo", []byte("fresh")))
	if first, err := echoes.NextMsg(timeout); err != nil || string(first.Data) != "fresh" {
		t.Errorf("got %+v, %v", first, err)
	}
}

func TestClientsAreToldTheAdvertisedAddress(t *testing.T) {
	t.Parallel()
	nodes := brokertest.Three(t)
	mapped := brokertest.FreeAddresses(t, 1)[0]
	nodes[1].Config.Advertise = mapped
	nodes[1].Start()
	conn, err := broker.Dial(nodes[0].Start().Broker.URL(), "test")
	testutil.Check(t, err)
	defer conn.Close()
	until(t, "the peer is announced", func() bool { return len(conn.DiscoveredServers()) > 0 })
	if got := conn.DiscoveredServers()[0]; got != "nats://"+mapped || got != nodes[1].Broker.PublicURL() {
		t.Errorf("told %s, want %s", got, mapped)
	}
}

func TestANodeFindsItselfAmongThePeers(t *testing.T) {
	for _, c := range []struct{ listen, advertise, peers, want string }{
		{listen: "127.0.0.1:2", peers: "127.0.0.1:1,127.0.0.1:2,127.0.0.1:3", want: "127.0.0.1:2"},
		{listen: "127.0.0.2:1", peers: "127.0.0.1:1,127.0.0.2:1,127.0.0.3:1", want: "127.0.0.2:1"},
		{listen: ":1", peers: "127.0.0.2:1,127.0.0.3:1,localhost:1", want: "localhost:1"},
		{listen: ":1", advertise: "127.0.0.3:4222", peers: "127.0.0.1:1,127.0.0.2:1,127.0.0.3:1", want: "127.0.0.3:1"},
		{listen: "127.0.0.1:4", peers: "127.0.0.1:1,127.0.0.1:2,127.0.0.1:3", want: "lacks this node"},
		{listen: "127.0.0.1:1", peers: "127.0.0.1:1,127.0.0.1:2", want: "it takes 3"},
		{listen: "127.0.0.1:1", peers: "127.0.0.1:1,127.0.0.1:2,127.0.0.1:2", want: "twice"},
		{listen: "127.0.0.1:1", peers: "127.0.0.1:1,127.0.0.1,127.0.0.1:3", want: "entry 2"},
		{listen: "127.0.0.1:1", peers: "nats://127.0.0.1:1,127.0.0.1:2,127.0.0.1:3", want: "entry 1"},
		{listen: "127.0.0.1:0", peers: "127.0.0.1:1,127.0.0.1:2,127.0.0.1:3", want: "fixed port"},
	} {
		cluster, err := broker.NewCluster(t.Context(), c.listen, c.advertise, strings.Split(c.peers, ","))
		if err == nil && cluster.Self != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %+v, %v", c, cluster, err)
		}
	}
}
