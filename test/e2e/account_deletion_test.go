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

func (d *deployment) operatorConfig(node *server.Server) operator.Config {
	conn, err := broker.Dial(node.NATSURL, sharedSecret)
	testutil.Check(d.t, err)
	bus := actors.NewBus(conn, zerolog.Nop())
	d.t.Cleanup(bus.Close)
	store, err := persistence.OpenExisting(d.ctx, conn)
	testutil.Check(d.t, err)
	return operator.Config{Store: store, Bus: bus}
}

func request[R any](d *deployment, c *client.Client, op protocol.Op[R]) {
	d.t.Helper()
	_, err := client.Do(d.ctx, c, op)
	testutil.Check(d.t, err)
}

// A doomedAccount is about to be deleted. It has had two names and two passwords, which are its
// traces, and it has a friend who stays.
type doomedAccount struct {
	id     string
	traces []string
	friend protocol.Welcome
}

func (d *deployment) newDoomedAccount(node *server.Server) doomedAccount {
	login := &protocol.Login{
		Method:   protocol.MethodPassword,
		Name:     "Xanthippe",
		Password: "first password",
		Register: true,
	}
	own, err := client.Dial(d.ctx, node.URL, client.Options{Login: login})
	testutil.Check(d.t, err)
	defer own.Close()
	friend, err := client.Dial(d.ctx, node.URL, client.Options{Name: "Socrates"})
	testutil.Check(d.t, err)
	defer friend.Close()
	l := doomedAccount{
		id:     own.Welcome().Player.ID,
		traces: []string{"Xanthippe", "Myrtowitz"},
		friend: friend.Welcome(),
	}
	store := d.operatorConfig(node).Store
	noteHash := func() {
		hash, err := store.Accounts.PasswordHash(l.id).Read(d.ctx)
		testutil.Check(d.t, err)
		l.traces = append(l.traces, hash[len(hash)-30:])
	}

	noteHash()
	request(d, own, protocol.Befriend{Player: l.friend.Player.ID})
	request(d, friend, protocol.Befriend{Player: l.id})
	request(d, own, protocol.Queue{})
	request(d, own, protocol.Cancel{})
	request(d, own, protocol.Rename{Name: "Myrtowitz"})
	request(d, own, protocol.ChangePassword{Old: login.Password, New: "second password"})
	request(d, own, protocol.Invite{Player: l.friend.Player.ID})
	noteHash()
	return l
}

func (d *deployment) awaitOnDisk(folder, text string) {
	testutil.Retry(d.ctx, d.t, text+" is on disk", func() error {
		if brokertest.FilesHolding(folder, text) == nil {
			return os.ErrNotExist
		}
		return nil
	})
}

func (d *deployment) awaitErased(l doomedAccount, folder string) {
	testutil.Retry(d.ctx, d.t, "the account is off the disk", func() error {
		for _, trace := range l.traces {
			if files := brokertest.FilesHolding(folder, trace); files != nil {
				return fmt.Errorf("%s is in %v", trace, files)
			}
		}
		return nil
	})
}

func (d *deployment) delete(node *server.Server, l doomedAccount) {
	_, err := operator.New(d.operatorConfig(node), operator.Admin("test")).DeleteAccount(d.ctx, l.id)
	testutil.Check(d.t, err)
}

func TestADeletedAccountLeavesALoneNodesDisk(t *testing.T) {
	d := newDeployment(t)
	config := d.loneConfig()
	node := d.start(config)
	l := d.newDoomedAccount(node)
	d.awaitOnDisk(config.Data, l.traces[3])
	d.delete(node, l)
	d.awaitErased(l, config.Data)
	node.Close()
	d.wantTokenAccepted(d.start(config), l.friend)
}

func TestADeletedAccountLeavesAnOutsideNATSsDisk(t *testing.T) {
	d := newDeployment(t)
	outside := brokertest.Lone(t)
	outside.Config.Secret = sharedSecret
	node := d.start(d.workerConfig(outside.Start().Broker.URL()))
	l := d.newDoomedAccount(node)
	d.awaitOnDisk(outside.Config.Store, l.traces[3])
	d.delete(node, l)
	d.awaitErased(l, outside.Config.Store)
}

func TestADeletedAccountLeavesEveryReplicaAlsoOneThatWasDown(t *testing.T) {
	t.Parallel()
	t.Run("as it starts", func(t *testing.T) { eraseFromReplicas(newDeployment(t), false) })
	t.Run("while it serves", func(t *testing.T) { eraseFromReplicas(newDeployment(t), true) })
}

// With peerAway, the replica returns while another is down, and so must put its scrub off.
func eraseFromReplicas(d *deployment, peerAway bool) {
	configs := d.storageConfigs(func(*server.Config) {})
	nodes := d.launch(configs...)()
	l := d.newDoomedAccount(nodes[0])
	for _, config := range configs {
		d.awaitOnDisk(config.Data, l.traces[3])
	}
	nodes[2].Close()

	d.delete(nodes[0], l)
	d.awaitErased(l, configs[0].Data)
	d.awaitErased(l, configs[1].Data)
	if brokertest.FilesHolding(configs[2].Data, l.traces[3]) == nil {
		d.t.Fatal("the node that was down has nothing to erase")
	}
	// The others have compacted their Raft logs, so it never sees the secure deletions.
	if peerAway {
		nodes[1].Close()
	}
	nodes[2] = d.start(configs[2])
	if peerAway {
		nodes[1] = d.start(configs[1])
	}
	d.awaitErased(l, configs[2].Data)

	for _, node := range nodes {
		d.wantTokenAccepted(node, l.friend)
	}
}

func TestTheClusterFinishesADeletionThatWasCutShort(t *testing.T) {
	d := newDeployment(t)
	config := d.loneConfig()
	node := d.start(config)
	l := d.newDoomedAccount(node)

	// Nothing is erased while a backup runs, so the deletion gets no further than closing the account.
	conn, err := broker.Dial(node.NATSURL, sharedSecret)
	testutil.Check(d.t, err)
	defer conn.Close()
	backup, err := conn.Subscribe("fogline.storage.copying", func(m *nats.Msg) { _ = m.Respond(nil) })
	testutil.Check(d.t, errors.Join(err, conn.Flush()))
	store := d.operatorConfig(node).Store
	doomed, cancel := context.WithCancel(d.ctx)
	failure := make(chan error)
	go func() { failure <- store.Accounts.Erase(doomed, l.id) }()
	testutil.Retry(d.ctx, d.t, "the deletion is listed", func() error {
		if id, err := store.Accounts.UnfinishedErasure(d.ctx, 0); id != l.id {
			return errors.Join(err, os.ErrNotExist)
		}
		return nil
	})
	cancel()
	if <-failure == nil {
		t.Fatal("the deletion was not cut short")
	}

	testutil.Check(d.t, backup.Unsubscribe())
	d.awaitErased(l, config.Data)
}
