package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

func (f *fleet) office(node *server.Server) operator.Office {
	conn, err := broker.Dial(node.NATSURL, sharedSecret)
	testutil.Check(f.t, err)
	bus := actors.NewBus(conn, zerolog.Nop())
	f.t.Cleanup(bus.Close)
	store, err := persistence.OpenExisting(f.ctx, conn)
	testutil.Check(f.t, err)
	return operator.Office{Store: store, Bus: bus, By: "test"}
}

func request[R any](f *fleet, c *client.Client, op protocol.Op[R]) {
	f.t.Helper()
	_, err := client.Do(f.ctx, c, op)
	testutil.Check(f.t, err)
}

// A leaver has had two names and two passwords, and has been in touch with a friend, who stays.
type leaver struct {
	id     string
	traces []string
	friend protocol.Welcome
}

func (f *fleet) leaver(node *server.Server) leaver {
	login := &protocol.Login{Method: protocol.MethodPassword, Name: "Xanthippe", Password: "first password", Register: true}
	own, err := client.Dial(f.ctx, node.URL, client.Options{Login: login})
	testutil.Check(f.t, err)
	defer own.Close()
	friend, err := client.Dial(f.ctx, node.URL, client.Options{Name: "Socrates"})
	testutil.Check(f.t, err)
	defer friend.Close()
	l := leaver{id: own.Welcome().Player.ID, traces: []string{"Xanthippe", "Myrtowitz"}, friend: friend.Welcome()}
	store := f.office(node).Store
	noteHash := func() {
		hash, err := store.Password(l.id).Read(f.ctx)
		testutil.Check(f.t, err)
		l.traces = append(l.traces, hash[len(hash)-30:])
	}

	noteHash()
	request(f, own, protocol.Befriend{Player: l.friend.Player.ID})
	request(f, friend, protocol.Befriend{Player: l.id})
	request(f, own, protocol.Queue{})
	request(f, own, protocol.Cancel{})
	request(f, own, protocol.Rename{Name: "Myrtowitz"})
	request(f, own, protocol.ChangePassword{Old: login.Password, New: "second password"})
	request(f, own, protocol.Invite{Player: l.friend.Player.ID})
	noteHash()
	return l
}

func (f *fleet) awaitOnDisk(folder, text string) {
	testutil.Retry(f.ctx, f.t, text+" is on disk", func() error {
		if brokertest.FilesHolding(folder, text) == nil {
			return os.ErrNotExist
		}
		return nil
	})
}

func (f *fleet) awaitErased(l leaver, folder string) {
	testutil.Retry(f.ctx, f.t, "the account is off the disk", func() error {
		for _, trace := range l.traces {
			if files := brokertest.FilesHolding(folder, trace); files != nil {
				return fmt.Errorf("%s is in %v", trace, files)
			}
		}
		return nil
	})
}

func (f *fleet) delete(node *server.Server, l leaver) {
	_, err := f.office(node).Delete(f.ctx, l.id)
	testutil.Check(f.t, err)
}

func TestADeletedAccountLeavesALoneNodesDisk(t *testing.T) {
	f := newFleet(t)
	config := f.lone()
	node := f.start(config)
	l := f.leaver(node)
	f.awaitOnDisk(config.Data, l.traces[3])
	f.delete(node, l)
	f.awaitErased(l, config.Data)
	node.Close()
	f.knows(f.start(config), l.friend)
}

func TestADeletedAccountLeavesAnOutsideNATSsDisk(t *testing.T) {
	f := newFleet(t)
	outside := brokertest.Lone(t)
	outside.Config.Secret = sharedSecret
	node := f.start(f.worker(outside.Start().Broker.URL()))
	l := f.leaver(node)
	f.awaitOnDisk(outside.Config.Store, l.traces[3])
	f.delete(node, l)
	f.awaitErased(l, outside.Config.Store)
}

func TestADeletedAccountLeavesEveryReplicaAlsoOneThatWasDown(t *testing.T) {
	t.Parallel()
	t.Run("as it starts", func(t *testing.T) { eraseFromReplicas(newFleet(t), false) })
	t.Run("while it serves", func(t *testing.T) { eraseFromReplicas(newFleet(t), true) })
}

// With peerAway, the replica returns while another is down, and so must put its scrub off.
func eraseFromReplicas(f *fleet, peerAway bool) {
	configs := f.three(func(*server.Config) {})
	nodes := f.launch(configs...)()
	l := f.leaver(nodes[0])
	for _, config := range configs {
		f.awaitOnDisk(config.Data, l.traces[3])
	}
	nodes[2].Close()

	f.delete(nodes[0], l)
	f.awaitErased(l, configs[0].Data)
	f.awaitErased(l, configs[1].Data)
	if brokertest.FilesHolding(configs[2].Data, l.traces[3]) == nil {
		f.t.Fatal("the node that was down has nothing to erase")
	}
	// The others have compacted their Raft logs, so it never sees the secure deletions.
	if peerAway {
		nodes[1].Close()
	}
	nodes[2] = f.start(configs[2])
	if peerAway {
		nodes[1] = f.start(configs[1])
	}
	f.awaitErased(l, configs[2].Data)

	for _, node := range nodes {
		f.knows(node, l.friend)
	}
}

func TestTheClusterFinishesADeletionThatWasCutShort(t *testing.T) {
	f := newFleet(t)
	config := f.lone()
	node := f.start(config)
	l := f.leaver(node)

	// Nothing is erased while a backup runs, so the deletion gets no further than closing the account.
	conn, err := broker.Dial(node.NATSURL, sharedSecret)
	testutil.Check(f.t, err)
	defer conn.Close()
	backup, err := conn.Subscribe("fogline.storage.copying", func(m *nats.Msg) { _ = m.Respond(nil) })
	testutil.Check(f.t, errors.Join(err, conn.Flush()))
	store := f.office(node).Store
	doomed, cancel := context.WithCancel(f.ctx)
	failure := make(chan error)
	go func() { failure <- store.Erase(doomed, l.id) }()
	testutil.Retry(f.ctx, f.t, "the deletion is listed", func() error {
		if id, err := store.UnfinishedErasure(f.ctx, 0); id != l.id {
			return errors.Join(err, os.ErrNotExist)
		}
		return nil
	})
	cancel()
	if <-failure == nil {
		t.Fatal("the deletion was not cut short")
	}

	testutil.Check(f.t, backup.Unsubscribe())
	f.awaitErased(l, config.Data)
}
