package network_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/test/simulation/network"
	"github.com/fogline/fogline/test/simulation/scheduler"
)

// A peer is a process with an embedded server.
type peer struct {
	*network.Conn
	bus *actors.Bus
	// heard lists the epochs of the messages that it has received on the subject "news".
	heard []uint32
}

func threePeers(t *testing.T) (*scheduler.Scheduler, *network.Network, []*peer) {
	s := scheduler.New(1)
	t.Cleanup(s.Close)
	n := network.New(s, 3)
	var peers []*peer
	for _, name := range []string{"a", "b", "c"} {
		at := network.Endpoint{Machine: &network.Machine{Name: name}, Process: s.NewProcess(name, 0)}
		p := &peer{Conn: n.Dial(at, n.StartServer(at))}
		p.bus = actors.NewBusOn(p.Conn, zerolog.Nop())
		_, err := p.bus.Listen("news", func(m any) { p.heard = append(p.heard, m.(*wire.Fenced).Epoch) })
		testutil.Check(t, err)
		peers = append(peers, p)
	}
	s.RunFor(time.Second)
	return s, n, peers
}

func TestOnlyEachPublishersOwnOrderIsKept(t *testing.T) {
	s, _, peers := threePeers(t)
	peers[0].Machine.Delay = 100 * time.Millisecond
	const count = 100
	for i := range uint32(count) {
		testutil.Check(t, peers[i%2].bus.Publish("news", &wire.Fenced{Epoch: i}))
		s.RunFor(time.Millisecond)
	}
	s.RunFor(time.Second)
	heard := peers[2].heard
	fromFirst := slices.DeleteFunc(slices.Clone(heard), func(i uint32) bool { return i%2 == 1 })
	if len(heard) != count || slices.IsSorted(heard) || !slices.IsSorted(fromFirst) {
		t.Fatalf("heard %v", heard)
	}
}

func TestAShortPartitionDelaysAndALongOneLoses(t *testing.T) {
	for lasts, want := range map[time.Duration]int{time.Second: 1, 10 * time.Second: 0} {
		s, n, peers := threePeers(t)
		unblock := n.Block(peers[0].Machine, peers[1].Machine)
		s.RunFor(lasts - time.Second)
		testutil.Check(t, peers[0].bus.Publish("news", &wire.Fenced{}))
		s.RunFor(time.Second)
		if len(peers[1].heard) != 0 || len(peers[2].heard) != 1 {
			t.Errorf("across the partition %v were heard, and beside it %v", peers[1].heard, peers[2].heard)
		}
		unblock()
		s.RunFor(5 * time.Second)
		if len(peers[1].heard) != want {
			t.Errorf("after %v, %v were heard", lasts, peers[1].heard)
		}
	}
}

func TestAClosedConnectionLeavesNoResponder(t *testing.T) {
	s, _, peers := threePeers(t)
	_, err := peers[1].bus.Listen("service", func(any) {})
	testutil.Check(t, err)
	s.RunFor(time.Second)
	peers[1].Close()
	s.RunFor(2 * time.Millisecond)
	asker := peers[0]
	asker.Process.Go(func() { err = actors.Ask(asker.Process.Context(), asker.bus, "service", &wire.Done{}) })
	s.RunFor(2 * time.Millisecond)
	if !errors.Is(err, actors.ErrNoResponder) {
		t.Fatalf("got %v", err)
	}
}
