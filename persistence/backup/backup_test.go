package backup_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/backup"
	"github.com/fogline/fogline/persistence/streams"
)

func TestMain(m *testing.M) {
	testutil.RaiseParallelism(3)
	m.Run()
}

func backUp(s *storetest.Fixture) (path string) {
	s.T.Helper()
	path = filepath.Join(s.T.TempDir(), "backup")
	_, err := backup.Create(s.Ctx, s.Conn, path)
	testutil.Check(s.T, err)
	return path
}

func restoreTo(ctx context.Context, conn *nats.Conn, path string, replace bool) error {
	file, err := backup.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return backup.Restore(ctx, conn, file, replace)
}

func TestABackupGoesFromOneNodeToThreeAndBackWithItsSequences(t *testing.T) {
	t.Parallel()
	one := storetest.Lone(t)
	three := storetest.StartThree(t)
	key, err := one.Credentials.TokenKey(one.Ctx)
	testutil.Check(t, err)
	last := one.FillWithGaps()
	want := one.ReadRaw(last)
	path := backUp(one)
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file is %v, %v", info, err)
	}

	testutil.Check(t, restoreTo(one.Ctx, three[0].Connect(), path, false))
	s := storetest.Open(t, three[1])
	s.AwaitReplicas("s0 current", "s1 current", "s2 current")
	for _, node := range three {
		s.MakeLeader(node.Config.Name)
		s.ExpectRaw(want, last)
	}

	again := brokertest.Lone(t).Start()
	testutil.Check(t, restoreTo(s.Ctx, again.Connect(), backUp(s), false))
	again.Stop()
	for _, s := range []*storetest.Fixture{s, storetest.Open(t, again.Start())} {
		s.ExpectRaw(want, last)
		if got, err := s.Credentials.TokenKey(s.Ctx); err != nil || !bytes.Equal(got, key) {
			t.Errorf("the key became %x, %v", got, err)
		}
		fence := jetstream.WithExpectLastSequencePerSubject(last - 1)
		ack, err := s.JS.Publish(s.Ctx, storetest.RawPrefix+"kept", nil, fence)
		if err != nil || ack.Sequence != last+1 {
			t.Errorf("a fenced append after %d got %+v, %v", last, ack, err)
		}
	}
}

// lossyLink misaddresses the first request to restore a stream, so that NATS never acts on it.
type lossyLink struct {
	net.Conn
	lost atomic.Bool
}

func (l *lossyLink) Dial(network, address string) (_ net.Conn, err error) {
	l.Conn, err = net.Dial(network, address)
	return l, err
}

func (l *lossyLink) Write(data []byte) (int, error) {
	subject := []byte("$JS.API.STREAM.RESTORE")
	if bytes.Contains(data, subject) && !l.lost.Swap(true) {
		data = bytes.Replace(data, subject, bytes.ToLower(subject), 1)
	}
	return l.Conn.Write(data)
}

func TestARestoreOutlastsALostRequest(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	three := storetest.StartThree(t)
	last := s.FillWithGaps()
	var link lossyLink
	conn, err := broker.Dial(three[0].Broker.URL(), three[0].Config.Secret, nats.SetCustomDialer(&link))
	testutil.Check(t, err)
	defer conn.Close()
	testutil.Check(t, restoreTo(s.Ctx, conn, backUp(s), false))
	if !link.lost.Load() {
		t.Fatal("no request was lost")
	}
	storetest.Open(t, three[1]).ExpectRaw(s.ReadRaw(last), last)
}

// The writer keeps only its newest record, as a trimmed log keeps its newest
// checkpoint. If a purge ran during the backup, the copy could have no record at all.
func TestABackupIsWholeWhileALogIsWrittenAndTrimmed(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	for range 40 {
		s.WriteRaw("padding", 100_000)
	}
	s.WriteRaw("log", 1)
	ctx, stop := context.WithCancel(s.Ctx)
	var writing sync.WaitGroup
	blockedPurges := 0
	stream, err := s.Streams.Open(s.Ctx, streams.Battles)
	testutil.Check(t, err)
	writing.Go(func() {
		for ctx.Err() == nil {
			_, err := s.JS.Publish(s.Ctx, storetest.RawPrefix+"log", nil)
			if err == nil {
				err = stream.Purge(s.Ctx, streams.Selection{Subjects: storetest.RawPrefix + "log", Keep: 1})
			}
			if errors.Is(err, streams.ErrBackupRunning) {
				blockedPurges++
			} else if err != nil {
				t.Error(err)
				return
			}
		}
	})
	defer writing.Wait()
	defer stop()
	paths := []string{backUp(s), backUp(s), backUp(s)}
	stop()
	writing.Wait()
	if blockedPurges == 0 {
		t.Error("no purge met a backup")
	}
	for _, path := range paths {
		target := brokertest.Lone(t).Start()
		testutil.Check(t, restoreTo(s.Ctx, target.Connect(), path, false))
		_, err := storetest.Open(t, target).BattleStream.GetLastMsgForSubject(s.Ctx, storetest.RawPrefix+"log")
		testutil.Check(t, err)
	}
	testutil.Check(t, stream.Purge(s.Ctx, streams.Selection{}))
}

