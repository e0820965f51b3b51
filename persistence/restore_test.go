package persistence_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"net"
	"os"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
)

var changesStorage = regexp.MustCompile(`PUB \$JS\.(API\.STREAM\.(RESTORE|CREATE|UPDATE|DELETE)|SNAPSHOT\.RESTORE)`)

// dyingLink lets a number of changes through. At the next it breaks, as when its process is killed.
type dyingLink struct {
	net.Conn
	changes int
}

func (l *dyingLink) Dial(network, address string) (_ net.Conn, err error) {
	l.Conn, err = net.Dial(network, address)
	return l, err
}

func (l *dyingLink) Write(data []byte) (int, error) {
	l.changes -= len(changesStorage.FindAll(data, -1))
	if l.changes < 0 {
		_ = l.Close()
	}
	return l.Conn.Write(data)
}

// contents is what tells two stores apart: a record and the token key, which are in different streams.
func (s *site) contents() string {
	s.t.Helper()
	key, err := s.TokenKey(s.ctx)
	testutil.Check(s.t, err)
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(key, s.records(1))))
}

func (s *site) streamNames() (names []string) {
	for name := range s.js.StreamNames(s.ctx).Name() {
		names = append(names, name)
	}
	return names
}

// killRestore kills a restore over old data after some changes, and reports which data a node then finds.
func killRestore(t *testing.T, node *brokertest.Node, path, restored string, changes int) (outcome string) {
	s := openSite(t, node)
	s.write("kept", 100)
	old := s.contents()
	s.conn.Close()

	conn, err := broker.Dial(node.Broker.URL(), node.Config.Secret,
		nats.SetCustomDialer(&dyingLink{changes: changes}), nats.NoReconnect(), nats.PingInterval(time.Minute))
	testutil.Check(t, err)
	failure := restoreTo(s.ctx, conn, path, true)
	conn.Close()

	s = openSite(t, node)
	s.until(func(context.Context) error { // NATS may create a staged stream after its sender has died.
		if names := openSite(t, node).streamNames(); len(names) != 5 {
			return fmt.Errorf("after %d changes the streams are %v", changes, names)
		}
		return nil
	})
	switch found := s.contents(); {
	case found == restored && failure == nil:
		return "finished"
	case found == restored:
		return "new"
	case found == old && failure != nil:
		return "old"
	}
	t.Fatalf("after %d changes and %v, storage holds neither the old data nor the backup", changes, failure)
	return ""
}

func TestARestoreThatIsKilledAtAnyStepLeavesTheOldDataOrTheNew(t *testing.T) {
	t.Parallel()
	source := openSite(t, brokertest.Lone(t).Start())
	source.write("kept", 100)
	restored := source.contents()
	path := source.backUp()

	// Staging takes three changes for each stream, and a lone server refuses the first try at the mark.
	const commit, all = 17, 28
	// The cases mostly wait for NATS to give up on the dead sender, so they run at once.
	var cases sync.WaitGroup
	expect := func(servers, changes int, want string) {
		cases.Go(func() {
			t.Run(fmt.Sprintf("%d servers after %d changes", servers, changes), func(t *testing.T) {
				node := brokertest.Lone(t).Start()
				if servers == 3 {
					node = startThree(t)[0]
				}
				if got := killRestore(t, node, path, restored, changes); got != want {
					t.Errorf("the outcome is %q, want %q", got, want)
				}
			})
		})
	}
	for changes := range commit {
		expect(1, changes, "old")
	}
	cases.Wait()
	for changes := commit; changes < all; changes++ {
		expect(1, changes, "new")
	}
	expect(1, all, "finished")
	cases.Wait()
	expect(3, 4, "old")
	expect(3, commit+8, "new")
	cases.Wait()
}

func TestStorageCanBeReplacedAndBackedUpAgainAndAgain(t *testing.T) {
	t.Parallel()
	node := startThree(t)[0]
	s := openSite(t, node)
	last := s.fill()
	want := s.records(last)
	for range 2 {
		path := s.backUp()
		s.conn.Close()
		testutil.Check(t, restoreTo(s.ctx, node.Connect(), path, true))
		s = openSite(t, node)
		s.untilReplicas("s0 current", "s1 current", "s2 current")
		if got := s.records(last); !maps.Equal(got, want) {
			t.Fatal("the records have changed")
		}
		s.write("later", 1)
	}
}

func TestARestoreThatStorageHasNoRoomForLeavesTheOldData(t *testing.T) {
	t.Parallel()
	source := openSite(t, brokertest.Lone(t).Start())
	source.fill()
	node := brokertest.Lone(t).Start()
	s := openSite(t, node)
	s.write("kept", 100)
	old := s.contents()

	node.Stop()
	node.Config.Reserve = 1 << 62
	refused(t, restoreTo(s.ctx, node.Start().Connect(), source.backUp(), true), "storage is full")
	if openSite(t, node).contents() != old {
		t.Error("the old data is gone")
	}
}

func TestAFlippedBitInAStreamIsFoundThoughTheChecksumWasMadeAgain(t *testing.T) {
	t.Parallel()
	s := openSite(t, brokertest.Lone(t).Start())
	s.write("kept", 2000)
	record, err := s.battles.GetMsg(s.ctx, 1)
	testutil.Check(t, err)
	path := s.backUp()
	good, err := os.ReadFile(path)
	testutil.Check(t, err)
	body := good[:len(good)-sha256.Size]
	start := bytes.Index(body, record.Data[100:132]) - 100 // Random bytes do not compress.
	if start < 0 {
		t.Fatal("the record is not in the file")
	}
	for i := start - 20; i < start+len(record.Data); i += 37 {
		flipped := slices.Clone(body)
		flipped[i] ^= 1 << (i % 8)
		sum := sha256.Sum256(flipped)
		testutil.Check(t, os.WriteFile(path, append(flipped, sum[:]...), 0o600))
		_, err := persistence.OpenBackup(path)
		refused(t, err, "FOGLINE_BATTLES: the stream is damaged")
	}
}

func TestNoNodeCreatesStreamsWhileAnotherAwaitsARestore(t *testing.T) {
	t.Parallel()
	source := openSite(t, brokertest.Lone(t).Start())
	source.write("kept", 100)
	restored := source.contents()
	node := brokertest.Lone(t)
	node.Config.Claim = persistence.AwaitingSubject
	node.Start()

	brief, cancel := context.WithTimeout(source.ctx, 350*time.Millisecond)
	defer cancel()
	if _, err := persistence.Open(brief, node.Dial()); err == nil {
		t.Fatal("a worker opened the empty storage")
	}
	testutil.Check(t, restoreTo(source.ctx, node.Dial(), source.backUp(), false))
	if openSite(t, node).contents() != restored {
		t.Error("storage is not the backup")
	}
}
