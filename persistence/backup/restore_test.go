package backup_test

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
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/backup"
	"github.com/fogline/fogline/persistence/streams"
)

// changesStorage finds a request that changes a stream, and captures its subject and the start of its body.
var changesStorage = regexp.MustCompile(
	`PUB \$JS\.((?:API\.STREAM\.(?:RESTORE|CREATE|UPDATE|DELETE)|SNAPSHOT\.RESTORE)\S*) .*\n(.*)`)

// A dyingLink lets a number of changes to streams through. At the next one it breaks, as if its process
// had been killed.
type dyingLink struct {
	net.Conn
	changes int
	// seen holds the changes so far. A busy machine makes a restore repeat some, and repeats must not count.
	seen []string
}

func (l *dyingLink) Dial(network, address string) (_ net.Conn, err error) {
	l.Conn, err = net.Dial(network, address)
	return l, err
}

func (l *dyingLink) Write(data []byte) (int, error) {
	for _, request := range changesStorage.FindAllStringSubmatch(string(data), -1) {
		if change := request[1] + " " + request[2]; !slices.Contains(l.seen, change) {
			l.seen = append(l.seen, change)
		}
	}
	if len(l.seen) > l.changes {
		_ = l.Close()
	}
	return l.Conn.Write(data)
}

// fingerprint tells two stores apart by a record and the token key, which are in different streams.
func fingerprint(s *storetest.Fixture) string {
	s.T.Helper()
	key, err := s.Credentials.TokenKey(s.Ctx)
	testutil.Check(s.T, err)
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(key, s.ReadRaw(1))))
}

func streamNames(s *storetest.Fixture) (names []string) {
	for name := range s.JS.StreamNames(s.Ctx).Name() {
		names = append(names, name)
	}
	return names
}

// killRestore kills a restore over old data after some changes, and reports which data a node then finds.
func killRestore(t *testing.T, node *brokertest.Node, path, restored string, changes int) (outcome string) {
	s := storetest.Open(t, node)
	s.WriteRaw("kept", 100)
	old := fingerprint(s)
	s.Conn.Close()

	conn, err := broker.Dial(node.Broker.URL(), node.Config.Secret,
		nats.SetCustomDialer(&dyingLink{changes: changes}), nats.NoReconnect(), nats.PingInterval(time.Minute))
	testutil.Check(t, err)
	failure := restoreTo(s.Ctx, conn, path, true)
	conn.Close()

	s = storetest.Open(t, node)
	s.Retry(func(context.Context) error { // NATS may create a staged stream after its sender has died.
		if names := streamNames(storetest.Open(t, node)); len(names) != 5 {
			return fmt.Errorf("after %d changes the streams are %v", changes, names)
		}
		return nil
	})
	switch found := fingerprint(s); {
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
	source := storetest.Lone(t)
	source.WriteRaw("kept", 100)
	restored := fingerprint(source)
	path := backUp(source)

	// Staging takes three changes for each stream, and a lone server rejects the first try at the marker.
	const commit, all = 17, 28
	// The cases mostly wait for NATS to give up on the dead sender, so they run at once.
	var cases sync.WaitGroup
	expect := func(servers, changes int, want string) {
		cases.Go(func() {
			t.Run(fmt.Sprintf("%d servers after %d changes", servers, changes), func(t *testing.T) {
				node := brokertest.Lone(t).Start()
				if servers == 3 {
					node = storetest.StartThree(t)[0]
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
	node := storetest.StartThree(t)[0]
	s := storetest.Open(t, node)
	last := s.FillWithGaps()
	want := s.ReadRaw(last)
	for range 2 {
		path := backUp(s)
		s.Conn.Close()
		testutil.Check(t, restoreTo(s.Ctx, node.Connect(), path, true))
		s = storetest.Open(t, node)
		s.AwaitReplicas("s0 current", "s1 current", "s2 current")
		if got := s.ReadRaw(last); !maps.Equal(got, want) {
			t.Fatal("the records have changed")
		}
		s.WriteRaw("later", 1)
	}
}

func TestARestoreThatStorageHasNoRoomForLeavesTheOldData(t *testing.T) {
	t.Parallel()
	source := storetest.Lone(t)
	source.FillWithGaps()
	node := brokertest.Lone(t).Start()
	s := storetest.Open(t, node)
	s.WriteRaw("kept", 100)
	old := fingerprint(s)

	node.Stop()
	node.Config.Reserve = 1 << 62
	storetest.ExpectError(t, restoreTo(s.Ctx, node.Start().Connect(), backUp(source), true), "storage is full")
	if fingerprint(storetest.Open(t, node)) != old {
		t.Error("the old data is gone")
	}
}

func TestAFlippedBitInAStreamIsFoundThoughTheChecksumWasMadeAgain(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	s.WriteRaw("kept", 2000)
	record, err := s.BattleStream.GetMsg(s.Ctx, 1)
	testutil.Check(t, err)
	path := backUp(s)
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
		_, err := backup.Open(path)
		storetest.ExpectError(t, err, "FOGLINE_BATTLES: the stream is damaged")
	}
}

func TestNoNodeCreatesStreamsWhileAnotherAwaitsARestore(t *testing.T) {
	t.Parallel()
	source := storetest.Lone(t)
	source.WriteRaw("kept", 100)
	restored := fingerprint(source)
	node := brokertest.Lone(t)
	node.Config.Claim = streams.AwaitingSubject
	node.Start()

	brief, cancel := context.WithTimeout(source.Ctx, 350*time.Millisecond)
	defer cancel()
	if _, err := persistence.Open(brief, node.Dial()); err == nil {
		t.Fatal("a worker opened the empty storage")
	}
	testutil.Check(t, restoreTo(source.Ctx, node.Dial(), backUp(source), false))
	if fingerprint(storetest.Open(t, node)) != restored {
		t.Error("storage is not the backup")
	}
}