func TestABadFileIsRejectedWhole(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	s.WriteRaw("kept", 100)
	path := backUp(s)
	good, err := os.ReadFile(path)
	testutil.Check(t, err)
	open := func(data []byte) error {
		testutil.Check(t, os.WriteFile(path, data, 0o600))
		file, err := backup.Open(path)
		if err == nil {
			file.Close()
		}
		return err
	}
	testutil.Check(t, open(good))
	const formatOffset = len("fogline backup\n")
	for i := 0; i < len(good); i += 1 + i/20 {
		flipped := slices.Clone(good)
		flipped[i] ^= 0x80
		want := "damaged or cut short"
		if i <= formatOffset {
			want = "not a Fogline backup"
		}
		storetest.ExpectError(t, open(good[:i]), want)
		if i == formatOffset {
			want = "format 129"
		}
		storetest.ExpectError(t, open(flipped), want)
	}
	storetest.ExpectError(t, open(good[:len(good)-1]), "cut short")
	storetest.ExpectError(t, open(append(slices.Clone(good), 0)), "damaged")

	later := bytes.Replace(good[:len(good)-sha256.Size], []byte("FOGLINE_RULES"), []byte("FOGLINE_LATER"), 1)
	sum := sha256.Sum256(later)
	storetest.ExpectError(t, open(append(later, sum[:]...)), `"FOGLINE_LATER", which this build does not know`)
}

func TestAFailedBackupLeavesWhatWasThere(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	path := backUp(s)
	before, err := os.ReadFile(path)
	testutil.Check(t, err)
	_, err = backup.Create(s.Ctx, brokertest.Start(t)(), path)
	storetest.ExpectError(t, err, "holds nothing")
	after, err := os.ReadFile(path)
	testutil.Check(t, err)
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !bytes.Equal(before, after) {
		t.Errorf("left %v, of %d bytes and not %d", files, len(after), len(before))
	}
}

func TestRestoreRejectsStorageThatIsServingOrHoldsData(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t).Start()
	s := storetest.Open(t, node)
	s.WriteRaw("kept", 1)
	path := backUp(s)
	old := s.ReadRaw(2)
	s.WriteRaw("kept", 1)
	now := s.ReadRaw(2)

	storetest.ExpectError(t, restoreTo(s.Ctx, node.Connect(), path, true), "nodes are serving")
	node.Stop()
	storetest.ExpectError(t, restoreTo(s.Ctx, node.Start().Connect(), path, false), "--replace")
	storetest.Open(t, node).ExpectRaw(now, 2)
	node.Stop()
	testutil.Check(t, restoreTo(s.Ctx, node.Start().Connect(), path, true))
	storetest.Open(t, node).ExpectRaw(old, 2)
}

func TestNothingUsesAnInterruptedRestore(t *testing.T) {
	t.Parallel()
	source := storetest.Lone(t)
	node := brokertest.Lone(t).Start()
	last := source.FillWithGaps()
	path := backUp(source)
	conn := node.Connect()

	// The file shrinks after it was checked, so the restore fails in its second stream.
	truncated := backUp(source)
	file, err := backup.Open(truncated)
	testutil.Check(t, err)
	defer file.Close()
	testutil.Check(t, os.Truncate(truncated, 200_000))
	storetest.ExpectError(t, backup.Restore(source.Ctx, conn, file, false), "nothing was replaced")
	node.Stop()
	conn = node.Start().Connect()

	_, err = backup.Create(source.Ctx, conn, path)
	storetest.ExpectError(t, err, "a restore is under way")
	brief, cancel := context.WithTimeout(source.Ctx, 350*time.Millisecond)
	defer cancel()
	if _, err = persistence.Open(brief, node.Connect()); err == nil {
		t.Fatal("half a backup was opened")
	}
	testutil.Check(t, restoreTo(source.Ctx, conn, path, true))
	storetest.Open(t, node).ExpectRaw(source.ReadRaw(last), last)
}
