package e2e

import (
	"context"
	"net"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence/backup"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/test/cluster/testdata/heist"
)

// restoreAndStart starts a lone node from a backup.
func (d *deployment) restoreAndStart(path string) *testNode {
	d.t.Helper()
	config := d.loneConfig()
	config.AwaitRestore = true
	config.NATSListen = brokertest.FreeAddresses(d.t, 1)[0]
	ready := d.launch(config)
	var conn *nats.Conn
	testutil.Retry(d.ctx, d.t, "NATS listens", func() (err error) {
		conn, err = broker.Dial(config.NATSListen, sharedSecret)
		return err
	})
	defer conn.Close()
	file := testutil.Must(backup.Open(path))
	defer file.Close()
	testutil.Check(d.t, backup.Restore(d.ctx, conn, file, false))
	return newTestNode(d.ctx, d.t, ready()[0], config.Games)
}

var streamRequest = regexp.MustCompile(`\$JS\.API\.STREAM\.(INFO|SNAPSHOT)\.FOGLINE_(LOBBY|BATTLES|ACCOUNTS)`)

// A pausingLink holds back each request about a stream, and all that follows it, until pause returns. It does not
// pause again for a retry. Answers to the server's pings go ahead, or a long pause would end the connection.
type pausingLink struct {
	net.Conn
	pause  func(request string)
	queued chan []byte
}

func (l *pausingLink) Dial(network, address string) (_ net.Conn, err error) {
	l.Conn, err = net.Dial(network, address)
	return l, err
}

func (l *pausingLink) Write(data []byte) (int, error) {
	if string(data) == "PONG\r\n" {
		return l.Conn.Write(data)
	}
	l.queued <- slices.Clone(data)
	return len(data), nil
}

func (l *pausingLink) forward(ctx context.Context) {
	last := ""
	for {
		select {
		case data := <-l.queued:
			if request := string(streamRequest.Find(data)); request != "" && request != last {
				last = request
				l.pause(request)
			}
			_, _ = l.Conn.Write(data) // The connection's reader reports a failure.
		case <-ctx.Done():
			return
		}
	}
}

// backUpDuring makes a backup, and calls act before each step at which that looks at a stream.
func (d *deployment) backUpDuring(s *server.Server, act func(request string)) (path string) {
	d.t.Helper()
	paused := make(chan string)
	resumed := make(chan struct{})
	defer close(resumed)
	link := &pausingLink{queued: make(chan []byte, 1024), pause: func(request string) {
		select {
		case paused <- request:
			<-resumed
		case <-resumed:
		}
	}}
	go link.forward(d.ctx)
	conn := testutil.Must(broker.Dial(s.NATSURL, sharedSecret,
		nats.SetCustomDialer(link), nats.NoReconnect(), nats.PingInterval(time.Hour)))
	d.t.Cleanup(conn.Close)
	path = filepath.Join(d.t.TempDir(), "backup")
	done := make(chan error, 1)
	go func() {
		_, err := backup.Create(d.ctx, conn, path)
		done <- err
	}()
	for {
		select {
		case request := <-paused:
			act(request)
			resumed <- struct{}{}
		case err := <-done:
			testutil.Check(d.t, err)
			return path
		}
	}
}

// Between any two steps of the backup, one thief brings lockpicks into a new battle, one is paid for a gem, and one
// escapes. A lockpick becomes a gem and a gem becomes 40 gold, so each thief is always worth 5 lockpicks.
func TestABackupKeepsItemsThatMoveWhileItRuns(t *testing.T) {
	const gemPrice = 40
	d := newDeployment(t)
	d.games = []*sim.Rules{loadRules(t, heist.Game())}
	n := newTestNode(d.ctx, t, d.start(d.loneConfig()), d.games)
	var thieves []*client.Client
	act := func(string) {
		if len(thieves) >= 2 {
			escaping := thieves[len(thieves)-2]
			n.command(escaping, "escape")
			n.awaitReward(escaping)
		}
		if len(thieves) >= 1 {
			selling := thieves[len(thieves)-1]
			n.command(selling, "fence")
			n.until("the gem is paid for", func() bool {
				return testutil.Must(n.store.Accounts.Ledger(idOf(selling)).Account(d.ctx)).Amount("gold") == gemPrice
			})
		}
		newcomer := n.newThief()
		n.createBattle("", newcomer)
		n.crack(newcomer, 1)
		thieves = append(thieves, newcomer)
	}
	act("")
	act("")
	path := d.backUpDuring(n.Server, act)
	n.Close()

	restored := d.restoreAndStart(path)
	restored.until("every battle has ended", func() bool {
		allSettled := true
		for id, settled := range testutil.Must(restored.store.Battles.List(d.ctx)) {
			if !settled {
				_ = lobby.End(d.ctx, restored.bus, id) // The lobby may not have found the battle yet.
				allSettled = false
			}
		}
		return allSettled
	})
	for i, thief := range thieves {
		account := testutil.Must(restored.store.Accounts.Ledger(idOf(thief)).Account(d.ctx))
		items := account.Inventories["heist"]
		worth := items["lockpick"] + items["gem"] + account.Amount("gold")/gemPrice
		// The first three joined before the backup had looked at anything. Later ones may be newer than it.
		isNewer := i >= 3 && account.Version == 0
		if !isNewer && (worth != 5 || account.Balance > 110) {
			t.Errorf("thief %d of %d has %v, %v and a balance of %d",
				i, len(thieves), items, account.Currencies, account.Balance)
		}
	}
}

func TestABattleThatStartsBetweenABackupsReadsGoesOnAfterARestore(t *testing.T) {
	d := newDeployment(t)
	d.games = []*sim.Rules{loadRules(t, heist.Game())}
	n := newTestNode(d.ctx, t, d.start(d.loneConfig()), d.games)
	thief := n.newThief()
	var battle string
	path := d.backUpDuring(n.Server, func(request string) {
		if battle == "" && strings.HasSuffix(request, streams.Battles.Name) {
			battle = n.createBattle("", thief).ID
			n.awaitCarrying(thief, sim.Amounts{"lockpick": 3})
		}
	})
	n.Close()

	restored := d.restoreAndStart(path)
	thief = restored.dial(tokensOf(thief))
	if got := await[protocol.Battle](restored, thief).ID; got != battle {
		t.Fatalf("the thief is in %s, and not in %s", got, battle)
	}
	restored.awaitCarrying(thief, sim.Amounts{"lockpick": 3})
	restored.wantInventory(thief, sim.Amounts{"lockpick": 2})
}
